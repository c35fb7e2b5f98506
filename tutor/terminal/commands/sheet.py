"""gurps-tutor sheet"""

import json
from argparse import Namespace
from itertools import count
from pathlib import Path

import yaml

from tutor.content import folders, likely_slips, sheets
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import slug
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.state.sheet import CLOSE
from tutor.language.words_out import sheet_words
from tutor.storage import additions
from tutor.storage.writing import write_new
from tutor.terminal import flags, own_character
from tutor.terminal.console import Console, Quit, complain
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import quoted
from tutor.terminal.drawing.layout import BLANK
from tutor.terminal.paper_sheet import Interview

_MOST_LISTED = 3


def run(args: Namespace, console: Console) -> int:
    if args.listing:
        _list(console, args.json)
        return 0
    rules = flags.rules_for(args)
    if args.file is None:
        if args.json or args.hold:
            raise BadInput("give the sheet's file too.")
        _from_paper(console, rules, args.output)
        return 0
    path = sheets.find(args.file)
    as_read = sheets.load(path)
    old = (
        additions.recall(path) if sheets.is_gcs(path) and not args.json else None
    ) or additions.Additions()
    data = own_character.with_hold(as_read if args.hold else old.applied(as_read), args.hold)
    if args.json:
        own_character.complain_of_omissions(data)
        print(json.dumps(_spelled_out(data)))
    else:
        _show(console, rules, data)
        if sheets.is_gcs(path) and data.keys() & {"current_HP", "current_FP"}:
            console.write(
                layout.paragraphs(["It was saved hurt or tired. --as starts it fresh."], "warn")
            )
    unasked = sheets.is_gcs(path) and (args.ask or not vars(old))
    if unasked and not (args.json or args.hold or args.output):
        added = own_character.ask(console, rules, as_read, old)
        if (now := added.applied(as_read)) != data:
            _show(console, rules, now | {"left_out": []})
        console.write([BLANK])
        kept = "Kept for --as. " * own_character.keep(console, path, added)
        console.say(f"{kept}To have the whole sheet as YAML that you can edit, add -o FILE.")
    if args.output:
        write_new(Path(args.output), _as_yaml(data))
    return 0


def _list(console: Console, as_json: bool) -> None:
    paths, own = sheets.named().values(), folders.own("sheets").values()
    longest = max((len(path.stem) for path in paths), default=0)
    for path, data in folders.readable(paths, lambda one: (one, sheets.load(one)), complain):
        sheet = sheets.form_of(data).sheet(path.stem)
        about = [f"HP {sheet.hp}", *[f"SM {sheet.sm:+}"] * bool(sheet.sm)]
        about += [weapon.name for weapon in sheet.weapons if weapon.mode_of is None][:_MOST_LISTED]
        summary = ", ".join([*about, *sheet.traits[:_MOST_LISTED]])
        if as_json:
            found = {"id": path.stem, "name": sheet.name, "summary": summary, "own": path in own}
            print(json.dumps(found))
        else:
            text = f"{path.stem:<{longest}}  {'Your own: ' * (path in own)}{summary}"
            console.page(layout.paragraph(text, hang=longest + 2))


def _show(console: Console, rules: Rulebook, data: Data) -> None:
    fighter = sheets.form_of(data).fighter(rules, 0, "Fighter")
    console.show(sheet_words.sheet(rules, fighter))
    console.write(layout.paragraphs(likely_slips.of_sheet(fighter.sheet), "warn"))


def _as_yaml(data: Data) -> str:
    text = yaml.safe_dump(
        {"format": 1} | data, sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    return f"# A fighter for gurps-tutor. To check it after editing: gurps-tutor sheet FILE\n{text}"


def _spelled_out(data: Data) -> Data:
    """The fighter with its defaults filled in, still in a form that can be read back."""
    form = sheets.form_of(data)
    sheet, given = form.sheet("Fighter"), data.get("weapons") or [data.get("weapon")]
    weapons = [
        own
        | {"name": weapon.name, "kind": weapon.kind, "skill": weapon.skill}
        | {"reach": ["C" if yards == CLOSE else yards for yards in weapon.reach]}
        | {key: getattr(weapon, key) for key in ("parry", "unbalanced", "fencing", "swung", "grip")}
        | ({"acc": weapon.acc, "bulk": weapon.bulk} if weapon.ranged else {})
        for own, weapon in zip(given, sheet.weapons, strict=False)
    ]
    scores = ("name", "ST", "DX", "IQ", "HT", "HP", "FP", "Will", "basic_speed", "basic_move")
    whole = {key: getattr(sheet, key.lower()) for key in (*scores, "encumbrance", "toughness")}
    whole |= {"current_HP": sheet.hp, "current_FP": sheet.fp, "traits": [], "skills": {}}
    whole |= {"shield": None, "armor": [], "wildcards": {}, "aspects": [], "left_out": []}
    return (
        whole
        | {key: value for key, value in data.items() if key != "weapon"}
        | {"weapons": weapons}
    )


def _from_paper(console: Console, rules: Rulebook, output: str | None) -> None:
    if output and Path(output).exists():
        raise BadInput(f"{output} already exists. Give another name, or delete it first.")
    interview = Interview(console, rules)
    try:
        interview.run()
    except (Quit, KeyboardInterrupt):
        if interview.data:
            console.say(f"Unfinished. Your answers are in {_keep(console, interview.data, output)}")
        raise
    path = _keep(console, interview.data, output)
    _show(console, rules, interview.data)
    console.write([BLANK])
    console.show_command(f"Saved as {path}. Try:", f"gurps-tutor fight duel --as {quoted(path)}")


def _keep(console: Console, data: Data, output: str | None) -> Path:
    stem = slug(data.get("name", "")) or "fighter"
    names = (Path(f"{stem}{f'-{n}' * (n > 1)}.yaml") for n in count(1))
    path = Path(output) if output else next(name for name in names if not name.exists())
    try:
        write_new(path, _as_yaml(data))
    except BadInput as error:
        console.say(str(error), "warn")
        write_new(path := folders.data_folder() / "sheets" / path.name, _as_yaml(data))
    return path
