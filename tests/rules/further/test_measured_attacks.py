"""Telegraphic, Committed and Defensive Attack, which only a house switches on."""

from tests.bout import house_with, situation, sword, target_or_refusal
from tests.rules.further.cast import DODGE, GUN, KICK, PUNCH, SHIELD, duel, to_defend, to_hit


def bout_of(rule, ann=None, bob=None):
    return duel(ann, {"HP": 40, "ST": 40} | (bob or {}), house_with("book", rule))


def telegraphic(**ann):
    return bout_of("attack.telegraphic", ann).say("Ann", "attack bob telegraphic")


def committed(words, ann=None, bob=None):
    return bout_of("maneuver.committed_attack", ann, bob).say("Ann", f"committed {words}")


def defensive(words, ann=None):
    return bout_of("maneuver.defensive_attack", ann).say("Ann", f"defensive {words}")


def struck_back(bout):
    return bout.say("Bob", "attack ann").roll("attack", 9)


def test_telegraphic_is_easier_to_land_and_to_stop():
    telegraphic().roll("attack", 9, 14 + 4).say("Bob", "dodge").roll("defense", 9, DODGE + 2)


def test_telegraphic_does_not_widen_the_critical_range():
    assert telegraphic().roll("attack", 5).outcome == "success"
    assert telegraphic(weapon=sword(15)).roll("attack", 5).outcome == "critical success"


def test_telegraphic_goes_with_no_other_cunning():
    said = {"rules": house_with("book", "attack.telegraphic"), "telegraphic": True}
    assert to_hit(evaluate=3, **said) == 14 + 4
    assert to_defend("dodge", feint=3, **said) == 9 + 2
    assert to_hit(deceptive=1, **said) == "attack.telegraphic"
    assert to_hit({"weapon": GUN}, distance=2, **said) == "attack.telegraphic"


def test_committed_is_determined_or_strong():
    committed("determined bob", {"weapon": sword(12)}).misses(12 + 2)
    assert committed("strong bob").lands(3, target=14).hit.basic == 3 + 2 + 1
    assert committed("strong bob", {"weapon": sword(damage="5d cut")}).lands(9).hit.basic == 9 + 2


def test_a_second_step_costs_two():
    committed("strong bob", bob={"at": [12, 4]}).misses(14)
    committed("strong bob", bob={"at": [13, 4]}).misses(14 - 2)


def test_after_it_the_limb_that_struck_cannot_defend_and_the_rest_are_at_minus_two():
    rule = "maneuver.committed_attack"
    bout = struck_back(committed("strong bob").misses())
    assert bout.refused("Ann", "parry") == bout.refused("Ann", "dodge retreat") == rule
    bout.say("Ann", "dodge").roll("defense", 7, DODGE - 2)
    struck_back(bout.say("Ann", "do nothing")).say("Ann", "parry").roll("defense", 7, 10)
    kicked = committed("strong bob kick", {"weapons": [sword(), KICK]}).misses().roll("balance", 9)
    assert struck_back(kicked).refused("Ann", "dodge") == rule
    kicked.say("Ann", "parry").roll("defense", 7, 10 - 2)


def test_a_defensive_attack_loses_two_or_one_a_die():
    assert defensive("parry bob").lands(3, target=14).hit.basic == 3 + 2 - 2
    assert defensive("parry bob", {"weapon": sword(damage="3d cut")}).lands(9).hit.basic == 9 - 3


def test_it_guards_with_the_defense_that_was_chosen():
    for guard, target in (("block", 9 + 2 + 1), ("parry", 10 + 2)):
        bout = struck_back(defensive("block bob", {"shield": SHIELD}).misses())
        bout.say("Ann", guard).roll("defense", 7, target)
    assert (
        bout_of("maneuver.defensive_attack").refused("Ann", "defensive block bob")
        == "defense.block"
    )


def test_it_lets_an_unbalanced_weapon_parry_with_no_bonus():
    bout = struck_back(defensive("parry bob", {"weapon": sword(unbalanced=True)}).misses())
    bout.say("Ann", "parry").roll("defense", 7, 10)


def test_a_defensive_kick_and_a_defensive_grapple():
    defensive("parry bob", {"weapon": KICK}).misses().roll("balance", 9, 10 + 2)
    bout = defensive("parry grapple bob", {"weapon": PUNCH}).roll("attack", 9)
    bout.say("Bob", "dodge").roll("defense", 7, DODGE + 1)


def test_a_ruling_takes_a_committed_kicker_to_have_lost_the_dodge():
    kicker = {"maneuver": "committed attack", "option": "strong", "weapon": KICK}
    keys = {"only": "defense", "defender": kicker, "defense": "dodge"}
    rule = "maneuver.committed_attack"
    assert target_or_refusal("defense", house_with("book", rule), **keys) == rule
    assert "lack: Committed Attack" in " ".join(situation("book", **keys).left_out)
