"""The one vocabulary in which our rules, traits and house files say when a modifier applies.

A `when` is a list of clauses, all of which must hold. A clause is one word, or several joined by
"or", and "not" may come before a word. A word about a fighter is about the one who rolls, or with
"foe" before it about the other.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct

from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import (
    LOCATIONS,
    Arc,
    Cover,
    DamageType,
    Effort,
    Extra,
    Feat,
    Footing,
    Guard,
    Location,
    Maneuver,
    Option,
    Posture,
    RollName,
    Trait,
    WeaponKind,
)
from tutor.engine.rules.derived_scores import bare_handed, parries_with
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE, Weapon

ALWAYS = "always"
HAS = "has "
"""Before a rule's id: that the rulebook uses it."""
MARKED = "marked "
"""Before a hooked rule's id: that it has left a mark on the fighter."""


class Circumstances(Struct, frozen=True):
    """All that is known of a roll. Not every roll has a foe, a blow or a defense."""

    rules: Rulebook
    me: Fighter
    foe: Fighter | None = None
    blow: Blow | None = None
    defense: Defense | None = None


HEALTH = "health"
"""Stands for every roll against stun, unconsciousness or death, and to recover from stun."""
_OF_A_BLOW = ("me", "foe", "blow")
ROLLS: dict[str, tuple[str, ...]] = {
    RollName.ATTACK: _OF_A_BLOW,
    RollName.DEFENSE: (*_OF_A_BLOW, "defense"),
    **dict.fromkeys(Guard, (*_OF_A_BLOW, "defense")),
    RollName.DAMAGE: _OF_A_BLOW,
    RollName.FEINT: ("me", "foe"),
    RollName.RESIST: ("me", "foe"),
    RollName.CONTEST: ("me", "foe"),
    RollName.BALANCE: ("me",),
    RollName.ACROBATICS: _OF_A_BLOW,
    RollName.STUN: ("me",),
    RollName.CONSCIOUSNESS: ("me",),
    RollName.DEATH: ("me",),
    HEALTH: ("me",),
}
"""Each roll that takes modifiers, with the parts of its circumstances that are known."""


class Word(Struct, frozen=True):
    about: str
    """The part of the circumstances that it reads."""
    read: Callable[[Any, Circumstances], object]
    fact: str | None = None
    """The name of what is read, if that is one of several alternatives and not a yes or no."""
    value: object = True


def _maneuver(who: Fighter, now: Circumstances) -> tuple[Maneuver, Option | None]:
    """An attacker's is that of the blow, which may not have been declared yet."""
    acting = now.blow if now.blow is not None and now.blow.attacker == who.id else who
    return acting.maneuver, acting.option


def _one_of(
    about: str,
    fact: str,
    read: Callable[[Any, Circumstances], object],
    values: Mapping[str, object],
) -> dict[str, Word]:
    return {word: Word(about, read, fact, value) for word, value in values.items()}


def _named(terms: Iterable[str]) -> dict[str, object]:
    return {str(term): term for term in terms}


def _has_trait(trait: Trait, who: Fighter, _: Circumstances) -> bool:
    return who.has(trait)


def _of_a_fighter(about: str) -> dict[str, Word]:
    footings = ("good footing", "bad footing", "wading", "deep water")
    options = (option for option in Option if option not in (Option.FEINT, Option.BEAT))
    yes_or_no: dict[str, Callable[[Fighter, Circumstances], object]] = {
        "stunned": lambda who, _: who.stunned or who.recovered,
        "wounded": lambda who, _: who.wounded(),
        "badly hurt": lambda who, _: who.hp_below(3) is not None,
        "out of HP": lambda who, _: who.out_of_hp(),
        "shocked": lambda who, _: who.shock,
        "tired": lambda who, _: 3 * who.fp < who.sheet.fp,
        "unaware": lambda who, _: not who.aware,
        "pinned": lambda who, _: who.pinned,
        "shielded": lambda who, _: who.shield,
        "armored": lambda who, _: any(layer.dr for layer in who.sheet.armor),
        "encumbered": lambda who, _: who.sheet.encumbrance,
        "two-handed weapon": lambda who, _: who.weapon and who.weapon.takes_both_hands,
        "unbalanced weapon": lambda who, _: who.weapon and who.weapon.unbalanced,
        "off balance": lambda who, _: who.off_balance,
        "fencing weapon": lambda who, _: who.weapon and who.weapon.fencing,
        "bare-handed": lambda who, _: bare_handed(who),
        "judo/karate": lambda who, _: bare_handed(who) and parries_with(who, "judo", "karate"),
        "boxing": lambda who, _: bare_handed(who) and parries_with(who, "boxing"),
        "fencer's footwork": lambda who, _: _nimble(who),
        "grappled": lambda who, _: any(h.location is Location.TORSO for h in who.holds_on),
        "master's guard": lambda who, _: is_master(who, None if bare_handed(who) else who.weapon),
        **{str(trait): partial(_has_trait, trait) for trait in Trait},
    }
    return {
        **_one_of(about, "posture", lambda who, _: who.posture, _named(Posture)),
        **_one_of(
            about, "footing", lambda who, _: who.footing, dict(zip(footings, Footing, strict=True))
        ),
        **_one_of(about, "maneuver", lambda who, now: _maneuver(who, now)[0], _named(Maneuver)),
        **_one_of(about, "option", lambda who, now: _maneuver(who, now)[1], _named(options)),
        **{word: Word(about, read) for word, read in yes_or_no.items()},
    }


