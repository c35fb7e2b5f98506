"""Choosing where a blow goes, and what that costs."""

from tests.bout import Bout, sword

DETAILED = ("primer", "book")
PRECISE = ("imp", "pi-", "pi", "pi+", "pi++", "tbb")
BROAD = ("cr", "cut", "burn", "cor", "tox")
KICK = {"name": "kick", "kind": "kick", "skill": 12, "damage": "1d cr", "reach": "C,1"}
KNEE = KICK | {"name": "knee"}


def duel(rules, kind="imp", skill=20, **bob):
    ann = {"weapon": sword(skill, damage=f"1d {kind}")}
    return Bout(rules, Ann=ann, Bob={"HP": 100, "shield": {"skill": 10}} | bob)


def lands(bout, total=8, target=None):
    bout.roll("attack", total, target=target).say("Bob", "take it").roll("damage", 1)
    return bout.hit.location


def test_the_torso_is_the_default_and_costs_nothing():
    for rules in (*DETAILED, "simple"):
        for words in ("attack bob", "attack bob torso"):
            assert lands(duel(rules).say("Ann", words), target=20) == "torso"


def test_each_location_has_its_penalty():
    for rules in DETAILED:
        for part, penalty in (
            ("arm", -2),
            ("leg", -2),
            ("vitals", -3),
            ("groin", -3),
            ("hand", -4),
            ("foot", -4),
            ("face", -5),
            ("neck", -5),
            ("skull", -7),
            ("shield hand", -8),
            ("eye", -9),
            ("shield arm", -4 if rules == "book" else -2),
        ):
            assert lands(duel(rules).say("Ann", f"attack bob {part}"), target=20 + penalty) == part


def test_the_shield_side_penalties_need_a_shield():
    """Without one, the other hand is a hand like any other, if it can be named at all."""
    for rules in DETAILED:
        for part, penalty in (("shield hand", -4), ("shield arm", -2)):
            bout = Bout(rules, Ann={"weapon": sword(20)}, Bob={})
            try:
                bout.refused("Ann", f"attack bob {part}")
            except AssertionError:
                bout.say("Ann", f"attack bob {part}").roll("attack", 8, target=20 + penalty)


def test_vitals_and_eye_take_only_points_and_tight_beams():
    for rules in DETAILED:
        for part, penalty in (("vitals", -3), ("eye", -9)):
            for kind in PRECISE:
                bout = duel(rules, kind).say("Ann", f"attack bob {part}")
                bout.roll("attack", 8, target=20 + penalty)
            for kind in BROAD:
                assert duel(rules, kind).refused("Ann", f"attack bob {part}") == f"location.{part}"


def test_the_sheet_has_no_locations_or_chinks():
    bout = duel("simple", weapon=sword())
    for part in ("arm", "vitals", "skull", "weapon"):
        assert bout.refused("Ann", f"attack bob {part}") == "location.choice"
    assert bout.refused("Ann", "attack bob chinks") == "attack.chinks"


def test_a_kick_at_an_upright_foe_goes_for_the_leg():
    for weapon in (KICK, KNEE):
        for rules, posture, words, part, penalty in (
            ("primer", "standing", "attack bob", "leg", -2),
            ("primer", "crouching", "attack bob", "leg", -2),
            ("primer", "kneeling", "attack bob", "torso", 0),
            ("primer", "prone", "attack bob", "torso", 0),
            ("primer", "standing", "attack bob torso", "torso", 0),
            ("book", "standing", "attack bob", "torso", 0),
            ("simple", "standing", "attack bob", "torso", 0),
        ):
            bout = Bout(rules, Ann={"weapon": weapon}, Bob={"posture": posture})
            assert lands(bout.say("Ann", words), target=12 + penalty) == part


def test_a_kick_at_the_groin_is_only_minus_two():
    for rules, weapon, penalty in (
        ("primer", KICK, -2),
        ("primer", KNEE, -2),
        ("primer", sword(12), -3),
        ("primer", KICK | {"name": "punch", "kind": "unarmed"}, -3),
        ("book", KICK, -3),
    ):
        bout = Bout(rules, Ann={"weapon": weapon}, Bob={}).say("Ann", "attack bob groin")
        assert lands(bout, target=12 + penalty) == "groin"


