"""Bodies, force, grappling and the ground, through `check`. Figures are worked from the book's."""

import json
from fractions import Fraction

import pytest
import yaml

SWORD = {"weapon": {"name": "sword", "skill": 14, "damage": "2d cut"}}
KNIFE = {"weapon": {"name": "knife", "skill": 14, "damage": "1d imp", "reach": "C,1"}}
GUN = {"name": "gun", "kind": "gun", "skill": 14, "damage": "2d pi"}
SHOTGUN = GUN | {"skill": 12, "damage": "1d+1 pi", "rof": 3, "pellets": 9, "half_damage": 50}
GUARD = SWORD | {"shield": {"skill": 12, "bonus": 2}}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def filed(tutor, tmp_path):
    def rule(*flags, rules="book", **data):
        (tmp_path / "r.yaml").write_text(json.dumps({"rules": rules, **data}))
        return json.loads(tutor("check", "--json", "r.yaml", *flags).out)

    return rule


def flagged(tutor, facts, *flags):
    return json.loads(tutor("check", "--json", "--rules", "book", "--facts", facts, *flags).out)


def at(found, path):
    for key in path.split("."):
        found = found[key]
    return found


def picked(found, expected):
    return {path: at(found, path) for path in expected}


@pytest.mark.parametrize(
    ("attacker", "attack", "guard", "expected"),
    [
        # Parry is 10, Block 9 and Dodge 8, and the shield adds 2.
        (SWORD, {"from": "left"}, "block", (14, 9 + 2 - 2)),
        (SWORD, {"from": "left"}, "parry", "defense.flank"),
        (SWORD, {"from": "right"}, "block", "defense.flank"),
        (SWORD, {"from": "right"}, "parry", (14, 10 - 2)),
        (SWORD, {"from": "side"}, "block", (14, 9 + 2 - 2)),
        (KNIFE, {"distance": 0}, "block", (14, 9 + 2)),
        (KNIFE, {"close": True}, "block", "close.defense"),
        (KNIFE, {"close": True}, "parry", "close.defense"),
        (KNIFE, {"close": True}, "dodge", (14, 8 + 2)),
        (SWORD, {"close": True}, "dodge", "attack.reach"),
        (SWORD, {"dual": True}, "dodge", (14 - 4, 8 + 2 - 1)),
        (SWORD, {"dual": True, "off_hand": True}, "dodge", (14 - 8, 8 + 2 - 1)),
        (SWORD, {"higher": 4, "location": "face"}, "dodge", (14 - 5 + 1, 8 + 2 - 2)),
        (SWORD, {"higher": -3, "location": "leg"}, "dodge", (14 - 2 + 2, 8 + 2 + 1)),
        (SWORD, {"higher": 4, "location": "leg"}, "dodge", "height.reach"),
        ({"weapon": GUN}, {"distance": 10, "cover": "half"}, "dodge", (14 - 4 - 2, 8)),
        ({"weapon": GUN}, {"distance": 10, "cover": "through"}, "dodge", (14 - 4 - 2, 8)),
        ({"weapon": GUN}, {"distance": 2, "in_the_way": 2}, "dodge", (14 - 8, 8)),
        ({"weapon": GUN}, {"distance": 10, "higher": -15}, "dodge", (14 - 5, 8)),
        ({"weapon": GUN}, {"distance": 10, "higher": 18}, "dodge", (14 - 3, 8)),
        ({"weapon": SHOTGUN}, {"distance": 10}, "dodge", (12 + 2 - 4, 8)),
        ({"DX": 12}, {"action": "grapple", "location": "hand"}, "block", (12 - 2, 9 + 2)),
        (
            {"DX": 12},
            {"action": "slam", "velocity": 5, "maneuver": "move and attack"},
            "dodge",
            (12, 8 + 2),
        ),
    ],
)
def test_the_keys_of_an_attack(filed, attacker, attack, guard, expected):
    found = filed(attacker=attacker, defender=GUARD, attack=attack, defense=guard)
    if isinstance(expected, str):
        assert found["refused"]["rule"] == expected
    else:
        assert (found["attack"]["target"], found["defense"]["target"]) == expected
        assert found["odds"]["hit"]
        assert found["left_out"] == []