def is_master(who: Fighter, weapon: Weapon | None) -> bool:
    """With a melee weapon, or with None bare-handed."""
    return who.has(Trait.TRAINED_BY_A_MASTER) or (weapon is not None and weapon.mastered)


def _striker(blow: Blow, now: Circumstances) -> Fighter:
    return now.me if now.foe is None or now.me.id == blow.attacker else now.foe


def _height(blow: Blow, now: Circumstances) -> int:
    """Of whoever rolls, above the other."""
    return blow.higher if now.me.id == blow.attacker else -blow.higher


def _nimble(who: Fighter) -> bool:
    if bare_handed(who):
        return parries_with(who, "boxing", "judo", "karate")
    return who.weapon is not None and who.weapon.fencing


def _has_effort(effort: Effort, blow: Blow, _: Circumstances) -> bool:
    return effort in blow.effort


def _cover_aimed_past(blow: Blow, _: Circumstances) -> Cover | None:
    return None if blow.may_hit_cover else blow.cover


def is_karate(blow: Blow, now: Circumstances) -> bool:
    """By its name, or by a skill that is the fighter's Karate, less the -2 that a kick has."""
    weapon, striker = blow.weapon, _striker(blow, now)
    if weapon.feat or weapon.kind not in (WeaponKind.UNARMED, WeaponKind.KICK):
        return False
    level = weapon.skill + 2 * (weapon.kind is WeaponKind.KICK)
    return "karate" in weapon.name.lower() or striker.sheet.skills.get("karate") == level


def _load(me: Fighter, _: Circumstances) -> int:
    return 0 if me.sheet.skills_count_load else me.sheet.encumbrance


def _damage_type(blow: Blow, _: Circumstances) -> DamageType | None:
    return blow.weapon.damage.type if blow.weapon.damage else None


def _of_a_blow() -> dict[str, Word]:
    kinds = {"hand weapon" if kind is WeaponKind.MELEE else str(kind): kind for kind in WeaponKind}
    yes_or_no: dict[str, Callable[[Blow, Circumstances], object]] = {
        "close combat": lambda blow, _: blow.distance == CLOSE,
        "swung": lambda blow, _: blow.weapon.swung,
        "fencing blow": lambda blow, _: blow.weapon.fencing,
        "karate blow": is_karate,
        "off hand": lambda blow, _: blow.off_hand,
        "unfamiliar": lambda blow, _: blow.unfamiliar,
        "wild swing": lambda blow, _: blow.wild,
        "rapid strike": lambda blow, _: blow.rapid,
        "chinks": lambda blow, _: blow.chinks,
        "aimed": lambda blow, _: blow.aim,
        "dark": lambda blow, _: blow.darkness,
        "higher": lambda blow, now: _height(blow, now) > 0,
        "lower": lambda blow, now: _height(blow, now) < 0,
        "evaluated": lambda blow, _: blow.evaluate,
        "feinted": lambda blow, _: blow.feint,
        "deceptive": lambda blow, _: blow.deceptive,
        "burst": lambda blow, _: blow.shots > 1,
        "braced": lambda blow, _: blow.braced,
        "slam": lambda blow, _: blow.slam,
        "master's blow": lambda blow, now: is_master(_striker(blow, now), blow.weapon),
        "mastered weapon": lambda blow, _: blow.weapon.mastered,
        "askance": lambda blow, _: blow.askance,
        "already close": lambda blow, _: blow.close,
        "into a close combat": lambda blow, _: blow.into_tangle,
        "dual-weapon attack": lambda blow, _: blow.dual,
        "both weapons": lambda blow, _: blow.paired,
        "telegraphic": lambda blow, _: blow.telegraphic,
        "two steps": lambda blow, _: blow.two_steps,
        "pop-up attack": lambda blow, _: blow.pop_up,
        **{str(effort): partial(_has_effort, effort) for effort in Effort},
    }
    ranges = {"melee": False, "ranged": True}
    covers = dict(zip(("half cover", "through cover", "hidden by cover"), Cover, strict=True))
    feats = _named((Feat.SHIELD_RUSH, Feat.SHOVE, Feat.GRAPPLE))
    return {
        **_one_of("blow", "cover", _cover_aimed_past, covers),
        **_one_of("blow", "feat", lambda blow, _: blow.weapon.feat, feats),
        **_one_of("blow", "range", lambda blow, _: blow.weapon.ranged, ranges),
        **_one_of("blow", "kind", lambda blow, _: blow.weapon.kind, kinds),
        **_one_of("blow", "type", _damage_type, {kind.word: kind for kind in DamageType}),
        **_one_of("blow", "location", lambda blow, _: blow.location.sideless, _named(LOCATIONS)),
        **_one_of("blow", "arc", lambda blow, _: blow.arc, _named(Arc)),
        **{word: Word("blow", read) for word, read in yes_or_no.items()},
    }


