"""The guided check, its flags, and what it saves. Figures are worked by hand from the sources."""

import json

import pytest
import yaml

from tutor.content.rules import rulebooks
from tutor.rulings.case import Case
from tutor.rulings.facts import FACTS

TO_AN_INJURY = [
    "",
    "14",
    "arm",
    "9",
    "",
    "dodge retreat",
    "6",
    "14",
    "2d cut",
    "5",
    "2",
    "12",
    "12",
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ruling(tutor, *flags):
    return json.loads(tutor("check", "--json", *flags).out)


def test_it_asks_only_what_matters(tutor):
    missed = tutor("check", typed=["", "10", "", "15"]).text
    assert "A miss." in missed
    assert "Which defense" not in missed
    stopped = tutor("check", typed=["", "", "", "9", "", "parry", "", "8"]).text
    assert "defends in time" in stopped
    assert "Basic Speed?" not in stopped
    assert "DR at" not in stopped
    armored = tutor("check", "--rules", "simple", typed=["3 crushing", "4"]).text
    assert "takes no injury" in armored
    assert "HP?" not in armored


def test_a_change_shows_what_it_changes_and_can_be_taken_back(tutor):
    text = tutor("check", typed=[*TO_AN_INJURY, "DR 4", "back", "speed 8"]).text
    assert "8 of 12 HP" in text  # (5 - 2) x 1.5, rounded down
    assert "Damage Resistance -2 -4" in text
    assert "Injury 4 1" in text
    assert "Injury 1 4" in text
    assert "Target 11 15 Outcome failure success" in text


def test_a_refusal_cites_its_rule_and_enter_takes_it_back(tutor):
    typed = ["defense", "bow", "", "parry", "12", "", "", "dodge", "6"]
    text = tutor("check", typed=typed).text
    assert "can't be parried. B376" in text
    assert "Target: roll this or less 7" in text


def test_the_gms_own_modifier_is_cited_and_can_be_dropped(tutor):
    text = tutor(
        "check", typed=["", "12", "-3 for the *smoke* {value}", "no the *smoke* {value}"]
    ).text
    assert "The *smoke* {value} -3 GM's call Target: roll this or less 9" in text
    assert "Target 9 12" in text


def test_wounds_carry_into_the_next_exchange(tutor):
    again = tutor(
        "check", typed=[*TO_AN_INJURY, "again", "", "9", "", "dodge retreat", "", "dodge"]
    )
    assert "already used that this turn" in again.text
    assert (
        "Earlier dodges this turn (1) -1 Primer §1.2.7.3 Target: roll this or less 7" in again.text
    )
    later = tutor("check", typed=[*TO_AN_INJURY, "next", "", "9", "", "dodge", "14", "4", "2"]).text
    assert (
        "Shock from the last wound -4 Primer §1.2.9 cf. B419 Target: roll this or less 4" in later
    )
    assert "now 5 of 12" in later
    swapped = tutor("check", typed=[*TO_AN_INJURY, "swap", "13", ""]).text
    assert (
        "Shock from the last wound -4 Primer §1.2.6 cf. B419 Target: roll this or less 9" in swapped
    )


def test_a_won_feint_carries_into_the_attack(tutor):
    typed = ["feint", "", "15", "12", "", "9", "11", "next", "", "9", "", "parry"]
    assert "Lost a feint by 5 -10" in tutor("check", typed=typed).text


def test_fighters_come_from_a_scenario_or_a_sheet(tutor, tmp_path):
    (tmp_path / "my hero.yaml").write_text("name: Kit\nbasic speed: 7\nHP: 9\n")
    typed = ["", "duel", "corvin", "", "9", "my hero.yaml", "dodge", "12", "1"]
    text = tutor("check", typed=typed).text
    assert "Corvin attacks Defender with the broadsword" in text
    assert "Dodge: Basic Speed 7 x 2" in text
    assert "Kit loses 6 HP: now 3 of 9" in text


def test_a_second_death_roll_is_asked_for_and_saved_as_open(tutor):
    run = tutor(
        "check", "--rules", "simple", typed=["30 cr", "0", "10", "10", "9", "save", "ruling"]
    )
    assert run.text.count("rolls 3d to stay alive") == 3
    assert ruling(tutor, "ruling.yaml")["next_roll"] == "death"


def test_saving_never_replaces_a_file_unasked(tutor, tmp_path):
    (tmp_path / "mine.yaml").write_text("precious")
    tutor("check", typed=[*TO_AN_INJURY, "save mine", ""])
    assert tutor("check", "--skill", "12", "--save", "mine.yaml").status == 2
    assert (tmp_path / "mine.yaml").read_text() == "precious"


def test_markdown_keeps_names_as_text(tutor, tmp_path):
    tutor("check", "--attacker", "skill 14, name [x](http://a) *b* @all", "--save", "r.md")
    text = (tmp_path / "r.md").read_text("utf-8")
    assert r"\[x\](http\://a) \*b\* \@all" in text
    assert "- Skill with weapon: 14 *(Primer §1.2.6 cf. B369)*" in text


def test_the_common_cases_as_flags(tutor):
    hurt = ruling(
        tutor, "--damage", "9 cutting to the arm", "--dr", "2", "--hp", "7/12", "--ht", "12"
    )
    assert (hurt["attack"], hurt["damage"]["injury"], hurt["result"]["HP"]) == (None, 7, 0)
    assert hurt["result"]["crippled"]
    parry = ruling(tutor, "--defense", "parry retreat, skill 15, shock 2", "--attack", "reach 2")
    assert (parry["attack"], parry["defense"]["target"]) == (None, 15 - 3 - 2 + 1)
    whole = ruling(
        tutor,
        "--skill",
        "14",
        "--damage",
        "2d imp",
        "--defense",
        "dodge",
        "--dice",
        "9,defense=12,3",
    )
    assert whole["damage"]["injury"] == 6
    feint = ruling(tutor, "--only", "feint", "--skill", "15", "--defender", "12", "--dice", "9,11")
    assert feint["feint"] == {"margin": 5, "penalty": -10}
    order = ruling(tutor, "--order", "Ann 6, Orc 5,75, Elf 6, Big Bob 6 dx 11", "--dice", "2,2,1,6")
    assert order["order"] == ["Big Bob", "Elf", "Ann", "Orc"]
    assert ruling(tutor, "--pool", "Sword! -1, Thief! +2, Spy! DX+1")["pools"][0]["WP"] == 7
    assert tutor("check", "--pool", "0", "--rules", "book").status == 1


def test_flags_change_a_files_facts(tutor, tmp_path):
    (tmp_path / "r.yaml").write_text(
        "Attacker: {Weapon: {Skill: 14, reach: C-1}}\nDefence: Dodge\n"
    )
    assert ruling(tutor, "r.yaml", "--location", "neck")["attack"]["target"] == 9


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--attack", "vitls"], "Did you mean 'vitals'"),
        (["--facts", "kneeling"], "say whose"),
        (["--skill", "12", "--attack", "+2"], "give the reason"),
        (["--skill", "12", "--dice", "19"], "3d can't roll 19"),
        (["--attacker", "duel"], "Maren, Corvin"),
        (["--skill", "12", "--attack", "all-out"], "needs an option"),
        (["--json"], "give a ruling file or some facts"),
    ],
)
def test_wrong_flags_name_the_cause(tutor, flags, why):
    run = tutor("check", *flags)
    assert run.status == 2
    assert why in run.err


