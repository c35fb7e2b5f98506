import gc
import io

import coverage
import pytest

from tutor.terminal.cli import main

# The engine's caches fill up over a long run, and make each full collection slow.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real data folder, and from the real screen's width."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GURPS_TUTOR_HOME", str(folder))
    monkeypatch.setenv("COLUMNS", "80")
    return folder


class Run:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err
        self.text = " ".join(out.split())
        """The output as one line, for finding sentences that may have been wrapped."""


@pytest.fixture
def tutor(monkeypatch, capsys):
    """Run the command with some lines piped in."""

    def run(*args, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def veteran(home):
    """Settings for someone who wants every sum whole, and every rule on the menus."""
    home.mkdir(exist_ok=True)
    (home / "settings.yaml").write_text("detail: full\neverything: true\n")


@pytest.fixture
def untraced():
    """For tests of many repeats, which tracing slows threefold and which add no coverage."""
    tracer = coverage.Coverage.current()
    if tracer:
        tracer.stop()
    yield
    if tracer:
        tracer.start()
