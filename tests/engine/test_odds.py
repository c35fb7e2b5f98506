"""The coach's exact odds, against icepool, against brute force, and against seeded play."""

import itertools
import json
import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest
import yaml
from icepool import Die, d6
from icepool import map as combine
from msgspec.structs import replace

from tests.bout import Bout, sword
from tests.places import DATA
from tutor.coach import outlook
from tutor.coach.dice_branches import Plan
from tutor.coach.hit_odds import Depth
from tutor.coach.likeliest_defense import best_defense
from tutor.coach.odds import blow_odds
from tutor.coach.outlook import Choice
from tutor.content import ruling_files
from tutor.content.reading.reader import Document
from tutor.content.rules import rulebooks
from tutor.engine.asking import DiceNeed, Unanswered
from tutor.engine.core.dice import Roll, ways
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.ruling import rule_on
from tutor.language.words_in.order_reader import Reader

ROLL = 3 @ d6
EXAMPLES = DATA / "examples.jsonl"


def succeeds(target):
    return ROLL.map(lambda total: total <= 4 or (total <= target and total < 17))


def attack(target):
    """2 for a critical hit, 1 for a plain one and 0 for a miss."""
    critical = 6 if target >= 16 else 5 if target == 15 else 4
    return ROLL.map(lambda total: 2 if total <= critical else int(total <= min(target, 16)))


def lands(target, stopped):
    return combine(lambda hit, stop: hit == 2 or (hit == 1 and not stop), attack(target), stopped)


def exact(die):
    return {str(n): str(die.probability(n)) for n in die.outcomes() if die.quantity(n)}


@pytest.fixture
def odds(tutor, tmp_path):
    def run(**ruling):
        path = tmp_path / "ruling.yaml"
        path.write_text(yaml.safe_dump(ruling))
        return json.loads(tutor("check", "--json", path).out)["odds"]

    return run


