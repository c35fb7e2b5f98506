"""Every word and figure is used, refused or named."""

import json

import pytest


def ruled(tutor, *args):
    return json.loads(tutor("check", "--json", "--rules", "book", *args).out)


def test_two_modifiers_can_share_a_reason(tutor):
    facts = "-2 to attack for smoke, -1 to defense for smoke"
    found = ruled(tutor, "--skill", 14, "--facts", facts, "--defense", "parry, skill 14")
    assert (found["attack"]["target"], found["defense"]["target"]) == (14 - 2, 10 - 1)


def test_a_modifier_for_a_roll_that_is_not_made_is_named(tutor):
    found = ruled(tutor, "--skill", 14, "--facts", "+2 to parry for the door", "--defense", "dodge")
    assert found["left_out"] == ["'the door' is for a parry, and none is declared."]


@pytest.mark.parametrize("flank", ["from right", "from the left", "right side"])
def test_under_the_primer_left_and_right_are_the_side(tutor, flank):
    facts = ("--skill", 14, "--defense", "block, shield 12", "--attack", flank)
    found = ruled(tutor, *facts, "--rules", "primer")
    assert found["defense"]["target"] == 12 - 4 - 2
    assert "B390" in found["left_out"][0]


@pytest.mark.parametrize(
    ("words", "part", "side"),
    [
        ("left leg", "leg", "left"),
        ("right foot", "foot", "right"),
        ("left arm", "shield arm", "left"),
    ],
)
def test_a_limbs_side_is_kept(tutor, words, part, side):
    damage = ruled(tutor, "--damage", "3 cr", "--location", words)["damage"]
    assert (damage["location"], damage["side"]) == (part, side)


def test_a_random_location_is_rolled(tutor):
    found = ruled(
        tutor, "--skill", 14, "--damage", "1d cr", "--location", "random", "--dice", "9,11,3"
    )
    assert (found["attack"]["target"], found["damage"]["location"]) == (14, "groin")


@pytest.mark.parametrize(
    ("facts", "attack", "dodge"),
    [
        ("left eye, dodge", 14 - 9, 8),
        ("dodge retreat left", 14, 8 + 3),
        ("dodge, retreat back", 14, 8 + 3),
        ("-2 for smoke -1 for rain, dodge", 14 - 3, 8),
        ("-2 for smoke. defender prone, dodge", 14 - 2, 8 - 3),
        ("weapon axe to the neck, dodge", 14 - 5, 8),
        ("dodge, defender crippled arm and leg", 14, 8 - 3),
        ("with his left hand, dodge", 14 - 4, 8),
    ],
)
def test_each_word_goes_where_it_was_meant(tutor, facts, attack, dodge):
    found = ruled(tutor, "--skill", 14, "--attack", facts)
    assert (found["attack"]["target"], found["defense"]["target"]) == (attack, dodge)


def test_dr_on_one_part_is_not_where_the_blow_lands(tutor):
    for part, injury in (("head", 9), ("torso", 9 - 4)):
        found = ruled(tutor, "--damage", "9 cr", "--defender", f"DR 4 on the {part}")
        assert (found["damage"]["location"], found["damage"]["injury"]) == ("torso", injury)


def test_a_bash_needs_the_shield_arm(tutor):
    found = ruled(tutor, "--attacker", "skill 14, bash, crippled left arm")
    assert found["refused"]["rule"] == "defense.block"


def test_hp_left_is_not_full_hp(tutor):
    assert ruled(tutor, "--damage", "2 cr", "--defender", "7 HP left")["result"]["shock"] == 2
    assert ruled(tutor, "--defense", "dodge, 3 HP left")["defense"]["target"] == 8 // 2


@pytest.mark.parametrize(
    ("facts", "complaint"),
    [
        ("skill 14, vitals, skull", "given twice: as vitals and as skull"),
        ("skill 14, skill 12", "given twice"),
        ("skill 14, 2d cut, 1d imp", "given twice"),
        ("skill 14, arm, left", "say 'from the left', or name a part"),
        ("skill 14, attacker and defender prone", "give each their own"),
        ("skill 14, parry with left hand", "isn't played"),
        ("skill 14, no", "say what to take away"),
    ],
)
def test_a_line_cannot_contradict_itself(tutor, facts, complaint):
    assert complaint in ruled(tutor, "--facts", facts)["error"][0]


@pytest.mark.parametrize(
    ("rules", "words", "target"),
    [
        ("book", "parry 11 retreat", 11 + 1),
        ("book", "block 10", 10),
        ("book", "dodge 9, combat reflexes, stunned", 9 - 4),
        ("primer", "dodge 12", 12 - 4),
    ],
)
def test_a_defense_can_be_given_ready_made(tutor, rules, words, target):
    found = json.loads(tutor("check", "--json", "--rules", rules, "--defense", words).out)
    assert found["defense"]["target"] == target
    assert found["defense"]["steps"][0]["label"].endswith(", as given")


