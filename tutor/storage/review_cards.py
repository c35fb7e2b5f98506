"""When each rule is next due, by FSRS, with one review of a rule a day.

FSRS counts only whole days between reviews, so every review is dated to its day. Otherwise a long
evening's practice would bring tomorrow's within 24 hours, and that would count for nearly nothing.
"""

from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta
from functools import cache
from sqlite3 import Connection
from zlib import crc32

from fsrs import Card, Rating, Scheduler

WEIGHT = 0.35
"""How far one answer moves a rule's running accuracy."""
_SCHEDULER = Scheduler(enable_fuzzing=False)
_NIGHT = timedelta(hours=4)
"""Practice that runs on past midnight belongs to the evening before."""
_ROUNDING = 1e-15


def day_of(moment: datetime) -> datetime:
    return datetime.combine((moment - _NIGHT).astimezone().date(), time(12), UTC)


def card_from(rule: str, stored: object) -> Card:
    try:
        return Card.from_json(str(stored))
    except (ValueError, KeyError, TypeError):
        return Card(card_id=crc32(rule.encode()))


def reviewed(card: Card, correct: bool, day: datetime) -> Card:
    """The day's first answer is its review."""
    if card.last_review is not None and card.last_review >= day:
        return card
    return _SCHEDULER.review_card(card, Rating.Good if correct else Rating.Again, day)[0]


def recall(card: Card, day: datetime) -> float:
    return _SCHEDULER.get_card_retrievability(card, day)


def repair(file: Connection) -> None:
    """Format 1 counted every answer as a review. Date its cards, and redo those that can be."""
    rows = file.execute("SELECT profile, rulebook, rule, card, accuracy, mistakes FROM rules")
    query = (
        "SELECT given, blamed FROM answers WHERE (profile, rulebook) = (?, ?) ORDER BY rowid DESC"
    )
    log = cache(lambda *whose: file.execute(query, whose).fetchall())
    for *whose, rule, stored, accuracy, mistakes in rows.fetchall():
        card, redone = card_from(rule, stored), card_from(rule, None)
        if card.last_review is None:
            continue
        answers = ((datetime.fromisoformat(given), blamed) for given, blamed in log(*whose))
        earlier = (answer for answer in answers if answer[0] <= card.last_review)
        for moment, correct in _history(rule, accuracy, mistakes, earlier):
            redone = reviewed(redone, correct, day_of(moment))
        wait, card.last_review = card.due - card.last_review, day_of(card.last_review)
        card.due = card.last_review + wait
        best = max(card, redone, key=lambda one: one.stability or 0)
        update = "UPDATE rules SET card = ? WHERE (profile, rulebook, rule) = (?, ?, ?)"
        file.execute(update, (best.to_json(), *whose, rule))


def _history(
    rule: str, accuracy: float, mistakes: int, latest_first: Iterable[tuple[datetime, str | None]]
) -> list[tuple[datetime, bool]]:
    """A rule's answers in order, or none if they can't be told.

    A right answer didn't record its rules. So the latest are taken to be this rule's, which errs
    toward fewer days, and they are accepted only if they come to its stored accuracy.
    """
    found, doubt = [], _ROUNDING
    for moment, blamed in latest_first:
        right = blamed is None and (doubt >= WEIGHT or accuracy >= WEIGHT - doubt)
        if right or rule in (blamed or "").split():
            found.append((moment, right))
            mistakes -= not right
            accuracy = min(2, max(-1, (accuracy - WEIGHT * right) / (1 - WEIGHT)))
            doubt = min(1, doubt / (1 - WEIGHT) + _ROUNDING)
        if not mistakes and abs(accuracy) <= doubt < WEIGHT:
            break
    return found[::-1] if not mistakes and (doubt == 1 or abs(accuracy) <= doubt) else []
