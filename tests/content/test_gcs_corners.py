"""What GCS writes in words of its own, in another language, or not at all."""

import json

import pytest

from tests.content.test_gcs import (
    attributes,
    dr,
    fighter,
    fists,
    hero,
    human,
    item,
    melee,
    path,
    ranged,
    read,
    said,
    skill,
    weapons,
)

__all__ = ["path", "read"]


@pytest.mark.parametrize(
    ("key", "stopped"),
    [
        ("piercing and cutting", {"pi", "pi+", "cut"}),
        ("non-crushing damage type", {"pi", "pi+", "cut", "imp"}),
        ("Cutting, Impaling", {"cut", "imp"}),
        ("all except large piercing", {"pi", "cut", "imp", "cr"}),
        ("dragons", set()),
    ],
)
def test_dr_against_some_types(read, key, stopped):
    imported = read(settings=human(torso={"all": 1, key: 3}))
    for kind in ("pi", "pi+", "cut", "imp", "cr"):
        assert dr(fighter(imported), "torso", kind) == 1 + 3 * (kind in stopped)
    assert said(imported, "dragons") == (not stopped)


@pytest.mark.parametrize(("arc", "injury"), [("front", (9 - 5) * 3 // 2), ("side", 9 * 3 // 2)])
def test_frontal_dr(read, path, tutor, arc, injury):
    read(settings=human(torso={"all": 0, "frontal": 5}))
    run = tutor(
        "check",
        "--json",
        "--rules",
        "book",
        "--defender",
        path,
        "--damage",
        "9 cut",
        "--attack",
        arc,
    )
    assert json.loads(run.out)["damage"]["injury"] == injury


def test_a_basic_lift_halved_at_the_sheets_own_threshold(read):
    pack = item("Pack", calc={"extended_weight": "25 lb"})
    tired = attributes(fp={"value": 12, "current": 4})
    assert (
        "encumbrance"
        not in read(attributes=tired, equipment=[pack], calc={"basic_lift": "7.2 lb"}).data
    )


@pytest.mark.parametrize(("specialty", "kind"), [("Pistol", "tbb"), ("Projector", "burn")])
def test_a_laser_is_a_tight_beam(read, specialty, kind):
    mode = ranged("Beam Weapons", "3d(2) burn")
    mode["defaults"][0]["specialization"] = specialty
    assert weapons(read(equipment=[item("Ray", mode)]))["ray"]["damage"] == f"3d(2) {kind}"


def test_a_placeholder_is_filled_from_the_weapons_owner(read):
    mode = ranged("Innate Attack", "2d burn", usage="@Kind@")
    mode["defaults"][0]["specialization"] = "@Kind@"
    trait = {"id": "t2", "name": "Fire", "replacements": {"Kind": "Beam"}, "weapons": [mode]}
    imported = read(traits=[trait], skills=[skill("Innate Attack", 13, specialization="Beam")])
    assert "trained" not in weapons(imported)["fire"]
    assert weapons(imported)["fire"]["kind"] == "innate"


def test_a_kick_and_a_bow_are_known_by_their_shape(read):
    thrust, awkward = {"st": "thr", "type": "cr"}, [{"type": "dx", "modifier": -2}]
    kick = melee("Tritt", "1d-1 cr", 10, None, reach="C,1", defaults=awkward) | {"damage": thrust}
    bow = ranged("Bogen", shots="1(2)") | {"damage": {"st": "thr"}}
    imported = read(
        traits=[{"id": "t1", "name": "Tritt", "weapons": [kick]}], equipment=[item("Bogen", bow)]
    )
    assert {name: one["kind"] for name, one in weapons(imported).items()} == {
        "tritt": "kick",
        "bogen": "bow",
    }


def test_a_fencers_load_is_not_counted_twice(read):
    rapier = item(
        "Rapier", melee("Thrust", "1d imp", parry="10F"), calc={"extended_weight": "40 lb"}
    )
    assert read(equipment=[rapier]).data["skills_count_load"]


def test_what_is_left_out_is_named_wherever_the_sheet_is_used(read, path, tutor):
    flight = {"id": "t2", "name": "Flight", "modifiers": [{"id": "m1", "name": "Winged"}]}
    others = [{"id": "t3", "name": f"Knack {n}"} for n in range(12)]
    rank = {"id": "t4", "name": "Status", "tags": ["Social"]}
    read(traits=[fists(), *others, flight, rank])
    scenario = path.with_name("fight.yaml")
    cast = [
        {"name": "Ann", "side": "a", "at": [0, 0]},
        {"sheet": path.name, "side": "b", "at": [1, 0]},
    ]
    scenario.write_text(json.dumps({"title": "T", "map": "..", "fighters": cast}))
    blow = ("check", "--defender", path, "--damage", "9 pi")
    as_json = [("sheet", path), blow, ("drill", "--as", path, "--count", 1)]
    as_json += [
        ("simulate", scenario, "--fights", 1),
        ("simulate", "duel", "--fights", 1, "--as", path),
    ]
    as_text = [*as_json, (*blow, "--compare"), (*blow, "--markdown"), ("fight", scenario)]
    for command in (*as_text, ("fight", "duel", "--as", path)):
        text = tutor(*command).text
        assert "Knack 11, Flight (Winged)." in text, command
        assert "Status" not in text
    for command in as_json:
        found = json.loads(tutor(*command, "--json").out)
        assert "Winged" in found.get("variants", [found])[0]["left_out"][0]
    assert "Winged" in tutor("handout", "--as", path).err


@pytest.mark.parametrize("name", ["me.gcs.json", "me.json", "me.gcs.txt", "me"])
def test_a_renamed_sheet_loads(tutor, tmp_path, name):
    (tmp_path / name).write_text(json.dumps(hero()))
    assert json.loads(tutor("sheet", tmp_path / name, "--json").out)["name"] == "Zoë"


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (hero(id="C1", attributes=[{"attr_id": "st", "adj": 0}]), "save it once.\n"),
        ({"type": "character", "system": {"attributes": {}}, "items": []}, "Foundry VTT actor"),
    ],
)
def test_what_cannot_be_read_says_what_it_is(tutor, tmp_path, data, advice):
    (tmp_path / "me.json").write_text(json.dumps(data))
    assert advice in tutor("sheet", tmp_path / "me.json").err


def test_answers_that_cannot_be_kept_are_not_called_kept(read, path, tutor, home):
    read()
    home.write_text("not a folder")
    text = tutor("sheet", path, "--rules", "book", typed=["1"]).text
    assert ("can't be kept" in text, "Kept for" in text) == (True, False)