def test_every_fact_lands_where_a_ruling_file_takes_it():
    start = Case({}, rulebooks.load("primer")).told("skill 12, 1d cut, dodge, attacker ST 10")
    samples = {"shield": "12", "used": "parry", "crippled": "leg", "backup": "block"}
    samples |= {"thrust": "1d", "material": "iron"}
    incomplete = ("all-out", "all-out attack", "aoa", "committed", "committed attack")
    needs = {"fall": "fall 3", "attack.two_steps": "committed strong"}
    for fact in FACTS:
        value = samples.get(fact.words, "3" if fact.takes else "")
        whose = "attacker" if fact.place.startswith("attack.") else "defender"
        first = next((words for place, words in needs.items() if fact.place.startswith(place)), "")
        if fact.words not in incomplete:
            case = start.told(f"{first}, {whose} {fact.words} {value}")
            assert yaml.safe_load(yaml.safe_dump(case.data)) == case.data
            assert case.data != start.data or fact.takes is None, fact


def test_compare_marks_the_lines_that_differ(tutor):
    flags = ["--compare", "--skill", "14", "--defense", "parry retreat, skill 14"]
    text = tutor("check", *flags).text
    assert "book simple primer combined Weapon skill 14 14 14 14" in text
    assert "* Parry 10 10 14 14 B376; Sheet, Defending; Primer §1.2.7.1" in text
    assert "* Target 11 10 11 11" in text
    assert "Not part of the simple rules, so left out there: Retreat." in text
    found = ruling(tutor, *flags)["compare"]
    assert found["simple"]["refused"]["rule"] == "defense.retreat"
    assert found["book"]["defense"]["target"] == 11


