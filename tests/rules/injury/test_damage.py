"""From the damage dice to the injury: armor, multipliers and limits."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
DETAILED = ("primer", "book")
TIMES = {"cr": 1, "cut": 1.5, "imp": 2, "pi-": 0.5, "pi": 1, "pi+": 1.5, "pi++": 2}
TIMES |= {"burn": 1, "tbb": 1, "cor": 1, "tox": 1}
POINTS = ("imp", "pi-", "pi", "pi+", "pi++")
LIMBS = ("arm", "shield arm", "leg")
EXTREMITIES = ("hand", "shield hand", "foot")


def struck(rules, damage, total, where="", weapon=None, **bob):
    """One undefended hit, on a Bob so big and healthy that no limit applies unless asked for."""
    ann = {"weapon": sword(25, damage=damage) | (weapon or {})}
    bout = Bout(rules, Ann=ann, Bob={"HP": 200, "HT": 100, "shield": {}} | bob)
    bout.say("Ann", f"attack bob {where}").roll("attack", 10).say("Bob", "take it")
    return bout.roll("damage", total)


def injury(rules, basic, kind, where="", **more):
    return struck(rules, f"1d+{basic - 1} {kind}", 1, where, **more).hit.injury


def test_basic_damage_is_the_dice_with_their_add_and_multiplier():
    for rules in BOOKS:
        for damage, basic in (("2d", 7), ("2d+2", 7 + 2), ("2d-1", 7 - 1), ("2dx3", 7 * 3)):
            assert struck(rules, f"{damage} cr", 7)["Bob"].hp == 200 - basic


def test_basic_damage_is_at_least_zero_if_crushing_and_otherwise_one():
    for rules in BOOKS:
        for kind in TIMES:
            assert struck(rules, f"1d-3 {kind}", 1).hit.basic == (0 if kind == "cr" else 1)
        assert struck(rules, "1d-3 cut", 1, armor=[{"DR": 1}]).hit.injury == 0


def test_damage_is_halved_from_the_half_damage_range_except_under_the_sheet():
    gun = {"kind": "gun", "half_damage": 5}
    for rules in BOOKS:
        for yards, halved in ((4, False), (5, True), (6, True)):
            bout = struck(rules, "2d+2 pi", 7, weapon=gun, at=[10 + yards, 4], armor=[{"DR": 1}])
            assert bout.hit.injury == (7 + 2) // (2 if halved and rules != "simple" else 1) - 1


def test_dr_comes_off_before_the_multiplier():
    for rules in BOOKS:
        hit = struck(rules, "2d+2 cut", 9, armor=[{"DR": 4}]).hit
        assert (hit.basic, hit.penetrating) == (9 + 2, 9 + 2 - 4)
        assert hit.injury == (7 if rules == "simple" else int(7 * 1.5))
        for dr, through in ((4, 1), (5, 0), (6, 0)):
            assert injury(rules, 5, "cr", armor=[{"DR": dr}]) == through


def test_layers_add_their_dr_and_their_ep():
    for rules in BOOKS:
        assert injury(rules, 9, "cr", armor=[{"DR": 2}, {"DR": 3}]) == 9 - 2 - 3
    layers = [{"DR": 1, "EP": 2}, {"DR": 1, "EP": 1}]
    assert injury("primer", 9, "imp", armor=layers) == (2 + 1) * 1 + (9 - 1 - 1 - 3) * 2


def test_armor_protects_only_what_it_covers():
    armor = [{"DR": 3, "covers": ["torso"]}, {"DR": 1, "covers": ["hands"]}]
    armor += [{"DR": 2, "covers": ["torso", "arms"]}]
    for rules in DETAILED:
        for where, dr in (
            ("torso", 3 + 2),
            ("vitals", 3 + 2),
            ("arm", 2),
            ("shield arm", 2),
            ("hand", 1),
            ("shield hand", 1),
            ("groin", 0),
            ("leg", 0),
        ):
            assert struck(rules, "2d imp", 8, where, armor=armor).hit.penetrating == 8 - dr
    assert injury("primer", 4, "imp", "neck", armor=[{"EP": 9, "covers": ["torso"]}]) == 4 * 2


def test_an_open_helmet_leaves_the_face_bare():
    for rules in DETAILED:
        for covers, dr in ((["skull"], 0), (["skull", "face"], 4)):
            assert injury(rules, 6, "cr", "face", armor=[{"DR": 4, "covers": covers}]) == 6 - dr


def test_a_divisor_divides_dr_rounding_down():
    for rules in DETAILED:
        hit = struck(rules, "2d+8(2) imp", 7, armor=[{"DR": 5}]).hit
        assert (hit.penetrating, hit.injury) == (7 + 8 - 5 // 2, (7 + 8 - 5 // 2) * 2)
        for divisor, layers, dr in ((2, (3, 3), 6 // 2), (3, (2,), 0), (0.5, (3,), 3 * 2)):
            armor = [{"DR": layer} for layer in layers]
            assert struck(rules, f"2d({divisor}) cr", 9, armor=armor).hit.injury == 9 - dr
        assert struck(rules, "2d(0.5) cr", 9).hit.injury == 9 - 1
        assert struck(rules, "2d(2) cr", 9, "skull").hit.penetrating == 9 - 2 // 2
    assert struck("simple", "2d(2) cr", 9, armor=[{"DR": 5}]).hit.injury == 9 - 5
    assert struck("simple", "2d(0.5) cr", 9).hit.injury == 9


def test_chinks_and_a_divisor_both_divide_dr():
    for rules in DETAILED:
        for dr in (11, 12):
            hit = struck(rules, "2d(2) pi", 9, "chinks", armor=[{"DR": dr}]).hit
            assert hit.penetrating == 9 - dr // (2 * 2)


def test_each_type_has_its_multiplier_except_under_the_sheet():
    for kind, times in TIMES.items():
        assert injury("simple", 7, kind) == 7
        for rules in DETAILED:
            assert injury(rules, 7, kind) == int(7 * times)
            assert injury(rules, 7, kind, "groin") == int(7 * times)
    for rules in DETAILED:
        assert injury(rules, 1, "pi-") == 1


def test_the_vitals_multiply_points_by_four_or_three_and_beams_by_two():
    for rules, times in (("primer", 4), ("book", 3)):
        for kind in POINTS:
            assert injury(rules, 5, kind, "vitals") == 5 * times
        assert injury(rules, 5, "tbb", "vitals") == 5 * 2


def test_the_skull_has_dr_two_and_multiplies_by_four():
    for rules in DETAILED:
        for kind in TIMES:
            times = 1 if (rules, kind) == ("book", "tox") else 4
            assert injury(rules, 5, kind, "skull") == (5 - 2) * times
        assert injury(rules, 2, "cr", "skull") == 0
        assert injury(rules, 7, "cr", "skull", armor=[{"DR": 4, "covers": ["skull"]}]) == 1 * 4


def test_the_eye_is_the_skull_without_its_dr():
    for rules in DETAILED:
        for kind in (*POINTS, "tbb"):
            assert injury(rules, 5, kind, "eye") == 5 * 4


def test_the_neck_raises_crushing_corrosion_and_cutting():
    for rules in DETAILED:
        for kind, times in (TIMES | {"cr": 1.5, "cor": 1.5, "cut": 2}).items():
            assert injury(rules, 7, kind, "neck") == int(7 * times)


def test_the_face_raises_corrosion_only_in_the_book():
    for rules, raised in (("primer", {}), ("book", {"cor": 1.5})):
        for kind, times in (TIMES | raised).items():
            assert injury(rules, 7, kind, "face") == int(7 * times)


def test_limbs_hands_and_feet_take_big_points_at_one():
    for rules in DETAILED:
        for where in LIMBS + EXTREMITIES:
            for kind, times in (TIMES | {"imp": 1, "pi+": 1, "pi++": 1}).items():
                assert injury(rules, 6, kind, where, armor=[{"DR": 2}]) == (6 - 2) * times


def test_ep_makes_the_first_points_past_dr_crushing():
    mail = [{"DR": 1, "EP": 3}]
    for basic, wound in ((1, 0), (3, 2), (4, 3), (5, 3 + 1 * 2), (8, 3 + 4 * 2)):
        assert injury("primer", basic, "imp", armor=mail) == wound
    for kind in ("cut", "pi", "pi+", "pi++"):
        assert injury("primer", 7, kind, armor=mail) == int(3 * 1 + 3 * TIMES[kind])
    assert injury("book", 8, "imp", armor=mail) == (8 - 1) * 2
    assert injury("simple", 8, "imp", armor=mail) == 8 - 1


def test_blunted_points_take_the_locations_crushing_multiplier_if_it_is_lower():
    for kind, where, wound in (
        ("imp", "vitals", 3 * 1 + 3 * 4),
        ("cut", "neck", int(3 * 1.5 + 3 * 2)),
        ("pi", "neck", 3 * 1 + 3 * 1),
        ("imp", "skull", 3 * 4 + (6 - 2 - 3) * 4),
        ("pi-", "torso", int(3 * 0.5 + 3 * 0.5)),
        ("tbb", "vitals", 6 * 2),
    ):
        assert injury("primer", 6, kind, where, armor=[{"EP": 3}]) == wound


def test_divisors_and_chinks_leave_ep_alone():
    hit = struck("primer", "2d(2) imp", 9, "chinks", armor=[{"DR": 4, "EP": 4}]).hit
    assert hit.injury == 4 * 1 + (9 - 4 // (2 * 2) - 4) * 2


def test_soft_armor_blunts_a_point_and_hard_armor_stops_force():
    soft, hard = [{"DR": 1, "EP": 5}], [{"DR": 5, "EP": 1}]
    assert injury("primer", 6, "cr", armor=soft) == 6 - 1
    assert injury("primer", 6, "imp", armor=soft) == (6 - 1) * 1
    assert injury("primer", 6, "cr", armor=hard) == 6 - 5
    assert injury("primer", 8, "imp", armor=hard) == 1 + (8 - 5 - 1) * 2


def test_a_point_blows_through_the_body_at_ht_and_the_vitals_at_three_times_ht():
    for where, most in (("torso", 11), ("groin", 11), ("face", 3 * 11), ("neck", 3 * 11)):
        for basic in (most - 1, most, most + 1):
            assert injury("primer", basic, "pi", where, HT=11) == min(basic, most)
    assert injury("primer", 6, "imp", HT=11) == 11
    assert injury("primer", 8, "imp", "vitals", HT=11) == 8 * 4
    assert injury("primer", 9, "imp", "vitals", HT=11) == 3 * 11


def test_nothing_else_blows_through():
    for kind in ("cr", "cut", "tbb"):
        assert injury("primer", 20, kind, HT=11) == 20 * TIMES[kind]
    assert injury("primer", 12, "pi", "skull", HT=11) == (12 - 2) * 4
    assert injury("primer", 12, "pi", "eye", HT=11) == 12 * 4
    for rules in ("simple", "book"):
        assert injury(rules, 20, "pi", HT=11) == 20


def test_a_limb_takes_no_more_than_cripples_it():
    for size in (10, 11, 12):
        for rules, bob in (("primer", {"HT": size}), ("book", {"HP": size})):
            for parts, share in ((LIMBS, 2), (EXTREMITIES, 3)):
                for where in parts:
                    for kind in ("cr", "cut"):
                        assert injury(rules, 9, kind, where, **bob) == size // share + 1


def test_additional_damage_needs_a_wound_and_is_not_multiplied():
    poisoned = {"additional": 3}
    assert injury("primer", 2, "imp", weapon=poisoned) == 2 * 2 + 3
    assert injury("primer", 9, "imp", weapon=poisoned, HT=11) == 11 + 3
    assert injury("primer", 2, "imp", weapon=poisoned, armor=[{"DR": 2}]) == 0
    assert injury("book", 2, "imp", weapon=poisoned) == 2 * 2


def test_toughness_comes_off_last():
    assert struck("primer", "1d imp", 4, toughness=2)["Bob"].hp == 200 - (4 * 2 - 2)
    assert injury("primer", 9, "imp", toughness=2, HT=11) == 11 - 2
    assert injury("primer", 1, "cr", toughness=2) == 0
    assert injury("primer", 1, "cr", toughness=2, weapon={"additional": 3}) == 1 + 3 - 2
    for rules in ("simple", "book"):
        assert injury(rules, 4, "cr", toughness=2) == 4
