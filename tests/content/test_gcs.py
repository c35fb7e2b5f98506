"""Reading GCS files: small ones made here, and the real samples where they are present."""

import codecs
import copy
import json
import random

import pytest
import yaml

from tests.bout import Bout, sword
from tests.places import ROOT
from tutor.content import gcs, scenarios, sheets
from tutor.content.fighter_form import FighterForm
from tutor.content.gcs import document, modes, rows
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import plain
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import total
from tutor.engine.core.terms import DamageType, Guard, Location
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.defense_target import score, shield_bonus
from tutor.engine.rules.injury.armor import dr_steps
from tutor.fights.referee import Referee
from tutor.handout import character as handout
from tutor.language.words_in.order_reader import Reader
from tutor.language.words_out import sheet_words
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import Drawer

SAMPLES = ROOT.parent / "shared" / "gcs"
EXPECTED = {}
if (SAMPLES / "expected.json").exists():
    EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
READABLE = [name for name, facts in EXPECTED.items() if facts["ST"] is not None]
BOOK = rulebooks.load("book")
PARTS = ("eye", "skull", "face", "neck", "torso", "vitals", "groin", "arm", "hand", "leg", "foot")


def attributes(**changes):
    usual = {"st": 12, "dx": 12, "iq": 10, "ht": 12, "will": 10, "hp": 12, "fp": 12}
    values = usual | {"basic_speed": 6, "basic_move": 6} | changes
    return [
        {"attr_id": id, "calc": value if isinstance(value, dict) else {"value": value}}
        for id, value in values.items()
        if value is not None
    ]


def melee(usage, damage="1d+2 cut", level=14, parry="10", block=None, st="sw", **more):
    calc = {"level": level, "damage": damage, "parry": parry, "block": block}
    mode = {"id": "w1", "usage": usage, "reach": "1", "damage": {"st": st}, "calc": calc}
    return mode | {"defaults": [{"type": "skill", "name": "Broadsword"}]} | more


def ranged(skill, damage="1d imp", **more):
    mode = {"id": "W1", "range": "10/100", "calc": {"level": 13, "damage": damage}}
    return mode | {"defaults": [{"type": "skill", "name": skill}]} | more


def item(name, *weapons, **more):
    row = {"id": "e1", "description": name, "equipped": True, "quantity": 1}
    return row | {"weapons": list(weapons)} | more


def skill(name, level, difficulty="dx/a", rsl="DX+2", **more):
    row = {"id": "s1", "name": name, "difficulty": difficulty, "points": 4}
    return row | {"calc": {"level": level, "rsl": rsl}} | more


def adds(amount, *guards, **more):
    return [{"type": "attribute_bonus", "attribute": g, "amount": amount} | more for g in guards]


def fists(parry="9"):
    ways = [
        melee("Bite", "1d-2 cr", 12, "No", st="thr", reach="C"),
        melee("Kick", "1d-1 cr", 10, None, st="thr", reach="C,1"),
        melee("Punch", "1d-2 cr", 12, parry, st="thr", reach="C"),
    ]
    return {"id": "t1", "name": "Natural Attacks", "weapons": ways}


def shield(block, inside=0, outside=0, name="Round Shield"):
    situation = "to Dodge, Parry & Block against attacks from the front or shield side"
    reminder = {"type": "conditional_modifier", "situation": situation, "amount": outside}
    bash = melee("Shield Bash", "1d cr", 12, "No", str(block), st="thr")
    return item(name, bash, features=[*adds(inside, *Guard), reminder])


def plan(**dr):
    return {"body_type": {"locations": [{"id": id, "calc": {"dr": v}} for id, v in dr.items()]}}


def human(**dr):
    return plan(**dict.fromkeys(PARTS, 0) | {"skull": 2} | dr)


def hero(**changes):
    return {
        "version": 5,
        "id": "A1",
        "profile": {"name": "Zoë"},
        "settings": human(),
        "attributes": attributes(),
        "traits": [fists()],
        "skills": [skill("Broadsword", 14)],
        "equipment": [item("Sword", melee("Swung"), melee("Thrust", "1d imp", st="thr"))],
        "calc": {"basic_lift": "29 lb"},
    } | changes


