"""Worked examples from players' pages and game aids, by their numbers, and answers to avoid."""

from fractions import Fraction

from tests.bout import house_with, ruled, situation, sword
from tests.rules.further.cast import BOW, GUN, KNIFE, PUNCH, duel, injury, struck, to_hit
from tutor.engine.core.dice import chance
from tutor.engine.rules.injury.hazards import collision_dice
from tutor.rulings import odds

SHOTGUN = GUN | {"skill": 12, "damage": "1d+1 pi", "half_damage": 50, "rof": 3, "pellets": 9}
FAR = {"at": [15, 4]}


def fired(rolled, weapon=None, dr=30, **attack):
    gunner = {"weapon": SHOTGUN | (weapon or {})}
    keys = {"defender": {"DR": dr, "HP": 99}, "dice": {"attack": rolled, "damage": 6}}
    return ruled("book", attacker=gunner, attack=attack, **keys)


def target(ruling, name="attack"):
    return ruling.verdicts[name].test.target


def slam_dice(ours, theirs, velocity, shield=None, **attack):
    attack = {"action": "shield rush" if shield else "slam", "velocity": velocity, **attack}
    slammer = {"HP": ours} | ({"shield": {"bonus": shield}} if shield else {})
    found = situation("book", attacker=slammer, defender={"HP": theirs}, attack=attack)
    return tuple(odds.dice_to_roll(found).values())


def contest(action, attacker=None, defender=None, dice=(9, 9), **hold):
    keys = {"attacker": attacker or {}, "defender": defender or {}} | (
        {"hold": hold} if hold else {}
    )
    rolled = dict(zip(("contest", "resist"), dice, strict=True))
    return ruled("book", attack={"action": action}, dice=rolled, **keys)


def blast(damage, rolled, defender=None, **place):
    keys = {"defender": {"HP": 99} | (defender or {}), "dice": {"damage": rolled}}
    return ruled("book", attacker={"weapon": {"damage": damage}}, blast=place, **keys).hits[0]


def test_1_one_shell():
    ruling = fired(10, distance=10)
    assert (target(ruling), len(ruling.hits)) == (10, 1)


def test_4_a_shotgun_very_close():
    hits = fired(7, {"skill": 16}, 3, distance=4, shots=3).hits
    assert [(hit.basic, hit.injury) for hit in hits] == [(6 + 4, 0)] * 3
    assert str(hits[0].force[0].facts["dice"]) == "4d+4 pi"
    assert sum(step.value for step in hits[0].armor if step.rule != "damage.stopped") == -12


def test_5_pellets_that_hit():
    assert [len(fired(12 - 4, distance=10, shots=n).hits) for n in (1, 3)] == [3, 6]


def test_6_many_pellets():
    weapon = {"skill": 14, "acc": 5, "pellets": 277, "half_damage": 20}
    ruling = fired(10, weapon, distance=3, aim=1)
    assert (target(ruling), len(ruling.hits)) == (26, 17)
    assert (
        situation("book", attacker={"weapon": SHOTGUN | weapon}, attack={"distance": 1}).blow.packed
        == 138
    )


def test_7_a_shove():
    """Build isn't played, so the target has the ST of 15 that Very Fat gives him for this."""
    sumo = {"weapon": PUNCH, "thrust": "1d-1", "skills": {"sumo wrestling": 12}}
    for rolled, basic, column in ((6, 14, 12), (5, 12, 11)):
        bout = duel(sumo, {"ST": 15}).say("Ann", "shove bob").lands(rolled)
        assert (bout.hit.basic, bout.at("Bob")) == (basic, [column, 4])


def test_8_a_shield_rush_to_hit():
    rush = {"action": "shield rush", "velocity": 3, "maneuver": "move and attack"}
    ruling = ruled(
        "book",
        attacker={"shield": {"skill": 13}},
        defender={"dodge": 11},
        attack=rush | {"evaluate": 3, "deceptive": 1},
        defense={"type": "dodge", "options": ["retreat"]},
        dice={"attack": 14, "defense": 12},
    )
    assert (target(ruling), target(ruling, "defense"), ruling.hits) == (14, 13, [])
    assert ruling.noted("attack.sequence:stopped")


def test_9_collision_dice():
    assert collision_dice(300 * Fraction("1.33") / 100).count == 4


def test_10_a_weapon_parry_of_an_unarmed_attack():
    for skill, parry, plain, trained in (
        (10, 8, 50, 9.3),
        (12, 9, 74.1, 25.9),
        (14, 10, 90.7, 50),
        (16, 11, 98.1, 74.1),
    ):
        for skills, percent in (({}, plain), ({"karate": 12}, trained)):
            bout = duel({"weapon": PUNCH, "skills": skills}, {"weapon": sword(skill)})
            bout.say("Ann", "attack bob").roll("attack", 9).say("Bob", "parry")
            need = bout.roll("defense", 8, parry).need
            assert round(100 * float(chance(need.rules, need.test)), 1) == percent


