"""Rollouts confirm a real gap between two choices, and no false one."""

from tutor.coach.slices import finished
from tutor.coach.winning.judging import everything
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.fights.loading import open_scenario
from tutor.fights.referee import Referee
from tutor.language.words_in.order_reader import Reader
from tutor.learning.drills import rollouts


def test_only_a_choice_that_really_loses_more_is_confirmed_as_worse(untraced):
    rules = rulebooks.load("simple")
    scenario = open_scenario(folders.shipped("scenarios")["duel"], rules)
    fight = Referee(scenario, rules, 1).fight
    attack, yielding, idle = (
        Reader(fight.need, 0).read(words).answer for words in ("attack", "surrender", "evaluate")
    )

    def worse(best, *others):
        return finished(rollouts.confirmed(fight, scenario.stakes, everything, best, others))

    assert worse(attack, attack, yielding) == [yielding]
    assert worse(yielding, attack, idle) == []