@pytest.fixture
def path(tmp_path):
    return tmp_path / "me.gcs"


@pytest.fixture
def read(path):
    def run(**changes):
        path.write_text(json.dumps(hero(**changes)), "utf-8")
        return gcs.read(path)

    return run


def fighter(imported, holding=None, rules=BOOK):
    me = sheets.form_of(imported.data).fighter(rules, 0, "")
    names = [weapon.name for weapon in me.sheet.weapons]
    return changed(me, held=names.index(holding)) if holding else me


def defense(me, guard, rules=BOOK):
    return total(score(rules, me, Guard(guard)) + shield_bonus(rules, me, Guard(guard)))


def defenses(me):
    return [defense(me, guard) for guard in Guard if guard != "block" or me.shield]


def dr(me, part, kind="cut"):
    return -total(dr_steps(BOOK, me, Location(part), DamageType(kind)))


def weapons(imported):
    return {weapon["name"]: weapon for weapon in imported.data["weapons"]}


def said(imported, *words):
    return any(all(word in sentence for word in words) for sentence in imported.left_out)


def test_a_plain_character_is_a_neat_sheet_with_nothing_left_out(read, path):
    bare = {"kind": "unarmed", "skill": 12, "damage": "1d-2 cr"}
    imported = read()
    assert imported.left_out == []
    assert imported.data == {
        "name": "Zoë",
        **{"ST": 12, "DX": 12, "HT": 12, "skills": {"broadsword": 14}},
        "weapons": [
            {"name": "sword", "skill": 14, "damage": "1d+2 cut", "swung": True},
            {"name": "sword thrust", "skill": 14, "damage": "1d imp", "mode_of": "sword"},
            {"name": "punch", **bare},
            {"name": "bite", **bare},
            {"name": "kick", "kind": "kick", "skill": 10, "damage": "1d-1 cr", "reach": "C,1"},
        ],
    }
    assert sheets.form_of(sheets.load(path)) == sheets.form_of(imported.data)
    assert read(profile={}).data["name"] == "me"


@pytest.mark.parametrize(("inside", "outside"), [(2, 0), (0, 2), (1, 1)])
def test_a_shields_bonus_counts_once(read, inside, outside):
    gear = [
        item("Sword", melee("Swung", parry=str(10 + inside))),
        shield(9 + inside, inside, outside),
    ]
    calc = {f"{guard}_bonus": inside for guard in Guard} | {"dodge": [9 + inside]}
    imported = read(equipment=gear, calc=calc, traits=[fists(str(9 + inside))])
    assert imported.data["shield"] == {"name": "round shield", "skill": 12, "bonus": 2}
    assert "defense_bonus" not in imported.data
    assert weapons(imported)["shield bash"]["kind"] == "bash"
    assert defenses(fighter(imported)) == [11, 12, 11]
    assert defenses(fighter(imported, "shield bash")) == [11, 11, 11]
    simple = rulebooks.load("simple")
    assert defense(fighter(imported, rules=simple), "parry", simple) == 10


def test_a_second_shield_is_taken_out_of_the_totals(read):
    gear = [shield(12, 1, name="Cloak"), shield(12, 2)]
    imported = read(equipment=gear, calc={f"{g}_bonus": 3 for g in Guard}, traits=[fists("12")])
    assert defenses(fighter(imported)) == [11, 11, 11]
    assert said(imported, "one shield", "Cloak")


def test_a_two_handed_weapon_and_a_shield(read):
    gear = [item("Maul", melee("Swung", "3d cr", parry="10U", strength="13‡")), shield(9, 0, 2)]
    imported = read(equipment=gear)
    assert defenses(fighter(imported)) == [9, 10]
    assert weapons(imported)["maul"]["unbalanced"]
    assert said(imported, "two-handed", "maul")
    assert said(imported, "unready after a blow")


