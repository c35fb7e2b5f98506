"""gurps-tutor new"""

import json
import re
from argparse import Namespace
from pathlib import Path

from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.storage import file_kinds
from tutor.storage.file_kinds import Kind
from tutor.storage.writing import write_new, write_whole
from tutor.terminal.console import Console
from tutor.terminal.drawing.drawer import quoted

_USES = {
    Kind.SCENARIO: ("scenarios", "fight"),
    Kind.LESSON: ("lessons", "learn"),
    Kind.HOUSE: ("houses", "check --rules"),
    Kind.FIGHTER: ("sheets", "sheet"),
    Kind.RULING: (None, "check"),
}
"""The part of the data folder that each kind is found in, and the command that uses it."""


def run(args: Namespace, console: Console) -> int:
    kind = Kind(args.kind)
    if kind is Kind.TABLE:
        return _table(args, console)
    path, (folder, command) = Path(args.name or f"my-{kind}"), _USES[kind]
    if not re.fullmatch(r"\w[\w .-]{0,49}", path.name):
        raise BadInput(f"'{path.name}' can't name a file. Use letters, digits, spaces and hyphens.")
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    if args.mine and folder is None:
        raise BadInput("rulings aren't kept in the data folder. Leave out --mine.")
    path = folders.data_folder() / str(folder) / path.name if args.mine else path
    files = {path: _starter(kind).replace("my-lesson", path.stem)}
    if kind is Kind.LESSON:
        beside = path.parent.with_name("scenarios") if args.mine else path.parent
        files[beside / f"{path.stem}-fight.yaml"] = _starter(Kind.SCENARIO, "lesson-fight")
    if taken := [str(one) for one in files if one.exists()]:
        raise BadInput(f"{taken[0]} already exists. Give another name, or delete it first.")
    for one, text in files.items():
        write_new(one, text)
        console.say(f"Wrote {one}")
    named = path.stem if args.mine else str(path)
    console.show_command("Edit it, and try it with:", f"gurps-tutor {command} {quoted(named)}")
    return 0


def _table(args: Namespace, console: Console) -> int:
    if args.mine:
        raise BadInput("a table is a folder of its own. Leave out --mine.")
    folder = folders.path_of(args.name or "my-table")
    write_new(path := folder / "table.yaml", _starter(Kind.TABLE))
    console.say(f"Wrote {path}")
    command = f"gurps-tutor pack {quoted(folder)} --out table.json"
    console.show_command("Edit it, add your files beside it, and run:", command)
    return 0


def _starter(kind: Kind, name: str | None = None) -> str:
    """With a first line that leads an editor to the schema, if there is somewhere to keep that."""
    text = (folders.folder("starters") / f"{name or kind}.yaml").read_text("utf-8")
    schema = folders.data_folder() / "schemas" / f"{kind}.json"
    try:
        write_whole(schema, json.dumps(file_kinds.schema(kind), indent=1))
    except OSError:
        return text
    return f"# yaml-language-server: $schema={schema.as_uri()}\n{text}"
