"""A weapon with several modes goes by the one that was used, or that would serve."""

from tests.bout import Bout, sword

EDGE = sword(name="edge", swung=True)
POINT = {"name": "point", "mode_of": "edge", "skill": 14, "damage": "1d+1 imp", "reach": [1, 2]}


def test_a_stop_thrust_is_made_with_the_point_whichever_mode_is_listed_first():
    for weapons in ([EDGE, POINT], [POINT, EDGE]):
        bout = Bout("primer", Ann={"weapons": weapons}, Bob={"at": [16, 4], "HP": 30})
        bout.say("Ann", "stop thrust").say("Bob", "move west 5").say("Ann", "attack")
        assert bout["Bob"].at.distance(bout["Ann"].at) == 2
        bout.roll("attack", 10).say("Bob", "take it").roll("damage", 3)
        assert (bout.hit.basic, bout.hit.injury) == (3 + 1 + 4 // 2, 10)


def test_every_mode_is_at_hand_whichever_is_listed_first():
    bout = Bout("primer", Ann={"weapons": [POINT, EDGE]}, Bob={})
    bout.say("Ann", "attack bob edge").roll("attack", 15, target=14)


def test_a_wait_is_set_off_at_the_longest_reach_of_any_mode():
    bout = Bout("book", Ann={"weapons": [EDGE, POINT]}, Bob={"at": [15, 4]})
    bout.say("Ann", "wait a foe approaches").say("Bob", "move west 4")
    assert (bout.asked, bout["Bob"].at.distance(bout["Ann"].at)) == (("Ann", "turn"), 2)


def test_only_an_unbalanced_mode_costs_the_parry():
    for rules in ("primer", "book"):
        for heavy in ("edge", "point"):
            modes = [one | {"unbalanced": one["name"] == heavy} for one in (EDGE, POINT)]
            for used in ("edge", "point"):
                bout = Bout(rules, Ann={"weapons": modes}, Bob={"weapon": sword()})
                bout.say("Ann", f"attack bob {used}").roll("attack", 15)
                bout.say("Bob", "attack").roll("attack", 10)
                if used == heavy:
                    assert bout.refused("Ann", "parry") == "weapon.unbalanced"
                else:
                    assert bout.say("Ann", "parry").asked == ("Ann", "defense")


def test_a_weapon_is_struck_at_by_its_longest_mode():
    bout = Bout("primer", Ann={"weapon": sword()}, Bob={"weapons": [EDGE, POINT]})
    bout.say("Ann", "attack bob weapon").roll("attack", 15, target=14 - 3)


def test_a_grip_serves_only_the_modes_that_have_that_reach():
    modes = [EDGE | {"reach": "2-3*"}, POINT | {"reach": "1-3*"}]
    bout = Bout("book", Ann={"weapons": modes}, Bob={}).say("Ann", "grip 1")
    assert bout.say("Bob", "do nothing").refused("Ann", "attack bob edge") == "weapon.grip"
    bout.say("Ann", "attack bob point").roll("attack", 15, target=14)


def test_dropping_a_weapon_is_no_quicker_way_to_ready_it():
    halberd = sword(name="halberd", reach=3, unbalanced=True)
    bout = Bout("primer", Ann={"weapon": halberd}, Bob={"at": [13, 4]})
    bout.say("Ann", "attack").roll("attack", 15).say("Bob", "do nothing")
    bout.say("Ann", "drop halberd").say("Ann", "pick up halberd").say("Bob", "do nothing")
    assert bout.refused("Ann", "attack bob") == "weapon.unready"
    assert bout.say("Ann", "recover").say("Bob", "do nothing").say("Ann", "attack bob").asked


def test_a_stab_is_made_with_the_point():
    bout = Bout("book", Ann={"weapons": [EDGE, POINT | {"skill": 12}]}, Bob={})
    bout.say("Ann", "stab bob").roll("attack", 15, target=12)


def test_two_grips_are_one_weapon():
    grips = [sword(), sword(name="both", grip_of="sword", two_handed=True)]
    bout = Bout("book", Ann={"weapons": grips}, Bob={}).say("Ann", "draw both")
    assert (bout["Ann"].weapon.name, bout["Ann"].lost) == ("both", ())
    bout.say("Bob", "do nothing").say("Ann", "drop weapon")
    assert bout.refused("Ann", "draw sword") == "weapon.dropped"
    assert bout.say("Ann", "pick up sword")["Ann"].lost == ()


def test_a_two_handed_mode_is_not_for_someone_with_a_shield():
    armed = {"weapons": [EDGE, POINT | {"two_handed": True}], "shield": {"skill": 12}}
    bout = Bout("book", Ann=armed, Bob={})
    assert bout.refused("Ann", "attack bob point") == "weapon.grip"
    bout.say("Ann", "drop shield").say("Ann", "attack bob point").roll("attack", 15, target=14)


def test_a_great_lunge_takes_a_weapon():
    for kind in ("unarmed", "kick"):
        bout = Bout("primer", Ann={"weapon": sword(kind=kind, reach=1)}, Bob={"at": [12, 4]})
        assert bout.refused("Ann", "attack bob great lunge") == "effort.great_lunge"


def test_a_dropped_shield_does_nothing_until_it_is_picked_up():
    bout = Bout("book", Ann={"shield": {"skill": 12, "bonus": 2}}, Bob={"weapon": sword()})
    bout.say("Ann", "drop shield").say("Ann", "do nothing")
    bout.say("Bob", "attack shield arm").roll("attack", 10, target=14 - 2)
    assert bout.refused("Ann", "block") == "defense.block"
    bout.say("Ann", "dodge").roll("defense", 9, target=6 + 3)
    assert bout.refused("Ann", "ready shield") == "weapon.dropped"
    bout.say("Ann", "crouch").say("Ann", "pick up shield").say("Bob", "attack").roll("attack", 10)
    bout.say("Ann", "block").roll("defense", 9, target=12 // 2 + 3 + 2)