def test_enhanced_defenses_match_the_stored_scores(read):
    traits = [fists("13"), {"name": "Combat Reflexes", "features": adds(1, *Guard)}]
    gear = [item("Sword", melee("Swung", parry="12F")), shield(13)]
    calc = {"dodge_bonus": 2, "parry_bonus": 2, "block_bonus": 1, "dodge": [11]}
    imported = read(traits=traits, equipment=gear, calc=calc)
    assert imported.data["defense_bonus"] == {"dodge": 1, "parry": 1, "block": 3}
    assert defenses(fighter(imported)) == [11, 12, 13]
    assert defense(fighter(imported, "punch"), "parry") == 13
    assert imported.left_out == []


def test_a_sheets_own_dodge_and_move(read):
    assert defense(fighter(read(calc={"dodge": [12]})), "dodge") == 12
    odd = read(attributes=attributes(dodge=7, move=3, hp={"value": 12, "current": 11}))
    assert (defense(fighter(odd), "dodge"), odd.data["basic_move"]) == (7, 3)


def test_a_bare_handed_parry_that_differs_is_told(read):
    assert said(read(skills=[skill("Judo", 16)]), "bare-handed Parry is +2")
    assert said(read(traits=[]), "no bare-handed Parry")


def test_wounds_and_fatigue_are_kept_and_halve_only_once(read):
    pools = attributes(hp={"value": 12, "current": 2}, fp={"value": 12, "current": 3})
    load = [item("Pack", calc={"extended_weight": "29 lb"})]
    imported = read(attributes=pools, equipment=load, calc={"dodge": [3], "basic_lift": "7.2 lb"})
    assert (imported.data["current_HP"], imported.data["current_FP"]) == (2, 3)
    assert defense(fighter(imported), "dodge") == 3
    assert defense(changed(fighter(imported), hp=12, fp=12), "dodge") == 9


@pytest.mark.parametrize("changes", [{"fp": 0}, {"hp": 0}, {"fp": None}, {"hp": 0, "st": 0}])
def test_a_maximum_of_zero_is_not_halved(read, changes):
    imported = read(
        attributes=attributes(**changes), calc={"dodge": [5 if 0 in changes.values() else 9]}
    )
    me = fighter(imported)
    assert (defense(me, "dodge"), me.hp >= 10, me.fp) == (9, True, 12)
    assert said(imported, "Every fighter here needs some")


@pytest.mark.parametrize(
    ("weight", "level"),
    [("29 lb", 0), ("29.1 lb", 1), ("29 kg", 1), ("87 lb", 2), ("174 lb", 3), ("1,280 lb", 4)],
)
def test_encumbrance_is_from_what_is_carried(read, weight, level):
    pack = item("Pack", calc={"extended_weight": weight}, equipped=False)
    imported = read(equipment=[pack], other_equipment=[pack])
    assert imported.data.get("encumbrance", 0) == level


def test_early_version_two_has_no_totals(path):
    arrows = {"type": "equipment", "description": "Arrow", "quantity": 10, "weight": "48 oz"}
    quiver = {"type": "equipment_container", "description": "Bag", "children": [arrows]}
    enhanced = {
        "name": "Enhanced Dodge",
        "levels": "2",
        "features": adds(1, "dodge", per_level=True),
    }
    off = {"name": "Combat Reflexes", "features": adds(1, *Guard)}
    data = {"type": "character", "version": 2, "attributes": attributes()}
    data["advantages"] = [enhanced, {"name": "Lost", "disabled": True, "children": [off]}]
    data["equipment"] = [quiver, shield(10, 1)]
    data["settings"] = {"hit_locations": human(torso=3, vitals=3)["body_type"]}
    path.write_text(json.dumps(data))
    me = fighter(gcs.read(path))
    assert (me.sheet.encumbrance, me.sheet.traits, dr(me, "torso")) == (1, (), 3)
    assert (defense(me, "dodge"), defense(me, "block")) == (9 - 1 + 2 + 1, 10)


def test_only_what_is_equipped_counts(read):
    bag = item("Bag", equipped=False, children=[item("Axe", melee("Swung"))])
    gear = [bag, item("Club", melee("Swung"), quantity=0), item("Pin", melee("Jab", hide=True))]
    imported = read(equipment=gear, other_equipment=[item("Pike", melee("Thrust"))])
    assert list(weapons(imported)) == ["punch", "bite", "kick"]
    assert said(imported, "aren't equipped", "Axe, Club")
    assert "axe" in weapons(read(equipment=gear, version=4, type="character"))
    bag["children"].append(shield(11, 2))
    assert "shield" in read(equipment=gear, calc={f"{g}_bonus": 2 for g in Guard}).data