@pytest.mark.usefixtures("untraced")
@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            {
                "attacker": {"HP": 10},
                "defender": {"HP": 8},
                "attack": {"action": "slam", "velocity": 1},
            },
            {"to_roll": {"damage": "1d-3", "return": "1d-3"}},
        ),
        (
            {
                "attacker": {"shield": {"skill": 13, "bonus": 2}},
                "defender": {"HP": 5},
                "attack": {
                    "action": "shield rush",
                    "velocity": 15,
                    "maneuver": "all-out attack",
                    "option": "strong",
                },
            },
            {"to_roll": {"damage": "2d+4", "return": "1d-1"}},
        ),
        (
            {"attacker": {"weapon": SHOTGUN}, "attack": {"distance": 4, "shots": 3}},
            {"to_roll.damage": "4d+4", "attack.target": 12 - 2},
        ),
        ({"fall": {"yards": 17}}, {"to_roll.damage": "4d", "odds.expected_injury": "14"}),
        ({"fall": {"yards": 17, "surface": "soft"}}, {"to_roll.damage": "2d"}),
        ({"fall": 1000}, {"to_roll.damage": "12d", "next_roll": "damage"}),
        (
            {"fall": 5, "defender": {"DR": 12}, "dice": {"damage": 11}},
            {"damage.injury": 2, "result.knockback": 0},
        ),
        ({"blast": {"yards": 2}, "basic_damage": "24 cr"}, {"damage.injury": 4}),
        ({"blast": {"yards": 4}, "basic_damage": "24 cr"}, {"damage.injury": 2}),
        ({"blast": {"yards": 13, "dice": 6}, "basic_damage": "40 cr"}, {"damage.injury": 0}),
        (
            {
                "blast": 0,
                "basic_damage": "12 cr",
                "defender": {"armor": {"DR": 6, "covers": "torso"}},
            },
            {"damage.injury": 9, "result.knockback": 1},
        ),
        ({"basic_damage": "17 cr", "defender": {"DR": 20}}, {"result.knockback": 17 // 8}),
        ({"basic_damage": "9 cut", "defender": {"DR": 8}}, {"result.knockback": 0}),
        (
            {"basic_damage": "12 cr", "attack": {"location": "arm"}},
            {"damage.injury": 6, "result.destroyed": True},
        ),
        (
            {"basic_damage": "11 cr", "attack": {"location": "arm"}},
            {"result.crippled": True, "result.destroyed": False},
        ),
        (
            {
                "attacker": {"thrust": "1d"},
                "attack": {"action": "shove"},
                "dice": {"attack": 9, "damage": 4},
            },
            {"damage.injury": 0, "result.knockback": 1, "next_roll": "balance"},
        ),
        (
            {
                "attack": {"action": "grapple"},
                "defense": "dodge",
                "dice": {"attack": 9, "defense": 9},
            },
            {"result.held": True, "odds.hit": "1/2", "odds.injury": {"0": "1"}},
        ),
        ({"defender": {"left_out": "Magery"}, "fall": 1}, {"left_out": ["Defender: Magery"]}),
    ],
)
def test_dice_and_results(filed, data, expected):
    assert picked(filed(**data), expected) == expected


def test_a_new_rules_roll_comes_after_those_that_an_older_file_has(filed):
    mace = {"weapon": {"skill": 14, "damage": "4d cr"}}
    found = filed(attacker=mace, dice={"attack": 9, "damage": 21, "stun": 9, "death": 9})
    assert found["other_rolls"]["death"]["outcome"] == "success"
    assert (found["result"]["HP"], found["next_roll"]) == (-11, "balance")