def test_a_rulings_fighters_are_as_their_wounds_left_them(tutor):
    attacker = "skill 14, crippled right arm"
    assert ruled(tutor, "--attacker", attacker)["attack"]["target"] == 14 - 4
    assert (
        ruled(tutor, "--attacker", f"{attacker}, bow 5 yards")["refused"]["rule"]
        == "injury.crippled.arm"
    )
    assert ruled(tutor, "--defense", "dodge, crippled left leg")["defense"]["target"] == 8 - 3


def test_a_stop_thrust_in_a_ruling_uses_the_point(tutor, tmp_path):
    modes = [
        {"name": "edge", "damage": "2d cut"},
        {"name": "point", "mode_of": "edge", "damage": "1d imp"},
    ]
    path = tmp_path / "ruling.yaml"
    path.write_text(json.dumps({"attacker": {"weapons": modes}, "attack": {"charge": 4}}))
    assert ruled(tutor, path, "--dice", "9,3")["damage"]["basic"] == 3 + 2


def test_carrying_on_makes_the_rolls_that_start_a_turn(tutor):
    hit = ["--rules", "primer", "--ask", "--damage", "6 cr", "--defender", "HP 4/10, HT 10, DR 0"]
    stunned = tutor("check", *hit, "--dice", "12,9", typed=["next", "11"]).text
    assert "At -2 HP" in stunned
    assert "Defender is unconscious, and out of the fight." in stunned
    assert "Exchange 2" in tutor("check", *hit, "--dice", "12,9", typed=["next", "99", "10"]).text
    assert "loses that turn" in tutor("check", *hit, "--dice", "12,9", typed=["swap", "10"]).text


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("all-out defense dodge corvin", "'Corvin' is one name too many"),
        ("move toward away", "Choose one way to go"),
        ("move behind east", "Choose one way to go"),
        ("attack facing", "Say which way to face"),
        ("all-out defense dodge retreat", "You choose to retreat when a blow comes"),
        ("attack pass", "Choose one: pass or attack"),
        ("wait until corvin moves then attack", "A Wait names only its trigger"),
        ("throw broadsword at corvin", "You can't throw with the broadsword"),
        ("attack corvin from behind", "can't get around Corvin this turn"),
        ("attack facing west facing east", "'facing west' or 'facing east'"),
        ("attack corvin with my left hand", "Off hand -4"),
        ("attack other", "'other' doesn't go with attack"),
    ],
)
def test_no_word_of_an_order_is_passed_over(tutor, words, complaint):
    assert complaint in tutor("fight", "duel", "--seed", 1, typed=[words]).text


def test_a_bought_hint_is_given(tutor):
    text = tutor("fight", "duel", "--seed", 1, typed=["spend hint", "How?"]).text
    assert "Try '" in text.partition("spends 1 WP")[2]


@pytest.mark.parametrize(("typed", "foe"), [("attack orc", "Orc"), ("attack Orc+", "Orc+")])
def test_names_that_differ_only_in_punctuation(veteran, tutor, tmp_path, typed, foe):
    cast = [{"name": "Ann", "side": "a", "at": [0, 0], "DX": 14, "weapon": {"damage": "1d cr"}}]
    cast += [{"name": n, "side": "b", "at": at} for n, at in (("Orc+", [1, 0]), ("Orc", [0, 1]))]
    path = tmp_path / "twins.yaml"
    path.write_text(json.dumps({"title": "T", "map": "..\n..", "fighters": cast}))
    assert f"Ann attacks {foe} with" in tutor("fight", path, typed=[typed]).text


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("name: Guard #2", True),
        ("name: The one by the # sign", True),
        ("name: 'Guard #2'", False),
        ("name: Guard # the second", False),
        ("ST: 12 #strong", False),
    ],
)
def test_text_cut_off_by_a_comment_is_pointed_out(tutor, tmp_path, line, warned):
    (tmp_path / "guard.yaml").write_text(f"DX: 11\n{line}\n")
    run = tutor("sheet", tmp_path / "guard.yaml")
    assert (run.status, run.err.count("guard.yaml:2: '#")) == (0, warned)


@pytest.mark.parametrize("written", [r"C:\Users\me\a.gcs", r"C:\new\a.gcs"])
def test_a_windows_path_in_double_quotes(tutor, tmp_path, written):
    (tmp_path / "ruling.yaml").write_text(f'attacker: "{written}"\n')
    assert "a backslash is special" in tutor("check", tmp_path / "ruling.yaml").err