def test_skills_wildcards_traits_and_spells(read):
    skills = [skill("Acrobatics", 13), skill("Guns", 12, specialization="Pistol")]
    skills += [skill("Blade!", 11, "dx/w", "DX-1"), skill("Feint", 15, "h", "+1")]
    traits = [{"name": "HIGH PAIN THRESHOLD (Racial)"}, {"name": "Ambidexterity", "disabled": True}]
    traits += [{"name": "Weapon Master (@Kind@)", "replacements": {"Kind": "Swords"}}]
    spells = [{"name": "Fireball", "weapons": [ranged("Innate Attack", "1d burn")]}]
    imported = read(skills=[{"id": "S1", "children": skills}], traits=traits, spells=spells)
    assert imported.data["skills"] == {"acrobatics": 13, "guns (pistol)": 12}
    assert imported.data["wildcards"] == {"Blade!": -1}
    assert imported.data["traits"] == ["high pain threshold"]
    assert [weapon["trained"] for weapon in imported.data["weapons"]] == [False] * 3
    for words in (("spells", "Fireball"), ("Techniques", "Feint"), ("Weapon Master (Swords)",)):
        assert said(imported, *words)


@pytest.mark.parametrize(
    ("mode", "keys"),
    [
        (ranged("Bow", shots="1(2)", accuracy="+2"), {"kind": "bow", "reload": 2, "acc": 2}),
        (ranged("Crossbow", bulk="-6*", range="x20/x25"), {"kind": "crossbow", "max_range": None}),
        (ranged("Guns", shots="6(3i)", recoil="1/7"), {"kind": "gun", "shots": 6, "reload": 18}),
        (ranged("Guns", shots="30+1(3)", rate_of_fire="8!"), {"shots": 31, "rof": 8}),
        (ranged("Guns", range="120/1,300"), {"half_damage": 120, "max_range": 1300}),
        (ranged("Guns", range="20/2"), {"half_damage": None, "max_range": 2}),
        (ranged("Gunner", "6dx3(10) cr ex", range="6/9 mi"), {"damage": "6dx3(10) cr"}),
        (ranged("Beam Weapons", "4d(3) burn, sur", accuracy="10+2"), {"kind": "beam", "acc": 10}),
        (ranged("Spit", "1d+2(0.5) tox", rate_of_fire="Jet"), {"kind": "beam", "rof": None}),
        (ranged("Guns", rate_of_fire="3x9", accuracy="5+2"), {"rof": 3, "pellets": 9, "scope": 2}),
        (melee("Touch", "1d fat"), {"damage": "1d fat"}),
        (ranged("Knife", shots="T(1)"), {"kind": "thrown", "shots": None}),
        (melee("Swung", reach="1, 2*", parry="12"), {"reach": "1,2*", "parry": 2}),
        (melee("Swung", reach="C-2", parry="9 (x5)"), {"reach": "C,1,2", "parry": -1}),
        (melee("Swung", "1d pi++", reach="", parry="Nein"), {"damage": "1d pi++", "parry": None}),
    ],
)
def test_a_modes_figures(read, mode, keys):
    found = weapons(read(equipment=[item("Thing", mode)]))["thing"]
    assert {key: found.get(key) for key in keys} == keys


ODD_DAMAGE = ("Special", "2 burn", "3d(5)", "1d ctrl", "1d burn/point", "1d cr +1d/point", "")
ODD_MODES = [melee("Hit", damage) for damage in (*ODD_DAMAGE, "1d cr+", "101d cr")]
ODD_MODES += [melee("Hit", reach="26"), melee("Hit", level=0), melee("Hit", parry="900")]
ODD_MODES += [ranged("Guns", rate_of_fire="9000"), melee("Hit", calc=[]), "sharp"]


@pytest.mark.parametrize("mode", ODD_MODES)
def test_an_odd_mode_is_left_out_alone(read, mode):
    imported = read(equipment=[item("Thing", mode, melee("Poke"))])
    assert list(weapons(imported)) == ["thing", "punch", "bite", "kick"]
    assert said(imported, "left out", "Thing")