def test_rule_shows_each_rulebooks_version(tutor):
    text = tutor("rule", "vitals", "wounds").text
    assert "Under book: At the vitals the multiplier for impaling and any piercing is 3." in text
    assert "Under simple: not used. Under primer: the same." in text
    assert "Not part of the book rules" in tutor("rule", "EP", "--rules", "book").text


@pytest.mark.parametrize(
    ("words", "attack", "defense"),
    [
        ("all-out determined attack to the neck", 14 + 4 - 5, 6),
        ("+2 damage for rage", 14, 6),
        ("-2 for smoke to defense", 14, 6 - 2),
        ("-2 dodge for mud", 14, 6 - 2),
        ("-2 for smoke and aim for the left arm", 14 - 2 - 2, 6),
        ("attack the prone defender", 14, 6 - 3),
        ("target prone, defender reach 2", 14, 6 - 3),
        ("weapon arm", 14 - 2, 6),
        ("bow 10 yards, speed 5", 14 - 4 - 2, 5),
        ("aoa feint, feint won by 1", 14, 6 - 2),
    ],
)
def test_words_land_on_the_fighter_and_the_roll_that_they_name(tutor, words, attack, defense):
    found = ruling(tutor, "--skill", "14", "--defense", "dodge", "--attack", words)
    assert (found["attack"]["target"], found["defense"]["target"]) == (attack, defense)


def test_one_armor_figure_leaves_the_other(tutor):
    flags = ["--defender", "duel Maren", "--damage", "8 cut"]  # DR 2, EP 1
    assert ruling(tutor, *flags, "--ep", "3")["damage"]["injury"] == 3 + 4
    assert ruling(tutor, *flags, "--dr", "3")["damage"]["injury"] == 1 + 6
    assert ruling(tutor, "--damage", "8 cr", "--facts", "armor 4, 12 HP")["result"]["HP"] == 8


def test_a_double_defense_gets_its_second(tutor):
    typed = ["defense", "", "double defense", "parry", "12", "15", "dodge", "6", "8"]
    assert (
        "Target: roll this or less 8 ███░░░░░░░░░ 25.9% Defender rolls 3d for the second"
        in tutor("check", typed=typed).text
    )
    flagged = ruling(tutor, "--defense", "double defense, dodge, parry, skill 14")
    assert flagged["other_rolls"]["backup"]["target"] == 14 - 4


def test_armor_is_asked_for_again_at_another_place(tutor):
    typed = [*TO_AN_INJURY, "next", "face", "8", "", "none", "3"]
    assert "DR at the face?" in tutor("check", typed=typed).text


def test_words_choose_among_a_sheets_weapons(tutor):
    tutor("new", "fighter", "me")

    def weapon(*flags):
        return ruling(tutor, *flags)["attack"]["steps"][0]["label"]

    assert weapon("--attacker", "me.yaml thrust, vitals") == "Skill with thrust"
    assert weapon("--attacker", "me.yaml", "--attack", "bow 20 yards") == "Skill with bow"
    assert weapon("--attacker", "duel Maren, punch") == "Skill with punch"
    assert "no weapon 'kick'" in tutor("check", "--attacker", "me.yaml kick").err
    assert "banana" in tutor("check", "--attacker", "me.yaml banana").err
    bare = ruling(
        tutor, "--rules", "book", "--defender", "me.yaml", "--defense", "parry, no shield"
    )
    assert bare["defense"]["target"] == 7 + 3 + 1
    assert ruling(tutor, "--damage", "1 cr", "--hp", "-3/12")["result"]["HP"] == -4
