"""gurps-tutor party"""

import json
from argparse import Namespace

import msgspec

from tutor.activities import table_words
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.language.words_out.parts import Part
from tutor.tables import parcels, reports
from tutor.tables.reports import Report
from tutor.terminal import flags
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing.drawer import Drawer

_IN_A_LINK = "#/party/"


def _read(given: str) -> Report:
    if _IN_A_LINK in given:
        return parcels.from_link(given.partition(_IN_A_LINK)[2], Report, reports.WHAT)
    return parcels.from_file(folders.path_of(given), Report, reports.WHAT)


def run(args: Namespace, console: Console) -> int:
    found, problems = [], list[str]()
    for given in args.reports:
        try:
            found.append(_read(given))
        except BadInput as error:
            problems += error.problems
    if problems:
        raise BadInput(*problems)
    party = reports.latest(found)
    for name in dict.fromkeys(one.name for one in found if one not in party):
        complain(f"gurps-tutor: several reports are from '{name}', and only the latest is used.")
    if args.json:
        for report in party:
            fields = msgspec.to_builtins(report)
            print(json.dumps({k: v for k, v in fields.items() if k not in ("kind", "format")}))
        return 0
    shipped = not args.rules and party[0].rules in rulebooks.NAMES
    rules = rulebooks.load(party[0].rules) if shipped else flags.rules_for(args)
    parts: list[Part] = [table_words.summary(party)]
    parts += [part for report in party for part in table_words.player(report, rules, party)]
    console.page(Drawer().lines([*parts, *table_words.to_go_over(party, rules)]))
    return 0
