"""Critical hits, misses and defenses, and the effects picked from their tables."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
DODGE = {"simple": 6 + 3, "primer": 13 - 4, "book": 6 + 3}
"""For Ann or Bob, against a sword at one yard."""
PUNCH = {"name": "punch", "kind": "unarmed", "skill": 14, "damage": "1d cr", "reach": "C,1"}


def critical_hit(rules, words="attack bob", damage="2d+1 cr", **bob):
    bob = {"HP": 100, "weapon": sword()} | bob
    bout = Bout(rules, Ann={"weapon": sword(20, damage=damage)}, Bob=bob)
    return bout.say("Ann", words).roll("attack", 4).roll("critical", 9, who="Ann")


def critical_miss(rules, weapon):
    bout = Bout(rules, Ann={"weapon": weapon}, Bob={"weapon": sword()})
    return bout.say("Ann", "attack bob").roll("attack", 18).roll("critical", 9, who="Ann")


def defended(rules, words, total, weapon=None, **bob):
    bob = {"HP": 100, "weapon": sword(), "shield": {"skill": 12}} | bob
    bout = Bout(rules, Ann={"weapon": weapon or sword()}, Bob=bob)
    return bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", words).roll("defense", total)


def test_a_critical_hit_allows_no_defense_and_by_default_does_normal_damage():
    for rules in BOOKS:
        bout = critical_hit(rules).roll("damage", 7)
        assert bout.notes("critical.no_defense")
        assert bout.notes("critical.hit")[0]["row"] == 9
        assert bout["Bob"].hp == 100 - (7 + 1)


def test_skull_eye_and_face_use_the_head_blow_table():
    for rules in ("primer", "book"):
        for part in ("skull", "eye", "face", "neck", "vitals", "torso", "arm"):
            bout = critical_hit(rules, f"attack bob {part}", "1d imp")
            head = part in ("skull", "eye", "face")
            assert len(bout.notes("critical.head_blow")) == head
            assert len(bout.notes("critical.hit")) == (not head)


def test_a_row_can_raise_the_damage_before_dr():
    for rules in BOOKS:
        for effect, basic in (
            ("normal damage", 7 + 1),
            ("double damage", (7 + 1) * 2),
            ("triple damage", (7 + 1) * 3),
            ("maximum damage", 6 + 6 + 1),
        ):
            bout = critical_hit(rules, armor=[{"DR": 3}]).pick(effect).roll("damage", 7)
            assert bout["Bob"].hp == 100 - (basic - 3)


def test_a_row_can_halve_or_ignore_dr():
    for rules in BOOKS:
        for effect, dr in (("half DR", 6 // 2), ("no DR", 0)):
            bout = critical_hit(rules, armor=[{"DR": 6}]).pick(effect).roll("damage", 7)
            assert bout.hit.injury == 7 + 1 - dr


def test_a_row_can_make_a_small_wound_major():
    for rules in ("primer", "book"):
        bout = critical_hit(rules).pick("major wound").roll("damage", 2)
        assert bout.roll("stun", 11, target=10)["Bob"].stunned
        stopped = critical_hit(rules, armor=[{"DR": 9}]).pick("major wound").roll("damage", 2)
        assert stopped.asked == ("Bob", "turn")
    assert critical_hit("simple").pick("major wound").roll("damage", 2).asked == ("Bob", "turn")


def test_a_hit_row_costs_the_victim_and_not_the_attacker():
    for rules in BOOKS:
        bout = critical_hit(rules).pick("weapon dropped").roll("damage", 2)
        assert bout["Bob"].weapon is None
        assert bout["Ann"].weapon is not None
        bout = critical_hit(rules).pick("fall").roll("damage", 2)
        assert (bout["Ann"].posture, bout["Bob"].posture) == ("standing", "prone")


def test_a_critical_miss_drops_the_weapon_by_default():
    for rules in BOOKS:
        bout = critical_miss(rules, sword())
        assert bout["Ann"].weapon is None
        bout.say("Bob", "do nothing").say("Ann", "pick up sword")
        assert bout["Ann"].weapon.name == "sword"


def test_an_unarmed_critical_miss_is_minus_two_to_defend_until_the_next_turn():
    for rules in BOOKS:
        bout = critical_miss(rules, PUNCH)
        bout.say("Bob", "attack ann").roll("attack", 10).say("Ann", "dodge")
        bout.roll("defense", 7, target=DODGE[rules] - 2).say("Ann", "do nothing")
        bout.say("Bob", "attack ann").roll("attack", 10).say("Ann", "dodge")
        bout.roll("defense", 7, target=DODGE[rules])


def test_a_miss_row_can_unready_or_break_the_weapon_or_fell_its_owner():
    for rules in BOOKS:
        bout = critical_miss(rules, sword()).pick("weapon unready").say("Bob", "do nothing")
        assert bout.refused("Ann", "attack bob") == "weapon.unready"
        bout.say("Ann", "ready sword").say("Bob", "do nothing").say("Ann", "attack bob")
        bout = critical_miss(rules, sword()).pick("weapon broken").say("Bob", "do nothing")
        assert bout.refused("Ann", "pick up sword") == "weapon.dropped"
        assert critical_miss(rules, sword()).pick("fall")["Ann"].posture == "prone"


def test_a_critically_failed_dodge_falls_prone_and_is_hit():
    for rules in BOOKS:
        assert defended(rules, "dodge", 16).roll("damage", 1)["Bob"].posture == "standing"
        bout = defended(rules, "dodge", 17).roll("damage", 1)
        assert bout["Bob"].posture == "prone"
        assert bout["Bob"].hp < 100


def test_a_critically_failed_block_leaves_the_shield_unready_until_a_ready():
    for rules in BOOKS:
        bout = defended(rules, "block", 18, armor=[{"DR": 9}]).roll("damage", 1)
        bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 10)
        assert bout.refused("Bob", "block") == "weapon.unready"
        bout.say("Bob", "take it").roll("damage", 1).say("Bob", "ready shield")
        bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "block")


def test_an_unready_shield_gives_no_bonus_in_the_book():
    bout = defended("book", "block", 18, armor=[{"DR": 9}], shield={"skill": 12, "bonus": 2})
    bout.roll("damage", 1).say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 10)
    bout.say("Bob", "dodge").roll("defense", 9, target=6 + 3)


def test_a_critically_failed_parry_is_a_critical_miss():
    for rules in BOOKS:
        bout = defended(rules, "parry", 18).roll("critical", 9, who="Bob").roll("damage", 1)
        assert bout["Bob"].weapon is None
        assert bout["Bob"].hp < 100


def test_a_critical_melee_defense_gives_the_attacker_a_critical_miss():
    for rules in ("primer", "book"):
        for guard in ("dodge", "parry", "block"):
            assert defended(rules, guard, 4).roll("critical", 9, who="Ann")["Ann"].weapon is None
            assert defended(rules, guard, 5).asked == ("Bob", "turn")


def test_a_critical_defense_costs_nothing_at_range_or_under_the_sheet():
    assert defended("simple", "parry", 3).asked == ("Bob", "turn")
    for rules in BOOKS:
        assert defended(rules, "dodge", 3, sword(kind="gun")).asked == ("Bob", "turn")
