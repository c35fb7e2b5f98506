"""A GM packs a table, players join it and report, and the GM sees who is ready."""

import json
import shutil
import zlib
from base64 import urlsafe_b64encode

import pytest
import yaml

from tutor.content import folders
from tutor.storage.progress import Progress
from tutor.storage.settings import load_settings
from tutor.tables import pack, parcels

HOUSE = "name: Ours\nextends: book\nrules: {defense.retreat.dodge: 5}\n"
HERO = "name: Ann\nDX: 13\nweapon: {name: sword, skill: 14, damage: 1d+2 cut}\n"
FIGHT = """
title: The Bridge
map: "......"
fighters:
  - {sheet: ann.yaml, side: us, at: [1, 0]}
  - {sheet: foes/orc.txt, side: them, at: [4, 0]}
"""
ORC = "Orc\nST 12; DX 11; IQ 9; HT 11.\nDodge 8; Parry 9.\nAxe (12): 1d+3 cutting.\n"


@pytest.fixture
def folder(tmp_path):
    (found := tmp_path / "gm").joinpath("foes").mkdir(parents=True)
    cover = (
        "name: Tuesday\nrules: ours.yaml\nnote: Bring dice.\ncharacters: ann\npractice: [bridge]\n"
    )
    files = {"table.yaml": cover, "ours.yaml": HOUSE, "ann.yaml": HERO, "bridge.yaml": FIGHT}
    for name, text in (files | {"foes/orc.txt": ORC}).items():
        (found / name).write_text(text)
    return found


@pytest.fixture
def packed(tutor, folder, tmp_path):
    def run(name="table.json"):
        done = tutor("pack", folder, "--out", tmp_path / name)
        assert done.status == 0, done.err
        return tmp_path / name

    return run


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def status(tutor, *more):
    return json.loads(tutor("progress", "--json", *more).out)


def test_a_player_who_joins_has_the_rules_the_character_and_the_fight(tutor, packed, folder):
    file = packed()
    shutil.rmtree(folder)
    text = tutor("join", file, "--as", "Ann").text
    assert "You are at Tuesday, and play by the Ours rules. Bring dice." in text
    assert "gurps-tutor fight bridge --as ann" in text
    assert (status(tutor)["rules"], load_settings().character) == ("Ours", "ann")
    assert "figure 5" in tutor("rule", "defense.retreat.dodge").text
    fight = tutor("fight", "bridge", "--seed", 1, typed=["sheet orc"]).text
    assert "The Bridge Ours rules" in fight
    assert "1d+3 cut" in fight


def test_a_tables_fight_is_not_played_by_other_rules_without_a_word(tutor, packed):
    tutor("join", packed())
    warning = "Tuesday wrote this for the Ours rules, and these are simple."
    assert warning in tutor("fight", "bridge", "--rules", "simple").text
    assert "wrote this for" not in tutor("fight", "bridge").text


def test_a_lesson_comes_with_its_own_fight(tutor, packed, folder, monkeypatch):
    monkeypatch.chdir(folder)
    tutor("new", "lesson", "ours-first")
    tutor("join", packed())
    monkeypatch.chdir(folder.parent)
    assert "Lesson complete" in tutor("learn", "ours-first", "--demo").text


def test_joining_replaces_nothing_of_the_players(tutor, packed, home):
    mine = {
        "houses/ours.yaml": "name: Mine\nextends: simple\n",
        "sheets/ann.yaml": "name: My Ann\n",
    }
    for name, text in mine.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(text)
    tutor("join", packed(), "--as", "ann")
    assert all((home / name).read_text() == text for name, text in mine.items())
    assert (status(tutor)["rules"], status(tutor, "--rules", "ours")["rules"]) == ("Ours", "Mine")
    assert load_settings().character == "table-ann"
    assert "You are Ann." in tutor("fight", "bridge").text


def test_a_player_can_be_at_several_tables_and_leave_one(tutor, packed, folder):
    tutor("join", packed(), "--as", "ann")
    (folder / "table.yaml").write_text("name: Friday\nrules: simple\n")
    tutor("join", packed("friday.json"))
    assert (status(tutor)["rules"], load_settings().character) == ("simple", None)
    assert tutor("join").text == "Friday, in use: the simple rules Tuesday: the Ours rules"
    tutor("join", "tuesday")
    assert status(tutor)["rules"] == "Ours"
    tutor("join", "tuesday", "--leave")
    assert (status(tutor)["rules"], tutor("fight", "bridge").status) == ("book", 2)


def test_a_newer_pack_keeps_progress_and_character_even_if_the_house_is_renamed(
    tutor, packed, folder
):
    tutor("join", packed(), "--as", "ann")
    Progress(print).finish("Ours", "ready-check")
    edit(folder / "ours.yaml", "Ours", "Ours, second edition")
    assert "takes the place of the earlier pack" in tutor("join", packed()).text
    assert (status(tutor)["rules"], status(tutor)["ready"]) == ("Ours, second edition", True)
    assert load_settings().character == "ann"


