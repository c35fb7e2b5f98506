"""Traits and skills that change a fight."""

from tests.bout import ruled, sword
from tests.rules.further.cast import BOW, GUN, SHIELD, duel, struck, to_defend, to_hit

FAR = {"at": [15, 4]}
HERO = {"weapon": BOW | {"bulk": -7}, "traits": ["heroic archer"]}


def mortal(death, *traits):
    return struck("20 burn", HP=10, traits=list(traits), dice={"stun": 5, "death": death})


def test_hard_to_kill_saves_a_life_but_not_the_footing():
    assert mortal(12, "hard to kill 2").verdicts["death"].test.target == 10 + 2
    after = [mortal(n, "hard to kill 2").defender.status for n in (10, 11, 12, 13)]
    assert after == ["ok", "unconscious", "unconscious", "dying"]


def test_hard_to_subdue_counts_against_passing_out_and_not_against_stun():
    tough = {"traits": ["hard to subdue 2"], "current_HP": 0}
    duel(tough).say("Ann", "attack bob").roll("consciousness", 12, 10 + 2)
    for rolled, status in ((11, "stunned"), (14, "stunned"), (15, "unconscious")):
        dice, traits = {"stun": rolled}, ["hard to subdue 2"]
        assert struck("6 burn", HP=10, HT=8, traits=traits, dice=dice).defender.status == status


def test_fit_adds_to_every_roll_on_ht():
    for trait, bonus in (("fit", 1), ("very fit", 2)):
        verdicts = mortal(9, trait).verdicts
        assert [verdicts[name].test.target for name in ("stun", "death")] == [10 + bonus] * 2
        duel({"traits": [trait], "stunned": True}).roll("recovery", 9, 10 + bonus)


def test_night_vision_cancels_dim_light_and_no_more():
    owl = {"traits": ["night vision 5"]}
    assert [to_hit(owl, darkness=n) for n in (-3, -7, -10)] == [14, 14 - 2, 14 - 10]
    duel(owl, {"unseen": -4}, scenario={"darkness": -2}).say("Ann", "attack bob").misses(14 - 4)


def test_wide_sight_defends_to_the_side_and_the_rear():
    def guards(trait, arc):
        me = {"traits": [trait], "shield": SHIELD | {"bonus": 0}}
        return [to_defend(guard, me, **{"from": arc}) for guard in ("dodge", "parry", "block")]

    assert guards("peripheral vision", "side") == guards("360 vision", "side") == [9, 10, 9]
    assert guards("peripheral vision", "back") == [9 - 2, 10 - 2 - 2, "trait.wide_sight"]
    assert guards("360 vision", "back") == [9, 10 - 2, "trait.wide_sight"]
    assert guards("360 vision", "right")[2] == "defense.flank"


def test_wide_sight_strikes_without_a_wild_swing():
    for trait, facing, target in (
        ("peripheral vision", "northwest", 14),
        ("peripheral vision", "west", 9),
        ("360 vision", "west", 14 - 2),
    ):
        duel({"traits": [trait], "facing": facing}).say("Ann", "attack bob wild").misses(target)


def drawing(**ann):
    armed = {"weapons": [GUN, sword()], "skills": {"fast-draw (sword)": 12}}
    return duel(armed | ann).say("Ann", "draw sword")


def test_fast_draw_is_free_or_a_ready_or_a_fumble():
    drawing().roll("handling", 12, 12).say("Ann", "attack bob").misses(14)
    bout = drawing(traits=["combat reflexes"]).roll("handling", 14, 12 + 1)
    assert (bout["Ann"].weapon.name, bout.asked) == ("sword", ("Bob", "turn"))
    assert [lost.weapon for lost in drawing().roll("handling", 18)["Ann"].lost] == [1]


def test_an_aim_does_not_pass_to_a_weapon_that_is_fast_drawn():
    pistol = GUN | {"name": "pistol", "acc": 2, "fast_draw": 12}
    bout = duel({"weapons": [GUN, pistol]}, FAR).say("Ann", "aim bob").say("Bob", "do nothing")
    bout.say("Ann", "draw pistol").roll("handling", 9).say("Ann", "shoot bob").misses(14 - 2)


def reloading(ann):
    bout = duel(ann, FAR).say("Ann", "shoot bob").misses().say("Bob", "do nothing")
    return bout.say("Ann", "reload")


