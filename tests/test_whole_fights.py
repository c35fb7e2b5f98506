"""Seeded properties of whole fights, over every scenario and rulebook."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from tests.bout import Bout, sword
from tutor.coach.likeliest_defense import best_defense
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.engine.asking import DiceNeed, Unanswered
from tutor.engine.core.dice import Roll
from tutor.engine.core.terms import Effort, Location, Maneuver
from tutor.engine.fight import Fight
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.state.declarations import Action
from tutor.engine.state.events import Damaged, Declared, Defended, Rolled, Spent
from tutor.fights.loading import open_scenario
from tutor.fights.referee import Referee, seeded_roll
from tutor.language.words_out import digest, sheet_words, standing
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import Look
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import Drawer

SCENARIOS = list(folders.shipped("scenarios"))
FREE_FIGHTS = [name for name in SCENARIOS if not name.startswith("lesson-")]
RANDOM_ROUNDS = 6


@cache
def load(scenario, rules):
    rules = rulebooks.load(rules)
    return open_scenario(folders.find("scenario", scenario), rules), rules


def random_action(need, pick):
    """A legal maneuver. Kinds are drawn first, so that the rare ones come up too."""
    maneuvers = [m for m in Maneuver if m is not Maneuver.SURRENDER] + [Maneuver.ATTACK] * 4
    pick.shuffle(maneuvers)
    action = pick.choice(next(filter(None, (list(need.actions(m)) for m in maneuvers))))
    if not strikes(action):
        return action
    for trimming in (
        {"location": pick.choice(list(Location))},
        {"effort": (pick.choice(list(Effort)),)},
        {"chinks": True},
        {"rapid": True},
        {"deceptive": 1},
        {"facing": pick.randrange(6)},
        {"path_after": (need.me.at.neighbor(pick.randrange(6)),)},
    ):
        if pick.random() < 0.3 and need.allows(trimmed := replace(action, **trimming)):
            action = trimmed
    return action


def play_at_random(scenario, rules, seed):
    pick, answers = random.Random(f"{scenario.id}/{rules.name}/{seed}"), []

    def supply(need):
        if need.world.round > RANDOM_ROUNDS:
            return Unanswered.YET
        assert all(fighter.wp >= 0 for fighter in need.world.fighters)
        if isinstance(need, DiceNeed):
            answer = seeded_roll(seed, need)
        elif isinstance(need, TurnNeed) and pick.random() < 0.85:
            answer = random_action(need, pick)
        else:
            options = need.options()
            assert options
            answer = pick.choice(options)
        answers.append(answer)
        return answer

    return Fight.begin(rules, scenario.world).play_on(supply), answers


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        (name, rules)
        for n, name in enumerate(SCENARIOS)
        # `validate` plays a lesson's scenario under every rulebook, so one will do here.
        for rules in (rulebooks.NAMES if name in FREE_FIGHTS else [rulebooks.NAMES[n % 4]])
    ],
)
def test_random_legal_play(name, rules, untraced):
    seeds = range(2 if name in FREE_FIGHTS else 1)
    scenario, rules = load(name, rules)
    names = [fighter.name for fighter in scenario.world.fighters]
    for seed in seeds:
        fight, answers = play_at_random(scenario, rules, seed)
        for event in fight.log:
            if isinstance(event, Rolled):
                assert sum(step.value for step in event.test.steps) == event.test.target
                assert all(rules.has(step.rule) for step in event.test.steps)
            elif isinstance(event, Damaged):
                assert sum(step.value for step in event.steps) == event.injury >= 0
                assert all(rules.has(step.rule) for step in event.steps)
            elif isinstance(event, Spent):
                assert event.left >= 0
        given = iter(answers)
        replay = Fight.begin(rules, scenario.world)
        replay = replay.play_on(lambda _, given=given: next(given, Unanswered.YET))
        assert (replay.world, replay.log) == (fight.world, fight.log)

        parts = [
            *Explainer(rules, names).parts(fight.log),
            Look(standing.board(fight.world, scenario.you)),
        ]
        parts += sheet_words.sheet(rules, fight.world.fighters[scenario.you])
        for turn in digest.turns(fight.log):
            if digest.foldable(turn, scenario.you, len(names)):
                parts += digest.folded(rules, names, turn)
        assert [text for text in map(layout.plain, Drawer().lines(parts)) if len(text) >= 80] == []


@pytest.mark.parametrize("name", FREE_FIGHTS)
def test_tactics_end_the_fight_before_the_cap(name, untraced):
    """Twenty seeds, five under each rulebook."""
    ended = 0
    for seed in range(20):
        referee = Referee(*load(name, rulebooks.NAMES[seed % 4]), seed, unattended=True)
        referee.run()
        ended += referee.fight.world.over
    assert ended >= 19


def test_answering_one_at_a_time_matches_playing_straight_through():
    scenario, rules = load("three-on-one", "combined")
    fight, answers = play_at_random(scenario, rules, 7)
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
