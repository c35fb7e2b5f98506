"""What the coach says of a choice, and of a fight."""

import pytest
from msgspec.structs import replace

from tests.bout import Bout, sword
from tutor.coach import advice
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Step
from tutor.fights.loading import open_scenario
from tutor.fights.referee import Referee
from tutor.language.words_in.order_reader import Reader
from tutor.orders.order import choice_of


def judged(bout, words):
    need = bout.need
    choice = choice_of(Reader(need, need.who).read(words))
    verdict = advice.judge(need, choice, advice.candidates(need))
    reason = verdict.reason.rule if isinstance(verdict.reason, Step) else verdict.reason
    return verdict.grade, reason


def under_attack(rules="primer", **bob):
    bout = Bout(rules, Ann={"weapon": sword()}, Bob={"weapon": sword(16), "basic_speed": 6} | bob)
    return bout.say("Ann", "attack bob").roll("attack", 10)


def test_defenses_rank_by_injury_taken_and_the_deciding_rule_is_named():
    bout = under_attack()  # dodge 12 - 4, parry 16 - 4
    assert judged(bout, "parry retreat") == ("best", None)
    assert judged(bout, "parry") == ("mistake", "defense.retreat.parry")
    assert judged(bout, "dodge retreat") == ("mistake", "defense.parry")
    assert judged(bout, "take it")[0] == "mistake"


def test_spending_for_better_odds_is_a_trade_off():
    hero = {"wildcards": {"Sword!": -1}, "aspects": ["Bold"]}
    assert judged(under_attack(), "parry retreat feverish") == ("trade-off", "effort.feverish")
    assert judged(under_attack("combined", **hero), "parry retreat boost")[0] == "trade-off"


def test_within_five_percent_is_close():
    def attacking(skill):
        return Bout(
            "book", Ann={"weapon": sword(skill)}, Bob={"HP": 40, "maneuver": "all-out attack"}
        )

    def grade(bout):
        need, read = bout.need, Reader(bout.need, 0).read
        return advice.judge(
            need, choice_of(read("attack deceptive")), [choice_of(read("attack"))]
        ).grade

    # Against no defense the -2 only loses hits: 206 of 216 against 212, then 196 against 212.
    assert (grade(attacking(17)), grade(attacking(16))) == ("close", "mistake")


def test_all_out_attack_is_a_trade_off_unless_nobody_can_hit_back():
    facing = Bout("primer", Ann={"weapon": sword()}, Bob={"weapon": sword()})
    assert judged(facing, "all-out attack double") == ("trade-off", "maneuver.all_out_attack")
    assert judged(facing, "attack") == ("trade-off", "maneuver.all_out_attack")
    assert judged(facing, "do nothing")[0] == "mistake"
    helpless = Bout("simple", Ann={"weapon": sword()}, Bob={"weapon": sword(), "stunned": True})
    assert judged(helpless, "attack") == ("mistake", "maneuver.all_out_attack")


def test_keeping_the_parry_for_a_second_foe_is_a_trade_off():
    bout = Bout(
        "simple",
        Ann={"weapon": sword(), "side": "them", "at": [11, 4]},
        Cal={"weapon": sword(), "at": [10, 5]},
        Bob={"weapon": sword(18), "side": "us", "at": [10, 4], "facing": "east", "basic_move": 5},
    )
    bout.say("Ann", "attack bob").roll("attack", 10)
    assert judged(bout, "parry")[0] == judged(bout, "dodge")[0] == "trade-off"


def test_at_most_eight_are_compared_and_the_plain_attack_is_one():
    hero = {"weapon": sword(), "wildcards": {"Sword!": 2}, "aspects": ["Bold"]}
    need = Bout("combined", Ann=hero, Bob={"weapon": sword()}).need
    shown = advice.compared(need, advice.candidates(need))
    assert len(advice.candidates(need)) > len(shown) == 8
    assert [found.dealt for found in shown] == sorted(
        (found.dealt for found in shown), reverse=True
    )
    assert choice_of(Reader(need, 0).read("attack")).answer.maneuver in [
        found.choice.answer.maneuver for found in shown if not (found.fp or found.wp)
    ]


@pytest.fixture
def duel(veteran, tutor):
    """Real dice under `book`, up to Corvin's first blow on target. Dodge is 9 and parry 10."""

    def run(*typed):
        opening = ["attack", "15", "9"]
        args = ("fight", "duel", "--rules", "book", "--dice", "all", "--seed", 1)
        return tutor(*args, typed=[*opening, *typed]).text

    return run


def test_odds_shows_the_options_side_by_side_and_its_assumption(duel):
    text = duel("odds", "dodge retreat", "10", "odds", "odds attack", "odds evaluate", "odds aim")
    assert "dodge retreat ████░ 74%" in text
    assert "1 FP 1 yd" in text
    assert "lands dealt taken stops cost" in text
    assert "assumes one plain Attack from each foe who can reach you" in text
    assert "Before any die: on target 90.7%" in text
    assert "pays off on a later turn" in text


def test_the_choice_is_judged_and_not_the_dice(duel):
    assert "Coach: bad dice, but the best there was" in duel("dodge retreat", "13", "1")
    lucky = duel("dodge", "8")
    assert "it worked, but it was a mistake. 'dodge retreat' works 74.1% of the time" in lucky
    assert "The difference: Retreating dodge (+3). B377" in lucky


def test_the_coach_can_be_quiet(duel, tutor):
    tutor("settings", "--coach", "no")
    assert "Coach:" not in duel("dodge", "8")


def test_the_review_sets_luck_apart_and_replays_from_the_costliest_choice(duel):
    text = duel("dodge", "8", "surrender", "replay 9", "replay 1", "dodge retreat")
    # A blow does 1d+3 - 2 cutting: 3, 4, 6, 7, 9 or 10, for 6.5 on average.
    assert f"your defenses let in 0 HP, where the odds said {6.5 * 135 / 216:.1f}" in text
    assert (
        f"1 Round 1: 'dodge' gave up {6.5 * (135 - 56) / 216:.1f} HP against 'dodge retreat'"
        in text
    )
    assert "The choices above go from 1 to" in text
    assert "Maren will dodge, with a retreat" in text.split("Taken back")[1]


def test_the_expert_beats_the_reckless_in_a_mirrored_duel(untraced):
    rules = rulebooks.load("primer")
    scenario, wins, fights = open_scenario(folders.find("scenario", "duel"), rules), 0, 120
    for seed in range(fights):
        # Each has each side for each seed, so neither the first turn nor the dice favor one.
        expert = seed % 2
        roles = [
            replace(scenario.roles[n], tactic="expert" if n == expert else "reckless")
            for n in (0, 1)
        ]
        referee = Referee(replace(scenario, roles=roles), rules, seed // 2, unattended=True)
        referee.run()
        wins += referee.fight.world.winner == scenario.world.fighters[expert].side
    # An even match would do this well about once in 70 tries.
    assert wins > 0.6 * fights


def test_a_foe_that_only_a_long_attack_can_reach_is_among_the_choices():
    bout = Bout("primer", Ann={"weapon": sword(), "basic_move": 6}, Bob={"at": [15, 4]})
    options = {choice.answer.option for choice in advice.candidates(bout.need)}
    assert "long" in options
    assert "determined" not in options
