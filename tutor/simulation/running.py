"""Sharing fights out among the cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool

from tutor.simulation.trial import Tally, play_out
from tutor.simulation.variants import Variant

Batch = tuple[int, range]
_WORK_IN_A_BATCH = 200
"""Fights times fighters squared: a batch is a fraction of a second, so Ctrl-C loses little."""
_shared: tuple[Sequence[Variant], int] = ((), 0)


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _start_worker(variants: Sequence[Variant], seed: int) -> None:
    global _shared
    _shared = variants, seed
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _played(batch: Batch) -> tuple[int, Tally]:
    (variants, seed), (which, numbers) = _shared, batch
    return which, play_out(variants[which].scenario, variants[which].rules, seed, numbers)


def _batches(variants: Sequence[Variant], fights: int) -> Iterator[Batch]:
    crowd = max(len(variant.scenario.world.fighters) for variant in variants)
    size = max(1, _WORK_IN_A_BATCH // crowd**2)
    for start in range(0, fights, size):
        for which in range(len(variants)):
            yield which, range(start, min(fights, start + size))


def run(
    variants: Sequence[Variant], fights: int, seed: int, jobs: int, report: Callable[[int], None]
) -> list[Tally]:
    """Play each variant, reporting the fights done. After Ctrl-C, those so far are returned."""
    tallies, batches = [Tally() for _ in variants], _batches(variants, fights)

    def gather(results: Iterator[tuple[int, Tally]]) -> None:
        for which, tally in results:
            # Swapped in whole, so that Ctrl-C can't leave half of a batch counted.
            tally.add(tallies[which])
            tallies[which] = tally
            report(sum(one.fights for one in tallies))

    try:
        if jobs == 1:
            gather(
                (n, play_out(variants[n].scenario, variants[n].rules, seed, r)) for n, r in batches
            )
        else:
            with Pool(jobs, _start_worker, (variants, seed)) as workers:
                gather(workers.imap(_played, batches))
    except KeyboardInterrupt:
        pass
    return tallies
