"""gurps-tutor fight: scenarios, real dice, folded turns, and saves."""

import json
import random
import shutil

import pytest

from tests.places import DATA
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.storage import saves

DUEL = folders.find("scenario", "duel")
TO_A_DEFENSE = ["attack", "10", "14", "3", "aod dodge", "9"]
"""With real dice under `book`: Maren hits for 6, and a round later Corvin is on target."""


@pytest.fixture
def duel(tutor):
    def run(*typed, path="duel", dice="all"):
        return tutor("fight", path, "--rules", "book", "--seed", 5, "--dice", dice, typed=typed)

    return run


def test_at_least_ten_scenarios_each_with_a_goal_and_a_debrief(tutor, untraced):
    listing = [json.loads(line) for line in tutor("fight", "--list", "--json").out.splitlines()]
    assert len(listing) >= 10
    for number, entry in enumerate(listing):
        run = tutor("fight", entry["id"], "--demo", "--rules", rulebooks.NAMES[number % 4])
        assert entry["goal"] in run.text
        assert len(run.text.split("your goal.")[1]) > 40, entry["id"]
        assert max(map(len, run.out.splitlines())) < 80
    assert "duel Two swords" in tutor("fight", "--list").text


def test_real_dice_are_asked_for_and_checked(veteran, duel):
    text = duel("attack", "19", "seven", "2 3", "7 7 7", "hint", "4+3+3", dice="mine").text
    for reply in (
        "Maren rolls 3d to hit. Type the total",
        "3d can only come to between 3 and 18",
        "Expected a total such as 10",
        "you gave 2 dice",
        "A die shows 1 to 6",
        "Maren rolls 4+3+3 = 10: success by 4",
    ):
        assert reply in text
    assert "Corvin rolls 3d" not in text
    assert text.count("Skill with broadsword") == 1 + text.count("Corvin attacks")


def test_only_an_owner_of_the_critical_tables_is_asked(duel, tutor):
    assert "commonest result stands: normal damage" in duel("attack", "3", "10").text
    tutor("settings", "--critical-tables", "yes")
    text = duel("attack", "3", "10", "double", "1").text
    assert "What does row 10 of the Critical Hit Table do?" in text
    assert "Critical hit: double damage +4" in text  # 1d+3, doubled


def test_the_end_offers_a_way_back(duel):
    text = duel("surrender", "hint", "undo", "flee", "").text
    assert text.count("You didn't meet your goal.") == 2
    assert "Maren leaves the map" in text


@pytest.mark.usefixtures("untraced")
def test_other_peoples_turns_take_a_line_each_until_why_opens_them(tutor):
    typed = ["aod double", "take it", "take it", "take it", "stay"] * 4
    folded = tutor("fight", "goblins", "--rules", "book", "--seed", 1, typed=typed).out
    exchanges = [line for line in folded.splitlines() if " attacks " in line and ": " in line]
    assert exchanges
    attacker, victim = exchanges[0].split(":")[0].strip().split(" attacks ")
    assert f"{attacker} attacks {victim} with the" not in folded
    typed = [word for choice in typed for word in ("why", choice)]
    opened = tutor("fight", "goblins", "--rules", "book", "--seed", 1, typed=typed).out
    assert f"{attacker} attacks {victim} with the" in opened


@pytest.mark.parametrize("name", [n for n in folders.shipped("scenarios") if "lesson-" not in n])
def test_no_typing_breaks_a_fight(tutor, name, untraced):
    pick = random.Random(name)
    # The coach takes most of the time, so it sits in on only some.
    tutor("settings", "--coach", "yes" if name in ("duel", "archer", "bodyguard") else "no")
    words = "attack aod move away behind toward dodge parry retreat boost hinder nudge critical "
    words += (
        "effect save ready grip draw wait stop leg face east then facing burst 1 2 3 7 why not "
    )
    words += "undo sheet hint menu back drop prone crouch kneel aim braced detail roll map ? \u00b2"
    typed = [
        pick.choice(["1", "1", str(pick.randint(1, 14)), " ".join(pick.sample(words.split(), n))])
        for n in pick.choices((1, 2, 3), k=60)
    ]
    run = tutor("fight", name, "--rules", pick.choice(rulebooks.NAMES), "--seed", 1, typed=typed)
    assert (run.status, run.err) == (0, "")


def test_a_save_resumes_in_mid_attack_with_its_undo(duel, tutor):
    assert "gurps-tutor fight --resume mine" in duel(*TO_A_DEFENSE, "save game mine").text
    text = tutor("fight", "--resume", "mine", typed=["sheet corvin", "undo all"]).text
    assert "How do you defend against Corvin?" in text
    assert "Hit Points 6/12" in text
    assert f"Taken back: {len(TO_A_DEFENSE)} choices" in text
    assert "can't be undone" not in text


