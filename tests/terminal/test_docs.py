"""What the README and the manual show is what the program does."""

import re
import runpy
import shlex
from collections import Counter
from pathlib import Path

from tests.places import ROOT
from tutor.engine.rules import conditions


def block(page, kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_readmes_picture_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "picture.py"))
    stored = (ROOT / "docs" / "picture.svg").read_text("utf-8")
    assert script["svg"](script["screen"]()) == stored, "run scripts/regenerate"


def test_the_sample_ruling_ends_as_the_manual_says(tutor, tmp_path):
    path = tmp_path / "ruling.yaml"
    path.write_text(block("docs/rulings.md", "yaml"))
    assert tutor("check", path).out.endswith(block("docs/rulings.md", "text"))


def replay(tutor, page):
    """Run each command of a page's console blocks, and find its lines in order in the output."""
    blocks = re.findall(r"```console\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    examples = re.findall(r"(?m)^\$ gurps-tutor (.*)\n((?:[^$].*\n)*)", "".join(blocks))
    for command, shown in examples:
        run = tutor(*shlex.split(command), typed=re.findall(r"(?m)^ >(?: |$)(.*)", shown))
        assert run.status == 0, (command, run.err)
        printed = iter(line.rstrip() for line in run.out.splitlines())
        for line in shown.splitlines():
            assert line == "..." or line in printed, f"{command}: {line}\n{run.out}"
    return len(examples)


def test_the_gms_guide_runs(tutor, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert replay(tutor, "docs/gm.md") > 10
    assert "Thursday table" in (tmp_path / "table.html").read_text("utf-8")


def test_the_authors_guide_runs(tutor, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cellar.yaml").write_text(block("docs/authoring.md", "yaml"))
    assert replay(tutor, "docs/authoring.md") == 6


def test_the_guide_to_tables_runs(tutor, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert replay(tutor, "docs/tables.md") == 5


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_no_folder_is_crowded():
    modules = (path for top in ("tutor", "tests") for path in (ROOT / top).rglob("[!_]*.py"))
    assert [
        folder for folder, n in Counter(path.parent for path in modules).items() if n > 16
    ] == []


def test_the_manual_lists_every_condition():
    page = (ROOT / "docs" / "houses.md").read_text("utf-8")
    words = [word for word, meaning in conditions.WORDS.items() if meaning.about != "foe"]
    listed = set(re.split(r"\s*[,|;\n]\s*", page.replace("`", "")))
    assert [word for word in (*words, *conditions.COUNTS) if word not in listed] == []
