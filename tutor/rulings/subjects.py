"""What a GM can pick to rule on: the engine's subjects, and two kinds of damage."""

from tutor.engine.ruling import Subject
from tutor.rulings.draft import Data

FALL, BLAST = "fall", "blast"
RULES: dict[str, str] = {
    Subject.POOL: "wildcard.pool",
    FALL: "fall.damage",
    BLAST: "blast.damage",
    Subject.STRUGGLE: "grapple.attack",
}
"""For those that a rulebook may lack."""


def opening(subject: str) -> Data:
    """A ruling's data before any fact is known."""
    if subject == BLAST:
        return {"blast": {}}
    return (
        {}
        if subject == Subject.ATTACK
        else {"only": str(Subject.DAMAGE if subject == FALL else subject)}
    )
