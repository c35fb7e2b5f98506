"""Files as people save them, and as they get them wrong."""

import codecs
import copy
import json
import random
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import yaml

from tests.places import ROOT
from tutor.content import lessons, ruling_files, sheets
from tutor.content.reading import notation, reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.forms import plain
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.engine.fight import Fight
from tutor.fights.loading import open_scenario
from tutor.fights.referee import Referee
from tutor.learning.lessons import questions
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.rulings.case import Case, outcome_of

STARTERS = ROOT / "tutor" / "starters"
RULES = rulebooks.load("combined")


def lesson_of(path):
    lesson = lessons.read(path)
    open_lesson(lesson, RULES)
    return str(plain(lesson.form.but(questions={}))).lower()


def questions_of(path):
    lesson = lessons.read(path)
    referee = Referee(open_lesson(lesson, RULES), RULES, seed=1)
    return [
        questions.draw(form, questions.cases(form, referee)[0], referee, Random(1))
        for form in lesson.form.questions.values()
    ]


def ruling_of(path):
    outcome = outcome_of(ruling_files.build(ruling_files.read(path), RULES))
    return getattr(outcome, "events", outcome)


READERS = {
    "fighter": lambda path: sheets.form_of(sheets.load(path)).fighter(RULES, 0, ""),
    "ruling": ruling_of,
    "house": lambda path: rulebook_finder.house(path).rules,
    "scenario": lambda path: Fight.begin(RULES, open_scenario(path, RULES).world).world,
    "lesson": lesson_of,
}


def starter(kind):
    return re.sub(r"(?m)(^| +)# .*", "", (STARTERS / f"{kind}.yaml").read_text("utf-8"))


@pytest.fixture
def read(tmp_path):
    (tmp_path / "my-lesson-fight.yaml").write_text(starter("lesson-fight"))

    def read_as(kind, content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return READERS[kind](path)

    return read_as


def on_keys(change):
    """Names that a file itself gives keep their spelling, since they are shown."""
    kept = ("Sword!", "high ground", "kicked when down", "reckless blow", "cocked dice")
    return lambda text: re.sub(
        r"(?m)(^ *(?:- )?|[{,] ?)([A-Za-z][\w .!]*)(?=:\s)",
        lambda found: found[1] + (found[2] if found[2] in kept else change(found[2])),
        text,
    )


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "upper case": on_keys(str.upper),
    "spaces": on_keys(lambda key: key.replace("_", " ").title()),
    "hyphens": on_keys(lambda key: key.replace("_", "-")),
    "British": on_keys(lambda key: key.replace("defense", "defence").replace("armor", "armour")),
    "typographic minus": lambda text: re.sub(r"(?<=[ d])-(?=\d)", "\u2212", text),
    "quoted numbers": lambda text: re.sub(r"(?m)(?<=: )(-?\d+)(?=[,}]|$)", r'"\1"', text),
    "long damage": lambda text: re.sub(r"(\d)d\+(\d) cut", r"\1d6 + \2 cutting", text),
}


@pytest.mark.parametrize("kind", READERS)
def test_each_way_of_saving_gives_the_same(read, kind, tmp_path):
    text = starter(kind).replace("Maren", "Mar\u00e9n").replace("Thursday", "J\u00e9udi")
    if kind == "lesson":
        text = text.replace("A guard", "A gu\u00e1rd")

    def whole(content):
        return read(kind, content), kind == "lesson" and questions_of(tmp_path / "file.yaml")

    clean = whole(text)
    for way, save in SAVED_AS.items():
        assert whole(save(text)) == clean, way


@pytest.mark.parametrize("style", ["{%s}", "\n  %s"])
def test_values_as_people_write_them(read, style):
    def fighter(text):
        return read("fighter", text).sheet

    assert fighter("{name: No, basic speed: 5,75, ST: 010}").basic_speed == 5.75
    assert (fighter("name: No\nST: 010").name, fighter("ST: 010").st) == ("No", 10)
    assert fighter("Basic-Speed: 5,75").basic_speed == 5.75
    assert fighter("Manoeuvre: attack\narmour: {dr: 2}").armor[0].dr == 2
    assert fighter("weapon: " + style % "reach: C,1").weapons[0].reach == (0, 1)
    long = fighter("weapon: " + style % "reach: 1-2*").weapons[0]
    assert (long.reach, long.grip) == ((1, 2), True)