def typed(imported):
    """Every name, typed at the prompt, means its own weapon."""
    bout = Bout("book", Ann=imported.data | {"name": "Ann", "basic_speed": 20}, Bob={})
    for index, name in enumerate(weapons(imported)):
        assert len(name) <= 60
        assert Reader(bout.need, 0).read(f"attack bob {name}").answer.weapon == index, name


def test_names_and_order(read):
    knife = [melee("Swung", "1d-2 cut"), ranged("Knife", usage="Thrown", shots="T")]
    hands = [melee("Swing - One Handed"), melee("Thrust - One Handed", "1d imp", reach="1-2")]
    hands += [melee("Swing - Two Handed", level=10, parry="8", strength="9†")]
    gear = [item("Small Knife", *knife)] * 2 + [item("Knife", melee("", "1d-3 cut"))]
    gear += [item("Longsword, Fine", *hands), item("Very " * 30, melee("", "1d-3 cr"))]
    gear += [item(f"Pistol, .{bore}", ranged("Guns", "1d-3 pi")) for bore in (22, 25)]
    imported = read(equipment=gear)
    assert list(weapons(imported)) == [
        *("longsword", "longsword thrust", "longsword two-handed", "small knife", "small knife 2"),
        *("knife", " ".join(["very"] * 7), "pistol .22", "pistol .25"),
        *("small knife thrown", "small knife 2 thrown", "punch", "bite", "kick"),
    ]
    assert defense(fighter(imported, "longsword two-handed"), "parry") == 8
    typed(imported)
    breath = {"name": "Innate Attack (Burn)", "weapons": [ranged("Innate Attack", "2d burn")]}
    typed(read(traits=[breath, fists()]))


def test_dr_by_location_and_type(read):
    mail = {"all": 4, "crushing": -2, "piercing": 3, "cold": 5}
    imported = read(settings=human(torso=mail, vitals=1, skull={"all": 6}, eye={"fire": 3}))
    me = fighter(imported)
    assert [dr(me, "torso", kind) for kind in ("cr", "cut", "pi-", "pi++")] == [2, 4, 7, 7]
    assert [dr(me, part) for part in ("vitals", "skull", "eye", "shield arm")] == [1, 6, 0, 0]
    assert dr(me, "eye", "burn") == 3
    assert said(imported, "cold")
    assert "torso 4 (7 pi-, pi, pi+, pi++) (2 cr)" in handout.describe(BOOK, me.sheet).armor.text
    shown = " ".join(
        layout.plain(line).strip() for line in Drawer().lines(sheet_words.sheet(BOOK, me))
    )
    assert "DR 5 against pi-, pi, pi+, pi++, on torso, but not vitals" in shown
    again = sheets.form_of(plain(sheets.form_of(imported.data)))
    assert again.sheet("") == me.sheet
    for damage, through in (("1d cr", 4), ("1d burn", 2)):
        bout = Bout(
            "book", Ann={"weapon": sword(damage=damage)}, Bob={"armor": imported.data["armor"]}
        )
        bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "take it").roll("damage", 6)
        assert bout["Bob"].hp == 10 - through


