"""How well and how fast the coach plays."""

from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from statistics import mean

from scripts import coach_trials, solved_duel
from scripts.coach_trials import Pairing, Record

Finding = tuple[str, str, bool | None]
"""What was measured, its figure, and whether it met any target."""
_PLAIN_FIGHTS = 200
_SHIPPED_FIGHTS = 100
_UNSEEN_FIGHTS = 50
_BANDS = 10


def _tried(job: tuple[Pairing, int]) -> tuple[float, float, Record]:
    pairing, fights = job
    record = coach_trials.expert_record(pairing, fights)
    return coach_trials.best_plain(pairing, _PLAIN_FIGHTS), record.wins / fights, record


def _calibration(records: Sequence[Record]) -> Iterator[Finding]:
    forecasts = [one for record in records for fight in record.forecasts for one in fight]
    misses = [0.0] * _BANDS
    for one in forecasts:
        misses[min(_BANDS - 1, int(one.chance * _BANDS))] += one.chance - one.won
    pooled = 100 * sum(map(abs, misses)) / len(forecasts)
    yield "its chance against what happened, all fights pooled", f"{pooled:.1f} points", None
    each = (
        abs(mean(fight[0].chance - fight[0].won for fight in record.forecasts if fight))
        for record in records
        if any(record.forecasts)
    )
    yield "its opening chance against each fight's own wins", f"{100 * mean(each):.1f} points", None


def _set(name: str, pairings: Sequence[Pairing], fights: int) -> Iterator[Finding]:
    results = []
    with Pool() as workers:
        for plain, expert, record in workers.imap(_tried, [(one, fights) for one in pairings]):
            results.append((plain, expert, record))
            pace = 1000 * record.seconds / max(1, record.choices)
            figure = f"best plain {plain:.0%}, expert {expert:.0%}, {pace:.0f} ms a choice"
            met = expert >= plain and plain <= 0.75 if name == "shipped" else None
            yield f"  {record.pairing.fight}, {record.pairing.rules}", figure, met
    lead = 100 * mean(expert - plain for plain, expert, _ in results)
    yield f"{name} fights: the expert's lead", f"{lead:.1f} points", lead >= 20
    records = [record for *_, record in results]
    pace = 1000 * sum(one.seconds for one in records) / sum(one.choices for one in records)
    yield f"{name} fights: one core's time for a choice", f"{pace:.0f} ms", pace <= 50
    yield from _calibration(records)


def shipped() -> Iterator[Finding]:
    return _set("shipped", coach_trials.shipped("combined", "book"), _SHIPPED_FIGHTS)


def unseen() -> Iterator[Finding]:
    seeds = coach_trials.UNSEEN_SEEDS
    pairings = [Pairing(seed, "book" if seed % 2 else "combined") for seed in seeds]
    return _set("unseen", pairings, _UNSEEN_FIGHTS)


def solved() -> Iterator[Finding]:
    skills = (11, 13, 16)
    with Pool() as workers:
        for skill, chances in zip(skills, workers.map(solved_duel.solved, skills), strict=True):
            figure = "perfect {:.2%}, expert {:.2%}, cautious {:.2%}".format(*chances)
            yield (
                f"a solved duel, skill {skill} against 13",
                figure,
                chances[0] - chances[1] <= 0.02,
            )