@pytest.mark.parametrize(
    ("rules", "data", "named"),
    [
        ("primer", {"attacker": KNIFE, "attack": {"close": True}}, "'close'"),
        ("primer", {"attacker": SWORD, "attack": {"from": "left"}}, "B390"),
        ("primer", {"attacker": SWORD, "defender": {"DR": "4*"}}, "flexible"),
        ("simple", {"attacker": SWORD, "attack": {"higher": 3}}, "'higher'"),
        ("simple", {"attacker": SWORD, "defender": {"traits": "unliving"}}, "'unliving'"),
        ("simple", {"attacker": SWORD, "defender": {"vulnerability": {"cr": 2}}}, "vulnerability"),
        ("book", {"attacker": SWORD, "attack": {"cover": "half"}}, "'cover' is for a ranged"),
        (
            "book",
            {
                "attacker": SWORD,
                "attack": {"action": "grapple"},
                "luck": "defense",
                "defender": {"traits": "luck"},
            },
            "Luck",
        ),
        (
            "book",
            {"attacker": {"weapon": {"skill": 14}}, "attack": {"action": "grapple"}},
            "weapon",
        ),
        ("book", {"attacker": {"weapon": GUN | {"scope": 2}}, "attack": {"distance": 9}}, "Aim"),
        (
            "book",
            {"attacker": {"weapon": GUN | {"pellets": 9}}, "attack": {"distance": 1}},
            "half_",
        ),
        ("book", {"basic_damage": "5 cr", "attack": {"in_the_way": 1}}, "'in_the_way'"),
        ("book", {"fall": 5, "attack": {"distance": 9}}, "'distance'"),
        ("book", {"attack": {"action": "pin", "dual": True}}, "'dual'"),
    ],
)
def test_what_plays_no_part_is_named(filed, rules, data, named):
    (sentence,) = filed(rules=rules, **data)["left_out"]
    assert named in sentence


@pytest.mark.parametrize(
    "attack",
    [{"action": "slam", "velocity": 3}, {"action": "shove"}, {"action": "pin"}, {"dual": True}],
)
def test_only_the_book_has_these(filed, attack):
    found = filed("--compare", attacker=SWORD, attack=attack)["compare"]
    assert [name for name, one in found.items() if "refused" not in one] == ["book"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"attack": {"action": "slam"}, "dice": {"damage": 3}}, "velocity: a slam needs one"),
        ({"attacker": SWORD, "attack": {"velocity": 3}}, "goes with 'action: slam'"),
        ({"attack": {"action": "slam", "velocity": 3}, "dice": {"return": 7}}, "1d can't roll 7"),
        ({"blast": 2}, "needs its damage"),
        ({"blast": 2, "basic_damage": "9 cr", "defense": "dodge"}, "dive for cover"),
        ({"fall": 2, "basic_damage": "9 cr"}, "dice of its own"),
        ({"attacker": KNIFE, "hold": ["attacker", "attacker"]}, "only one hold"),
        ({"attacker": KNIFE, "hold": {"by": "attacker", "of": "attacker"}}, "both ends"),
        ({"attacker": KNIFE, "hold": "attacker", "attack": {"distance": 1}}, "distance of 0"),
    ],
)
def test_mistakes_name_their_cause(filed, data, cause):
    assert cause in filed(**data)["error"][0]


