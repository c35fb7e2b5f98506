"""Compiles the staged packages and the standard library. Pyodide runs it, for its own bytecode."""

import py_compile
import tempfile
import zipfile
from pathlib import Path

_UNUSED = (
    "pydoc_data/",
    "unittest/",
    "xml/dom/",
    "xml/sax/",
    "xmlrpc/",
    "wsgiref/",
    "_pyrepl/",
    "dbm/",
    "tomllib/",
    "multiprocessing/",
    "pdb.py",
    "pydoc.py",
    "doctest.py",
    "mailbox.py",
    "imaplib.py",
    "smtplib.py",
    "ftplib.py",
    "poplib.py",
    "optparse.py",
    "pickletools.py",
    "http/server.py",
    "http/cookiejar.py",
)


def _compile(source: Path, name: str) -> Path:
    """Leave bytecode in place of a source file."""
    target, mode = source.with_suffix(".pyc"), py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), str(target), name, True, invalidation_mode=mode)
    source.unlink()
    return target


def main() -> None:
    stage = Path("/work/stage")
    for source in list(stage.rglob("*.py")):
        _compile(source, str(source.relative_to(stage)))
    with (
        zipfile.ZipFile("/pyodide/python_stdlib.zip") as sources,
        zipfile.ZipFile("/work/engine/stdlib.zip", "w") as compiled,
        tempfile.TemporaryDirectory() as scratch,
    ):
        for name in sorted(sources.namelist()):
            if name.endswith("/") or name.startswith(_UNUSED):
                continue
            path = Path(sources.extract(name, scratch))
            path = _compile(path, name) if path.suffix == ".py" else path
            entry = zipfile.ZipInfo(str(path.relative_to(scratch)))
            compiled.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
