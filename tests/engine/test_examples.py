"""The worked rulings, through the command that a GM would use."""

import contextlib
import io
import json
import tempfile
from pathlib import Path

from tests.places import DATA
from tutor.terminal.cli import main

EXAMPLES = DATA / "examples.jsonl"


def check(rulings):
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()) as out:
        paths = [Path(folder) / f"{n}.yaml" for n in range(len(rulings))]
        for path, ruling in zip(paths, rulings, strict=True):
            path.write_text(json.dumps(ruling))
        main(["check", "--json", *map(str, paths)])
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_every_example_gives_its_expected_fields(untraced):
    examples = [json.loads(line) for line in EXAMPLES.read_text().splitlines()]
    results = check([example["ruling"] for example in examples])
    assert len(examples) == 311
    for line, (example, result) in enumerate(zip(examples, results, strict=True), 1):
        if "refused" in example["expect"]:
            assert all(result["refused"][key] for key in ("reason", "rule", "source")), line
            continue
        for part, expected in example["expect"].items():
            got = result[part] and {field: result[part][field] for field in expected or ()}
            assert got == expected, f"line {line}, {part}"
        for part, total in (("attack", "target"), ("defense", "target"), ("damage", "injury")):
            if result[part]:
                assert sum(step["value"] for step in result[part]["steps"]) == result[part][total]
                assert all(step["source"] and step["label"] for step in result[part]["steps"])