def test_being_ready_at_one_table_is_not_being_ready_under_a_namesake(tutor, packed, folder):
    tutor("join", packed())
    Progress(print).finish("Ours", "ready-check")
    edit(folder / "table.yaml", "Tuesday", "Friday")
    edit(folder / "ours.yaml", "book", "primer")
    tutor("join", packed())
    assert (status(tutor)["rules"], status(tutor)["ready"]) == ("Ours at Friday", False)
    tutor("join", "tuesday", "--leave")
    tutor("join", packed())
    assert (status(tutor)["rules"], status(tutor)["ready"]) == ("Ours at Friday", False)


@pytest.mark.parametrize("name", ["Zoë's\u00a0table", "👨\u200d💻", "火曜日"])
def test_a_table_can_have_any_name(tutor, packed, folder, home, name):
    (folder / "table.yaml").write_text(f"name: {name}\nrules: book\n", "utf-8")
    assert tutor("join", packed()).status == 0
    assert all(path.name.isascii() for path in (home / "tables").iterdir())


def test_each_table_remembers_the_character_and_says_if_it_goes(tutor, packed, folder):
    edit(folder / "ann.yaml", "Ann", "Ann Oakes")
    tutor("join", packed(), "--as", "ann oakes")
    edit(folder / "table.yaml", "Tuesday", "Friday")
    tutor("join", packed())
    assert load_settings().character is None
    tutor("join", "tuesday")
    assert load_settings().character == "ann"
    (folder / "table.yaml").write_text("name: Tuesday\nrules: book\ncharacters: [orc]\n")
    assert "Your character, ann, is no longer in it." in tutor("join", packed()).text


def test_an_older_pack_says_that_it_is(tutor, packed):
    old = json.loads(packed("old.json").read_text()) | {"written": "2020-01-01T00:00:00+00:00"}
    tutor("join", file := packed())
    file.write_text(json.dumps(old))
    assert "older than the one that it replaces" in tutor("join", file).text


def test_what_is_different_can_be_set_as_practice(tutor, packed, folder):
    edit(folder / "table.yaml", "[bridge]", "[differences]")
    assert "To practice: gurps-tutor learn differences" in tutor("join", packed()).text


def test_the_wrong_kind_of_thing_is_named(tutor, packed, folder, tmp_path):
    tutor("progress", "--export", report := tmp_path / "report.json")
    assert "is a player's report, and not a table" in tutor("join", report).err
    assert "is a table, and not a player's report" in tutor("party", packed()).err
    assert "is a folder" in tutor("join", folder).err


def test_a_link_holds_what_the_file_does(tutor, packed):
    given = pack.read(packed())
    part = parcels.link_part(given)
    assert parcels.from_link(part, pack.Pack, "") == given
    assert "You are at Tuesday" in tutor("join", f"https://example.org/#/join/{part}").text
    assert "cut short" in tutor("join", f"https://example.org/#/join/{part[:-9]}").err
    bomb = urlsafe_b64encode(zlib.compress(b" " * 4_000_000, 9)).decode()
    assert "more than the limit of 1,000,000 bytes" in tutor("join", f"#/join/{bomb}").err


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("table.yaml", "ours.yaml", "boko", "table.yaml:2: rules:"),
        ("table.yaml", "[bridge]", "[brigde]", "Did you mean 'bridge'"),
        ("table.yaml", "characters: ann", "characters: bob", "'bob'"),
        ("bridge.yaml", "[4, 0]", "[40, 0]", "bridge.yaml:6:"),
        ("bridge.yaml", "foes/orc.txt", "../outside.yaml", "can name nothing outside itself"),
    ],
)
def test_pack_names_a_mistake_and_writes_nothing(tutor, folder, tmp_path, name, old, new, told):
    (tmp_path / "outside.yaml").write_text(HERO.replace("Ann", "Zed"))
    edit(folder / name, old, new)
    run = tutor("pack", folder, "--out", tmp_path / "out.json")
    assert (run.status, told in run.err, (tmp_path / "out.json").exists()) == (2, True, False)


def test_pack_says_what_it_leaves_out_and_overwrites_only_a_pack(tutor, packed, folder):
    (folder / "map.png").write_bytes(b"\x89PNG")
    packed(folder / "table.json")
    again = tutor("pack", folder, "--out", folder / "table.json")
    assert (again.status, again.err.count("is left out"), "map.png" in again.err) == (0, 1, True)
    assert tutor("pack", folder, "--out", folder / "ann.yaml").status == 2
    assert (folder / "ann.yaml").read_text() == HERO


def test_the_starter_packs(tutor, tmp_path):
    tutor("new", "table", tmp_path / "ours")
    assert "a sound table file" in tutor("validate", tmp_path / "ours").text
    assert tutor("pack", tmp_path / "ours", "--out", tmp_path / "t.json").status == 0


