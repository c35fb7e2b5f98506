"""What can be done without using the turn: free actions, and spends on the story."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from tutor.engine.asking import Answer, Need, Play
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import LYING, STORY_SPENDS, Free, Posture
from tutor.engine.rules import holds
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.injury import consequences
from tutor.engine.rules.wildcards import story_spends
from tutor.engine.state.declarations import FreeAction, Spend

A = TypeVar("A", bound=Answer)


def check(need: Need[Any], aside: FreeAction | Spend, own_turn: bool) -> None:
    me = need.me
    if isinstance(aside, Spend):
        story_spends.check_story_spend(need.rules, need.world, aside)
    elif aside.kind is Free.DROP_WEAPON and (me.weapon is None or me.weapon.bare):
        raise Refused("free.action:empty", who=me.name)
    elif aside.kind is Free.DROP_SHIELD and (not me.sheet.shield or me.shield_dropped_at):
        raise Refused("free.action:no_shield", who=me.name)
    elif aside.kind is Free.RELEASE:
        need.rules.require("grapple.attack")
        if me.holding is None:
            raise Refused("grapple.attack:none", who=me.name, foe="anyone")
    elif aside.kind is Free.CROUCH and me.posture is not Posture.STANDING:
        raise Refused("free.action:posture", who=me.name, posture=me.posture)
    elif aside.kind is Free.RISE and not (own_turn and me.posture is Posture.CROUCHING):
        raise Refused("free.action:rise")
    elif aside.kind is Free.DROP_PRONE:
        need.rules.require("free.drop_prone")
        if me.posture in LYING:
            raise Refused("free.action:posture", who=me.name, posture=me.posture)


def options(need: Need[Any]) -> list[FreeAction | Spend]:
    every: list[FreeAction | Spend] = [FreeAction(kind) for kind in Free]
    every += [Spend(need.who, kind) for kind in STORY_SPENDS]
    return [aside for aside in every if need.allows(aside)]


def perform(play: Play, who: int, aside: FreeAction | Spend) -> None:
    if isinstance(aside, Spend):
        story_spends.spend_on_story(play, aside)
    elif aside.kind is Free.DROP_PRONE:
        play.set(who, posture=Posture.PRONE)
        play.note(who, "free.drop_prone")
        if play.world.field and (damage := play.world.field.ground_damage):
            consequences.lose_hp(play, who, damage, "free.drop_prone:hurt")
    elif aside.kind is Free.RELEASE:
        holds.release(play, who)
    elif aside.kind is Free.DROP_WEAPON:
        weapon_handling.drop_weapon(play, who, "free.action:drop")
    elif aside.kind is Free.DROP_SHIELD and (shield := play[who].sheet.shield):
        play.set(who, shield_dropped_at=play[who].at)
        play.note(who, "free.action:drop", weapon=shield.name)
    else:
        way = "risen" if aside.kind is Free.RISE else aside.kind.slug
        play.note(who, f"free.action:{way}", words=aside.words or "...")
        if aside.kind is not Free.TALK:
            play.set(
                who, posture=Posture.STANDING if aside.kind is Free.RISE else Posture.CROUCHING
            )


def ask_past(play: Play, make_need: Callable[[], Need[A | FreeAction | Spend]]) -> A | None:
    """Ask until the answer is the main one, carrying out each aside on the way."""
    while True:
        need = make_need()
        answer = play.ask(need)
        if not isinstance(answer, FreeAction | Spend):
            return cast(A, answer)
        perform(play, need.who, answer)
        if not play[need.who].active or not play.world.enemies(need.who):
            return None