@pytest.mark.parametrize(
    ("settings", "figure", "words"),
    [
        (plan(ooze=5), 5, "ooze stands in for the torso"),
        (plan(wing=1, chest=5), 5, "lacks are left out: wing"),
        (plan(torso=1), 1, "skull has less than"),
        (plan(torso="thick"), 0, "body plan can't be read"),
        (plan(torso=10**9), 0, "past the limit"),
        ({}, 0, "no hit locations"),
    ],
)
def test_an_odd_body_plan(read, settings, figure, words):
    imported = read(settings=settings)
    assert [dr(fighter(imported), part) for part in ("torso", "leg")] == [figure, figure]
    assert said(imported, words)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(read, path, encoding):
    changes = {"equipment": [item("Épée", melee("Swung", strength="9†"))]}
    clean = read(**changes)
    text = json.dumps(hero(**changes), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    path.write_bytes((("\ufeff" if "16" in encoding else "") + text).encode(encoding))
    assert gcs.read(path) == clean


WRONG = {
    "me.gcs: is empty": lambda: " \n",
    "me.gcs:3: isn't valid JSON": lambda: '{\n"version": 5,\n"id" "A"}',
    "XML format.*save it once": lambda: '<?xml version="1.0"?><character version="5">',
    "isn't a GCS file.$": lambda: "<html>",
    "has no version": lambda: "[1]",
    "given twice": lambda: '{"version": 5, "version": 4}',
    "isn't a text file": lambda: codecs.BOM_UTF16_LE + b"\x00\xd8",
    "format 1.*save it once": lambda: hero(version=1, type="character"),
    "no computed.*save it once": lambda: hero(attributes=[{"attr_id": "st"}]),
    "newer gurps-tutor": lambda: hero(version=6),
    "expected 2 to 5": lambda: hero(version=0),
    "template": lambda: hero(id="B1"),
    "skills: expected a list": lambda: hero(skills="many"),
    r"attributes\[0\].calc.value: expected a number": lambda: hero(attributes=attributes(st=1e999)),
    "expected a weight": lambda: hero(equipment=[item("Rock", weight="heavy")]),
    r"\+500 to dodge": lambda: hero(calc={"dodge_bonus": 500}),
    "limit of 40,000,000 bytes": lambda: b" " * (document.MOST_BYTES + 1),
    "limit of 500,000 values": lambda: "[" + "0," * document.MOST_VALUES + "0]",
    "limit of 100 levels": lambda: "[" * 101 + "]" * 101,
    "nests deeper": lambda: "[" * 100_000,
    "limit of 30,000 rows": lambda: hero(skills=[{}] * rows.MOST_ROWS),
    "500 weapon modes": lambda: hero(equipment=[item("Axe", *[{}] * modes.MOST_MODES)]),
}


@pytest.mark.parametrize("complaint", WRONG)
def test_a_wrong_file_is_refused_clearly_and_soon(path, complaint, untraced):
    content = WRONG[complaint]()
    content = json.dumps(content) if isinstance(content, dict) else content
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(BadInput, match=complaint) as refusal:
        gcs.read(path)
    assert str(refusal.value).startswith(str(path))


def test_a_portrait_and_control_characters_are_harmless(read):
    profile = {"name": "Zo\x1b[2J\ud800e", "portrait": "QUJD" * 2_000_000}
    assert read(profile=profile).data["name"] == "Zo [2J e"


JUNK = (None, True, 0, -1, 0.5, 10**5, 10**11, 1e300, "", "0", "-", "@", "x" * 500, "\0", "9" * 99)
JUNK += (
    "12U",
    "C",
    "1d cr",
    "Kick",
    "²",
    "_",
    [],
    [None],
    [{}],
    {},
    {"all": -3},
    {"children": [{}]},
)


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutate(original, path, seeds):
    """How many damaged copies were read. Each of the rest was refused in one line."""
    count, text = 0, json.dumps(original)
    for seed in seeds:
        pick, data = random.Random(seed), json.loads(text)
        for holder, key in pick.sample(list(slots(data)), pick.randint(1, 4)):
            holder[key] = copy.deepcopy(pick.choice(JUNK))
        raw = bytearray(json.dumps(data).encode())
        if seed % 5 == 0:
            raw[pick.randrange(len(raw))] = pick.randrange(256)
        path.write_bytes(raw)
        try:
            imported = gcs.read(path)
        except BadInput as refusal:
            assert str(refusal).startswith(str(path)) and str(refusal).isprintable(), seed
            continue
        me = fighter(imported)
        assert len(weapons(imported) if me.weapon else ()) == len(me.sheet.weapons), seed
        assert all(s.isprintable() and s.endswith(".") for s in imported.left_out), seed
        assert defenses(me)
        count += 1
    return count


def well_equipped():
    gun = ranged("Guns", shots="6(3i)", accuracy="2", bulk="-2", rate_of_fire="3", recoil="2")
    gear = [
        *hero()["equipment"],
        item("Bag", weight="9 lb", children=[item("Gun", gun), shield(11, 2)]),
    ]
    skills = [skill("Karate", 13), skill("Blade!", 11, "dx/w")]
    return hero(equipment=gear, skills=skills, settings=human(torso={"all": 4, "crushing": -2}))


def test_damaged_files_give_only_results_and_clear_errors(path, untraced):
    assert 60 < mutate(well_equipped(), path, range(300)) < 300


def plays(path, tutor, rules):
    data = gcs.read(path).data
    assert fill(FighterForm, reader.parse(yaml.safe_dump(data), "me")) == sheets.form_of(
        sheets.load(path) | {"left_out": None}
    )
    foe = {"name": "Foe", "side": "them", "at": [5, 2], "weapon": sword(), "tactic": "reckless"}
    cast = [data | {"side": "us", "at": [2, 2]}, foe]
    scenario = {"title": "Test", "map": "........\n" * 5, "fighters": cast}
    book = rulebooks.load(rules)
    built = scenarios.build("test", reader.parse(json.dumps(scenario), "test"), book)
    referee = Referee(built, book, 1, unattended=True)
    referee.run()
    assert referee.fight.world.over
    run = tutor("drill", "--as", path, "--json", "--count", 2, "--seed", 1, "--rules", rules)
    assert (run.status, len([json.loads(line) for line in run.out.splitlines()])) == (0, 2)


def test_a_character_fights_and_drills(path, tutor):
    path.write_text(json.dumps(well_equipped()))
    plays(path, tutor, "combined")


@pytest.mark.parametrize("name", [name for name in EXPECTED if name not in READABLE])
def test_an_old_sample_is_refused_with_advice(name):
    with pytest.raises(BadInput, match="Open it in GCS and save it once"):
        gcs.read(SAMPLES / name)


@pytest.mark.parametrize("name", READABLE)
def test_a_sample_has_its_stored_figures(name):
    imported, stored = gcs.read(SAMPLES / name), EXPECTED[name]
    me = fighter(imported)
    own = me.sheet
    keys = "name ST DX IQ HT hp_max fp_max will basic_speed basic_move hp_current fp_current"
    ours = [own.name, own.st, own.dx, own.iq, own.ht, own.hp, own.fp, own.will]
    ours += [own.basic_speed, own.basic_move, me.hp, me.fp]
    assert ours == [stored[key] for key in keys.split()]
    assert dr(me, "torso") == stored["torso_dr"]

    # GCS counts a shield whatever is in hand, and only if its bonus is a feature.
    held = tuple(changed(weapon, two_handed=False) for weapon in own.weapons)
    reminder = "shield side" in (SAMPLES / name).read_text("utf-8")
    outside = own.shield.bonus if reminder else 0
    me = changed(me, sheet=changed(own, weapons=held), hp=own.hp)
    if stored["hp_current"] * 3 < own.hp:
        assert defense(me, "dodge") == int(own.basic_speed) + 3 - own.encumbrance
    elif dodges := stored["dodge_by_encumbrance"]:
        assert defense(me, "dodge") - outside == dodges[own.encumbrance]
    unmatched = list(enumerate(own.weapons))
    for mode in stored["weapon_modes"]:
        alike = (mode["skill_level"], mode["damage"])
        found = [(n, w) for n, w in unmatched if (w.skill, str(w.damage)) == alike]
        named = f"{mode['name']} {mode['usage']}".lower()
        index, weapon = max(found, key=lambda w: sum(word in named for word in w[1].name.split()))
        unmatched.remove((index, weapon))
        assert weapon.ranged == (mode["kind"] == "ranged")
        holding = changed(me, held=index if weapon.mode_of is None else weapon.mode_of)
        for guard in ("parry", "block"):
            if (mode[guard] or "")[:1].isdigit():
                marks = "U" * holding.weapon.unbalanced + "F" * holding.weapon.fencing
                assert f"{defense(holding, guard) - outside}{marks}" == mode[guard], mode
    assert unmatched == []
    typed(imported)


@pytest.mark.parametrize("name", READABLE)
def test_a_sample_fights_and_drills(name, tutor, untraced):
    plays(SAMPLES / name, tutor, rulebooks.NAMES[READABLE.index(name) % 4])