def test_a_fumbled_arrow_wastes_the_turn():
    bout = reloading({"weapon": BOW, "skills": {"fast-draw (arrow)": 12}}).roll("handling", 13, 12)
    assert (bout["Ann"].reloading, bout.asked) == (0, ("Bob", "turn"))


def test_a_heroic_archer_has_acc_without_aiming_and_no_bulk():
    assert [to_hit(HERO, distance=2, aim=n) for n in range(4)] == [16, 17, 18, 18]
    assert to_hit(HERO, distance=0) == to_hit(HERO, distance=2, maneuver="move and attack") == 14
    assert to_hit(HERO | {"weapon": BOW | {"kind": "crossbow"}}, distance=2) == 14


def test_a_failed_quick_shot_is_a_ready():
    bout = reloading(HERO | {"weapon": BOW | {"reload": 1, "skill": 12}}).roll(
        "handling", 10, 12 - 3
    )
    bout.say("Bob", "do nothing").say("Ann", "shoot bob").misses(12 - 2 + 2)


def test_luck_keeps_the_best_of_three_once():
    bout = duel({"traits": ["luck"]}).say("Ann", "attack bob").misses().say("Ann", "use luck")
    assert bout.roll("luck", 17).roll("luck", 12).outcome == "success"
    bout.say("Bob", "dodge").roll("defense", 8).say("Bob", "do nothing").say("Ann", "attack bob")
    assert bout.misses().asked == ("Bob", "turn")


def wounded(rolled, **bob):
    bout = duel({"weapon": sword(damage="2d burn")}, {"traits": ["berserk"], "HP": 12} | bob)
    return bout.say("Ann", "attack bob").lands(rolled)


def test_a_berserker_snaps_on_losing_over_a_quarter_of_hp():
    assert wounded(3).asked == ("Bob", "turn")
    assert not wounded(4).roll("self-control", 12, 12)["Bob"].raging
    assert wounded(4, traits=["berserk 9"]).roll("self-control", 10, 9)["Bob"].raging


def test_a_berserker_attacks_all_out_and_feels_no_shock():
    bout = wounded(4).roll("self-control", 13)
    for words in ("attack ann", "all-out defense dodge", "move away", "surrender"):
        assert bout.refused("Bob", words) == "trait.berserk"
    bout.say("Bob", "all-out attack strong ann").misses(14)


def test_the_rage_ends_the_stun_of_the_wound_that_brought_it_on():
    bout = wounded(7).roll("stun", 11).roll("self-control", 13)
    assert (bout["Bob"].stunned, bout.asked) == (False, ("Bob", "turn"))


def test_a_berserker_always_has_something_to_do():
    for ann in ({"disarmed": True}, {"unready": True}, {"posture": "sitting"}, {"weapons": []}):
        bout = duel({"traits": ["berserk"], "raging": True} | ann, {"at": [30, 4]})
        assert any(hasattr(option, "maneuver") for option in bout.need.options())


def test_a_choke_can_bring_the_rage_on():
    keys = {"attack": {"action": "choke"}, "dice": {"contest": 8, "resist": 10}}
    assert ruled("book", defender={"traits": ["berserk"]}, **keys).next_roll.name == "self-control"


def test_rage_at_will_and_the_rolls_when_it_ends():
    bout = duel({"traits": ["berserk"], "current_HP": -10, "Will": 11}).say("Ann", "concentrate")
    bout.roll("consciousness", 9, 10 - 1).roll("will", 11, 11).say("Bob", "surrender")
    bout.roll("consciousness", 9, 10 - 1).roll("death", 9, 10)


def test_a_missile_spell_is_dodged_or_blocked_but_not_parried():
    mage = {"weapon": {"name": "fireball", "kind": "innate", "skill": 13, "damage": "2d burn"}}
    found = [to_defend(guard, {"shield": SHIELD}, mage, distance=5) for guard in ("block", "parry")]
    assert found == [9 + 2, "attack.innate"]
    assert to_hit(mage, distance=5) == 13 - 2


def test_fast_draw_works_from_a_wait():
    armed = {"weapons": [GUN, sword()], "skills": {"fast-draw (sword)": 12}}
    bout = duel(armed, FAR).say("Ann", "wait approaches").say("Bob", "move toward ann")
    bout.say("Ann", "draw sword").roll("handling", 9, 12).say("Ann", "attack bob").misses(14)
