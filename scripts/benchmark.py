"""Times the real program against its targets. Run it through scripts/benchmark, on Linux."""

import gzip
import io
import json
import os
import platform
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout, suppress
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import pexpect  # type: ignore[import-untyped]

from tutor.activities.fight.free_fight import FreeFight
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.fights.loading import open_scenario
from tutor.fights.referee import Referee
from tutor.fights.runner import Runner
from tutor.storage.progress import Progress
from tutor.storage.settings import Detail
from tutor.terminal.console import Console, Quit
from tutor.terminal.drawing import layout
from tutor.terminal.driver import drive

Lines = Callable[[Referee], Iterable[str]]
TUTOR = str(Path(sys.executable).with_name("gurps-tutor"))
YARDSTICK = """
import random, time
from troupe.combat_gurps import GurpsCombatant
from troupe.ruleset_gurps import GurpsRuleset

rules, attacks, start = GurpsRuleset(random.Random(1)), 0, time.perf_counter()
while attacks < 100_000:
    a, b = (GurpsCombatant(n, n, st=12, dx=12, iq=10, ht=12, max_hp=12, dodge_base=9,
                           weapon_skill=14, parry_val=10) for n in "ab")
    while a.alive and b.alive:
        a.reset_shock()
        rules.resolve_attack(a, b)
        a, b, attacks = b, a, attacks + 1
print(attacks / (time.perf_counter() - start))
"""
PADDED = """
title: Padded
map: "...."
fighters:
  - &one {name: A, side: a, at: [1, 0], DX: 14, armor: {DR: 50},
          weapon: {damage: 1d cr, kind: unarmed, reach: 1}}
  - {<<: *one, name: B, side: b, at: [2, 0], tactic: reckless}
"""


def report(what: str, figure: str, met: bool | None = None) -> None:
    print(f"{what:<58} {figure}{'' if met is None else '  ok' if met else '  MISSED'}", flush=True)


def timed(command: Sequence[str]) -> tuple[float, float, str]:
    """Seconds, the most MB that any one of its processes held, and its output."""
    start = perf_counter()
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    ) as run:
        assert run.stdout is not None
        out = run.stdout.read()
        _, status, usage = os.wait4(run.pid, 0)
    assert status == 0, command
    return perf_counter() - start, usage.ru_maxrss / 1024, out


def to_first_prompt() -> float:
    start = perf_counter()
    child = pexpect.spawn(TUTOR, ["learn", "--rules", "combined"], dimensions=(50, 80))
    # Bracketed paste goes on when prompt_toolkit starts to read.
    child.expect_exact("\x1b[?2004h")
    seconds = perf_counter() - start
    child.close(force=True)
    return seconds


def launch() -> None:
    imports = [sys.executable, "-c", "import prompt_toolkit, transitions, yaml"]
    pairs = [(to_first_prompt(), timed(imports)[0]) for _ in range(21)]
    ours, base = (median(column) for column in zip(*pairs, strict=True))
    figure = f"{ours * 1000:.0f} ms, {ours / base:.2f} x the imports"
    report("launch to a lesson's first prompt", figure, ours <= 2 * base)


def site() -> None:
    root = Path(__file__).resolve().parent.parent
    subprocess.run([root / "scripts" / "site"], check=True, stdout=subprocess.DEVNULL)
    files = (path for path in (root / "site").rglob("*") if path.is_file())
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    report("the site, gzipped", f"{size:.1f} MB", size <= 11)
    terminal = 1000 * median(to_first_prompt() for _ in range(11))
    times = json.loads(timed(["node", str(root / "web" / "tests" / "benchmark.js")])[2])
    first, warm = median(times["first"]), median(times["warm"])
    report("a first visit, to something to tap", f"{first:.0f} ms", first <= 1000)
    figure = f"{warm:.0f} ms, {warm / terminal:.2f} x the terminal"
    report("a later visit, to a lesson's first prompt", figure, warm <= 4 * terminal)
    for name, taps in times["taps"].items():
        slow = quantiles(taps, n=20, method="inclusive")[-1]
        report(f"a tap to its answer, of {len(taps)} in {name}", f"{slow:.0f} ms", slow <= 100)
    report("the page's longest task in play, if over 50 ms", f"{max(times['frozen']):.0f} ms")


