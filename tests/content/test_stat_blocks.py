"""Stat blocks as people paste them. Every expected figure is the one printed in the block."""

import io
import json
from pathlib import Path

import pytest

from tutor.content import sheets
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.terminal.cli import main

BLOCKS = Path(__file__).parent.parent / "data" / "stat-blocks"
KEYS = ("ST", "DX", "IQ", "HT", "HP", "basic_speed", "SM", "dodge", "parry", "DR")
# The name; the figures for KEYS; the traits; each attack's kind, skill, damage and reach or range.
PRINTED = {
    "blog.txt": (
        "Ditch Troll",
        "19 11 7 13 22 6.0 1 9 10U 2",
        "high pain threshold, hard to kill 2, berserk 9",
        ["melee 14 3d+5 cr 1,2*", "unarmed 13 2d cut C"],
    ),
    "bullets.txt": (
        "Temple Guard",
        "13 12 10 12 13 6.0 - 8 11U -",
        "combat reflexes, fit",
        ["melee 15 2d+4 cut 2,3*", "melee 15 1d+3 imp 1,2,3*", "melee 12 1d imp C"],
    ),
    "byline.txt": (
        "Bog Mummy",
        "17 9 8 10 21 4.75 0 7 9 2",
        "unnatural, high pain threshold, no brain, no eyes, no vitals, unliving",
        ["unarmed 12 1d+2 cr C", "melee 11 3d cut 1,2", "melee 11 1d+3 cr 1,2"],
    ),
    "cells.txt": (
        "Lantern Wisp",
        "4 14 6 10 6 7.0 -3 11 - 0",
        "diffuse",
        ["unarmed 14 1d-2 fat C"],
    ),
    "forum.txt": (
        "Dock Enforcer",
        "13 11 9 12 14 5.75 - 8 - 8/2*",
        "hard to subdue 1",
        ["gun 12 1d+1 pi 800", "unarmed 13 1d cr C"],
    ),
    "html.txt": ("Tunnel Grub", "13 9 1 12 20 4.0 - 7 - 5", "no neck", ["unarmed 11 1d+1 pi+ C"]),
    "longhand.txt": (
        "longhand",
        "14 12 5 13 16 6.25 - 9 - 2",
        "very fit, hard to kill 1, berserk",
        ["unarmed 13 1d+1 imp C", "kick 12 1d cr None"],
    ),
    "markdown.md": (
        "Reed Duelist",
        "10 14 11 12 11 6.5 - 10 12F 1*",
        "combat reflexes, weapon master, luck",
        ["melee 16 1d+1 imp 1,2", "kick 12 1d-1 cr C,1"],
    ),
    "one-line.txt": (
        "Cellar Crab",
        "8 11 2 12 9 5.75 -1 8 - 4",
        "peripheral vision",
        ["unarmed 12 1d-2 cr C", "unarmed 10 1d-3 pi+ C,1"],
    ),
    "paragraph.txt": (
        "Cliff Drake",
        "25 12 5 13 - 6.25 2 9 - 4",
        "extra attack 1",
        ["unarmed 15 2d+4 cut C,1,2", "unarmed 13 2d+5 cr 1,2,3"],
    ),
    "pdf.txt": (
        "KILN WARDEN",
        "15 11 8 11 20 5.5 0 9 11 5",
        "combat reflexes, homogenous, no blood, brittle, night vision 4, extra attack 1",
        ["unarmed 13 1d+3 cr C,1", "innate 12 1d-1(2) burn 40"],
    ),
    "quoted.txt": (
        "Salt Wraith",
        "- 13 10 12 15 6.25 - 9 - 0",
        "360 vision, diffuse",
        ["unarmed 15 2d(5) tox C", "innate 13 1d+1 cor 10"],
    ),
    "sections.txt": (
        "GOBLIN SKIRMISHER",
        "9 12 9 10 9 5.5 -1 8 9 -",
        "night vision 9",
        ["melee 12 1d-1 cut 1", "bow 13 1d-2 imp 135"],
    ),
    "tabs.txt": (
        "Street Samurai",
        "12 14 11 12 12 7.0 - 11 12 12/5*",
        "ambidexterity, combat reflexes",
        ["gun 15 2d+2 pi 1850", "melee 16 2d cut 1,2", "melee 16 1d imp 1"],
    ),
    "valid-yaml.txt": (
        "Ash Hound",
        "11 13 4 12 - 6.25 - 9 - -",
        "night vision 3",
        ["unarmed 14 1d-1 cut C"],
    ),
    "wiki.txt": (
        "Toll Sergeant",
        "12 12 10 11 13 5.75 - 8 10 -",
        "fit",
        ["melee 14 1d+3 cut 1", "melee 14 1d+1 imp 1", "crossbow 13 1d+3 imp 300"],
    ),
}
SCORES = "Toad\nST 12; DX 11; IQ 3; HT 12.\n"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(text, name="pasted"):
    Path(name).write_text(text, "utf-8")
    return sheets.load(Path(name))


