"""Opponents' choices. A tactic sees only the need, which holds no dice yet to be rolled."""

from bisect import bisect
from functools import lru_cache
from typing import Any

from tutor.coach import advice, tactic_plans
from tutor.coach.likeliest_defense import best_defense
from tutor.engine.asking import Answer, Need
from tutor.engine.core.dice import Test
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules.defense.defense_roll import SacrificeNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import rough_hp
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.declarations import Spend
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_FEW = 4
"""With more fighters than this a moment seldom comes twice, and isn't worth remembering."""
_remembered = lru_cache(REMEMBERED)(tactic_plans.first_legal)


def decide(need: Need[Any], tactic: str, guards: int | None, hunts: int | None) -> Answer:
    if isinstance(need, TurnNeed):
        if tactic == "expert" or len(need.world.fighters) > _FEW:
            return tactic_plans.first_legal(need, tactic, guards, hunts)
        return _remembered(_gist(need), tactic, guards, hunts)
    if isinstance(need, DefenseNeed):
        return advice.safest(need) if tactic == "expert" else best_defense(need)
    if isinstance(need, SacrificeNeed):
        return need.blow.defender == guards
    return True if isinstance(need, CompelNeed) else None


def first_spend(need: SpendNeed, but: int | None = None) -> Spend | None:
    """Fighters spend only to reverse a roll that they are part of. `but` is left to a person."""
    if need.result is None:
        return None
    roller, foe = need.who, need.test.against
    for who in (roller,) if foe is None else (roller, foe) if roller < foe else (foe, roller):
        if who != but and need.could_rescue(who):
            few = len(need.world.fighters) <= _FEW
            if spends := _rescues(_bare_window(need), who) if few else need.rescues(who):
                return spends[0]
    return None


def _bare_window(need: SpendNeed) -> SpendNeed:
    """With only what a spend goes by, so that like moments share an answer."""
    world, test = need.world, need.test
    fighters = [
        Fighter(f.id, f.sheet, 0, 0, f.wp, f.side, f.player, out=f.out) for f in world.fighters
    ]
    roll = Test(test.name, test.who, (), against=test.against)
    return changed(need, world=World(tuple(fighters), None, world.gm), test=roll)


_rescues = lru_cache(REMEMBERED)(SpendNeed.rescues)


def _gist(need: TurnNeed) -> TurnNeed:
    """The question with only what a plain tactic goes by, so that like moments share an answer."""
    world, me = need.world, need.me
    fighters = [
        Fighter(
            f.id,
            f.sheet,
            1,
            1,
            side=f.side,
            at=f.at,
            facing=f.facing,
            posture=f.posture,
            footing=f.footing,
            unseen=f.unseen,
            out=f.out,
            speed=f.speed,
            watch=f.watch,
        )
        for f in world.fighters
    ]
    hp = rough_hp(need.rules, me)
    fighters[me.id] = changed(me, hp=hp, wp=0, wounds=(), hurt=0, hurt_doubly=0, struck_by=None)
    stage = tactic_plans.STAGES[bisect(tactic_plans.STAGES, world.round) - 1]
    return changed(need, world=World(tuple(fighters), world.field, world.gm, round=stage))