@pytest.mark.parametrize(
    ("facts", "dice", "expected"),
    [
        ("10 imp to the vitals, unliving, no vitals", "", {"damage.injury": 10}),
        ("8 cut, silver, vulnerable to silver x2, DR 1, HP 30", "", {"damage.injury": 21}),
        ("8 cut, silver coated, vulnerability (silver x2), DR 1", "", {"damage.injury": 15}),
        ("4 cr, vulnerability crushing 3", "", {"damage.injury": 12}),
        ("5 cr, DR 4/2*", "", {"damage.injury": 3}),
        ("10 cr, flexible, DR 12", "", {"damage.injury": 2}),
        ("20 cr, hard to kill 1, hard to kill 3", "9", {"other_rolls.death.target": 13}),
        ("4 cr, berserk 9", "", {"other_rolls.self-control.target": 9}),
        ("skill 14, darkness 5, night vision 3, SM+1", "", {"attack.target": 14 - 2 + 1}),
        ("skill 14, gun 15 yards, behind cover, a friend in the way", "", {"attack.target": 3}),
        ("skill 14, gun 2 yards, pop-up", "", {"attack.target": 12}),
        ("skill 14, gun 2 yards, acc 3, scope 2, aim 2", "", {"attack.target": 14 + 3 + 1 + 2}),
        ("skill 14, 2d pi, gun 2 yards, cover DR 3", "9,8", {"damage.injury": 5}),
        ("skill 12, 1d+1 pi, RoF 3x9, 1/2D 50, 4 yards", "", {"to_roll.damage": "4d+4"}),
        ("skill 14, dodge, 3 feet higher", "", {"defense.target": 8 - 1}),
        ("skill 14, dodge, defender 1 yard above", "", {"defense.target": 8 + 1}),
        ("skill 14, flurry", "", {"attack.target": 14 - 3}),
        ("skill 14, dual, off hand", "", {"attack.target": 14 - 8}),
        ("skill 14, held by another, dodge", "", {"attack.target": 12, "defense.target": 7}),
        ("skill 14, reach C, attacker held", "", {"attack.target": 14 - 4}),
        ("skill 14, reach C, defender holds the arm", "", {"refused.rule": "grapple.held"}),
        ("skill 14, grapple the neck", "", {"attack.target": 14 - 3, "left_out": []}),
        ("wrestling 13, grab", "", {"attack.target": 13}),
        ("shove, thrust 1d, one hand", "9,5", {"damage.basic": (5 - 1) * 2}),
        ("skill 12, 1d cr, shove", "9,5", {"damage.basic": 10, "attack.target": 12}),
        (
            "attacker HP 14, slam 5 yards",
            "9,5,4",
            {"result.posture": "prone", "result.HP": 6, "attacker_result.HP": 12},
        ),
        (
            "skill 12, unarmed, parry, defender skill 12, parry damage 1d cut",
            "9,8,10,2",
            {"attacker_result.HP": 10 - 3},
        ),
        (
            "takedown, attacker ST 13 DX 12 wrestling 14, defender ST 11 DX 13",
            "10,9",
            {
                "other_rolls.contest.target": 15,
                "other_rolls.resist.target": 11,
                "struggle.won": True,
            },
        ),
        ("break free", "9", {"other_rolls.resist.target": 15}),
        ("pinned, one hand, break free", "9", {"other_rolls.resist.target": 15}),
        ("choke, attacker ST 14, HT 12", "8,11", {"damage.injury": 7}),
        ("pin", "9,12", {"result.pinned": True, "struggle.chance": str(Fraction(1, 4))}),
        ("falls 15 feet, HP 12, DR 6", "9", {"to_roll.damage": "2d", "damage.injury": 3}),
        ("a 10 yard fall, controlled, onto soft ground", "", {"to_roll.damage": "1d"}),
        ("8d cr ex, 3 yards away, DR 4 on the torso", "28", {"damage.injury": 3 - 2}),
        ("24 cr, blast 2 yards", "", {"damage.injury": 4}),
        ("3d cr, contact, DR 4, HP 12", "3", {"damage.injury": 18 - 4}),
        ("5 cr, inside, DR 6", "", {"damage.injury": 15}),
        ("dodge, luck", "12,14,8", {"defense.outcome": "success"}),
    ],
)
def test_the_gms_words(tutor, facts, dice, expected):
    assert picked(flagged(tutor, facts, "--dice", dice), expected) == expected


def test_a_houses_attack_options(tutor, tmp_path):
    on = ("attack.telegraphic", "maneuver.committed_attack", "maneuver.defensive_attack")
    house = {"name": "Ours", "extends": "book", "rules": {id: {"enabled": True} for id in on}}
    (tmp_path / "ours.yaml").write_text(yaml.safe_dump(house))

    def figures(words):
        found = flagged(tutor, f"skill 12, 2d cut, dodge, {words}", "--rules", "ours.yaml")
        return found["attack"]["target"], found["defense"]["target"], found["to_roll"]["damage"]

    assert figures("telegraphic") == (16, 10, "2d")
    assert figures("committed determined") == (14, 8, "2d")
    assert figures("committed attack strong") == (12, 8, "2d+1")
    assert figures("defensive") == (12, 8, "2d-2")


def test_a_trait_goes_to_whoever_usually_has_it_unless_a_fighter_is_described(tutor):
    def hurt(*flags):
        found = flagged(tutor, "skill 14, 1d imp", "--dice", "9,4", *flags)
        return found["attack"]["target"], found["damage"]["injury"]

    assert hurt("--attack", "unliving, SM 2") == (16, 4)
    assert hurt("--attacker", "unliving, SM 1") == (14, 8)
    assert hurt("--location", "vitals", "--defender", "no vitals") == (11, 8)
    assert hurt("--location", "vitals", "--attack", "no vitals") == (14, 8)


