"""One ruling under every rulebook."""

from tutor.desk.case import Case, outcome_of
from tutor.engine.rules import Note
from tutor.engine.ruling import Ruling, Situation
from tutor.files import rulebooks, rulings
from tutor.files.reader import Document


def under_each(case: Case, seed: int | None = None) -> list[tuple[Situation, Ruling | Note]]:
    """The shipped rulebooks, and then the table's own. With a seed, missing dice are rolled."""
    books = rulebooks.every() + [case.rules] * bool(case.rules.path)
    situations = (rulings.build(Document.of(case.data), rules, visiting=True) for rules in books)
    return [(situation, outcome_of(situation, seed)) for situation in situations]