class Player(Console):
    """Types for a player, and times what each line brings. One who `reads` lets the coach work."""

    def __init__(self, referee: Referee, lines: Lines, reads: bool) -> None:
        super().__init__()
        self._reads = reads
        self._lines, self._typed_at, self._last = iter(lines(referee)), 0.0, ""
        self._told = 0.0
        self.times: dict[str, list[float]] = {}

    def write(self, lines: Iterable[layout.Line]) -> None:
        lines = list(lines)
        super().write(lines)
        if any("Coach:" in layout.plain(line) for line in lines):
            self.times.setdefault("verdict", []).append(perf_counter() - self._typed_at)
        if not self._told and any(map(layout.plain, lines)):
            self._told = perf_counter()

    def ask(
        self,
        words: Sequence[str] = (),
        status: str = "",
        more: Sequence[str] = (),
        meanwhile: Iterable[object] = (),
    ) -> str:
        if self._last:
            kind = self._last if self._last in ("odds", "undo") else "next prompt"
            self.times.setdefault(kind, []).append(perf_counter() - self._typed_at)
            if kind == "next prompt":
                self.times.setdefault("explanation", []).append(self._told - self._typed_at)
        if self._reads:
            deque(meanwhile, maxlen=0)
        if (line := next(self._lines, None)) is None:
            raise Quit
        self._last, self._told, self._typed_at = line, 0.0, perf_counter()
        return line


def played(path: Path, seed: int, lines: Lines, reads: bool = False) -> dict[str, list[float]]:
    rules = rulebooks.load("combined")
    referee = Referee(open_scenario(path, rules), rules, seed)
    with redirect_stdout(io.StringIO()), suppress(Quit):
        player = Player(referee, lines, reads)
        drive(player, FreeFight(Runner(referee), Detail.BRIEF, []))
    return player.times


def choice(referee: Referee, pick: Random) -> str:
    need = referee.fight.need
    assert need is not None
    foes = [foe.name for foe in need.world.foes(referee.you)[:1]]
    wanted = ["dodge retreat", "parry", "block", "dodge"]
    if not isinstance(need, DefenseNeed):
        wanted = [
            f"{way} {foe}" for way in ("attack", "attack", "all-out attack strong") for foe in foes
        ]
    spare = ("accept", *(f"toward {foe}" for foe in foes), "do nothing", "stay", "take it")
    return next(filter(referee.is_open, (*pick.sample(wanted, len(wanted)), *spare)))


def one_fight(scenario: str, seed: str, asking_odds: str, reads: str = "") -> None:
    """In a process of its own, so that the coach remembers nothing from another fight."""
    pick = Random(seed)

    def lines(referee: Referee) -> Iterable[str]:
        for _ in range(40):
            if referee.fight.need is None:
                return
            words = choice(referee, pick)
            yield from ["odds"] * (bool(asking_odds) and words != "accept")
            yield words

    print(json.dumps(played(folders.find("scenario", scenario), int(seed), lines, bool(reads))))


def answers() -> None:
    for scenario, reads in product(("duel", "goblins"), ("", "after reading")):
        times: dict[str, list[float]] = {}
        for seed in range(40):
            odds = "odds" * (seed % 2)
            found = json.loads(
                timed([sys.executable, __file__, "--fight", scenario, str(seed), odds, reads])[2]
            )
            for kind, seconds in found.items():
                times.setdefault(kind, []).extend(seconds if (kind == "odds") == bool(odds) else ())
        for kind, limit in (
            ("explanation", 50),
            ("odds", 200),
            ("verdict", 200),
            ("next prompt", None),
        ):
            p95 = quantiles(times[kind], n=20)[-1] * 1000
            what = f"{scenario}, {reads or 'at once'}: {kind}, p95 of {len(times[kind])}"
            report(what, f"{p95:.0f} ms", p95 <= limit if limit else None)


def undo() -> None:
    def lines(referee: Referee) -> Iterable[str]:
        pick = Random(1)
        while len(referee.history) < 210:
            yield choice(referee, pick)
        yield from ["undo"] * 10

    path = folders.data_folder() / "padded.yaml"
    path.write_text(PADDED)
    worst = max(played(path, 1, lines)["undo"]) * 1000
    report("undo 200 choices into a fight, worst of 10", f"{worst:.0f} ms", worst <= 100)


def simulated(*flags: object) -> tuple[float, float, int]:
    seconds, memory, out = timed(
        [TUTOR, "simulate", *map(str, flags), "--jobs=1", "--seed=1", "--json"]
    )
    return seconds, memory, json.loads(out)["attacks"]


