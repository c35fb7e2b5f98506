"""The Sheet's attack, defense, damage and thresholds."""

from tests.bout import Bout, sword


def on_target(bob, weapon=None, words="attack bob"):
    bout = Bout("simple", Ann={"weapon": weapon or sword()}, Bob=bob)
    return bout.say("Ann", words).roll("attack", 10)


def struck(injury, bob):
    """Bob, with HP 10 and HT 12, takes exactly this much."""
    weapon = sword(damage=f"1d+{injury - 1} cut")
    return on_target({"HT": 12} | bob, weapon).say("Bob", "take it").roll("damage", 1)


def mobbed(ann):
    """Ann has passed her turn, and Bob and Cal are about to strike at her."""
    cal = {"weapon": sword(), "at": [10, 3]}
    return Bout("simple", Ann=ann, Bob={"weapon": sword()}, Cal=cal).say("Ann", "do nothing")


def test_the_maneuvers_are_the_books():
    for words in (
        "do nothing",
        "move away",
        "kneel",
        "evaluate bob",
        "attack bob",
        "feint bob",
        "all-out attack strong bob",
        "move and attack bob",
        "all-out defense double",
        "concentrate",
        "draw axe",
        "wait attacks",
    ):
        Bout("simple", Ann={"weapons": [sword(), sword(name="axe")]}, Bob={}).say("Ann", words)
    bout = Bout("simple", Ann={"weapon": sword()}, Bob={})
    assert bout.refused("Ann", "ruse bob") == "maneuver.ruse"
    assert bout.refused("Ann", "beat bob") == "maneuver.beat"
    assert bout.refused("Ann", "all-out attack long bob") == "option.long"