def test_11_weapon_master():
    for skill, dice in ((11, "1d+1"), (12, "1d+2")):
        master = {"ST": 12, "traits": ["weapon master"], "weapon": BOW | {"skill": skill}}
        found = situation("book", attacker=master, attack={"distance": 5})
        assert odds.dice_to_roll(found)["damage"] == dice


def second_turn(ann):
    bout = duel({"weapon": BOW | {"skill": 12}} | ann, FAR).say("Ann", "shoot bob").misses()
    return bout.say("Bob", "do nothing").say("Ann", "reload")


def test_12_fast_draw_for_arrows():
    bout = second_turn({}).say("Bob", "do nothing")
    assert bout.refused("Ann", "shoot bob") == "weapon.reload"
    bout.say("Ann", "reload").say("Bob", "do nothing").say("Ann", "shoot bob")
    bout = second_turn({"skills": {"fast-draw (arrow)": 12}}).roll("handling", 9)
    bout.say("Ann", "reload").say("Bob", "do nothing").say("Ann", "shoot bob")


def test_13_heroic_archer():
    for more, penalty in (([], -3), (["weapon master"], -1)):
        hero = {"traits": ["heroic archer", *more], "skills": {"fast-draw (arrow)": 12}}
        bout = second_turn(hero).roll("handling", 9).say("Ann", "reload")
        bout.roll("handling", 9, 12 + penalty).say("Ann", "shoot bob").misses(12 - 2 + penalty + 2)


def test_14_two_weapons():
    ann = {"weapons": [sword(), KNIFE | {"skill": 14}]}
    duel(ann).say("Ann", "attack bob both hands").misses(14 - 4).misses(14 - 8)
    extra = {"traits": ["extra attack 1"]}
    assert [to_hit(extra, off_hand=off) for off in (False, True)] == [14, 14 - 4]


def test_15_extra_attack_and_rapid_strike():
    bout = duel({"traits": ["weapon master", "extra attack 1"]}).say("Ann", "rapid strike bob")
    assert bout.misses(14 - 3).misses(14 - 3).misses(14).asked == ("Bob", "turn")


def test_16_berserk():
    bob = {"HT": 12, "HP": 14, "traits": ["berserk"], "raging": True}
    bout = duel({"weapon": sword(damage="2d burn")}, bob).say("Ann", "attack bob").lands(8)
    assert (bout["Bob"].hp, bout["Bob"].shock, bout.asked) == (6, 0, ("Bob", "turn"))
    bout.say("Bob", "all-out attack strong ann").misses(14).say("Ann", "attack bob").lands(9)
    assert bout["Bob"].hp == -3
    bout.say("Bob", "all-out attack strong ann").roll("consciousness", 16, 16)


def test_17_an_unliving_skull():
    for more, fatal, wound in (([], 19, 68), (["unnatural"], 8, 24)):
        body = {"HP": 11, "traits": ["unliving", *more]}
        ruling = struck(f"{fatal} pi", "skull", **body)
        assert (ruling.hits[0].injury, ruling.defender.status) == (wound, "dead")
        assert struck(f"{fatal - 1} pi", "skull", **body).defender.status != "dead"


def test_18_size_in_melee():
    tiny = {"SM": -10}
    assert to_hit(tiny, tiny) == 14 - 10
    assert to_hit(tiny, tiny, house_with("book", "size.relative")) == 14


def test_19_grappling_a_part():
    parts = ("arm", "leg", "hand", "foot", "face", "neck")
    assert [to_hit(action="grapple", location=part) - 10 for part in parts] == [
        -1,
        -1,
        -2,
        -2,
        -3,
        -3,
    ]


def test_20_dismemberment():
    for basic, lost in ((11, False), (12, True)):
        ruling = struck(f"{basic} cr", "leg", HP=10)
        assert (ruling.hits[0].injury, ruling.noted("injury.dismember")) == (6, lost)


def test_21_luck():
    lucky = {"traits": ["luck"], "weapon": sword(6)}
    for use, percent in (({"luck": "attack"}, 25.29), ({}, 9.26)):
        found = odds.exact_odds(situation("book", attacker=lucky, **use))
        assert round(100 * float(found.on_target), 2) == percent


def test_22_slam_dice():
    assert slam_dice(10, 8, 1) == ("1d-3", "1d-3")


def test_24_a_shield_rush():
    strong = {"maneuver": "all-out attack", "option": "strong"}
    assert slam_dice(10, 5, 14, 3, **strong) == ("1d+5", "1d-1")
    assert slam_dice(10, 5, 15, 2, **strong) == ("2d+4", "1d-1")


def test_26_a_fall_at_top_speed():
    assert ruled("book", fall={"yards": 500}).next_roll.count == 12


def test_27_blunt_trauma():
    blows = ("10 cr", "12 cr", "13 cr", "10 cut", "9 imp", "10 burn")
    hits = [struck(blow, armor=[{"DR": 12, "flexible": True}]).hits[0] for blow in blows]
    assert [hit.injury - hit.penetrating for hit in hits] == [2, 2, 0, 1, 0, 0]