def test_a_weapon_is_easier_to_hit_the_longer_it_is():
    for rules in DETAILED:
        for reach, penalty in (("C", -5), (1, -4), (2, -3), (3, -3)):
            bout = duel(rules, weapon=sword(reach=reach)).say("Ann", "attack bob weapon")
            bout.roll("attack", 10, target=20 + penalty - 2 * (rules == "book"))
        assert duel(rules).refused("Ann", "attack bob weapon") == "location.weapon"


def test_a_hit_on_a_weapon_disarms_by_quick_contest_and_does_no_injury():
    for rules in DETAILED:
        for mine, theirs, disarmed in (
            (14 - 3, 12 - 2, True),
            (14 - 2, 12 - 2, False),
            (14, 12 + 1, True),
            (14 + 1, 12, False),
            (14 + 1, 12 + 2, True),
            (14 + 2, 12 + 2, False),
        ):
            bout = duel(rules, skill=14, weapon=sword(12)).say("Ann", "attack bob weapon")
            bout.roll("attack", 8).say("Bob", "take it")
            bout.roll("disarm", mine, target=14).roll("resist", theirs, target=12)
            assert (bout["Bob"].weapon is None) == disarmed
            assert bout["Bob"].hp == 100


def test_chinks_replace_the_location_penalty_and_halve_dr():
    for rules in DETAILED:
        for part, penalty in (("torso", -8), ("arm", -10), ("neck", -10), ("vitals", -10)):
            bout = duel(rules, armor=[{"DR": 7}]).say("Ann", f"attack bob {part} chinks")
            bout.roll("attack", 9, target=20 + penalty).say("Bob", "take it").roll("damage", 6)
            assert bout.hit.penetrating == 6 - 7 // 2


def test_only_the_primer_lets_any_weapon_seek_chinks():
    for kind in BROAD:
        duel("primer", kind).say("Ann", "attack bob chinks").roll("attack", 9, target=20 - 8)
        assert duel("book", kind).refused("Ann", "attack bob chinks") == "attack.chinks"
    for kind in PRECISE:
        duel("book", kind).say("Ann", "attack bob chinks").roll("attack", 9, target=20 - 8)


def test_only_the_book_turns_a_miss_by_one_into_a_torso_hit():
    near = {"eye": -9, "skull": -7, "face": -5, "neck": -5, "groin": -3, "vitals": -3}
    for part, penalty in near.items():
        words, target = f"attack bob {part}", 16 + penalty
        assert lands(duel("book", skill=16).say("Ann", words), target + 1) == "torso"
        for rules, by in (("book", 2), ("primer", 1)):
            bout = duel(rules, skill=16).say("Ann", words).roll("attack", target + by)
            assert bout.asked == ("Bob", "turn")
    for part, penalty in (("arm", -2), ("leg", -2), ("hand", -4), ("foot", -4)):
        bout = duel("book", skill=16).say("Ann", f"attack bob {part}")
        assert bout.roll("attack", 16 + penalty + 1).asked == ("Bob", "turn")


def test_a_seventeen_is_no_near_miss():
    bout = duel("book", skill=19).say("Ann", "attack bob vitals")
    assert bout.roll("attack", 17, target=19 - 3).asked == ("Bob", "turn")


def test_dice_place_a_wild_swing_in_the_book():
    rows = ["skull"] * 2 + ["face"] + ["leg"] * 2 + ["arm"] + ["torso"] * 2 + ["groin"]
    rows += ["shield arm"] + ["left leg"] * 2 + ["hand", "foot"] + ["neck"] * 2
    for total, part in zip(range(3, 19), rows, strict=True):
        bout = Bout("book", Ann={"weapon": sword(), "facing": "west"}, Bob={})
        assert bout.refused("Ann", "wild swing bob neck") == "location.random"
        bout.say("Ann", "wild swing bob").roll("attack", 9).say("Bob", "take it")
        assert bout.roll("location", total).roll("damage", 1).hit.location == part