def target(tutor, sheet, defense):
    args = ("--skill", "12", "--defender", sheet, "--defense", defense, "--rules", "book", "--json")
    return json.loads(tutor("check", *args).out)["defense"]["target"]


@pytest.mark.parametrize("file", PRINTED)
def test_a_block_is_read_as_printed(file):
    data = sheets.load(BLOCKS / file)
    assert (
        data["name"],
        " ".join(str(data.get(key, "-")) for key in KEYS),
        ", ".join(data["traits"]),
        [
            f"{w['kind']} {w['skill']} {w['damage']} {w.get('reach') or w.get('max_range')}"
            for w in data["weapons"]
        ],
    ) == PRINTED[file]


def test_the_finer_figures_are_read():
    troll, sergeant = sheets.load(BLOCKS / "blog.txt"), sheets.load(BLOCKS / "wiki.txt")
    assert (troll["vulnerability"], troll["thrust"]) == ({"burn": 2}, "2d-1 cr")
    assert troll["skills"] == {"brawling": 13, "two-handed axe/mace": 14, "wrestling": 12}
    assert troll["DR_is_natural"] and troll["reach_counts_size"] and troll["damage_counts_mastery"]
    assert sergeant["armor"] == [
        {"DR": "4/2*", "covers": ["torso"]},
        {"DR": 2, "covers": ["arm", "leg"]},
    ]
    assert sergeant["weapons"][1]["mode_of"] == "broadsword"
    gun = sheets.load(BLOCKS / "forum.txt")["weapons"][0]
    figures = ("acc", "half_damage", "rof", "pellets", "shots", "bulk", "recoil")
    assert [gun[key] for key in figures] == [3, 40, 2, 9, 6, -5, 1]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("Move 5 (Water Move 9)", "Water Move 9"),
        ("Move 5; Air Move 9", "Air Move 9"),
        ("HP 12/18", "HP 12/18"),
        ("HP 0", "HP 0"),
        ("FP N/A", "FP N/A"),
        ("Dodge 9; Dodge 11", "Dodge 11"),
        ("Parry 9U", "Parry 9U"),
        ("PD 2, DR 3", "Third Edition"),
        ("DR 8 vs. fire", "DR 8 vs. fire"),
        ("DR 2/5 (torso)", "DR 2/5"),
        ("Bite (12): 1d cut + follow-up 2d tox", "2d tox"),
        ("Bite (12): thr+1 cut", "thr+1 cut"),
        ("Bite (12): 500d cut", "500d cut"),
        ("Bite: 1d cut", "DX stands in, for: bite"),
        ("Spit (12): 1d cor", "no limit, for: spit"),
        ("Club (12): 1d cr, Parry 9\nAxe (10): 1d cut, Parry 8", "Parry 8"),
        ("Traits: Injury Tolerance (Unliving; Diffuse)", "(Diffuse)"),
        ("Traits: Night Vision 20; Luck (Defensive)", "Luck (Defensive)"),
        ("Traits: Vulnerability (Music)", "Music"),
        ("Skills: Swimming; Sword!-12", "Swimming"),
        ("It is an unnatural, diffuse thing.", "unnatural, diffuse"),
    ],
)
def test_what_is_not_understood_is_named(line, named):
    assert named in " ".join(read(SCORES + line)["left_out"])


@pytest.mark.parametrize("name", ["toad", "toad.yaml", "toad.gcs", "my toad.stats"])
def test_any_name_will_do(tutor, name):
    read(SCORES + "Dodge 11", name)
    assert target(tutor, name, "dodge") == 11
    assert "a sound fighter file" in tutor("validate", name).text
    assert "is a character, not a ruling" in tutor("check", name).err


def test_a_printed_reach_is_final():
    data = read(SCORES + "SM +3\nBite (12): 1d cut, Reach C")
    fighter = sheets.form_of(data).fighter(rulebooks.load("book"), 0, "")
    assert fighter.sheet.weapons[0].reach == (0,)