def test_a_cut_against_armor_with_stun_and_going_down(odds):
    found = odds(
        rules="primer",
        attacker={"weapon": {"skill": 15, "damage": "2d+1 cut"}},
        defender={"HP": 12, "HT": 11, "basic_speed": 6, "armor": {"DR": 3, "EP": 2}},
        defense={"type": "dodge", "options": ["retreat"]},
    )
    landed = lands(15, succeeds(12 - 4 + 3))
    through = (2 @ d6 + 1 - 3).clip(0, None)
    injury = landed.if_else(through.map(lambda n: min(n, 2) + max(0, n - 2) * 3 // 2), 0)

    def fate(lost, stun, awake):
        knocked_out = lost > 6 and stun >= 11 + 5
        if knocked_out or (lost >= 12 and awake > 11):
            return "down"
        return "stunned" if lost > 6 and stun > 11 else "ok"

    fates = combine(fate, injury, ROLL, ROLL)
    assert found["injury"] == exact(injury)
    assert Fraction(found["hit"]) == attack(15).probability(">", 0)
    assert Fraction(found["past_defense"]) == landed.probability(True)
    assert Fraction(found["expected_injury"]) == injury.mean()
    assert Fraction(found["stun"]) == fates.probability("stunned")
    assert Fraction(found["down"]) == fates.probability("down")


def test_acrobatics_a_double_defense_and_boosts_are_counted(odds):
    boost = {"spend": "boost", "aspect": "Quick", "by": "defender"}
    found = odds(
        rules="combined",
        attacker={"weapon": {"skill": 17, "damage": "1d cr"}},
        defender={
            "basic_speed": 6,
            "weapon": sword(13),
            "skills": {"acrobatics": 12},
            "maneuver": "all-out defense",
            "option": "double defense",
            "wildcards": {"Thief!": 0},
            "aspects": ["Quick"],
        },
        defense={"type": "dodge", "options": ["acrobatic"], "backup": "parry"},
        spends=[boost | {"roll": "attack"}, boost | {"roll": "backup"}],
    )
    # A dodge that fails critically, on 17 or 18, leaves the parry to be made from the ground.
    stopped = combine(
        lambda graceful, dodge: (
            Die([True])
            if dodge <= (8 + 4 if graceful else 8 - 2)
            else succeeds(13 - 4 + 2 - 3 * (dodge >= 17))
        ),
        succeeds(12),
        ROLL,
    )
    assert found["injury"] == exact(lands(17 - 2, stopped).if_else(d6, 0))


def test_a_burst_and_a_dodge_that_avoids_part_of_it(odds):
    gun = {"kind": "gun", "skill": 12, "damage": "1d pi", "rof": 3, "recoil": 2}
    found = odds(
        rules="simple",
        attacker={"weapon": gun},
        defender={"HP": 30},
        attack={"distance": 2, "shots": 3},
        defense="dodge",
    )

    def hits(shot, dodge):
        on_target = min(3, 1 + (12 - shot) // 2) if shot <= 12 else 0
        if shot <= 4 or dodge > 8:
            return on_target
        return 0 if dodge <= 4 else max(0, on_target - 1 - (8 - dodge))

    assert found["injury"] == exact(combine(hits, ROLL, ROLL) @ d6)


def test_a_near_miss_at_the_vitals_hits_the_torso(odds):
    found = odds(
        rules="book",
        attacker={"weapon": {"skill": 14, "damage": "1d imp"}},
        attack={"location": "vitals"},
    )
    times = ROLL.map(lambda total: 3 if total <= 11 else 2 if total == 12 else 0)
    assert found["injury"] == exact(times * d6)


def test_a_slam_a_fall_and_luck_are_counted(odds):
    """20 HP at 5 yards a second is one die, and 10 HP falling 5 yards onto hay is one too."""
    slam = {"attacker": {"HP": 20, "DX": 12}, "attack": {"action": "slam", "velocity": 5}}
    assert odds(rules="book", **slam)["injury"] == exact(
        ROLL.map(lambda total: d6 if total <= 12 else 0)
    )
    assert odds(rules="book", fall={"yards": 5, "surface": "soft"})["injury"] == exact(d6)
    lucky = {"traits": ["luck"], "weapon": {"skill": 6, "damage": "1d cr"}}
    found = odds(rules="book", attacker=lucky, luck="attack")["hit"]
    assert Fraction(found) == 1 - (1 - Fraction(20, 216)) ** 3


def test_pellets_an_odd_body_and_flexible_armor_are_counted(odds):
    """Skill 12, -4 for 10 yards and +2 for 9 pellets is 10, with a hit for each point of margin."""
    gun = {"kind": "gun", "skill": 12, "damage": "1d+1 pi", "pellets": 9, "half_damage": 50}
    pellet = d6.map(lambda face: max(1, (face + 1) // 3))
    found = odds(
        rules="book",
        attacker={"weapon": gun},
        attack={"distance": 10},
        defender={"HP": 40, "traits": "unliving"},
    )
    assert found["injury"] == exact(ROLL.map(lambda total: max(0, 11 - total)) @ pellet)
    mace = {"weapon": {"damage": "3d cr"}}
    found = odds(rules="book", only="damage", attacker=mace, defender={"HP": 40, "DR": "12*"})
    assert found["injury"] == exact(
        ROLL.map(lambda basic: basic - 12 if basic > 12 else basic // 5)
    )


def brute_force(situation, dice=None):
    """Every total of every roll, with nothing grouped or merged, as far as HP can change."""
    dice = dice or {}
    ruling = rule_on(replace(situation, dice=dice))
    need = ruling.next_roll
    if need is None or need.name in ("stun", "consciousness", "death"):
        return Counter({situation.world.fighters[1].hp - ruling.defender.hp: Fraction(1)})
    found = Counter()
    for total, number in ways(need.count).items():
        for lost, share in brute_force(situation, dice | {need.name: (total,)}).items():
            found[lost] += share * Fraction(number, 6**need.count)
    return found


def test_grouping_the_dice_changes_nothing(tmp_path):
    examples = [json.loads(line) for line in EXAMPLES.read_text().splitlines()]
    small = [
        example["ruling"]
        for example in examples
        if "refused" not in example["expect"]
        and example["ruling"]["attacker"]["weapon"]["damage"].startswith("1d")
        and not example["ruling"].get("spends")
        and "acrobatic" not in example["ruling"].get("defense", {}).get("options", [])
    ]
    for ruling in random.Random(1).sample(small, 6):
        path = tmp_path / "ruling.yaml"
        path.write_text(json.dumps(ruling))
        document = ruling_files.read(path)
        situation = ruling_files.build(document, ruling_files.rules_of(document))
        found = blow_odds(
            situation.rules, situation.world, [situation.blow], Plan(situation.defense)
        )
        assert found.injury == brute_force(situation), ruling


@pytest.mark.usefixtures("untraced")
@pytest.mark.parametrize(
    ("rules", "words", "ann", "bob"),
    [
        ("primer", "all-out attack double", {}, {}),
        ("book", "attack neck", {}, {}),
        ("simple", "attack", {}, {}),
        (
            "book",
            "attack",
            {"traits": "extra attack", "weapon": sword(damage="1d cr")},
            {"ST": 5, "HP": 10},
        ),
        (
            "book",
            "attack both hands",
            {"weapon": None, "weapons": [sword(18), sword(18, name="knife", second=True)]},
            {"traits": "hard to kill 3"},
        ),
    ],
)
def test_seeded_play_agrees(rules, words, ann, bob):
    bout = Bout(
        rules, Ann={"weapon": sword()} | ann, Bob={"weapon": sword(12), "current_HP": 6} | bob
    )
    action = Reader(bout.need, 0).read(words).answer
    expected = outlook.attack_odds(bout.need, Choice(action))
    start, dice, trials = bout.fight.answer(action), random.Random(rules), 600

    def supply(need):
        if need.world.turn > 1 or isinstance(need, TurnNeed):
            return Unanswered.YET
        if isinstance(need, DiceNeed):
            return Roll(sum(dice.randint(1, 6) for _ in range(need.count)))
        return best_defense(need) if isinstance(need, DefenseNeed) else None

    after = [start.play_on(supply).world.fighters[1] for _ in range(trials)]
    for share, seen in (
        (expected.injury[0], sum(bob.hp == 6 for bob in after)),
        (
            sum(p for lost, p in expected.injury.items() if lost >= 6),
            sum(bob.hp <= 0 for bob in after),
        ),
        (expected.stunned, sum(bob.stunned and bob.active for bob in after)),
        (expected.down, sum(not bob.active for bob in after)),
    ):
        assert abs(seen - trials * share) <= 4 * sqrt(trials * share * (1 - share))


def test_injury_taken_is_one_plain_attack_from_each_foe_who_can_reach():
    club = {"weapon": {"skill": 12, "damage": "1d cr"}}
    bout = Bout(
        "simple",
        Ann={"weapon": sword(16), "basic_move": 6},
        Bob=club,
        Cal=club | {"at": [9, 4]},
        Far=club | {"at": [20, 4]},
    )

    def taken(words):
        return outlook.of_maneuver(bout.need, Choice(Reader(bout.need, 0).read(words).answer)).taken

    mean = d6.mean()
    undefended = attack(12).probability(">", 0) * mean
    assert taken("all-out attack strong bob") == 2 * undefended
    # Cal is at Ann's back, so only Bob's blow can be parried.
    assert (
        taken("attack bob")
        == lands(12, succeeds(16 // 2 + 3)).probability(True) * mean + undefended
    )


@pytest.mark.parametrize("name", ["book", "primer", "simple"])
def test_the_quick_chance_of_stopping_is_the_full_one(name, untraced):
    rules = rulebooks.load(name)
    for location, hurt in itertools.product(
        ("torso", "leg", "skull"), ({}, {"current_HP": 2, "stunned": True})
    ):
        data = {
            "attacker": {"weapon": {"skill": 18, "damage": "1d+2 cut"}},
            "defender": {"weapon": {"skill": 12}, **hurt},
            "attack": {"location": location} if name != "simple" else {},
        }
        found = ruling_files.build(Document.of(data), rules)
        full, quick = (
            blow_odds(rules, found.world, [found.blow] * 2, Plan(sensible=True), depth)
            for depth in (Depth.ALL, Depth.STOPPING)
        )
        assert (quick.stopped, quick.injury) == (full.stopped, full.injury)