def test_29_unliving_with_no_vitals():
    assert injury("10 imp", "vitals", traits=["unliving", "no vitals"]) == 10
    assert injury("10 imp", "vitals") == 30


def test_30_a_homogenous_skull():
    hit = struck("10 cr", "skull", traits=["homogenous"]).hits[0]
    assert hit.injury == hit.penetrating


def test_35_a_holders_bonus():
    """Four arms aren't played."""

    def bonus(holder=None, **hold):
        return target(contest("break free", {}, holder, by="defender", **hold), "resist") - 10

    assert [bonus(hands=n) for n in (1, 2)] == [0, 5]
    assert [bonus(hands=n, pinned=True) for n in (1, 2)] == [5, 10]
    assert bonus({"stunned": True}, hands=2) == 1


def test_36_moving_while_held():
    def grabbed(st):
        return duel({"weapon": PUNCH}, {"ST": st}).say("Ann", "grapple bob").lands()

    assert grabbed(19).refused("Bob", "move east 1") == "grapple.held"
    assert grabbed(20).say("Bob", "move east 1").at("Bob") == [12, 4]


def test_37_the_score_for_a_takedown():
    for st, dx, skills, score in (
        (12, 11, {"judo": 14}, 14),
        (15, 11, {"judo": 14}, 15),
        (10, 13, {}, 13),
    ):
        assert (
            target(contest("takedown", {"ST": st, "DX": dx, "skills": skills}), "contest") == score
        )


def test_38_the_bonus_for_a_pin():
    assert target(contest("pin", {"SM": 2}), "contest") == 10 + 6
    assert target(contest("pin", {"SM": 1}, {"weapon": sword()}), "contest") == 10 + 6


def test_39_a_choke():
    """More than two hands aren't played."""
    assert [target(contest("choke", by="attacker", hands=n), "contest") for n in (1, 2)] == [5, 10]
    hit = contest("choke", dice=(6, 10)).hits[0]
    assert (hit.basic, hit.type) == (4, "cr")


def test_40_a_disarm():
    def after(lead):
        bout = duel().say("Ann", "disarm bob").lands().roll("disarm", 10).roll("resist", 10 + lead)
        return "disarmed" if bout["Bob"].lost else "unready" if bout["Bob"].unready else "nothing"

    assert [after(lead) for lead in (1, 0, -2, -3)] == ["disarmed", "unready", "unready", "nothing"]


def test_42_rapid_strike():
    found = [
        to_hit({"traits": traits}, rapid_strike=True, effort=effort) - 14
        for effort in ([], ["flurry"])
        for traits in ([], ["trained by a master"])
    ]
    assert found == [-6, -3, -3, -1]


def test_44_the_reach_of_a_blast():
    """Fragments aren't played."""
    assert [blast("6d cr", 24, yards=n).basic for n in (2, 4, 13)] == [4, 2, 0]
    assert [blast("6dx2 cr", 36, yards=n).basic for n in (23, 24)] == [1, 1]
    assert blast("6dx2 cr", 36, yards=25).force[-1].facts["radius"] == 24


def test_45_lying_on_a_blast():
    """The cover that the body gives to others is the GM's to state."""
    hit = blast("3d cr", None, {"HP": 12, "DR": 4}, contact=True)
    assert (hit.basic, hit.injury) == (18, 18 - 4)


def test_47_large_area_dr():
    armor = [{"DR": 5, "covers": ["torso"]}, {"DR": 1}]
    assert blast("3d cr", 12, {"armor": armor}, yards=0).injury == 12 - 4


def test_48_large_area_injury_and_a_blast_inside():
    bare_face = {"armor": [{"DR": 6, "spares": ["face"]}]}
    assert blast("3d cr", 12, bare_face, yards=0).injury == 9
    assert blast("3d cr", 5, bare_face, inside=True).injury == 15


def test_a_blast_does_not_fall_by_thirds():
    assert [blast("6d cr", 27, yards=n).basic for n in (1, 2, 3)] == [9, 4, 3]


def test_collision_dice_are_rounded_and_not_cut_off():
    assert collision_dice(3125 * Fraction("1.33") / 100).count == 42


def test_homogenous_and_diffuse_bodies_have_eyes():
    for trait in ("homogenous", "diffuse"):
        assert to_hit({"weapon": GUN}, {"traits": [trait]}, distance=2, location="eye") == 14 - 9


def test_a_tied_slam_calls_for_dx_and_a_shield_takes_nothing_off_the_foes_roll():
    rush = {"action": "shield rush", "velocity": 10}
    dice = {"attack": 9, "damage": 2, "return": 4}
    ruling = ruled("book", attacker={"shield": {"bonus": 2}}, attack=rush, dice=dice)
    assert (ruling.next_roll.name, ruling.befell("slam.fall")[0].facts["ours"]) == ("balance", 4)
