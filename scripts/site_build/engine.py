"""Python, our package and its libraries, as the files that the page's worker downloads."""

import gzip
import json
import marshal
import shutil
import sys
from pathlib import Path
from typing import Any, cast

from scripts.site_build.places import ROOT, WEB, WORK, files_in, run, unless_current
from tutor.content import folders, lessons
from tutor.content.reading import reader

ENGINE = WORK / "engine"
PYODIDE = WEB / "node_modules" / "pyodide"
_PINS = WEB / "python-packages.txt"
_LIBRARIES = WORK / "libraries"
_STAGE = WORK / "stage"
_OURS = tuple(ROOT / name for name in ("tutor", "lessons", "scenarios"))
_UNUSED = ("__pycache__", "*-linux-gnu.so", "*.pyi", "*.dist-info", "bin", "_yaml", "extensions")


def _fetch_libraries() -> None:
    shutil.rmtree(_LIBRARIES, ignore_errors=True)
    # PyYAML has no wheel for the browser, so Linux's gives its Python files.
    platforms = ("--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux_2_28_x86_64")
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--no-deps", "--no-compile", "--only-binary=:all:", "--python-version=3.14", *platforms),
        *("--root-user-action=ignore", "--target", _LIBRARIES, "--requirement", _PINS),
    )


def _parsed_ahead() -> bytes:
    own = (path for path in files_in(ROOT / "tutor") if path.suffix == ".yaml")
    parsed = {
        path.read_text("utf-8"): marshal.dumps((reader.read_own(path), {}))
        for path in own
        if path.parent.name != "starters"
    }
    texts = [reader.read_text(path) for path in files_in(*_OURS[1:])]
    for text in (*texts, *map(lessons.head_of, folders.shipped("lessons").values())):
        document = reader.parse(text, "")
        parsed[text] = marshal.dumps((cast(Any, document.data), document.lines))
    return marshal.dumps(parsed)


def _stage() -> None:
    shutil.rmtree(_STAGE, ignore_errors=True)
    shutil.copytree(_LIBRARIES, _STAGE, ignore=shutil.ignore_patterns(*_UNUSED))
    for place in _OURS:
        unused = shutil.ignore_patterns("__pycache__", "terminal", "__main__.py")
        shutil.copytree(place, _STAGE / place.name, ignore=unused)
    (_STAGE / "tutor" / "browser" / "parsed.marshal").write_bytes(_parsed_ahead())


def _bundle() -> bytes:
    """A line of JSON that lists each file's name and size, and then their contents."""
    contents = {path.relative_to(_STAGE).as_posix(): path.read_bytes() for path in files_in(_STAGE)}
    index = json.dumps([[name, len(content)] for name, content in contents.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *contents.values()]), mtime=0)


def _licenses() -> str:
    found = (path for path in files_in(_LIBRARIES) if path.name.upper().startswith("LICEN"))
    named = {
        path.relative_to(_LIBRARIES).parts[0].removesuffix(".dist-info"): path for path in found
    }
    named |= {"gurps-tutor": ROOT / "LICENSE"}
    named |= {name: WEB / "node_modules" / name / "LICENSE" for name in ("idb", "preact", "uqr")}
    texts = (f"{name}\n\n{path.read_text('utf-8')}" for name, path in named.items())
    return "\n\n".join([(WEB / "build" / "licenses.txt").read_text("utf-8"), *texts])


def _build() -> None:
    unless_current(_LIBRARIES, [_PINS], _fetch_libraries)
    _stage()
    shutil.rmtree(ENGINE, ignore_errors=True)
    ENGINE.mkdir()
    run("node", "build/compile.js", Path(__file__).with_name("in_pyodide.py"), WORK, PYODIDE)
    (ENGINE / "tutor.bin").write_bytes(_bundle())
    (ENGINE / "licenses.txt").write_text(_licenses(), "utf-8")
    # Not every static host knows the ending .mjs.
    shutil.copy(PYODIDE / "pyodide.asm.mjs", ENGINE / "pyodide.asm.js")
    shutil.copy(PYODIDE / "pyodide.asm.wasm", ENGINE)


def build() -> None:
    tools = (Path(__file__).parent, WEB / "build", WEB / "package-lock.json", _PINS)
    unless_current(ENGINE, files_in(*_OURS, *tools), _build)