def test_a_resumed_fight_goes_on_exactly_as_it_would_have(duel, tutor):
    rest = ["1", "1", "1", "1", "1", "1"]
    straight = duel("attack", "save game", *rest, dice="tutor").text.split("--resume duel-book-5")[
        1
    ]
    duel("attack", dice="tutor")
    resumed = tutor("fight", "--resume", typed=rest).text
    assert straight[straight.index("> 1") :].startswith(resumed[resumed.index("> 1") :][:600])


def test_a_save_outlives_its_scenario_file_and_keeps_its_own_figures(duel, tutor, tmp_path):
    copy = shutil.copy(DUEL, tmp_path / "mine.yaml")
    duel(*TO_A_DEFENSE, "save kept", path=copy)
    copy.unlink()
    edit(saves.path_for("kept"), lambda data: set_figure(data, "defense.retreat.dodge", 7))
    assert "Retreat +7" in tutor("fight", "--resume", "kept", typed=["why dodge retreat"]).text


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


def set_figure(data, id, value):
    next(rule for rule in data["rulebook"]["rules"] if rule["id"] == id)["value"] = value


@pytest.mark.parametrize(
    "change",
    [
        lambda data: set_figure(data, "wound.cutting", 1),
        lambda data: data["answers"].insert(1, {"yes": True}),
    ],
    ids=["another result", "an answer that no longer fits"],
)
def test_a_replay_that_diverges_resumes_from_the_state(duel, tutor, change):
    duel(*TO_A_DEFENSE, "save kept")
    edit(saves.path_for("kept"), change)
    typed = ["sheet corvin", "undo", "parry", "save again"]
    text = tutor("fight", "--resume", "kept", typed=typed).text
    assert "the choices before that can't be undone" in text
    assert "Hit Points 6/12" in text
    assert "no choice to take back" in text
    again = tutor("fight", "--resume", "again", typed=["undo"]).text
    assert "can't be undone" not in again
    assert "Taken back: 1 choice" in again


def test_a_save_in_the_first_format_still_opens_whole(tutor):
    run = tutor(
        "fight", "--resume", DATA / "save-format-1.json", typed=["sheet corvin", "undo all"]
    )
    assert "Hit Points 6/12" in run.text
    assert "Taken back: 6 choices" in run.text


def test_saving_never_replaces_anything_else(duel, tutor, tmp_path):
    precious = tmp_path / "notes.json"
    precious.write_text("my notes")
    assert "already holds something else" in duel(f"save game {precious}").text
    assert precious.read_text() == "my notes"
    duel("save mine")
    assert "Not saved" in tutor("fight", "archer", typed=["save mine"]).text


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda data: data.update(format=99), "needs a newer gurps-tutor"),
        (lambda data: data.pop("state"), "missing required field `state`"),
        (lambda data: data["state"]["turn_start"].update(queue=[9]), "doesn't hold together"),
    ],
)
def test_a_damaged_save_says_so(duel, tutor, change, complaint):
    duel(*TO_A_DEFENSE, "save kept")
    edit(saves.path_for("kept"), change)
    run = tutor("fight", "--resume", "kept")
    assert run.status == 2
    assert complaint in run.err


def test_resuming_what_is_not_there(duel, tutor):
    assert "there is no saved fight" in tutor("fight", "--resume").err
    duel("save mine")
    assert "Did you mean 'mine'?" in tutor("fight", "--resume", "mien").err
    assert "isn't a saved fight" in tutor("fight", "--resume", DUEL).err


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("at: [5, 2]", "at: [50, 2]", "[50, 2] is off the map"),
        ("name: Corvin", "name: maren", "two fighters are named"),
        ("side: rival", "side: you", "fighters on two sides"),
        ("map: |\n  .", "map: |\n  T", "'T' isn't a map mark"),
        ("side: rival", "side: rival\n    hunts: Marin", "Did you mean 'Maren'?"),
        ("side: rival", "side: rival\n    tactic: sly", "The choices are: reckless"),
        ("side: rival", "side: rival\n    facing: up", "there is no direction 'up'"),
        ("has injury.shock", "has injury.shok", "Did you mean 'injury.shock'?"),
        ("fighters:", "script: {a: {Maren: {dice: {attack: 2}}}}\nfighters:", "takes 3d"),
    ],
)
def test_a_faulty_scenario_names_the_cause(duel, tmp_path, old, new, complaint):
    path = tmp_path / "mine.yaml"
    path.write_text(DUEL.read_text().replace(old, new))
    run = duel(path=path)
    assert (run.status, run.out) == (2, "")
    assert complaint in run.err