def _fighter(data):
    return data["files"]["scenarios"]["bridge"]["fighters"][0]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda data, secret: _fighter(data).update(sheet=secret), "nothing outside itself"),
        (
            lambda data, _: _fighter(data).update(sheet="../../../sheets/mine.yaml"),
            "nothing outside",
        ),
        (lambda data, _: _fighter(data).update(sheet="mine"), "nothing outside itself"),
        (lambda data, secret: data.update(rules=secret[-55:]), "nothing outside itself"),
        (lambda data, secret: data["files"]["houses"]["ours"].update(extends=secret), "outside"),
        (lambda data, _: data["files"]["sheets"].update({"../../x": {}}), "can't name a file"),
        (lambda data, _: data["files"].update(settings={}), "is damaged"),
        (lambda data, _: data.update(viewer="rm"), "is damaged"),
        (lambda data, _: data.update(name="a\x1b[2Jb"), "plain text"),
        (lambda data, _: data.update(note="\ud800"), "is damaged"),
        (lambda data, _: data.update(format=2), "needs a newer gurps-tutor"),
        (lambda data, _: data.update(note=" " * 1_000_001), "larger than the limit"),
    ],
)
def test_a_pack_is_only_data(tutor, packed, home, change, told):
    data = json.loads((file := packed()).read_text())
    (home / "sheets").mkdir(parents=True)
    (secret := home / "sheets" / "mine.yaml").write_text(HERO)
    change(data, str(secret))
    file.write_text(json.dumps(data))
    run = tutor("join", file)
    assert (run.status, told in run.err) == (2, True), run.err
    assert (folders.current_table(), load_settings().rules) == (None, None)
    assert [path for path in home.rglob("*") if path.is_file()] == [secret]


def test_a_bad_pack_leaves_the_earlier_one_in_place(tutor, packed):
    tutor("join", file := packed())
    data = json.loads(file.read_text())
    data["files"]["houses"]["ours"] = yaml.safe_load("extends: nothing")
    file.write_text(json.dumps(data))
    assert (tutor("join", file).status, status(tutor)["rules"]) == (2, "Ours")


@pytest.fixture
def reported(tutor, tmp_path):
    def run(name, ready, *wrong):
        progress = Progress(print, name)
        for rule in wrong:
            progress.record("book", "target", False, [rule])
        if ready:
            progress.finish("book", "ready-check")
        path = tmp_path / f"{name}.json"
        return path, tutor("progress", "--rules", "book", "--profile", name, "--export", path)

    return run


def test_a_player_sees_all_that_their_report_holds(reported):
    path, run = reported("ann", False, "defense.side", "defense.side")
    held = json.loads(path.read_text())
    assert set(held) == {
        *("kind", "format", "name", "table", "rules", "written", "ready"),
        *("lessons_done", "lessons", "answers", "correct", "weak"),
    }
    [weak] = held["weak"]
    assert f"0 of {held['lessons']} lessons before the check Answers 0 right of 2" in run.text
    assert f"Missed {weak['name']} (2)" in run.text


def test_a_rule_that_has_since_been_learned_is_not_reported(reported):
    progress = Progress(print, "ann")
    for right in (False, *[True] * 8):
        progress.record("book", "target", right, ["defense.side"])
    assert json.loads(reported("ann", False)[0].read_text())["weak"] == []


def test_the_party_shows_who_is_ready_and_the_three_rules_most_missed(tutor, reported):
    shared, often, rare = "defense.retreat.dodge", "defense.side", "defense.stunned"
    files = [
        reported("ann", True, shared, *[often] * 5, rare)[0],
        reported("bob", False, shared, *["defense.parry"] * 2)[0],
    ]
    lines = map(json.loads, tutor("party", *files, "--json").out.splitlines())
    assert [(one["name"], one["ready"]) for one in lines] == [("ann", True), ("bob", False)]
    text, _, topics = tutor("party", *files).text.partition("Go over at the table")
    assert "1 of 2 ready ann: passed the readiness check" in text
    assert "1 Retreating dodge, for ann, bob. B377" in topics
    assert topics.index(", for ann.") < topics.index("3 Parry, for bob.")
    assert "tunned" not in topics


def test_only_a_players_latest_report_counts_and_a_bad_one_is_named(tutor, reported, tmp_path):
    new = reported("ann", True)[0]
    old = tmp_path / "old.json"
    old.write_text(
        json.dumps(json.loads(new.read_text()) | {"ready": False, "written": "2001-01-01T"})
    )
    run = tutor("party", new, old, "--json")
    assert (json.loads(run.out)["ready"], "only the latest" in run.err) == (True, True)
    old.write_text("{}")
    assert "old.json: isn't a player's report" in tutor("party", new, old).err