def test_printed_scores_wait_for_a_defense_to_be_chosen(tutor):
    block = ("--defender", "dodge 9, parry 11", "--defense")
    assert flagged(tutor, "swung", *block, "parry")["defense"]["target"] == 11
    assert flagged(tutor, "swung", *block, "dodge retreat")["defense"]["target"] == 9 + 3
    # Under the Primer, Dodge is 5 x 2, and 9 is one over the book's formula.
    found = flagged(tutor, "swung", *block, "dodge", "--rules", "primer")
    assert found["defense"]["target"] == 10 + 1 - 4


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("9 cr, vulnerable to fire", "give the multiplier"),
        ("skill 14, higher", "by how many feet"),
        ("defender break free", "is the attacker here"),
        ("skill 14, one hand", "goes with a shove"),
        ("skill 14, shotgun", "give its pellets"),
    ],
)
def test_half_a_fact_is_asked_about(tutor, facts, cause):
    assert cause in flagged(tutor, facts)["error"][0]


@pytest.mark.parametrize(
    "facts",
    [
        "slam velocity 40, skill 18",
        "slam velocity 30, skill 18, unliving, hard to kill 2, DR 2/1*",
        "dodge, luck, 1d cr, defender stunned prone",
        "choke, attacker ST 18, one hand",
        "fall 30 yards, vulnerable to cr x2",
        "9d cr, blast 1 yard",
    ],
)
def test_what_is_rolled_and_saved_gives_the_same_again(tutor, facts):
    found = flagged(tutor, facts, "--roll", "--seed", 2, "--save", "s.yaml")
    assert found["next_roll"] is None
    assert json.loads(tutor("check", "--json", "s.yaml").out) == found


def test_compare_shows_what_only_some_rulebooks_have(tutor):
    flags = ("--facts", "skill 14, 2d cr, dual, unliving", "--dice", "9,9,9")
    text = tutor("check", "--rules", "book", "--compare", *flags).text
    assert "* Yards of knockback 1 - - -" in text
    assert "Not part of the primer rules, so left out there: Dual-Weapon Attack." in text
    assert "'unliving' plays no part. The simple rules lack" in text


def desk(tutor, *typed):
    return tutor("check", "--rules", "book", typed=typed).text


def test_the_desk_keeps_its_numbers_and_adds_what_the_rules_have(tutor):
    assert "5 order who goes first 6 fall" in desk(tutor)
    pooled = tutor("check", "--rules", "combined").text
    assert "6 pool a wildcard pool 7 fall" in pooled
    assert "struggle" not in pooled


def test_the_desk_asks_about_a_fall_and_a_blast(tutor):
    fall = desk(tutor, "fall", "5", "", "12", "9", "6")
    assert "The GM rolls 2d for damage" in fall
    assert "9 of 12 HP" in fall
    assert "ST" not in fall
    assert "9 of 12 HP" in desk(tutor, "blast", "2", "6d cr", "30", "4 on the torso", "12")


def test_the_desk_asks_each_side_of_a_slam(tutor):
    text = desk(tutor, "slam", "12", "6", "9", "", "none", "14", "10", "3", "2", "5", "1", "next")
    assert "Defender rolls 1d for the damage that goes back" in text
    assert "Attacker: 11 of 14 HP, shock -3, prone." in text.partition("Exchange 2")[2]


def test_the_desk_asks_for_strength_only_where_there_could_be_knockback(tutor):
    assert "for knockback?" not in desk(tutor, "4 cr", "0", "12")
    text = desk(tutor, "shove", "11", "9", "", "none", "1d", "6", "8", "13", "13")
    assert "knocked back 2 yards, prone" in text
    assert "HP?" not in text


def test_the_desk_offers_luck_once_a_roll_has_failed(tutor):
    text = desk(tutor, "defense", "", "luck, no luck", "dodge", "5", "12", "yes", "14", "8")
    assert "trusts to Luck, and rolls 14 and 8" in text


def test_a_hold_is_carried_from_one_exchange_to_the_next(tutor):
    grab = ("grapple", "12", "9", "", "none")
    throw = ("next", "takedown", "13", "11", "10", "8", "12")
    pin = ("next", "", "8", "14")
    text = desk(tutor, *grab, *throw, *pin, "swap", "", "5", "save held", "12", "next")
    assert "Defender: unhurt, held, prone." in text
    assert "Fighter A has Fighter B pinned, with two hands" in text
    assert "Exchange 5 Attacker: Fighter B, unhurt, pinned, prone." in text
    saved = json.loads(tutor("check", "--json", "held.yaml").out)
    assert saved["other_rolls"]["resist"]["target"] == 13 + 10
