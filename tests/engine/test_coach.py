"""What the coach makes of a choice: the exact table, the look ahead, and its reasons."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from scripts import varied_fights
from tests.bout import Bout, house_with, sword
from tutor.activities.fight.answer_words import as_words
from tutor.activities.fight.coach_words import because
from tutor.coach import comparing, tactics
from tutor.coach.plain import habits
from tutor.coach.slices import finished
from tutor.coach.stakes import Role, Stakes, Tactic
from tutor.coach.winning import blows, judging, reasons, spending, verdicts
from tutor.coach.winning.judging import Judge
from tutor.coach.winning.reasons import Cause, Reason
from tutor.coach.winning.scales import Scales
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.content.rules.rulebook_finder import rulebook
from tutor.engine.core.terms import Location, Maneuver
from tutor.engine.rules.attack.blows_on_map import weapon_index
from tutor.engine.state.declarations import Action
from tutor.fights import unattended
from tutor.fights.loading import open_scenario
from tutor.language.words_in.order_reader import Reader
from tutor.orders.order import choice_of
from tutor.simulation.trial import play_out

HERO = {"wildcards": {"Sword!": 2}, "aspects": ["Bold"]}


def stakes_of(need, tactic=Tactic.CAUTIOUS, **more):
    return Stakes((Role(tactic),) * len(need.world.fighters), need.who, **more)


def judged(bout, words, **stakes):
    need = bout.need
    choice = choice_of(Reader(need, need.who).read(words))
    judge = Judge(need, stakes_of(need, **stakes))
    return finished(verdicts.verdict(judge, choice.answer, choice.boost))


def said(bout, words, **stakes):
    verdict = judged(bout, words, **stakes)
    text, citation = because(bout.need, verdict.reason, verdict.is_fault)
    return verdict.grade, text, citation.rule


def advised(bout, **stakes):
    need = bout.need
    return finished(verdicts.advice(Judge(need, stakes_of(need, **stakes)))).answer


def under_attack(rules="primer", **bob):
    bout = Bout(rules, Ann={"weapon": sword()}, Bob={"weapon": sword(16), "basic_speed": 6} | bob)
    return bout.say("Ann", "attack bob").roll("attack", 10)


def shipped(name, rules, tactic=None):
    scenario = open_scenario(folders.shipped("scenarios")[name], rules)
    return scenario if tactic is None else played_as(scenario, tactic)


def played_as(scenario, tactic):
    roles = list(scenario.roles)
    roles[scenario.you] = replace(roles[scenario.you], tactic=tactic)
    return replace(scenario, roles=tuple(roles))


def test_a_defense_is_graded_by_what_it_gave_up():
    bout = under_attack()  # dodge 12 - 4, parry 16 - 4, and a retreat gives a parry +1
    assert judged(bout, "parry retreat").grade in ("good", None)
    assert said(bout, "take it")[:2] == ("blunder", "That lets the blow land.")
    grade, text, rule = said(bout, "dodge")
    assert (grade, rule) == ("blunder", "defense.parry")
    assert text.startswith("You needed 8 or less, and could have had 1")


def test_nothing_is_said_of_a_near_tie_or_when_the_fight_is_settled():
    # A parry of 18 and a dodge of 16 both fail only on a 17 or an 18.
    nimble = under_attack(weapon=sword(22), defense_bonus={"dodge": 8})
    assert judged(nimble, "dodge").grade is None
    armored = under_attack(armor={"DR": 30})
    assert judged(armored, "take it").grade is None


def test_all_out_attack_is_a_fault_among_foes_and_right_when_nobody_can_hit_back():
    foe = {"weapon": sword(15, damage="2d+2 cut"), "HP": 16, "side": "them", "basic_speed": 5}
    crowd = Bout(
        "simple",
        Ann={
            "weapon": sword(18),
            "shield": {"skill": 18},
            "armor": {"DR": 1},
            "at": [10, 4],
            "facing": "east",
            "basic_speed": 7,
            "side": "us",
        },
        Bob=foe | {"at": [11, 4]},
        Cal=foe | {"at": [10, 5], "basic_speed": 4.75},
    )
    grade, text, rule = said(crowd, "all-out attack determined bob")
    assert (grade in ("slip", "blunder"), rule) == (True, "maneuver.all_out_attack")
    assert text.startswith("That leaves you no defense against ")
    helpless = Bout("simple", Ann={"weapon": sword()}, Bob={"weapon": sword(), "stunned": True})
    assert advised(helpless).maneuver == "all-out attack"


def test_it_sends_one_against_three_into_the_passage():
    rules = rulebooks.load("book")
    scenario = shipped("three-on-one", rules, Tactic.EXPERT)
    supply = unattended.supplier(scenario.stakes, Random(1))
    first_round = islice(unattended.turns(rules, scenario.world, supply), 4)
    lucan = list(first_round)[-1].world.fighters[0]
    assert (lucan.at.column <= 3, lucan.at.r) == (True, 3)


def test_a_far_shot_is_aimed_first():
    rifle = {"name": "rifle", "kind": "gun", "skill": 12, "damage": "3d pi", "acc": 5}
    bob = {"weapon": rifle | {"acc": 3}, "at": [15, 4]}
    bout = Bout("book", Ann={"weapon": rifle, "at": [0, 4]}, Bob=bob)
    assert advised(bout).maneuver == "aim"
    # 12, -5 for 15 yards, and +5 for the aim.
    reason = finished(verdicts.advice(Judge(bout.need, stakes_of(bout.need)))).reason
    assert because(bout.need, reason)[0] == "Next turn you can hit Bob on 12 or less."


def test_a_shot_that_is_hopeless_unaimed_is_still_aimed():
    rifle = {"name": "rifle", "kind": "gun", "skill": 10, "damage": "5d pi", "acc": 7}
    bob = {"weapon": sword(), "at": [39, 4]}
    need = Bout("book", Ann={"weapon": rifle, "at": [0, 4]}, Bob=bob).need
    # 10, and -8 for 39 yards, is under the least that may be tried.
    assert not need.allows(Action(Maneuver.ATTACK, target=1))
    assert Action(Maneuver.AIM, target=1) in Judge(need, stakes_of(need)).candidates


def test_spare_skill_goes_on_as_many_deceptive_levels_as_pay():
    bob = {"weapon": sword(24), "armor": {"DR": 1}}
    rules = house_with("simple", "attack.deceptive")
    assert advised(Bout(rules, Ann={"weapon": sword(24)}, Bob=bob)).deceptive >= 3


def test_it_strikes_where_there_is_no_armor():
    plated = {"weapon": sword(), "armor": [{"DR": 12, "covers": ["torso", "arm", "groin"]}]}
    location = advised(Bout("book", Ann={"weapon": sword(16)}, Bob=plated)).location
    assert location in ("leg", "neck", "face", "hand")


def test_it_draws_the_weapon_that_can_hurt():
    club = {"name": "maul", "skill": 14, "damage": "3d cr"}
    pin = {"name": "pin", "skill": 14, "damage": "1d-4 cr"}
    bob = {"weapon": sword(10), "armor": {"DR": 4}, "at": [25, 4]}
    bout = Bout("simple", Ann={"weapons": [pin, club]}, Bob=bob)
    assert as_words(bout.need, advised(bout)) == "ready draw maul"


def test_a_thief_whose_goal_is_to_escape_runs():
    bout = Bout(
        "book", Ann={"weapon": sword(10), "at": [2, 4]}, Bob={"weapon": sword(18), "at": [3, 4]}
    )
    assert as_words(bout.need, advised(bout, escape=True)) == "move flee"
    assert judged(bout, "attack", escape=True).is_fault
    assert "flee" not in as_words(bout.need, advised(bout))


def test_the_last_fp_before_a_fighter_slows_is_kept():
    def defense(fp):
        bout = under_attack("book", weapon=sword(14))
        world = bout.need.world.with_fighter(replace(bout.need.me, fp=fp))
        need = replace(bout.need, world=world)
        return judging.expert_answer(need, stakes_of(need))

    assert ("feverish" in defense(10).extras, "feverish" in defense(4).extras) == (True, False)


@pytest.mark.parametrize(("damage", "spends"), [("3d cut", True), ("1d-5 cr", False)])
def test_a_point_is_spent_only_where_the_roll_matters(damage, spends):
    ann = {"weapons": [sword(damage=damage), sword(damage="2d cut", name="axe")]}
    bout = Bout("combined", Ann=ann, Bob={"weapon": sword(12), "armor": {"DR": 1}} | HERO)
    bout.say("Ann", "attack bob").roll("attack", 10)
    need = bout.need
    gain = spending.boost_gain(
        need, Reader(need, 1).read("parry").answer, Judge(need, stakes_of(need)).prices
    )
    assert (gain > 0) is spends


def test_every_hurt_lowers_the_chance_of_whoever_has_it():
    need = Bout("book", Ann={"weapon": sword()}, Bob={"weapon": sword()}).need
    scales = Scales(need.rules, stakes_of(need), need.world, 0)
    hurts = [{"hp": 6}, {"hp": -2}, {"stunned": True}, {"posture": "prone"}, {"fp": 2}]
    for hurt in hurts:
        ann, bob = (scales.with_changed(replace(one, **hurt)) for one in need.world.fighters)
        assert ann < scales.now < bob, hurt


def test_the_quick_odds_of_a_plain_blow_match_a_hand_calculation():
    need = Bout("book", Ann={"weapon": sword()}, Bob={"weapon": sword(), "HP": 30}).need
    ann, bob = need.world.fighters
    blow, test = need.preview(Action(Maneuver.ATTACK, target=1))[0]
    [(lands, harms)] = blows.landings(need.rules, ann, bob, blow, test.target, blows.Guarding(0.5))
    # 4 of 216 are critical, and 192 more hit. 1d+2 cutting does 4, 6, 7, 9, 10 or 12.
    assert lands == pytest.approx((4 + 192 / 2) / 216)
    assert sum(share * harm.lost for share, harm in harms) == pytest.approx(8)


def plainly(need, answer):
    armed = isinstance(answer, Action) and answer.target is not None and need.me.usable()
    return replace(answer, weapon=weapon_index(need.me, answer)) if armed else answer


@pytest.mark.parametrize("seed", range(2000, 2008))
def test_any_advice_can_be_typed_and_any_gap_explained(seed, untraced):
    measured = ("maneuver.committed_attack", "maneuver.defensive_attack", "attack.telegraphic")
    rules = rulebook([*rulebooks.NAMES, house_with("book", *measured)][seed % 5])
    scenario, asked = varied_fights.scenario(seed, rules), []

    def decide(need, stakes):
        if need.who == stakes.you and isinstance(need, judging.Asked) and len(asked) < 8:
            asked.append(need)
        return habits.decide(need, stakes.roles[need.who])

    play_out(scenario, rules, 1, range(2), decide=decide)
    assert asked
    for need in filter(judging.can_judge, asked):
        judge = Judge(need, scenario.stakes)
        expert = tactics.decide(need, played_as(scenario, Tactic.EXPERT).stakes)
        assert finished(verdicts.advice(judge)).answer == expert
        for choice in judge.candidates:
            typed = Reader(need, need.who).read(as_words(need, choice)).answer
            assert plainly(need, typed) == plainly(need, choice)
            verdict = finished(verdicts.verdict(judge, choice, False))
            assert 0 <= verdict.chance <= verdict.best_chance <= 1
            if verdict.grade:
                assert "None" not in because(need, verdict.reason, verdict.is_fault)[0]


def hinted(bout, **stakes):
    need = bout.need
    found = finished(verdicts.advice(Judge(need, stakes_of(need, **stakes))))
    return as_words(need, found.answer), because(need, found.reason)[0]


def test_a_limb_that_is_crippled_is_worth_no_more_blows():
    need = Bout("primer", Ann={"weapon": sword(damage="3d cut")}, Bob={"weapon": sword()}).need
    ann, bob = need.world.fighters
    blow, _ = need.preview(Action(Maneuver.ATTACK, target=1, location=Location.ARM))[0]
    assert blows.harms_of(need.rules, ann, bob, blow)
    assert not blows.harms_of(need.rules, ann, replace(bob, crippled=(Location.ARM,)), blow)


def test_a_loaded_bow_is_not_put_by_while_the_foe_is_far_off():
    def draws(column):
        bow = {"name": "bow", "kind": "bow", "skill": 15, "damage": "1d imp", "reload": 2}
        ann = {"weapons": [bow, sword()], "at": [0, 4]}
        need = Bout("combined", Ann=ann, Bob={"weapon": sword(), "at": [column, 4]}).need
        return any(one.chore == "draw" for one in Judge(need, stakes_of(need)).candidates)

    assert (draws(17), draws(5)) == (False, True)


def test_an_acrobatic_dodge_is_told_by_its_chance_and_not_by_a_target():
    bout = under_attack("book", weapon=None, skills={"acrobatics": 16})
    need = bout.need
    judge = Judge(need, stakes_of(need))
    tumble, plain = (
        judge.judged(Reader(need, 1).read(w).answer) for w in ("dodge acrobatic", "dodge")
    )
    # Dodge 9 is 81 in 216. Acrobatics works 212 times in 216, for 135, and else gives 35.
    text = because(need, reasons.why(need, tumble, plain), fault=True)[0]
    assert text == "That works 38% of the time, and you could have had 62%."


def test_a_step_that_both_choices_make_is_not_the_reason():
    bout = Bout("combined", Ann={"weapon": sword(14)}, Bob={"weapon": sword(14)})
    need = bout.need
    judge = Judge(need, stakes_of(need))
    sound, wild = (
        judge.judged(Reader(need, 0).read(f"attack {part} then step west").answer)
        for part in ("torso", "skull")
    )
    assert reasons.why(need, sound, wild).cause is Cause.SURER


def test_praise_that_is_only_comparative_names_the_other_choice():
    need = under_attack().need
    reason = Reason(Cause.GUARDED, "defense.parry", (0,), rival=(None,))
    assert because(need, reason)[0] == "Next to 'take it', it makes you harder for Ann to hit."
    assert because(need, reason, fault=True)[0] == "That makes you easier for Ann to hit."


def test_a_move_is_called_behind_only_if_it_gets_there():
    def words(column):
        need = Bout("book", Ann={"weapon": sword()}, Bob={"at": [column, 4]}).need
        move = Reader(need, 0).read("move behind bob").answer
        return as_words(need, move)

    assert words(11) == "move behind Bob"
    assert "behind" not in words(15)


def test_a_runner_is_told_of_the_way_out():
    ann, bob = {"weapon": sword(10), "at": [8, 4]}, {"weapon": sword(18), "at": [12, 4]}
    assert hinted(Bout("book", Ann=ann, Bob=bob), escape=True)[1].endswith("toward a way out.")


def test_every_cause_has_its_words():
    need = under_attack().need
    for cause in Cause:
        assert because(need, Reason(cause, "attack.reach", (0, 1), 12, 9))[0].endswith(".")


@pytest.mark.parametrize("rules", ["combined", "book"])
def test_the_expert_wins_the_duel_clearly_more_often_than_a_plain_tactic(rules, untraced):
    rules, fights = rulebooks.load(rules), range(60)
    expert, *plain = (
        play_out(shipped("duel", rules, tactic), rules, 1, fights, checked=True).goals
        for tactic in (Tactic.EXPERT, Tactic.CAUTIOUS, Tactic.RECKLESS)
    )
    # Equal players would differ by this much about once in 40 tries.
    assert expert >= max(plain) + 11


def test_the_table_compares_at_most_eight_and_the_plain_attack_is_one():
    need = Bout("combined", Ann={"weapon": sword()} | HERO, Bob={"weapon": sword()}).need
    shown = comparing.compared(need, comparing.candidates(need))
    assert len(comparing.candidates(need)) > len(shown) == 8
    assert [found.dealt for found in shown] == sorted(
        (found.dealt for found in shown), reverse=True
    )
    assert choice_of(Reader(need, 0).read("attack")).answer.maneuver in [
        found.choice.answer.maneuver for found in shown if not (found.fp or found.wp)
    ]


def test_a_foe_that_only_a_long_attack_can_reach_is_in_the_table():
    bout = Bout("primer", Ann={"weapon": sword(), "basic_move": 6}, Bob={"at": [15, 4]})
    options = {choice.answer.option for choice in comparing.candidates(bout.need)}
    assert "long" in options
    assert "determined" not in options
