"""Other people's turns, folded to a line for each exchange."""

from collections.abc import Iterator, Sequence

from tutor.engine.core.rulebook import Note, Rulebook
from tutor.engine.core.terms import RollName
from tutor.engine.state.events import (
    Attacked,
    Damaged,
    Declared,
    Defended,
    Event,
    Noted,
    Rolled,
    Spent,
    TurnBegan,
    TurnEnded,
)
from tutor.language.words_out import wording
from tutor.language.words_out.parts import Part, Text

_FATES = {
    "injury.stun": "stunned",
    "injury.knockout:unconscious": "unconscious",
    "injury.knockout:knocked_out": "knocked out",
    "injury.consciousness": "unconscious",
    "injury.dying": "dying",
    "injury.death": "dead",
    "injury.certain_death": "dead",
    "body.unnatural": "dead",
    "trait.hard_to_kill": "unconscious",
}
_IN_PLAIN_SIGHT = (
    "grapple.attack",
    "knockback.distance",
    "knockback.fall",
    "slam.fall",
    "attack.missed_kick",
    "trait.berserk",
)
_STOPPED = {"dodge": "dodged", "parry": "parried", "block": "blocked"}


def turns(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Split events into turns, and the runs between them."""
    run: list[Event] = []
    for event in events:
        if isinstance(event, TurnBegan) and run:
            yield run
            run = []
        run.append(event)
        if isinstance(event, TurnEnded):
            yield run
            run = []
    if run:
        yield run


def involves(turn: Sequence[Event], who: int) -> bool:
    for event in turn:
        match event:
            case Attacked(blow) if who in (blow.attacker, blow.defender):
                return True
            case Rolled(test) if test.who == who:
                return True
            case Spent(spend) if spend.by == who:
                return True
            case TurnBegan(actor) | Declared(actor) | Damaged(actor) if actor == who:
                return True
    return False


def foldable(turn: Sequence[Event], you: int, fighters: int) -> bool:
    whole = isinstance(turn[0], TurnBegan) and isinstance(turn[-1], TurnEnded)
    return fighters > 2 and whole and not involves(turn, you)


def folded(rules: Rulebook, names: Sequence[str], turn: Sequence[Event]) -> list[Part]:
    starts = [n for n, event in enumerate(turn) if isinstance(event, Attacked)]
    spans = zip(starts, [*starts[1:], len(turn)], strict=False)
    texts = [_exchange(rules, names, turn[start:end]) for start, end in spans]
    return [Text(text, level="item") for text in texts or [_quiet(rules, names, turn)]]


def _exchange(rules: Rulebook, names: Sequence[str], events: Sequence[Event]) -> str:
    assert isinstance(events[0], Attacked)
    blow, result, guard = events[0].blow, "a miss", ""
    hits = [e for e in events if isinstance(e, Damaged) and e.who != blow.attacker]
    for event in events:
        if isinstance(event, Defended) and event.defense:
            guard = _STOPPED[event.defense.guard]
        elif isinstance(event, Rolled | Spent) and event.test and event.result:
            if event.test.name is RollName.ATTACK:
                result = "a hit" if event.result.succeeded else "a miss"
            elif event.test.name in (RollName.DEFENSE, RollName.BACKUP):
                result = guard if event.result.succeeded and not hits else "a hit"
    if hits and hits[0].who != blow.defender:
        result = f"{names[hits[0].who]} dives in and is hit"
    if hits and rules.has("turn.bystanders"):
        result += ", and you can't yet tell how hard"
    elif hits:
        fates = [_FATES.get(note.key) for note in _befalling(events, hits[0].who)]
        fate = next(filter(None, reversed(fates)), None)
        result += f" for {sum(hit.injury for hit in hits)} HP" + (f", {fate}" if fate else "")
    seen = (one for who in (blow.defender, blow.attacker) for one in _befalling(events, who))
    sequel = "".join(
        f" {wording.sentence(rules, note)}"
        for note in seen
        if note.rule in _IN_PLAIN_SIGHT and not note.key.endswith(":due")
    )
    does = f"tries a {blow.weapon.feat} on" if blow.weapon.feat else "attacks"
    does = "strays toward" if blow.stray else does
    whose = names[blow.attacker] + "'s attack" * blow.stray
    return f"{whose} {does} {names[blow.defender]}: {result}.{sequel}"


def _befalling(events: Sequence[Event], who: int) -> list[Note]:
    return [event.note for event in events if isinstance(event, Noted) and event.who == who]


def _quiet(rules: Rulebook, names: Sequence[str], turn: Sequence[Event]) -> str:
    """A turn without a blow, by the last thing that its fighter did."""
    assert isinstance(turn[0], TurnBegan)
    who, told = turn[0].who, ""
    for event in turn:
        if isinstance(event, Declared) and event.who == who:
            told = f"{names[who]} chooses {rules.rules[event.action.maneuver.rule].name}."
        elif (
            isinstance(event, Noted) and event.who == who and not event.note.key.endswith("lapsed")
        ):
            told = wording.sentence(rules, event.note)
            told = told if names[who] in told else f"{names[who]}: {told}"
    return told