def test_every_mistake_comes_at_once_with_its_line(tutor, tmp_path):
    lines = [
        ("rules: primmer", "Did you mean 'primer'?"),
        ("attacker:", None),
        ("  weapon: {skill: 12, damage: 1d cut, swung}", "'swung' has no value"),
        ("  ST: lots", "expected a whole number, not 'lots'"),
        ("defender:", None),
        ("  armr: {DR: 2}", "Did you mean 'armor'?"),
        ("  HP: 10", None),
        ("  hp: 11", "'hp' is given twice. The first is on line 7"),
        ("attack: {location: vitls}", "Did you mean 'vitals'?"),
        ("dice:", None),
        ("  attack: 19", "3d can't roll 19"),
        ("  damage: 7", "1d can't roll 7"),
    ]
    path = tmp_path / "r.yaml"
    path.write_text("\n".join(line for line, _ in lines))
    run = tutor("check", path)
    wanted = [(n, advice) for n, (_, advice) in enumerate(lines, 1) if advice]
    assert run.status == 2
    for (n, advice), row in zip(wanted, run.err.splitlines(), strict=True):
        assert row.startswith(f"{path}:{n}: ")
        assert advice in row


def test_a_scenarios_mistakes_come_together_and_without_echoes(read):
    text = starter("scenario").replace("goal:", "gaol:").replace("[7, 1]", "[70, 1]")
    with pytest.raises(BadInput) as caught:
        read("scenario", text.replace("wading}", "wadng}").replace("skill: 15", "skill: x"))
    for advice, problem in zip(
        ("'goal'", "'attack.footing.wading'", "whole number", "off the map"),
        caught.value.problems,
        strict=True,
    ):
        assert advice in problem


BOMB = "a0: &a0 [x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * 1_000_001, "1,000,000 bytes"),
        ("[" * 100_000, "30 levels"),
        (BOMB, "20,000 values"),
        ("a: &a [*a]", "20,000 values"),
        ("a: &a " + "x" * 500_000 + "\nb: [*a, *a, *a]", "1,000,000 characters"),
        ("".join(f"k{n}: 1\n" for n in range(501)), "500 keys"),
        ("weapon: {damage: 101d cr}", "1 to 100 dice"),
        ("weapons: [" + "{}," * 201 + "]", "200"),
    ],
    ids=lambda value: value[:12],
)
def test_limits_are_stated_when_they_are_passed(read, text, limit):
    with pytest.raises(BadInput, match=limit):
        read("fighter", text)


def test_a_file_is_only_ever_data(veteran, tutor, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, witness = tmp_path / "me.yaml", tmp_path / "touched"
    path.write_text(
        'name: "\\e[2J{0}%s[red]<b>"\naspects: !!python/object/apply:os.mkdir [touched]\n'
        'weapon: {name: "{weapon}\\a", skill: 12, damage: 1d cr}'
    )
    run = tutor("fight", "duel", "--as", path, "--seed", 1, typed=["take it", "attack"])
    assert "?[2J{0}%s[red]<b> attacks Corvin with the {weapon}?." in run.text
    assert not witness.exists()


ODD = [
    None,
    "",
    "0",
    "-1",
    "99999999999",
    "1e400",
    "nan",
    "1/0",
    "x",
    "\u00b2",
    "{a}",
    "*",
    "..",
    "\0",
    [],
    {},
    ["x"],
    [[]],
    {"x": "y"},
    "9" * 5000,
    "true",
    "attack",
    "1d cut",
]


def mutated(data, pick):
    data = copy.deepcopy(data)
    for _ in range(pick.randint(1, 3)):
        holder = data
        while holder:
            key = pick.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list)) or pick.random() < 0.2:
                if pick.random() < 0.25:
                    del holder[key]
                else:
                    holder[key] = copy.deepcopy(pick.choice(ODD))
                break
            holder = holder[key]
    return data


