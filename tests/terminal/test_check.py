"""gurps-tutor check, beyond the worked examples."""

import json

import pytest
import yaml

SWORD = {"name": "sword", "skill": 14, "damage": "1d+2 cut"}
HERO = {"wildcards": {"Sword!": 2}, "aspects": ["Old soldier"]}
CLEAN = """\
rules: primer
attacker:
  name: No
  weapon: {name: knife, skill: 14, damage: 1d-1 cut, reach: [C, 1]}
defender:
  name: Zoë
  basic_speed: 6.25
  current_HP: 9
  armor: [{DR: 1}]
attack: {maneuver: all-out attack, option: strong, darkness: -2}
defense: {type: dodge}
dice: {attack: 10, defense: 12, damage: 4, stun: 9}
"""


@pytest.fixture
def check(tutor, tmp_path):
    def run(content, *flags):
        path = tmp_path / "ruling.yaml"
        if isinstance(content, dict):
            content = yaml.safe_dump({"attacker": {"weapon": SWORD}} | content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        result = tutor("check", path, *flags)
        result.json = json.loads(result.out) if "--json" in flags else None
        return result

    return run


def test_readable_steps(check):
    text = check(CLEAN).text
    for line in (
        "No attacks Zoë with the knife.",
        "Darkness, or an unseen foe -2 Primer §1.2.6 CII 70 (3e)",
        "Target: roll this or less 7",  # 12.5 rounded down, - 5 for a knife
        "Injury to the torso 6",  # (4 - 1 + 2 - 1) x 1.5
        "Zoë: 3 of 10 HP, ok, shock -4 next turn.",
    ):
        assert line in text


def test_a_ruling_goes_as_far_as_its_dice_and_names_the_next_roll(check):
    ruling = {"defense": {"type": "dodge"}, "dice": {}}
    for name, total in (("attack", 9), ("defense", 12), ("damage", 6), ("stun", 9)):
        assert check(ruling, "--json").json["next_roll"] == name
        assert f"Add '{name}:' under 'dice:'" in check(ruling).text
        ruling["dice"][name] = total
    ruling["dice"]["consciousness"] = 9
    assert check(ruling, "--json").json["next_roll"] is None


def test_roll_fills_in_only_the_missing_dice(check):
    ruling = {"dice": {"attack": 9}}
    result = check(ruling, "--json", "--roll", "--seed", 4).json
    assert (result["attack"]["outcome"], result["next_roll"]) == ("success", None)
    assert 1 + 2 <= result["damage"]["basic"] <= 6 + 2
    assert result == check(ruling, "--json", "--roll", "--seed", 4).json


def test_a_boost_counts_even_if_its_roll_is_never_made(check):
    boost = {"by": "defender", "roll": "defense", "spend": "boost", "aspect": "old soldier"}
    ruling = {"defender": HERO, "defense": "dodge", "spends": [boost], "dice": {"attack": 16}}
    defense = check(ruling, "--json").json["defense"]
    assert (defense["target"], defense["outcome"]) == (5 * 2 - 4 + 2, None)
    assert "declared defense, not rolled" in check(ruling).text


def test_a_spend_with_no_points_is_refused_only_if_its_roll_is_made(check):
    nudge = {"by": "defender", "roll": "defense", "spend": "nudge", "aspect": "Old soldier"}
    ruling = {"defender": HERO | {"current_WP": 0}, "defense": "dodge", "spends": [nudge]}
    assert check(ruling | {"dice": {"attack": 16}}).status == 0
    refused = check(ruling | {"dice": {"attack": 9, "defense": 7}}, "--json")
    assert (refused.status, refused.json["refused"]["rule"]) == (1, "wildcard.pool")


def test_a_backup_defense_needs_double_defense(check):
    guarded = {"weapon": SWORD, "maneuver": "all-out defense", "option": "double defense"}
    ruling = {
        "defense": {"type": "dodge", "backup": "parry"},
        "dice": {"attack": 9, "defense": 12, "backup": 10},
    }
    result = check(ruling | {"defender": guarded}, "--json").json
    backup = result["other_rolls"]["backup"]
    assert (backup["target"], backup["outcome"], result["damage"]) == (14 - 4, "success", None)
    assert "second defense only with All-Out Defense" in check(ruling).text


def test_a_critical_effect_can_be_picked(check):
    ruling = {"rules": "simple", "critical": "triple damage", "dice": {"attack": 3, "damage": 1}}
    assert check(ruling, "--json").json["damage"]["injury"] == (1 + 2) * 3


def test_fighters_can_be_files_and_the_flag_overrides_the_rules(check, tmp_path):
    (tmp_path / "orc.yaml").write_text("name: Orc\nbasic_speed: 6")
    ruling = {"rules": "primer", "defender": "orc.yaml", "defense": "dodge"}
    assert check(ruling, "--json").json["defense"]["target"] == 6 * 2 - 4
    assert check(ruling, "--json", "--rules", "book").json["defense"]["target"] == 6 + 3
    (tmp_path / "orc.yaml").write_text("name: Orc\nSTR: 6")
    assert "orc.yaml:2: STR: this key isn't expected here" in check(ruling).err


def test_each_file_gets_its_line_and_the_worst_status_wins(tutor, tmp_path):
    (tmp_path / "good.yaml").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "refused.yaml").write_text(CLEAN.replace("dodge", "block"), encoding="utf-8")
    files = [tmp_path / f"{name}.yaml" for name in ("good", "refused", "absent")]
    run = tutor("check", "--json", *files)
    assert [next(iter(json.loads(line))) for line in run.out.splitlines()] == [
        "rules",
        "refused",
        "error",
    ]
    assert (run.status, tutor("check", *files[:2]).status) == (2, 1)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("defense", "Defence").replace("maneuver", "Manoeuvre"),
        CLEAN.replace("armor", "ARMOUR").replace("current_HP", "current hp"),
        CLEAN.replace("-2", "\u22122").replace("6.25", "6,25").replace("14", "'14'"),
        CLEAN.replace("1d-1 cut", "1d6 - 1 Cutting").replace("[C, 1]", "'C,1'"),
        CLEAN.replace("[{DR: 1}]", "{dr: 01}").replace("all-out attack", "All Out Attack"),
    ],
)
def test_files_as_people_save_them(check, saved):
    assert check(saved).out == check(CLEAN).out


