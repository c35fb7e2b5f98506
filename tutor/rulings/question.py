"""One question of the guided check."""

from msgspec import Struct

from tutor.content.ruling_form import Role

SOURCES = "A sheet's path works too, or a scenario such as 'duel'."
IF_HURT = "If already hurt, give both, as in '7/12'."


class Question(Struct, frozen=True):
    key: str
    text: str
    default: str = ""
    about: Role | None = None
    figure: str = ""
    """The fact that a bare number gives."""
    place: str = ""
    """Where the answer goes. If something is there already, it isn't asked."""
    tip: str = ""
    menu: tuple[str, ...] = ()
    before: int | None = None
    """How many of the ruling's events may be shown first. None comes before any ruling."""


def own(
    role: Role,
    figure: str,
    place: str,
    text: str,
    default: str,
    tip: str = "",
    before: int | None = None,
) -> Question:
    """A figure that a sheet would have."""
    key = f"own {role} {figure}"
    return Question(key, text, default, role, figure, f"{role}.{place}", tip, before=before)
