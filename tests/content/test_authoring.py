"""A GM's own files: starters, the data folder, validation, graphs and schemas."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.places import ROOT
from tutor.storage import file_kinds


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("kind", ["scenario", "lesson", "house", "fighter", "ruling"])
def test_a_starter_is_sound_works_as_advised_and_replaces_nothing(tutor, kind):
    advice = tutor("new", kind).text.split("gurps-tutor ")[-1]
    assert tutor("validate", f"my-{kind}.yaml").status == 0
    assert tutor(*advice.split(), typed=["1"]).status == 0
    Path(f"my-{kind}.yaml").write_text(
        "format: 2\n" + Path(f"my-{kind}.yaml").read_text().replace("format: 1", "")
    )
    assert "needs a newer gurps-tutor" in tutor("validate", f"my-{kind}.yaml").err
    assert "already exists" in tutor("new", kind).err


def test_files_in_the_data_folder_are_found_by_name(tutor, home):
    for kind, name in (
        ("lesson", "yard"),
        ("scenario", "ford"),
        ("house", "ours"),
        ("fighter", "me"),
    ):
        assert tutor("new", kind, name, "--mine").status == 0
    (home / "scenarios" / "broken.yaml").write_text("titel: x")
    assert "Your own" in tutor("learn", "--list").out
    assert "Lesson complete" in tutor("learn", "yard", "--demo").out
    listing = tutor("fight", "--list")
    assert (listing.status, "ford" in listing.out, "broken.yaml:1" in listing.err) == (
        0,
        True,
        True,
    )
    assert (
        "Thursday table rules"
        in tutor("fight", "ford", "--demo", "--rules", "ours", "--as", "me").out
    )


def test_validate_tells_the_kinds_apart(tutor, home):
    tutor("settings", "--rules", "book")
    tutor("fight", "duel", typed=["attack", "save game kept"])
    Path("typo.yaml").write_text("extnds: book\nrules: {}\ncite: Notes\nabout: Ours")
    run = tutor("validate", home / "settings.yaml", home / "saves", "typo.yaml")
    assert "a sound settings file" in run.text
    assert "a sound save file" in run.text
    assert (run.status, "Did you mean 'extends'?" in run.err) == (2, True)


def test_a_lessons_graph_keeps_its_names_as_text(tutor):
    tutor("new", "lesson")
    path = Path("my-lesson.yaml")
    path.write_text(path.read_text().replace("well done", 'a"; b --> c'))
    lines = tutor("validate", path, "--mermaid").out.splitlines()
    assert lines[:3] == ["flowchart TD", '  s0["the blow"]', '  s1["a#34;#59; b #62; c"]']
    assert {'  s0 -->|"defended"| s1', "  s0 --> s2", "  s2 --> finish"} <= set(lines)


def test_the_published_schemas_are_current_and_take_what_we_ship(untraced):
    checkers = {}
    for kind in file_kinds.FORMS:
        schema = json.loads((ROOT / "schemas" / f"{kind}.json").read_text("utf-8"))
        assert schema == json.loads(json.dumps(file_kinds.schema(kind))), "run scripts/regenerate"
        checkers[kind] = jsonschema.Draft202012Validator(schema)
    for folder in ("lessons", "scenarios", "tutor/starters"):
        for path in (ROOT / folder).glob("*.yaml"):
            data = json.loads(json.dumps(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)))
            assert not [
                e.message[-200:] for e in checkers[file_kinds.of(path)].iter_errors(data)
            ], path.name
    assert not checkers["fighter"].is_valid({"posture": "flying"})
    assert not checkers["fighter"].is_valid({"wepon": {}})


def test_a_lessons_mistakes_come_together_and_its_script_is_read(tutor):
    tutor("new", "lesson")
    lesson, fight = Path("my-lesson.yaml"), Path("my-lesson-fight.yaml")
    clean = (
        lesson.read_text()
        .replace("if: defended", "if: Defended")
        .replace("last:defense", "Last:Defence")
    )
    lesson.write_text(
        clean.replace("go: well done", "go: welldone").replace("[defense.parry]", "[parry]")
    )
    run = tutor("validate", lesson)
    assert "Did you mean 'well done'?" in run.err
    assert "defense.parry" in run.err
    lesson.write_text(clean)
    fight.write_text(
        fight.read_text()
        .replace("maneuver: attack", "maneuver: atack")
        .replace("damage: 3", "damage: 9")
    )
    run = tutor("validate", lesson)
    assert "Did you mean 'attack'?" in run.err
    assert "none of their weapons can roll 9" in run.err


def test_likely_slips_are_pointed_out_and_allowed(tutor):
    Path("me.yaml").write_text(
        "skills: {karatee: 9}\nweapon: {acc: 2, parry: 10}\nwildcards: {A!: 14}"
    )
    Path("ours.yaml").write_text("extends: book\nrules: {location.vitals: 3}")
    run = tutor("validate", "me.yaml", "ours.yaml")
    assert run.status == 0
    for doubt in (
        "mean 'karate'",
        "Give it a kind",
        "usually 0",
        "relative level",
        "Check its sign",
    ):
        assert doubt in run.text
