"""Simulation, against a duel that is solved here without the engine."""

import itertools
import json
import sys
from collections import Counter

import pytest
from msgspec.structs import astuple

from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.fights.loading import open_scenario
from tutor.simulation import intervals, running
from tutor.simulation.trial import play_out

TOTALS = Counter(map(sum, itertools.product(range(1, 7), repeat=3)))
DUEL = """
title: Fists
map: "...."
fighters:
  - {name: A, side: a, at: [1, 0], HP: 6, basic_speed: 6, basic_move: 0,
     weapon: {kind: unarmed, reach: 1, skill: 12, damage: 1d cr}}
  - {name: B, side: b, at: [2, 0], HP: 4, basic_speed: 5, basic_move: 0,
     weapon: {kind: unarmed, reach: 1, skill: 14, damage: 1d cr}}
"""


def at_most(total):
    return sum(n for rolled, n in TOTALS.items() if rolled <= total) / 216


def solved():
    """A's chance under the Sheet. Each attacks and parries, and is out of it at 0 HP.

    A 3 or 4 can't be parried. A 17 or 18 leaves the attacker at -2 to parry the reply.
    """
    skill, states = (12, 14), list(itertools.product(range(1, 7), range(1, 5), (0, 1), (0, 1)))
    value = dict.fromkeys(states, 0.5)
    for _ in range(200):
        for a, b, turn, shaky in states:
            parried = at_most(skill[1 - turn] // 2 + 3 - 2 * shaky)
            lands = at_most(4) + (at_most(skill[turn]) - at_most(4)) * (1 - parried)
            fumbles = 1 - at_most(16)
            after = [(a - die, b) if turn else (a, b - die) for die in range(1, 7)]
            hurt = sum(value.get((*hp, 1 - turn, 0), 1 - turn) for hp in after) / 6
            same = (
                fumbles * value[a, b, 1 - turn, 1]
                + (1 - lands - fumbles) * value[a, b, 1 - turn, 0]
            )
            value[a, b, turn, shaky] = lands * hurt + same
    return value[6, 4, 0, 0]


@pytest.fixture
def simulate(tutor):
    def run(*args):
        return json.loads(tutor("simulate", *args, "--seed", 1, "--json").out)

    return run


def test_a_simple_duel_comes_out_at_its_solved_value(simulate, tmp_path, untraced):
    (tmp_path / "fists.yaml").write_text(DUEL)
    found = simulate(tmp_path / "fists.yaml", "--rules", "simple", "--fights", 4000, "--jobs", 1)
    low, high = found["variants"][0]["wins"]["a"]["interval"]
    assert high - low < 0.032
    assert low < solved() < high


def test_the_result_is_the_same_on_any_number_of_cores(simulate):
    one, three = (simulate("duel", "--fights", 120, "--jobs", jobs) for jobs in (1, 3))
    assert one == three
    assert (one["fights"], one["interrupted"]) == (120, False)
    assert sum(one["variants"][0]["rounds"].values()) == 120


@pytest.mark.parametrize(("count", "of"), [(81, 263), (1, 29), (19, 20)])
def test_an_interval_ends_where_the_count_is_1_96_deviations_away(count, of):
    for end in astuple(intervals.share(count, of))[1:]:
        assert abs(count - of * end) / (of * end * (1 - end)) ** 0.5 == pytest.approx(1.96, 1e-4)


def test_a_difference_has_about_the_usual_interval():
    change = intervals.gain(intervals.share(4000, 10_000), intervals.share(5000, 10_000))
    half = 1.96 * ((0.4 * 0.6 + 0.5 * 0.5) / 10_000) ** 0.5
    assert astuple(change) == pytest.approx((0.1, 0.1 - half, 0.1 + half), abs=1e-4)


def test_variants_change_only_what_they_name(simulate, tutor, tmp_path):
    (tmp_path / "me.yaml").write_text("name: Me\nweapon: {skill: 18, damage: 3d cut}")
    changes = ("foes=3", "tactic=rival reckless", "rules=book", f"as={tmp_path / 'me.yaml'}")
    flags = [word for change in changes for word in ("--vs", change)]
    both = simulate("duel", "--fights", 5, "--jobs", 1, *flags)
    plain, other = both["variants"]
    assert both["fights"] == 10
    assert plain | {"label": ""} == simulate("duel", "--fights", 5, "--jobs", 1)["variants"][0] | {
        "label": ""
    }
    assert other["rules"] == "book"
    assert [(one["name"], one["tactic"]) for one in other["fighters"]] == [
        ("Me", "cautious"),
        ("Corvin", "reckless"),
        ("Corvin 2", "reckless"),
        ("Corvin 3", "reckless"),
    ]
    run = tutor(
        "simulate", "three-on-one", "--fights", 6, "--jobs", 1, "--vs", "foes=1", "--seed", 1
    )
    assert "(foes 1), your chance of meeting the goal changes by +" in run.text
    assert max(map(len, run.out.splitlines())) < 80


def test_stalemates_are_capped_and_counted(simulate, tmp_path):
    (tmp_path / "padded.yaml").write_text(DUEL.replace("HP:", "armor: {DR: 9}, HP:"))
    found = simulate(tmp_path / "padded.yaml", "--rules", "simple", "--fights", 2, "--jobs", 1)[
        "variants"
    ][0]
    assert (found["stalemates"], found["rounds"]) == (2, {"60": 2})


def test_an_interrupted_run_reports_whole_batches(simulate, monkeypatch):
    real, calls = running.play_out, itertools.count()

    def interrupted(*args):
        if next(calls) == 1:
            raise KeyboardInterrupt
        return real(*args)

    monkeypatch.setattr(running, "play_out", interrupted)
    found = simulate("duel", "--jobs", 1)
    assert found["interrupted"]
    assert 0 < found["fights"] == sum(found["variants"][0]["rounds"].values()) < 1000


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
def test_ctrl_c_at_the_progress_bar_reports_what_has_run():
    from tests.terminal.test_terminal import finish, spawn

    child = spawn("simulate", "duel", "--fights", "100000000", "--jobs", "2")
    child.expect("Ctrl-C stops")
    child.sendintr()
    screen = finish(child)
    assert "Who wins" in screen
    assert "Stopped early" in screen


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--fights", "0"], "1 or more"),
        (["--vs", "tactik=reckless"], "Did you mean 'tactic'"),
        (["--tactic", "rekless"], "Did you mean 'reckless'"),
        (["--tactic", "Corvn=reckless"], "Did you mean 'Corvin'"),
        (["--foes", "60"], "no room"),
    ],
)
def test_wrong_flags_name_the_cause(tutor, flags, why):
    run = tutor("simulate", "duel", *flags)
    assert (run.status, why in run.err) == (2, True)


