"""The words for the pieces of each kind of choice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tutor.engine.asking import DiceNeed, Need
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import (
    STORY_SPENDS,
    Chore,
    Effort,
    Extra,
    Feat,
    Free,
    Guard,
    Location,
    Maneuver,
    Option,
    Posture,
    SpendKind,
    Trigger,
)
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.hexes import COMPASS, DIRECTIONS
from tutor.engine.state.world import World
from tutor.language.words_in.vocabulary import Vocabulary
from tutor.orders.builders import AFTER_ROLL, listed_answers

_SYNONYMS: dict[str, tuple[str, ...]] = {
    Maneuver.ATTACK: ("hit", "strike", "smash"),
    Maneuver.ALL_OUT_ATTACK: ("aoa",),
    Maneuver.ALL_OUT_DEFENSE: ("aod", "defend"),
    Maneuver.MOVE: ("run", "walk", "sprint"),
    Maneuver.MOVE_AND_ATTACK: ("charge",),
    Maneuver.DO_NOTHING: ("nothing",),
    Maneuver.CHANGE_POSTURE: ("posture",),
    Maneuver.SURRENDER: ("give up", "yield", "tap out"),
    Posture.STANDING: ("stand", "stand up", "get up"),
    Posture.KNEELING: ("kneel", "duck"),
    Posture.SITTING: ("sit", "sit down"),
    Posture.CRAWLING: ("crawl",),
    Posture.PRONE: ("lie down",),
    Location.SKULL: ("head",),
    Location.WEAPON: ("disarm",),
    Location.SHIELD_ARM: ("left arm",),
    Location.SHIELD_HAND: ("left hand",),
    Location.RANDOM: ("random location",),
    Effort.MIGHTY_BLOW: ("mighty blows",),
    Effort.FLURRY: ("flurry",),
    Maneuver.COMMITTED_ATTACK: ("committed",),
    Maneuver.DEFENSIVE_ATTACK: ("defensive",),
    Feat.SLAM: ("tackle",),
    Feat.SHOVE: ("push",),
    Feat.GRAPPLE: ("grab", "wrestle"),
    Feat.TAKEDOWN: ("take down",),
    Feat.CHOKE: ("strangle", "squeeze"),
    Feat.BREAK_FREE: ("struggle",),
}
_TRIGGERS = {
    Trigger.APPROACHES: ("a foe approaches", "approaches", "comes"),
    Trigger.MOVES: ("a foe moves", "moves"),
    Trigger.ATTACKS: ("a foe attacks", "attacks"),
}


def maneuver_vocabulary(need: TurnNeed) -> Vocabulary:
    sheet, world = need.me.sheet, need.world
    weapons = tuple(weapon.name for weapon in sheet.weapons)
    tasks = tuple(task.name for task in world.gm.tasks if task.who == need.who)
    names, in_hand = tuple(f.name for f in world.fighters), need.me.weapon
    held, own = in_hand.name if in_hand else "", _own_options(need.rules)
    return _maneuver_words(names, sheet.aspects, weapons, tasks, held, own)


def _own_options(rules: Rulebook) -> tuple[tuple[str, str], ...]:
    return tuple((rule.id, rule.name.lower()) for rule in rules.own_options)


@lru_cache(64)
def _maneuver_words(
    names: tuple[str, ...],
    aspects: tuple[str, ...],
    weapons: tuple[str, ...],
    tasks: tuple[str, ...],
    in_hand: str,
    own: tuple[tuple[str, str], ...],
) -> Vocabulary:
    words = _named(names, aspects)
    for id, name in own:
        words.add("own", id, name)
    for index, weapon in enumerate(weapons):
        words.add("weapon", index, weapon)
    words.add_each("task", tasks)
    groups = {"maneuver": Maneuver, "posture": Posture, "location": Location, "effort": Effort}
    for slot, terms in (*groups.items(), ("feat", Feat)):
        for term in terms:
            words.add(slot, term, term, *_SYNONYMS.get(term, ()))
    for verbs in (("shoot", "fire"), ("throw",), ("swing",), ("stab",)):
        words.add("maneuver", Maneuver.ATTACK, *verbs)
    words.add_each("option", (o for o in Option if o not in (Option.FEINT, Option.BEAT)))
    for trigger, phrases in _TRIGGERS.items():
        words.add("trigger", trigger, *phrases)
    words.add("chore", Chore.RECOVER, "recover")
    words.add("chore", Chore.RELOAD, "reload", "load")
    words.add_each("chore", (Chore.GRIP, Chore.PICK_UP))
    words.add("chore", Chore.DRAW, "draw", "quick draw", "fast draw", "switch")
    words.add("chore", Chore.SHIELD, "shield", "pick up shield")
    words.add("route", "toward", "toward", "towards")
    words.add("route", "away", "away", "back")
    words.add("route", "behind", "behind", "flank")
    words.add("route", "flee", "flee", "escape", "off the map")
    words.add("route", "cover", "take cover", "cover", "hide", "out of sight", "dive for cover")
    words.add("route", "past", "evade", "past")
    words.add("route", "stay", "stay", "in place")
    _add_directions(words)
    words.add("other", True, "other")
    words.add("then", True, "then")
    words.add("facing", True, "facing")
    words.add("wild", True, "wild swing", "wild")
    words.add("chinks", True, "chinks")
    words.add("off_hand", True, "off hand", "offhand")
    words.add("deceptive", 1, "deceptive", "deceptive attack")
    words.add("rapid", True, "rapid strike")
    words.add(
        "dual", True, "both hands", "dual", "dual-weapon attack", "dual weapon", "both weapons"
    )
    words.add("telegraphic", True, "telegraphic", "telegraphic attack")
    words.add("pop_up", True, "pop up", "pop-up")
    words.add("slowly", True, "slowly")
    words.add("shots", None, "burst", "shots", "both barrels")
    words.add("braced", True, "braced")
    words.add("yards", True, "yards", "hexes")
    words.add("pick_location", True, "body part")
    words.add("go", True, "go", "go anyway")
    words.add("pass", True, "pass", "keep waiting", "no")
    words.add_each("defense", (*Guard, Extra.RETREAT, "take it"))
    # Left to itself, this would be the start of "kneel".
    kick = next((n for n, weapon in enumerate(weapons) if "kick" in weapon.lower()), None)
    words.add("unknown" if kick is None else "weapon", kick, "knee")
    _add_free_actions(words, in_hand)
    # Added last, so that an "innate attack" or a "knife 2" takes no word from anything else.
    for index, weapon in enumerate(weapons):
        words.add("weapon", index, weapon, *(w for w in weapon.split()[-1:] if w[0].isalpha()))
    return words


def common_vocabulary(world: World, you: int) -> Vocabulary:
    return _named([f.name for f in world.fighters], world.fighters[you].sheet.aspects)


def _named(names: Sequence[str], aspects: Sequence[str]) -> Vocabulary:
    """Names first, so that they win over any word of the game that is spelled the same."""
    words, last_words = Vocabulary(), ["".join(name.split()[-1:]) for name in names]
    for id, (name, last) in enumerate(zip(names, last_words, strict=True)):
        enough = last_words.count(last) == 1 and not last.isdigit()
        words.add("fighter", id, name, *[last] * enough)
    words.add_each("aspect", aspects)
    words.add("boost", False, "boost")
    words.add("boost", True, "hinder")
    return words


def _add_directions(words: Vocabulary) -> None:
    for direction, name in enumerate(DIRECTIONS):
        spaced = name.replace("th", "th ")
        words.add("direction", direction, name, spaced, COMPASS[direction])


def _add_free_actions(words: Vocabulary, in_hand: str) -> None:
    dropping = [f"drop {name}" for name in (in_hand, *in_hand.split()[-1:]) if name]
    words.add("free", Free.TALK, "talk", "say", "shout")
    words.add("free", Free.DROP_WEAPON, "drop weapon", "drop item", "let go", *dropping)
    words.add("free", Free.DROP_SHIELD, "drop shield")
    words.add("free", Free.CROUCH, "crouch")
    words.add("free", Free.RISE, "rise")
    words.add("free", Free.RELEASE, "release")
    words.add("free", Free.DROP_PRONE, "drop prone")
    for kind in STORY_SPENDS:
        # A bare "hint" is the prompt word, which is free.
        bare = () if kind is SpendKind.HINT else (str(kind),)
        words.add("story", kind, f"spend {kind}", f"buy {kind}", *bare)


def defense_vocabulary(need: DefenseNeed) -> Vocabulary:
    words = common_vocabulary(need.world, need.who)
    for id, name in _own_options(need.rules):
        words.add("own", id, name)
    words.add_each("guard", Guard)
    words.add_each("extra", Extra)
    words.add("extra", Extra.ACROBATIC, "acrobatic", "acrobatics")
    if need.blow.weapon.ranged and not need.early and need.rules.has(Extra.DROP.rule):
        # With a shot already on target, the free action would only lower the dodge.
        words.add("extra", Extra.DROP, "drop", "drop prone", "prone")
    words.add("take", True, "take it", "none", "no defense", "nothing", "pass")
    words.add("turn", True, "attack", Maneuver.ALL_OUT_ATTACK, Maneuver.ALL_OUT_DEFENSE)
    _add_directions(words)
    _add_free_actions(words, need.me.weapon.name if need.me.weapon else "")
    return words


def spend_vocabulary(world: World, you: int) -> Vocabulary:
    words = common_vocabulary(world, you)
    for kind in AFTER_ROLL:
        words.add("spend", kind, kind, f"spend {kind}")
    words.add("boost", False, "boost", "spend boost")
    words.add("assist", True, "assist")
    return words


def vocabulary_for(need: Need[Any], you: int) -> Vocabulary:
    if isinstance(need, TurnNeed):
        return maneuver_vocabulary(need)
    if isinstance(need, DefenseNeed):
        return defense_vocabulary(need)
    if isinstance(need, SpendNeed):
        words = spend_vocabulary(need.world, you)
        words.add("accept", True, "accept", "no", "pass", "keep")
        return words
    words = Vocabulary()
    for name, answer in () if isinstance(need, DiceNeed) else listed_answers(need)[1].items():
        plainly = ("yes" if answer else "no",) if isinstance(answer, bool) else ()
        words.add("answer", name, name, *plainly)
    return words