@pytest.mark.parametrize("kind", READERS)
def test_damaged_files_give_a_result_or_an_error_that_names_them(tmp_path, kind, untraced):
    (tmp_path / "my-lesson-fight.yaml").write_text(starter("lesson-fight"))
    pick, path, text = random.Random(kind), tmp_path / "file.yaml", starter(kind)
    data, results = reader.parse(text, "").data, 0
    for _ in range(300):
        if pick.random() < 0.8:
            path.write_text(json.dumps(mutated(data, pick)))
        else:
            at = pick.randrange(len(text))
            path.write_bytes(text[:at].encode() + pick.randbytes(2) + text[at + 3 :].encode())
        try:
            READERS[kind](path)
            results += 1
        except BadInput as error:
            assert all(str(tmp_path) in problem for problem in error.problems)
    assert 10 < results < 290


def test_damage_reads_back_as_it_is_written_and_anything_else_is_a_clear_error():
    pick = random.Random(1)
    for _ in range(500):
        count, add, kind = (
            pick.randint(1, 100),
            pick.randint(-9, 9),
            pick.choice(list(notation.TYPE_WORDS)),
        )
        gap = " " * pick.randint(0, 1)
        dice = notation.damage_dice(
            f"{count}d{'6' * pick.randint(0, 1)}{gap}{add:+}{gap}(2) {kind}"
        )
        assert (dice.count, dice.add, dice.divisor) == (count, add, 2)
        assert notation.damage_dice(str(dice)) == dice
    pieces = [*"0123456789d6+-x().,* C", "cut", "pi+", "\u2212", "\u0663", "\u00b2", "/"]
    for _ in range(5000):
        text = "".join(pick.choices(pieces, k=pick.randint(0, 8)))
        for parse in (
            notation.damage_dice,
            notation.basic_damage,
            notation.reach,
            notation.rolled,
            notation.figure,
        ):
            try:
                parse(text)
            except ValueError as error:
                assert re.match("expected|'|damage takes|there is no|a reach|a die", str(error)), (
                    text
                )


def test_a_gms_words_give_a_ruling_or_a_clear_error(untraced):
    pick, results = random.Random(2), 0
    line = "skill 14 -2 2d cut vitals dodge no defender boost for , DR 0 bow yards aoa strong"
    words = f"{line} roll attack used parry 7/12 HP".split()
    for _ in range(1500):
        with suppress(BadInput):
            case = (
                Case({}, RULES)
                .told("skill 12")
                .told(" ".join(pick.choices(words, k=pick.randint(1, 4))))
            )
            assert yaml.safe_load(case.as_file(Path()))["rules"] == "combined"
            results += 1
    assert results > 100


@pytest.mark.parametrize(
    ("kind", "text", "advice"),
    [
        ("scenario", "title: Crypt: the return", ":1: isn't valid YAML: text that holds a colon"),
        ("fighter", "ST: 9\nHP:14\nDX: 9", ":2: isn't valid YAML: put a space after the colon"),
        ("scenario", "title: T\nmap:\n  . .\n  . .", ":2: write 'map: |'"),
        ("fighter", "Strength: 12", "Did you mean 'ST'?"),
        ("fighter", "armor: 4", "as {name: ..., DR: ..., EP: ...}"),
        ("fighter", "name: A\ncurrent_HP: 25", ":2: current_HP: 25 is more than the full 10"),
    ],
)
def test_common_slips_get_their_cure(read, kind, text, advice):
    with pytest.raises(BadInput, match=re.escape(advice)):
        read(kind, text)


def test_lists_with_commas_curled_quotes_and_a_weapons_skill_by_name(read):
    sheet = read(
        "fighter",
        "traits: Combat Reflexes, ambidexterity\nskills: {Axe: 16}\n"
        "weapon:\n  name: axe\n  damage: \u201c1d cut\u201d",
    ).sheet
    assert (len(sheet.traits), sheet.weapons[0].skill, sheet.weapons[0].damage.count) == (2, 16, 1)
