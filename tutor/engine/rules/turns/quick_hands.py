"""Readies that may take no time, or may come to nothing: Fast-Draw, a quick shot, and a crush."""

from enum import Enum

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import Step, step
from tutor.engine.core.terms import STRUNG, Chore, Maneuver, Outcome, RollName, Trait
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.attack.attack_target import QUICK_SHOT, is_heroic, quickness
from tutor.engine.rules.derived_scores import clumsiness
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Weapon


class Haste(Enum):
    USUAL = "usual"
    """The Ready is still to be carried out."""
    INSTANT = "instant"
    WASTED = "wasted"


def tried(play: Play, who: int, action: Action) -> Haste:
    if action.maneuver is not Maneuver.READY or action.chore is None:
        return Haste.USUAL
    if not action.path and not _finds_room(play, who, action):
        return Haste.WASTED
    me = play[who]
    if action.path or action.path_after or action.slowly or action.posture:
        return Haste.USUAL
    if action.chore is Chore.DRAW and action.weapon is not None:
        return _draw(play, me, action, action.weapon)
    if action.chore is Chore.RELOAD and me.weapon and me.weapon.kind in STRUNG:
        return _load(play, me, action, me.weapon)
    return Haste.USUAL


def _roll(play: Play, me: Fighter, *steps: Step) -> Outcome:
    test = Test(RollName.HANDLING, me.id, (*steps, *clumsiness(play.rules, me)), skilled=True)
    return attempt(play, test).outcome


def _finds_room(play: Play, who: int, action: Action) -> bool:
    me = play[who]
    crowded = any(foe.at == me.at for foe in play.world.enemies(who))
    if not crowded or not play.rules.has("close.ready"):
        return True
    if _roll(play, me, step("close.ready", me.sheet.dx)).succeeded:
        return True
    play.note(who, "close.ready")
    if me.holds_on and action.chore is Chore.DRAW and action.weapon is not None:
        weapon_handling.drop_spare(play, who, action.weapon, "close.ready:dropped")
    return False


def _fast(play: Play, me: Fighter, rule: str, skill: int) -> Outcome:
    reflexes = play.rules.steps("trait.fast_draw.reflexes", me.has(Trait.COMBAT_REFLEXES))
    return _roll(play, me, step(rule, skill), *reflexes)


def _draw(play: Play, me: Fighter, action: Action, index: int) -> Haste:
    weapon, rule = me.sheet.weapons[index], "trait.fast_draw"
    if weapon.fast_draw is None or weapon.kind in STRUNG or not play.rules.has(rule):
        return Haste.USUAL
    outcome = _fast(play, me, rule, weapon.fast_draw)
    if outcome.succeeded:
        if me.focus and me.focus.maneuver is Maneuver.AIM:
            play.set(me.id, focus=None)
            play.note(me.id, "maneuver.aim:lapsed")
        return _at_once(play, me.id, action, rule)
    if outcome.critical:
        weapon_handling.drop_spare(play, me.id, index, f"{rule}:dropped")
        return Haste.WASTED
    play.note(me.id, f"{rule}:slow")
    return Haste.USUAL


def _load(play: Play, me: Fighter, action: Action, bow: Weapon) -> Haste:
    rules, rule = play.rules, "trait.fast_draw.arrow"
    if not me.reloading and bow.fast_draw is not None and rules.has(rule):
        if _fast(play, me, rule, bow.fast_draw).succeeded:
            return _at_once(play, me.id, action, "trait.fast_draw")
        play.note(me.id, f"{rule}:dropped")
        return Haste.WASTED
    if me.reloading == bow.reload - 1 and is_heroic(rules, me, bow):
        skill = step(QUICK_SHOT, bow.skill, phrase="skill", weapon=bow.name)
        if _roll(play, me, skill, *quickness(rules, bow)).succeeded:
            play.mark(me.id, QUICK_SHOT)
            return _at_once(play, me.id, action, QUICK_SHOT)
    return Haste.USUAL


def _at_once(play: Play, who: int, action: Action, key: str) -> Haste:
    play.note(who, key)
    weapon_handling.do_chore(play, who, action)
    return Haste.INSTANT