@pytest.mark.parametrize("name", rulebooks.NAMES)
def test_the_engine_accepts_all_that_the_tactics_choose_unchecked(name, untraced):
    rules = rulebooks.load(name)
    for path in folders.shipped("scenarios").values():
        if (scenario := open_scenario(path, rules)).form.listed and path.stem != "rematch":
            assert play_out(scenario, rules, 1, range(2), checked=True) == play_out(
                scenario, rules, 1, range(2)
            )


def test_yielding_and_fleeing_are_told_apart_and_can_be_forbidden(tutor, untraced):
    words = ("gunfight", "--foes", 3, "--fights", 40, "--jobs", 1, "--seed", 1, "--json")
    run = tutor("simulate", *words, "--vs", "to-the-end=everyone")
    merciful, grim = (one["fighters"] for one in json.loads(run.out)["variants"])
    assert merciful[0]["yielded"]["count"] > 0
    for one in merciful:
        assert one["left"]["count"] == one["yielded"]["count"] + one["fled"]["count"]
    assert [one["left"]["count"] for one in grim] == [0] * len(grim)
    assert grim[0]["down"]["count"] > merciful[0]["down"]["count"]
    wrong = tutor("simulate", "duel", "--to-the-end", "nobody")
    assert (wrong.status, "everyone" in wrong.err) == (2, True)
