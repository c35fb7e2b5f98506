"""Finding the rules that a table plays: a shipped rulebook, or a house file."""

from pathlib import Path

from tutor.content import folders
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rulebook

MOST_LAYERS = 20


def rulebook(given: str, folder: Path = Path(), trail: tuple[Path, ...] = ()) -> Rulebook:
    """A path is taken from `folder`. `trail` holds the house files that are extending it."""
    if fold(given) in rulebooks.NAMES:
        return rulebooks.load(given)
    if theirs := folders.in_a_table(folder, "house", given, {}):
        return house(theirs, trail)
    path = folder / folders.path_of(given)
    if not folders.looks_like_path(given):
        known = folders.available("houses")
        named = [found for name, found in known.items() if fold(name) == fold(given)]
        if not named:
            raise BadInput(one_of(given, (*rulebooks.NAMES, *known), "rulebook"))
        path = named[0]
    return house(path, trail)


def house(path: Path, trail: tuple[Path, ...] = ()) -> Rulebook:
    trail = (*trail, path.resolve())
    if trail[-1] in trail[:-1]:
        raise BadInput(f"these files extend each other: {' > '.join(one.name for one in trail)}.")
    if len(trail) > MOST_LAYERS:
        raise BadInput(f"house files are stacked past the limit of {MOST_LAYERS}.")
    from tutor.content.rules import houses

    return houses.read(path, lambda name: rulebook(name, path.parent, trail))


def with_options() -> Rulebook:
    """The book, with the attacks that only a house can switch on."""
    return rulebook(str(folders.folder("rulebooks") / "options.yaml"))
