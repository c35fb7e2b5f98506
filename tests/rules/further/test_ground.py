"""Cover, height, scopes, shotguns and surprise."""

from tests.bout import ruled
from tests.rules.further.cast import BOW, GUN, duel, ground, to_defend, to_hit

GUNNER = {"weapon": GUN}
FAR = {"at": [15, 4]}
PUMP = GUN | {"damage": "1d+1 pi", "half_damage": 50, "rof": 3, "pellets": 9}


def test_the_three_kinds_of_cover():
    for rules in ("book", "primer", "simple"):
        found = [
            to_hit(GUNNER, {}, rules, distance=2, cover=n) for n in ("half", "through", "hidden")
        ]
        assert found == [14 - 2, 14 - 2, 14 - 10]


def test_covers_dr_adds_to_the_targets():
    attack = {"distance": 2, "cover": "through", "cover_DR": 3}
    keys = {"attacker": GUNNER, "defender": {"DR": 1}, "dice": {"attack": 9, "damage": 6}}
    assert ruled("book", attack=attack, **keys).hits[0].injury == 6 - 3 - 1


def test_low_cover_hides_the_legs_and_half_the_torso():
    def behind(**bob):
        return duel(GUNNER, FAR | bob, scenario=ground((14, 4, "+")))

    behind().say("Ann", "shoot bob").misses(14 - 2 - 2)
    behind().say("Ann", "shoot bob face").misses(14 - 2 - 5)
    assert behind().refused("Ann", "shoot bob leg") == "cover.half"
    assert behind(posture="kneeling").refused("Ann", "shoot bob") == "cover.half"


def test_a_shot_from_your_knees_behind_cover_is_a_pop_up():
    def ducking(weapon, rules="book"):
        return duel({"weapon": weapon, "posture": "kneeling"}, FAR, rules, ground((11, 4, "+")))

    for rules in ("book", "primer"):
        ducking(GUN, rules).say("Ann", "shoot bob").misses(14 - 2 - 2)
    assert ducking(BOW).refused("Ann", "shoot bob") == "cover.pop_up"
    assert to_hit(GUNNER, distance=2, pop_up=True, aim=1) == "cover.pop_up"


def test_height_changes_the_head_and_the_legs_from_two_feet():
    def shifts(feet):
        return [to_hit(higher=feet, location=part) for part in ("face", "torso", "leg")]

    no = "height.reach"
    assert shifts(1) == shifts(-1) == [9, 14, 12]
    assert (shifts(2), shifts(-2)) == ([9 + 1, 14, 12 - 2], [9 - 2, 14, 12 + 2])
    assert (shifts(4), shifts(-4)) == ([9 + 1, 14, no], [9 - 2, 14, 12 + 2])
    assert (shifts(5), shifts(-5)) == ([9 + 1, 14, no], [no, 14, 12 + 2])
    assert (shifts(6), shifts(-6)) == ([9, no, no], [no, no, 12])
    assert shifts(7) == shifts(-7) == [no] * 3


def test_the_higher_fighter_defends_better():
    assert [to_defend("dodge", higher=feet) - 9 for feet in (2, 3, 4, 5)] == [0, -1, -2, -3]
    assert to_defend("dodge", higher=-6, location="leg") == 9 + 3
    assert to_defend("dodge", rules="simple", higher=5) == 9


def test_a_long_weapon_makes_up_three_feet_a_yard():
    pike = {"weapon": {"skill": 14, "reach": [1, 2]}}
    assert to_defend("dodge", {}, pike, higher=-7) == 9 + 2


def test_high_ground_on_the_map():
    bout = duel(scenario=ground((10, 4, "^"), rise=4)).say("Ann", "attack bob").roll("attack", 9)
    bout.say("Bob", "dodge").roll("defense", 7, 9 - 2)


def test_shooting_up_is_further_and_down_is_nearer():
    def shot(feet, kind="gun"):
        return to_hit({"weapon": GUN | {"kind": kind}}, distance=10, higher=feet)

    # As if at 11, 7 and 5 yards.
    assert [shot(-3), shot(18), shot(300)] == [14 - 5, 14 - 3, 14 - 2]
    assert shot(-30, "beam") == 14 - 4


def test_a_scope_adds_one_a_turn_of_aim():
    rifle = {"weapon": GUN | {"acc": 3, "scope": 2}}
    found = [to_hit(rifle, distance=100, aim=turns) for turns in range(4)]
    assert found == [4, 4 + 3 + 1, 4 + 3 + 1 + 2, 4 + 3 + 2 + 2]


def test_pellets_count_as_shots_and_shells_are_what_is_spent():
    bout = duel({"weapon": PUMP | {"shots": 5, "recoil": 4}}, FAR | {"DR": 3, "HP": 30})
    bout.say("Ann", "shoot bob 2 shots").roll("attack", 15, 14 - 2 + 4).say("Bob", "take it")
    bout.roll("damage", 5).roll("damage", 3)
    assert (bout["Bob"].hp, bout["Ann"].loaded()) == (30 - 3 - 1, 5 - 2)


def test_partial_surprise_is_an_iq_roll_that_gets_easier():
    bout = duel({"surprised": "partial", "IQ": 8})
    bout.roll("recovery", 9, 8).say("Bob", "do nothing").roll("recovery", 9, 8 + 1)
    assert bout.say("Bob", "do nothing").asked == ("Ann", "turn")


def test_total_surprise_freezes_and_never_gets_easier():
    bout = duel({"surprised": "total"}).roll("freeze", 2)
    bout.say("Bob", "do nothing").say("Bob", "do nothing").roll("recovery", 11, 10)
    bout.say("Bob", "do nothing").roll("recovery", 11, 10)


def test_combat_reflexes_never_freezes():
    duel({"surprised": "total", "traits": ["combat reflexes"]}).roll("recovery", 9, 10 + 6)


def test_a_random_location_takes_no_penalty_and_may_hit_the_cover():
    attack = {"distance": 2, "cover": "half", "location": "random"}
    assert to_hit(GUNNER, **attack) == 14

    def injuries(**dice):
        dice |= {"attack": 9, "damage": 2}
        return [hit.injury for hit in ruled("book", attacker=GUNNER, attack=attack, dice=dice).hits]

    leg, arm, torso = 7, 8, 10
    assert (injuries(location=leg), injuries(location=arm)) == ([], [2])
    assert (injuries(location=torso, cover=1), injuries(location=torso, cover=4)) == ([2], [])
    assert injuries(location=torso, cover=3) == [2]
