"""Where rulebooks, lessons and scenarios are: those that are shipped, and the user's own."""

import os
import re
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from tutor.content.reading.errors import BadInput, Doubt, one_of
from tutor.content.reading.spelling import fold

T = TypeVar("T")
_PACKAGE = Path(__file__).resolve().parent.parent
TABLES = "tables"
TABLE_MARK = ".table.json"
_YAML = (".yaml", ".yml")
SHEET_ENDINGS = (*_YAML, ".gcs", ".gca5", ".txt")


def folder(name: str) -> Path:
    """A wheel holds the content inside the package, and a checkout holds some of it beside."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def lesson_fights() -> Path:
    return folder("lessons") / "fights"


def shipped(name: str) -> dict[str, Path]:
    """The lessons' own fights count as scenarios, so that anyone's lesson can name one."""
    places = [folder(name), *[lesson_fights()] * (name == "scenarios")]
    return {path.stem: path for place in places for path in sorted(place.glob("*.yaml"))}


def data_folder() -> Path:
    if chosen := os.environ.get("GURPS_TUTOR_HOME"):
        return Path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("gurps-tutor", appauthor=False)


def listed(name: str) -> list[Path]:
    """What is in one of the folders of the user's data folder."""
    try:
        return sorted((data_folder() / name).iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        unreadable(data_folder() / name, error)
        return []


def unreadable(path: Path, error: OSError) -> None:
    whole = isinstance(error, PermissionError) and not os.access(data_folder(), os.R_OK | os.X_OK)
    text = f"{data_folder() if whole else path} can't be read, so it is passed over"
    warnings.warn(Doubt(f"{text}: {error.strerror}."), stacklevel=1)


def personal(name: str) -> dict[str, Path]:
    paths, endings = listed(name), SHEET_ENDINGS if name == "sheets" else _YAML
    return {path.stem: path for path in paths if path.suffix.lower() in endings}


def is_table(root: Path) -> bool:
    return not root.name.startswith(".") and os.path.isfile(root / TABLE_MARK)  # noqa: PTH113 - it never raises


def current_table_pointer() -> Path:
    return data_folder() / TABLES / "current"


def current_table() -> Path | None:
    try:
        root = (
            data_folder() / TABLES / Path(current_table_pointer().read_text("utf-8").strip()).name
        )
    except (OSError, ValueError):
        return None
    return root if is_table(root) else None


def own(name: str) -> dict[str, Path]:
    """With those of the table in use. One whose name is taken goes by 'table-' and its name."""
    found, root = personal(name), current_table()
    taken = {*map(fold, found), *(shipped("rulebooks") if name == "houses" else ())}
    for path in sorted((root / name).glob("*.yaml")) if root else ():
        key = path.stem
        while fold(key) in taken:
            key = f"table-{key}"
        found[key] = path
        taken.add(fold(key))
    return found


def in_a_table(folder: Path, kind: str, given: str, fallback: dict[str, Path]) -> Path | None:
    """The file that one in a table's folder means. None if the folder isn't a table's.

    A table comes from someone else, so what it gives is only ever a name to look for among its own
    files, or else in `fallback`, and is never used as a path.
    """
    if not is_table(root := folder.parent):
        return None
    theirs = {fold(path.stem): path for path in (root / f"{kind}s").glob("*.yaml")}
    named = {fold(name): path for name, path in fallback.items()} | theirs
    stem = re.sub(r"\.\w+$", "", re.split(r"[/\\]", given)[-1])
    found = named.get(fold(given)) or (theirs.get(fold(stem)) if looks_like_path(given) else None)
    if found is None:
        raise BadInput(f"the table holds no {kind} '{given}', and can name nothing outside itself.")
    return found


def available(name: str) -> dict[str, Path]:
    return shipped(name) | own(name)


def path_of(typed: str) -> Path:
    if "\0" in typed:
        raise BadInput("a file's name can't hold a null character.")
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises on an unknown user


def looks_like_path(given: str) -> bool:
    return Path(given).suffix.lower() in (*SHEET_ENDINGS, ".json") or len(Path(given).parts) > 1


def find(kind: str, given: str) -> Path:
    """A file by its path, or by its name or the start of it. The user's own come first."""
    if looks_like_path(given):
        return path_of(given)
    known = available(f"{kind}s")
    exact = [path for name, path in known.items() if fold(name) == fold(given)]
    close = [path for name, path in known.items() if fold(name).startswith(fold(given))]
    if len(exact or close) != 1:
        raise BadInput(one_of(given, known, kind))
    return (exact or close)[0]


def readable(
    paths: Iterable[Path], read: Callable[[Path], T], warn: Callable[[str], None]
) -> list[T]:
    """What can be read of some files. One that is wrong is passed over with a warning."""
    found = []
    for path in paths:
        try:
            found.append(read(path))
        except BadInput as error:
            warn(f"Passing over a file with a mistake: {error.problems[0]}")
    return found