def simulate() -> None:
    theirs = f"import sys; sys.path.append({sys.argv[1]!r})\n{YARDSTICK}"
    for rules in ("combined", "book", "simple"):
        pairs = []
        for _ in range(3):
            seconds, _, attacks = simulated("duel", "--fights=5000", f"--rules={rules}")
            pairs.append((attacks / seconds, float(timed([sys.executable, "-c", theirs])[2])))
        ours, base = (median(column) for column in zip(*pairs, strict=True))
        figure = f"{ours:,.0f} a second, 1/{base / ours:.1f} of {base:,.0f}"
        report(f"simulate duel, {rules}: attacks, start-up included", figure, 20 * ours >= base)


def party() -> None:
    hero = {"side": "you", "ST": 13, "DX": 12, "HT": 12, "shield": {"skill": 13, "bonus": 2}}
    hero |= {"weapon": {"skill": 15, "damage": "2d cut"}, "armor": {"DR": 3}}
    hero |= {"wildcards": {"Knight!": 0}, "aspects": ["Bold"]}
    orc = {"side": "orcs", "ST": 12, "DX": 11, "HT": 11, "armor": {"DR": 2}}
    orc |= {"weapon": {"skill": 12, "damage": "1d+3 cut"}}
    tactics = ("cautious", "reckless", "skirmisher")
    fighters = [hero | {"name": f"Hero {n}", "at": [2, 1 + 2 * n]} for n in range(4)]
    fighters += [
        orc | {"name": f"Orc {n}", "at": [10, 1 + n], "tactic": tactics[n % 3]} for n in range(7)
    ]
    path = folders.data_folder() / "party.json"
    path.write_text(
        json.dumps({"title": "Party", "map": f"{'.' * 14}\n" * 9, "fighters": fighters})
    )
    seconds = timed([TUTOR, "simulate", str(path), "--fights=1000", "--jobs=2", "--seed=1"])[0]
    report("1,000 fights of four against seven, on two cores", f"{seconds:.1f} s", seconds < 20)


def crowd(pairs: int) -> Path:
    """Two lines of swordsmen."""
    sword = {"skill": 13, "damage": "1d+2 cut"}
    fighters = [
        {"name": f"{side}{n}", "side": side, "at": [column, 2 * n], "weapon": sword}
        for n in range(pairs)
        for side, column in (("a", 2), ("b", 5))
    ]
    path = folders.data_folder() / f"crowd-{pairs}.json"
    path.write_text(
        json.dumps({"title": "Crowd", "map": "........\n" * 2 * pairs, "fighters": fighters})
    )
    return path


def growth() -> None:
    for what, runs in (
        ("fights", [("duel", f"--fights={n}") for n in (2000, 20_000)]),
        ("fighters", [(crowd(n), "--fights=40") for n in (5, 50)]),
    ):
        (small, low, few), (large, high, many) = (simulated(*flags) for flags in runs)
        figure = f"time x{large / small:.1f}, attacks x{many / few:.1f}, {low:.0f} to {high:.0f} MB"
        report(f"ten times the {what}", figure, high < 100 and large / small <= many / few)
    progress, found = Progress(print), []
    for count in (500, 4500):
        for n in range(count):
            progress.record("combined", "target", n % 3 > 0, ["defense.dodge", "defense.reach"])
        memory = timed([TUTOR, "progress"])[1]
        found.append(
            f"{median(to_first_prompt() for _ in range(11)) * 1000:.0f} ms, {memory:.0f} MB"
        )
    report("launch with 500, then 5,000 stored answers", "; ".join(found))
    memory = timed([sys.executable, __file__, "--fight", "goblins", "1", "odds"])[1]
    report("the goblin fight, asking the odds at every choice", f"{memory:.0f} MB", memory < 100)


def _coach(part: str) -> None:
    from scripts import benchmark_coach

    for finding in getattr(benchmark_coach, part)():
        report(*finding)


PARTS: dict[str, Callable[[], None]] = {
    **{part.__name__: part for part in (launch, answers, undo, simulate, party, growth, site)},
    **{part: partial(_coach, part) for part in ("shipped", "unseen", "solved")},
}

if __name__ == "__main__" and sys.argv[1] == "--fight":
    one_fight(*sys.argv[2:])
elif __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"GURPS_TUTOR_HOME": home, "TERM": "xterm"}
        for name in sys.argv[2:] or PARTS:
            PARTS[name]()