def test_every_mistake_is_reported_at_once_with_its_line(check):
    wrong = CLEAN.replace("skill", "skil").replace("1d-1 cut", "1d-1 cutt")
    wrong = wrong.replace("6.25", "fast").replace("type: dodge", "type: doge")
    run = check(wrong)
    assert (run.status, run.out) == (2, "")
    assert [line.split("ruling.yaml:")[1] for line in run.err.splitlines()] == [
        "4: attacker.weapon.skil: this key isn't expected here. Did you mean 'skill'?",
        "4: attacker.weapon.damage: there is no damage type 'cutt'. Did you mean 'cut'?",
        "7: defender.basic_speed: expected a number, not 'fast'.",
        "11: defense.type: 'doge' isn't known here. Did you mean 'dodge'?",
    ]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "is empty"),
        ("just words", "expected keys with values"),
        ("a: [1", "isn't valid YAML"),
        ("a:\n\tb: 1", "use spaces, not tabs"),
        (b"\x00\x01\x02", "control character"),
        (CLEAN + "rules: book", "'rules' is given twice"),
        (CLEAN + "Rules: book", "'Rules' is given twice"),
        (CLEAN.replace("primer", "prime"), "Did you mean 'primer'?"),
        (CLEAN.replace("attack: 10", "attack: 19"), "3d can't roll 19"),
        (CLEAN.replace("damage: 4", "damage: 7"), "Give the dice alone, before adds"),
        (CLEAN.replace("1d-1", "999d"), "damage takes 1 to 100 dice"),
        (CLEAN.replace("1d-1 cut", "1d-1"), "needs a damage type"),
        (CLEAN.replace("[C, 1]", "far"), "expected a reach"),
        (CLEAN.replace(", option: strong", ""), "needs an option"),
        (CLEAN.replace("HP: 9", "HP: 11"), "more than the full 10"),
        (CLEAN.replace("darkness: -2", "darkness: 2"), "expected -100 to 0, not 2"),
        (CLEAN.replace("name: knife", "kind: bow"), "a ranged attack needs one"),
        ("rules: book", "needs a weapon in hand"),
        ("a: " + "[" * 50 + "]" * 50, "nests deeper"),
        ("a: &a [*a]", "expands past"),
        ("#" * 1_000_001, "larger than the limit"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25)),
            "expands past",
        ),
        ("rules: !!python/object/apply:os.abort []", "expected a name or a path"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_wrong_file_names_the_cause(check, content, complaint):
    run = check(content)
    assert run.status == 2
    assert complaint in run.err


def test_a_spend_that_the_rules_lack_is_refused_only_if_its_moment_comes(check):
    spend = {"by": "defender", "roll": "defense", "aspect": "Old soldier"}
    ruling = {"rules": "book", "defender": HERO, "defense": "dodge"}

    def status(kind, attack):
        dice = {"attack": attack, "defense": 9}
        return check(ruling | {"spends": [spend | {"spend": kind}], "dice": dice}).status

    assert (status("nudge", 16), status("nudge", 9), status("boost", 16)) == (0, 1, 1)


def test_a_huge_burst_is_ruled_on_without_its_odds(check):
    gun = {"kind": "gun", "skill": 900, "damage": "50d pi", "rof": 900}
    ruling = {"attacker": {"weapon": gun}, "attack": {"distance": 2, "shots": 900}}
    result = check(ruling, "--json").json
    assert (result["odds"], result["next_roll"]) == (None, "attack")
