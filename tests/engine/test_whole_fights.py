"""Seeded properties of whole fights, over every scenario and rulebook."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.bout import Bout, sword
from tests.places import DATA
from tests.random_play import CASTS, FREE_FIGHTS, briefly, load, play_at_random, replayed
from tutor.coach.likeliest_defense import best_defense
from tutor.content.rules import adjustable, rulebook_finder, rulebooks
from tutor.engine.core.dice import Roll
from tutor.engine.core.terms import Maneuver
from tutor.engine.fight import Fight
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Action
from tutor.engine.state.events import Damaged, Declared, Defended, Rolled, Spent
from tutor.fights.loading import open_scenario
from tutor.fights.referee import Referee
from tutor.language.words_out import digest, sheet_words, standing
from tutor.language.words_out.brief import BriefExplainer
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import Look
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import Drawer


@pytest.mark.parametrize(("name", "rules"), CASTS)
def test_random_legal_play(name, rules, untraced):
    holds_in_random_play(*load(name, rules), 3 if name in FREE_FIGHTS else 2)


@pytest.mark.parametrize("base", ["book", "combined", "simple"])
def test_random_legal_play_with_all_the_rest_of_the_book(base, tmp_path, untraced):
    house = tmp_path / "everything.yaml"
    wanted = sorted(filter(adjustable.is_optional, rulebooks.further_ids()))
    needed = ["effort.cost", "attack.rapid_strike", "location.choice", "defense.parry.repeat"]
    house.write_text(json.dumps({"extends": base, "rules": dict.fromkeys(needed + wanted, "on")}))
    rules = rulebook_finder.rulebook(str(house))
    holds_in_random_play(open_scenario(DATA / "menagerie.yaml", rules), rules, 6)


def holds_in_random_play(scenario, rules, fights):
    names = [fighter.name for fighter in scenario.world.fighters]

    @briefly(fights)
    @given(st.data())
    def holds(data):
        fight, answers = play_at_random(scenario, rules, data)
        for event in fight.log:
            assert all(map(rules.has, steps_cited(event)))
            assert not isinstance(event, Damaged) or event.injury >= 0
            assert not isinstance(event, Spent) or event.left >= 0
        for one in fight.world.fighters:
            holders = [other.id for other in fight.world.fighters if other.holding == one.id]
            assert sorted(hold.by for hold in one.holds_on) == holders
            assert all(fight.world.fighters[holder].at == one.at for holder in holders)
        replay = replayed(scenario, rules, answers)
        assert (replay.world, replay.log) == (fight.world, fight.log)

        parts = Explainer(rules, names).parts(fight.log)
        parts += BriefExplainer(rules, names, scenario.you, ()).parts(fight.log)
        parts.append(Look(standing.board(fight.world, scenario.you)))
        parts += sheet_words.sheet(rules, fight.world.fighters[scenario.you])
        for turn in digest.turns(fight.log):
            if digest.foldable(turn, scenario.you, len(names)):
                parts += digest.folded(rules, names, turn)
        assert [text for text in map(layout.plain, Drawer().lines(parts)) if len(text) >= 80] == []

    holds()


def steps_cited(event):
    steps = event.test.steps if isinstance(event, Rolled) else getattr(event, "steps", ())
    return [step.rule for step in steps]


@pytest.mark.parametrize("name", FREE_FIGHTS)
def test_tactics_end_the_fight_before_the_cap(name, untraced):
    """Twenty seeds, five under each rulebook."""
    ended = 0
    for seed in range(20):
        referee = Referee(*load(name, rulebooks.NAMES[seed % 4]), seed, unattended=True)
        referee.run()
        ended += referee.fight.world.over
    assert ended >= 19


@briefly(3)
@given(st.data())
def test_answering_one_at_a_time_matches_playing_straight_through(data):
    scenario, rules = load("three-on-one", "combined")
    fight, answers = play_at_random(scenario, rules, data)
    stepped = Fight.begin(rules, scenario.world)
    for answer in answers:
        stepped = stepped.answer(answer)
    assert (stepped.world, stepped.log) == (fight.world, fight.log)


def test_a_fight_forks_in_mid_attack_and_both_copies_play_on():
    bout = Bout("primer", Ann={"weapon": sword()}, Bob={"weapon": sword(), "HP": 20})
    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "parry")
    fork = bout.fight
    parried, struck = fork.answer(Roll(14 - 4)), fork.answer(Roll(14 - 4 + 1)).answer(Roll(2))
    assert [fight.world.fighters[1].hp for fight in (fork, parried, struck)] == [20, 20, 20 - 6]
    riposte = Action(Maneuver.ATTACK, target=0)
    assert parried.answer(riposte).need.test.target == 14
    assert struck.answer(riposte).need.test.target == 14 - 4
    assert fork.need.name == "defense"


def tactic_log(name, seed=1):
    referee = Referee(*load(name, "combined"), seed, unattended=True)
    referee.run()
    return referee.fight.log


def test_a_seed_repeats_a_fight_exactly():
    assert tactic_log("goblins") == tactic_log("goblins") != tactic_log("goblins", seed=2)


def test_opponents_retreat_and_flank():
    log = [event for seed in range(3) for event in tactic_log("giant", seed)]
    assert any(isinstance(e, Defended) and e.defense and "retreat" in e.defense.extras for e in log)
    assert any(getattr(e, "blow", None) and e.blow.arc != "front" for e in log)


def test_an_opponent_picks_the_likeliest_defense():
    for skill, expected in ((13, "dodge"), (17, "parry")):
        bout = Bout("primer", Ann={"weapon": sword()}, Bob={"weapon": sword(skill)})
        bout.say("Ann", "attack bob").roll("attack", 10)
        assert isinstance(bout.need, DefenseNeed)
        # With a retreat, dodge is 13 - 4 + 3 and parry is skill - 4 + 1.
        defense = best_defense(bout.need)
        assert (defense.guard, defense.extras) == (expected, ("retreat",))


def test_a_reckless_fighter_goes_all_out_and_a_cautious_one_does_not():
    scenario, rules = load("duel", "book")
    roles = (replace(scenario.roles[0], tactic="reckless"), scenario.roles[1])
    referee = Referee(replace(scenario, roles=roles), rules, 1, unattended=True)
    referee.run()
    declared = {(e.who, e.action.maneuver) for e in referee.fight.log if isinstance(e, Declared)}
    assert (0, "all-out attack") in declared
    assert (1, "all-out attack") not in declared