def test_the_postures_are_the_books():
    for posture, attack, defense in (
        ("crouching", -2, 0),
        ("kneeling", -2, -2),
        ("sitting", -2, -2),
        ("crawling", -4, -3),
        ("prone", -4, -3),
        ("supine", -4, -3),
    ):
        knife = sword(reach="C,1")
        bout = Bout("simple", Ann={"weapon": knife}, Bob={"weapon": knife, "at": [10, 4]})
        bout.say("Ann", f"change posture {posture}").say("Bob", "attack ann")
        bout.roll("attack", 10).say("Ann", "parry")
        bout.roll("defense", 6, target=14 // 2 + 3 + defense)
        bout.say("Ann", "attack bob stay").roll("attack", 15, target=14 + attack)


def test_a_miss_needs_no_defense_and_a_failed_defense_is_a_hit():
    def swing():
        return Bout("simple", Ann={"weapon": sword()}, Bob={}).say("Ann", "attack bob")

    assert swing().roll("attack", 15, target=14).asked == ("Bob", "turn")
    for roll, then in ((9, ("Bob", "turn")), (10, ("Ann", "damage"))):
        bout = swing().roll("attack", 14).say("Bob", "dodge")
        assert bout.roll("defense", roll, target=6 + 3).asked == then


def test_dodge_is_move_plus_three():
    for bob, move in (
        ({"basic_move": 4}, 4),
        ({"basic_move": 8}, 8),
        ({"basic_move": 10, "encumbrance": 2}, 10 * 6 // 10),
        ({"basic_move": 6, "current_HP": 1, "current_FP": 1}, 6),
    ):
        on_target(bob).say("Bob", "dodge").roll("defense", 8, target=move + 3)


def test_dodges_repeat_at_no_penalty():
    bout = mobbed({})
    for foe in ("Bob", "Cal"):
        bout.say(foe, "all-out attack double ann")
        for _ in range(2):
            bout.roll("attack", 10).say("Ann", "dodge").roll("defense", 9, target=6 + 3)


def test_block_is_half_shield_skill_plus_three():
    for skill in (12, 13, 14):
        bout = on_target({"shield": {"skill": skill, "bonus": 2}}).say("Bob", "block")
        bout.roll("defense", 8, target=skill // 2 + 3)


def test_parry_is_half_skill_or_dx_plus_three():
    for bob, level in (
        ({"weapon": sword(15, parry=2)}, 15),
        ({"weapon": sword(16)}, 16),
        ({"DX": 13}, 13),
        ({"DX": 13, "skills": {"brawling": 14}}, 14),
    ):
        on_target(bob).say("Bob", "parry").roll("defense", 8, target=level // 2 + 3)


def test_one_parry_and_one_block_each_round():
    for guard, other in (("parry", "block"), ("block", "parry")):
        bout = mobbed({"weapon": sword(), "shield": {"skill": 14}})
        for _ in range(2):
            bout.say("Bob", "attack ann").roll("attack", 10)
            bout.say("Ann", guard).roll("defense", 8, target=14 // 2 + 3)
            bout.say("Cal", "attack ann").roll("attack", 10)
            assert bout.refused("Ann", guard) == f"defense.{guard}.once"
            bout.say("Ann", other).roll("defense", 8, target=14 // 2 + 3)
            bout.say("Ann", "do nothing")


def test_a_parry_does_not_come_back_with_the_fighters_turn():
    bout = Bout(
        "simple",
        Ann={"weapon": sword()},
        Bob={"weapon": sword()},
        Cal={"side": "us", "weapon": sword(), "at": [11, 3]},
    )
    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "parry").roll("defense", 8)
    bout.say("Bob", "do nothing").say("Cal", "attack bob").roll("attack", 10)
    assert bout.refused("Bob", "parry") == "defense.parry.once"


def test_what_passes_dr_comes_off_hp_with_no_multiplier():
    for kind in ("cr", "cut", "imp", "pi-"):
        for dr, injury in ((0, 7 + 1), (3, 7 + 1 - 3), (7, 1), (8, 0), (9, 0)):
            bout = on_target({"armor": {"DR": dr, "EP": 3}}, sword(damage=f"2d+1 {kind}"))
            bout.say("Bob", "take it").roll("damage", 7)
            assert (bout.hit.basic, bout["Bob"].hp) == (7 + 1, 10 - injury)
            assert bout.asked == ("Bob", "turn")


def test_a_wound_brings_no_shock():
    bout = struck(9, {"weapon": sword()})
    bout.say("Bob", "attack ann").roll("attack", 15, target=14)


def test_at_zero_hp_each_turn_takes_a_roll_to_stay_conscious():
    assert struck(9, {}).asked == ("Bob", "turn")
    for injury in (10, 19):
        bout = struck(injury, {})
        for _ in range(2):
            bout.roll("consciousness", 12, target=12, who="Bob").say("Bob", "do nothing")
            bout.say("Ann", "do nothing")
        assert bout.roll("consciousness", 13, target=12)["Bob"].status == "unconscious"


def test_each_multiple_of_hp_below_zero_takes_one_roll_to_live():
    for multiple in (1, 2, 3, 4):
        above = {"current_HP": -10 * multiple + 2}
        assert struck(1, above).asked == ("Bob", "consciousness")
        lives = struck(2, above).roll("death", 12, target=12)
        lives.roll("consciousness", 12, target=12).say("Bob", "do nothing")
        lives.say("Ann", "attack bob").roll("attack", 10).say("Bob", "take it").roll("damage", 1)
        assert lives.asked == ("Bob", "consciousness")
        assert struck(2, above).roll("death", 13)["Bob"].status == "dead"


def test_one_blow_past_several_multiples_takes_a_roll_for_each():
    bout = struck(10 + 49, {})
    for _ in range(4):
        bout.roll("death", 12, target=12)
    assert bout.asked == ("Bob", "consciousness")


def test_five_times_hp_below_zero_is_death_with_no_roll():
    assert struck(1, {"current_HP": -48}).asked == ("Bob", "consciousness")
    bout = struck(2, {"current_HP": -48})
    assert (bout.asked, bout["Bob"].status) == (None, "dead")
