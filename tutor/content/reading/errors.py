"""The error that every reader raises."""

from collections.abc import Iterable, Mapping

Place = tuple[str | int, ...]
"""The keys and positions that lead to a value in a file."""
_LONGEST_ECHO = 80
_MOST_LISTED = 45


class Problem(str):
    """One mistake as the user reads it, which also knows where it is."""

    line = 0
    place: Place = ()

    @staticmethod
    def at(text: str, line: int, place: Place = ()) -> "Problem":
        problem = Problem(text)
        problem.line, problem.place = line, place
        return problem


class BadInput(Exception):
    """A file or argument is wrong. Each problem is one line for the user to read."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Doubt(UserWarning):
    """A file is sound, but may not say what was meant. A front end shows these."""


def suggestion(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """With a mapping, its keys are compared and its values shown."""
    from difflib import get_close_matches

    close = get_close_matches(word[:_LONGEST_ECHO], list(known), n=1, cutoff=likeness)
    shown = [known[key] for key in close] if isinstance(known, Mapping) else close
    return f" Did you mean '{shown[0]}'?" if close else ""


def one_of(word: str, known: Iterable[str], what: str = "") -> str:
    """Say that a word is not among those known."""
    known, word = list(known), word[:_LONGEST_ECHO]
    listed = ", ".join(known) if known else "none"
    if len(known) > _MOST_LISTED:
        holding = sorted((one for one in known if word.lower() in one), key=lambda o: (len(o), o))
        listed = ", ".join((holding or sorted(known))[: _MOST_LISTED // 5]) + " and more"
    problem = f"there is no {what} '{word}'." if what else f"'{word}' isn't known here."
    return problem + (suggestion(word, known) or f" The choices are: {listed}.")