@pytest.mark.parametrize(
    "args",
    [
        ["sheet", "-"],
        ["drill", "--json", "--count", "1", "--as", "-"],
        ["check", "--attacker", "-", "--defender", "-"],
    ],
)
def test_standard_input(args, monkeypatch, capsys):
    piped = (SCORES + "Bite (13): 1d cut").encode("utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped)))
    assert main(args) == 0
    assert "bite" in capsys.readouterr().out.lower()


@pytest.mark.parametrize("name", ["mine.yaml", "mine.txt"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ST: 12\nDX: 11\nHT: lots", ":3: HT: expected a whole number"),
        ("ST: 12\nDX: 11\ntraits: combat reflexs", ":3: traits"),
        ("# Orc: ST 12, DX 11\nST: 12\nDX: 11\nHitPoints: 3", ":4: HitPoints"),
        ("name: Orc\nST: 12, DX: 11\nHT: 10", ":2: isn't valid YAML"),
        ("ST: 12\nDX 11\nHT: 10", "isn't valid YAML"),
        ("ST: 12\nDX: 11\nWeapon:\n  Damage: 1d", ":4: weapon.damage"),
    ],
)
def test_our_yaml_with_a_mistake_is_still_yaml(name, text, message):
    with pytest.raises(BadInput, match=message):
        read(text, name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SCORES * 2, "holds 2 stat blocks"),
        (SCORES + "x " * 10_000, "limit of 20,000 characters"),
        ("Toad\nST DX IQ HT\nhigh", "none of ST, DX, IQ and HT"),
        ("a toad of some size", "or a stat block"),
    ],
)
def test_what_is_not_one_block_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@pytest.mark.parametrize(
    "weapons",
    [
        "[{name: axe, skill: 12, damage: 1d cut}]",
        "[{kind: unarmed, skill: 16, damage: 1d cr}, {name: axe, skill: 12, damage: 1d cut}]",
    ],
)
@pytest.mark.parametrize(
    ("parry", "flag"), [("11", None), ("10U", "unbalanced"), ("11f", "fencing")]
)
def test_printed_scores_in_yaml_hold_and_read_back(tutor, weapons, parry, flag):
    Path("a.yaml").write_text(
        f"dodge: 9\nparry: {parry}\nblock: 12\nDR: 4/2*\nSpeed: 7\nMove: 4\nPer: 13\n"
        f"traits: [combat reflexes, hard to kill 2]\nweapons: {weapons}"
    )
    Path("b.json").write_text(first := tutor("sheet", "a.yaml", "--json", "-o", "c.yaml").out)
    assert json.loads(tutor("sheet", "b.json", "--json").out) == (data := json.loads(first))
    assert [data[key] for key in ("DR", "basic_speed", "basic_move", "Per")] == ["4/2*", 7, 4, 13]
    assert data["traits"] == ["combat reflexes", "hard to kill 2"]
    for file in ("a.yaml", "b.json", "c.yaml"):
        scores = [target(tutor, file, guard) for guard in ("dodge", "parry", "block")]
        assert scores == [9, int(parry[:2]), 12]
        axe = sheets.form_of(sheets.load(Path(file))).sheet("").weapons[-1]
        assert (axe.unbalanced, axe.fencing) == (flag == "unbalanced", flag == "fencing")


def block(tmp_path, lines):
    path = tmp_path / "block.txt"
    path.write_text(f"Knight\nST 14; DX 13; IQ 10; HT 12.\n{lines}\n")
    return sheets.load(path)


@pytest.mark.parametrize("name", ["Glock 17", "M16", "AK-47", "Remington 870, 12G"])
def test_a_guns_name_may_hold_numbers(tmp_path, name):
    [gun] = block(tmp_path, f"{name} (14): 2d+2 pi, Acc 2, Range 150/1,850.")["weapons"]
    assert (gun["name"], gun["skill"], gun["kind"]) == (name.lower().replace(",", ""), 14, "gun")


def test_a_load_a_helmet_and_a_shields_bonus_are_read(tmp_path):
    data = block(tmp_path, "Armor: DR 6 torso, DR 7 head\nEncumbrance: Medium (2)")
    assert (data["encumbrance"], data["armor"][1]["covers"]) == (2, ["skull", "face"])
    data = block(tmp_path, "Move 3\nEncumbrance: Medium")
    assert "encumbrance" not in data
    assert "Encumbrance: Medium" in " ".join(data["left_out"])
    data = block(tmp_path, "Dodge 10, Parry 13, Block 12 (includes DB 2 medium shield)")
    assert (data["shield"]["bonus"], data["dodge"], data["block"]) == (2, 10 - 2, 12 - 2)


def test_a_block_in_lower_case_keeps_its_second_weapon_and_its_traits(tmp_path):
    data = block(
        tmp_path,
        "dodge 8, dr 1 (leather, torso only)\n"
        "spear-13 1d+1 imp reach 1,2; short bow-12 1d-1 imp acc 1 range 90/135\n"
        "night vision 5, cowardice, no neck",
    )
    assert [one["name"] for one in data["weapons"]] == ["spear", "short bow"]
    assert data["traits"] == ["night vision 5", "no neck"]
    assert data["armor"] == [{"DR": 1, "covers": ["torso"]}]