def _retreating(defense: Defense, now: Circumstances) -> bool:
    """Just now, or earlier from the same foe where that lasts."""
    blow = now.blow
    lasts = blow is not None and now.me.retreated_from == blow.attacker and not blow.weapon.ranged
    return lasts or Extra.RETREAT in defense.extras


def _dropping(defense: Defense, now: Circumstances) -> bool:
    blow = now.blow
    lasts = blow is not None and now.me.dropped_from == blow.attacker and blow.weapon.ranged
    return lasts or Extra.DROP in defense.extras


def _of_a_defense() -> dict[str, Word]:
    yes_or_no: dict[str, Callable[[Defense, Circumstances], object]] = {
        "dodging": lambda defense, _: defense.guard is Guard.DODGE,
        "retreat": _retreating,
        "drop": _dropping,
        "acrobatic": lambda defense, _: Extra.ACROBATIC in defense.extras,
        "feverish": lambda defense, _: Extra.FEVERISH in defense.extras,
        "increased": lambda defense, now: now.me.option == f"increased {defense.guard}",
    }
    return {word: Word("defense", read) for word, read in yes_or_no.items()}


WORDS: dict[str, Word] = {
    ALWAYS: Word("me", lambda *_: True),
    **_of_a_fighter("me"),
    **{f"foe {word}": meaning for word, meaning in _of_a_fighter("foe").items()},
    **_of_a_blow(),
    **_of_a_defense(),
}

COUNTS: dict[str, Word] = {
    "point of shock": Word("me", lambda me, _: me.shock, "shock"),
    "full HP below zero": Word("me", lambda me, _: max(0, -me.hp // me.sheet.hp), "multiples"),
    "level of encumbrance": Word("me", _load, "level"),
    "point of feint": Word("blow", lambda blow, _: blow.feint, "margin"),
    "deceptive level": Word("blow", lambda blow, _: blow.deceptive, "levels"),
    "point of foe's SM": Word("foe", lambda foe, _: foe.sheet.sm, "sm"),
    "point of SM over the foe": Word(
        "foe", lambda foe, now: max(0, now.me.sheet.sm - foe.sheet.sm), "points"
    ),
    "figure in the way": Word("blow", lambda blow, _: blow.in_the_way, "figures"),
    "level of hard to kill": Word("me", lambda me, _: me.level(Trait.HARD_TO_KILL), "level"),
    "level of hard to subdue": Word("me", lambda me, _: me.level(Trait.HARD_TO_SUBDUE), "level"),
    "earlier use": Word("defense", lambda one, now: now.me.used.count(one.guard), "earlier"),
}
"""What a modifier can apply once for each of, with the name that its label has for the count."""

Clause = tuple[tuple[Word, bool], ...]
"""Words, each with whether it should hold. Any one of them will do."""


def terms(clause: str) -> list[tuple[str, bool]]:
    return [(one.removeprefix("not "), not one.startswith("not ")) for one in clause.split(" or ")]


def word_for(text: str) -> Word:
    if text.startswith(HAS):
        return Word("rules", lambda rules, _: rules.has(text.removeprefix(HAS)))
    whose, marked, rule = text.partition(MARKED)
    if marked:
        return Word({"": "me", "foe ": "foe"}[whose], lambda who, _: who.marked(rule))
    return WORDS[text]


def parsed(when: Iterable[str]) -> tuple[Clause, ...]:
    return tuple(
        tuple((word_for(text), wanted) for text, wanted in terms(clause)) for clause in when
    )


def facts_if(clauses: Iterable[Clause], now: Circumstances) -> dict[str, object] | None:
    """The facts by which some clauses hold, or None if they don't."""
    facts: dict[str, object] = {}
    for clause in clauses:
        for word, wanted in clause:
            if (subject := getattr(now, word.about)) is None:
                continue
            found = word.read(subject, now)
            if (found == word.value if word.fact else bool(found)) == wanted:
                facts |= {word.fact: found} if word.fact else {}
                break
        else:
            return None
    return facts
