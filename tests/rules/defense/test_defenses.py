"""Dodge, parry and block: their scores, their modifiers and when they are barred."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
GUARDS = ("dodge", "parry", "block")
BOB = {"weapon": sword(15), "shield": {"skill": 13}}
PLAIN = {
    "simple": {"dodge": 6 + 3, "parry": 15 // 2 + 3, "block": 13 // 2 + 3},
    "primer": {"dodge": 13 - 4, "parry": 15 - 4, "block": 13 - 4},
    "book": {"dodge": 6 + 3, "parry": 15 // 2 + 3, "block": 13 // 2 + 3},
}
"""Bob's defenses, at Basic Speed 6.5, against a sword at one yard."""
DX_ONLY = {"weapon": None, "DX": 12}


def missile(kind):
    return {"name": kind, "kind": kind, "skill": 14, "damage": "1d imp"}


def attacked(rules, by=None, words="attack bob", scenario=None, **bob):
    bout = Bout(rules, scenario, Ann={"weapon": by or sword()}, Bob=BOB | bob)
    return bout.say("Ann", words).roll("attack", 9)


def needs(bout, guard, target):
    return bout.say("Bob", guard).roll("defense", 7, target=target)


def each_guard_shifts(rules, shift, **bob):
    for guard in GUARDS:
        needs(attacked(rules, **bob), guard, PLAIN[rules][guard] + shift)


def test_dodge_is_twice_basic_speed_rounded_down_under_the_primer():
    for dx, ht in ((10, 10), (11, 10), (12, 11), (13, 13)):
        bout = attacked("primer", DX=dx, HT=ht, basic_speed=None)
        needs(bout, "dodge", (dx + ht) // 2 - 4)


def test_dodge_comes_from_speed_in_the_book_and_from_move_under_the_sheet():
    bob = {"basic_speed": 5.75, "basic_move": 7}
    needs(attacked("book", **bob), "dodge", 5 + 3)
    needs(attacked("simple", **bob), "dodge", 7 + 3)


def test_encumbrance_lowers_dodge_except_under_the_primer():
    for level, move in ((1, 4), (2, 3), (3, 2), (4, 1)):
        needs(attacked("simple", encumbrance=level), "dodge", move + 3)
        needs(attacked("book", encumbrance=level), "dodge", 6 + 3 - level)
        needs(attacked("primer", encumbrance=level), "dodge", 13 - 4)


def test_parry_and_block_are_the_whole_skill_under_the_primer_and_half_elsewhere():
    for skill in (12, 13):
        bob = {"weapon": sword(skill), "shield": {"skill": skill}}
        for guard in ("parry", "block"):
            needs(attacked("primer", **bob), guard, skill - 4)
            needs(attacked("book", **bob), guard, 6 + 3)
            needs(attacked("simple", **bob), guard, 6 + 3)


def test_every_defense_takes_the_attackers_current_reach_less_five():
    for reach, yards, figure in (
        ("C", 1, -5),
        ("C,1", 1, -5),
        (1, 1, 1 - 5),
        ("1,2", 1, 1 - 5),
        ("1,2", 2, 2 - 5),
        ("1-3", 2, 2 - 5),
        ("1-3", 3, 3 - 5),
    ):
        for guard, score in (("dodge", 13), ("parry", 15), ("block", 13)):
            pole, at = sword(reach=reach), [10 + yards, 4]
            needs(attacked("primer", pole, at=at), guard, score + figure)
            needs(attacked("book", pole, at=at), guard, PLAIN["book"][guard])


def test_a_stretched_blow_counts_only_the_weapons_own_reach():
    for words in ("all-out attack long bob stay", "attack bob great lunge stay"):
        needs(attacked("primer", words=words, at=[12, 4]), "parry", 15 + 1 - 5)


def test_a_missile_is_minus_five_to_defend_against_under_the_primer():
    for kind in ("thrown", "bow", "crossbow", "gun", "beam"):
        needs(attacked("primer", missile(kind), at=[15, 4]), "dodge", 13 - 5)
    needs(attacked("primer", missile("bow"), at=[12, 4]), "block", 13 - 5)


def test_all_parries_work_alike_under_the_primer():
    for weapon in (sword(15, parry=2), sword(15, parry=-1), sword(15, fencing=True)):
        needs(attacked("primer", weapon=weapon), "parry", 15 - 4)
        needs(attacked("simple", weapon=weapon), "parry", 15 // 2 + 3)
    needs(attacked("primer", sword(swung=True), **DX_ONLY), "parry", 12 - 4)


def test_a_weapons_parry_figure_counts_in_the_book():
    for figure in (2, -1):
        needs(attacked("book", weapon=sword(15, parry=figure)), "parry", 15 // 2 + 3 + figure)


def test_bare_hands_parry_on_the_better_of_dx_and_skill():
    for brawling, best in ((10, 12), (14, 14)):
        bob = DX_ONLY | {"skills": {"Brawling": brawling}}
        needs(attacked("primer", **bob), "parry", best - 4)
        needs(attacked("simple", sword(swung=True), **bob), "parry", best // 2 + 3)
        needs(attacked("book", sword(damage="1d imp"), **bob), "parry", best // 2 + 3)
        needs(attacked("book", sword(swung=True), **bob), "parry", best // 2 + 3 - 3)
    needs(attacked("book", sword(swung=True)), "parry", 15 // 2 + 3)


def test_a_parry_is_not_answered_and_harms_no_weapon():
    bout = needs(attacked("primer"), "parry", 15 - 4)
    assert bout.asked == ("Bob", "turn")
    bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 10, target=14)
    assert bout.say("Bob", "take it").roll("damage", 1).hit.basic == 1 + 2


def test_only_thrown_missiles_can_be_parried():
    for rules, target in (("simple", 7 + 3), ("primer", 15 - 5), ("book", 7 + 3 - 1)):
        needs(attacked(rules, missile("thrown")), "parry", target)
        for kind in ("bow", "crossbow", "gun", "beam"):
            assert attacked(rules, missile(kind)).refused("Bob", "parry") == "defense.parry.missile"


def test_an_unbalanced_weapon_cannot_parry_in_the_turn_that_it_attacks():
    for rules in BOOKS:
        bout = Bout(
            rules, Ann={"weapon": sword()}, Bob=BOB | {"weapon": sword(15, unbalanced=True)}
        )
        bout.say("Ann", "do nothing").say("Bob", "attack ann").roll("attack", 16)
        bout.say("Ann", "attack bob").roll("attack", 10)
        if rules != "simple":
            assert bout.refused("Bob", "parry") == "weapon.unbalanced"
        guard = "parry" if rules == "simple" else "block"
        needs(bout, guard, PLAIN[rules][guard]).say("Bob", "do nothing")
        needs(bout.say("Ann", "attack bob").roll("attack", 10), "parry", PLAIN[rules]["parry"])


def test_an_unbalanced_weapon_cannot_attack_in_the_turn_that_it_parries():
    for rules in ("primer", "book"):
        bout = Bout(rules, Ann={"weapon": sword(unbalanced=True)}, Bob=BOB)
        bout.say("Ann", "wait a foe moves").say("Bob", "attack ann then step northwest")
        bout.roll("attack", 10).say("Ann", "parry").roll("defense", 8)
        assert bout.refused("Ann", "attack bob") == "weapon.unbalanced"


def test_a_block_needs_a_shield_or_cloak():
    for rules in BOOKS:
        assert attacked(rules, shield=None).refused("Bob", "block") == "defense.block"
        cloak = {"name": "cloak", "skill": 13}
        needs(attacked(rules, shield=cloak), "block", PLAIN[rules]["block"])


def test_arrows_can_be_blocked_but_not_bullets_or_beams():
    for rules in BOOKS:
        for kind in ("gun", "beam"):
            assert attacked(rules, missile(kind)).refused("Bob", "block") == "defense.block.firearm"
        for kind in ("thrown", "bow", "crossbow"):
            needs(attacked(rules, missile(kind)), "block", 13 - 5 if rules == "primer" else 6 + 3)


def test_a_shields_bonus_helps_block_under_the_primer_and_everything_in_the_book():
    for bonus in (1, 4):
        shield = {"skill": 13, "bonus": bonus}
        each_guard_shifts("simple", 0, shield=shield)
        each_guard_shifts("book", bonus, shield=shield)
        for guard, gain in (("block", bonus), ("parry", 0), ("dodge", 0)):
            needs(attacked("primer", shield=shield), guard, PLAIN["primer"][guard] + gain)
        for kind, gain in (("bow", bonus), ("gun", 0), ("beam", 0)):
            needs(attacked("book", missile(kind), shield=shield), "dodge", 6 + 3 + gain)


def test_a_stunned_fighter_defends_at_minus_four():
    for rules in BOOKS:
        each_guard_shifts(rules, -4, stunned=True)


def test_combat_reflexes_is_plus_one():
    for rules in BOOKS:
        each_guard_shifts(rules, +1, traits=["combat reflexes"])


def test_a_sheets_own_bonus_goes_on_that_defense_alone():
    for rules in BOOKS:
        for guard in GUARDS:
            bout = attacked(rules, defense_bonus={"dodge": 1, "block": -2})
            needs(bout, guard, PLAIN[rules][guard] + {"dodge": 1, "parry": 0, "block": -2}[guard])
    hurt = {"current_HP": 3, "defense_bonus": {"dodge": 3}}
    needs(attacked("book", **hurt), "dodge", (6 + 3 + 3) // 2)
    needs(attacked("primer", **hurt), "dodge", (13 - 4 + 1) // 2 + 3)


def test_a_two_handed_weapon_leaves_no_arm_for_the_shield():
    bob = {"weapon": sword(15, two_handed=True), "shield": {"skill": 13, "bonus": 2}}
    bout = attacked("book", **bob)
    assert bout.refused("Bob", "block") == "defense.block"
    needs(bout, "dodge", PLAIN["book"]["dodge"])


def test_a_bash_needs_the_shield_and_no_ready():
    bash = {"name": "bash", "kind": "bash", "skill": 13, "damage": "1d cr"}
    ann = {"weapons": [sword(), bash], "shield": {"skill": 13}}
    bout = Bout("book", Ann=ann, Bob=BOB)
    bout.say("Ann", "attack bob bash").roll("attack", 14, target=13)
    bout.say("Bob", "attack ann").roll("attack", 9)
    bout.say("Ann", "block").roll("defense", 7, target=13 // 2 + 3)
    for lacking in ({"shield": None}, {"shield_unready": True}):
        bout = Bout("book", Ann=ann | lacking, Bob=BOB)
        assert bout.refused("Ann", "attack bob bash") == "defense.block"


def test_combat_paralysis_is_minus_one_under_the_primer():
    for rules in BOOKS:
        each_guard_shifts(rules, -1 if rules == "primer" else 0, traits=["combat paralysis"])


def test_a_low_posture_lowers_every_defense():
    low = {"crouching": 0, "kneeling": -2, "sitting": -2, "crawling": -3, "prone": -3, "supine": -3}
    for rules in BOOKS:
        for posture, penalty in low.items():
            each_guard_shifts(rules, penalty, posture=posture)


def test_footing_lowers_defenses_only_in_the_book():
    for rules in BOOKS:
        for footing in ("bad", "deep"):
            each_guard_shifts(rules, -1 if rules == "book" else 0, footing=footing)


def test_darkness_does_not_lower_a_defense():
    for rules in BOOKS:
        each_guard_shifts(rules, 0, scenario={"darkness": -3})


def test_a_blow_from_the_side_is_minus_two_except_under_the_sheet():
    for rules in BOOKS:
        each_guard_shifts(rules, 0, facing="northwest")
        # Ann is to Bob's left when he faces northeast, and to his right when he faces southeast.
        for facing, barred in (("northeast", "parry"), ("southeast", "block")):
            if rules != "book":
                each_guard_shifts(rules, 0 if rules == "simple" else -2, facing=facing)
                continue
            assert attacked(rules, facing=facing).refused("Bob", barred) == "defense.flank"
            for guard in set(GUARDS) - {barred}:
                needs(attacked(rules, facing=facing), guard, PLAIN[rules][guard] - 2)


def test_there_is_no_defense_from_behind():
    for rules in BOOKS:
        bout = attacked(rules, facing="east")
        assert bout.asked == ("Ann", "damage")
        assert bout.notes("defense.back:no")


def test_only_an_attack_that_is_known_of_can_be_dodged():
    for rules in BOOKS:
        bout = attacked(rules, aware=False, armor=[{"DR": 9}]).roll("damage", 1)
        assert bout.notes("defense.unaware:no")
        bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 10)
        needs(bout, "dodge", PLAIN[rules]["dodge"])


def test_a_fighter_may_decline_to_defend():
    for rules in BOOKS:
        assert attacked(rules).say("Bob", "take it").asked == ("Ann", "damage")


def test_the_second_blow_at_a_fallen_foe_is_neither_rolled_nor_defended():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword(damage="1d+99 cr")}, Bob=BOB)
        bout.say("Ann", "all-out attack double bob").roll("attack", 10).say("Bob", "take it")
        assert bout.roll("damage", 1).asked is None


def test_a_deceptive_attack_trades_two_for_one_in_the_book():
    for levels in (1, 2):
        bout = Bout("book", Ann={"weapon": sword()}, Bob=BOB)
        bout.say("Ann", f"attack bob deceptive {levels}").roll("attack", 9, target=14 - 2 * levels)
        needs(bout, "parry", 15 // 2 + 3 - levels)


def test_a_lost_feint_lowers_the_defense_and_doubly_under_the_primer():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob=BOB).say("Ann", "feint bob")
        bout.roll("feint", 14 - 3).roll("resist", 15 - 1).say("Bob", "do nothing")
        bout.say("Ann", "attack bob").roll("attack", 10)
        needs(bout, "parry", PLAIN[rules]["parry"] - (3 - 1) * (2 if rules == "primer" else 1))


def test_below_a_third_of_hp_dodge_is_halved_and_nothing_else():
    for full, now, low in ((12, 4, False), (12, 3, True), (10, 4, False), (10, 3, True)):
        for rules in BOOKS:
            bob = {"HP": full, "current_HP": now}
            needs(attacked(rules, **bob), "dodge", 5 if low and rules != "simple" else 9)
            for guard in ("parry", "block"):
                needs(attacked(rules, **bob), guard, PLAIN[rules][guard])


def test_dodge_is_halved_before_its_other_modifiers():
    bob = {"current_HP": 3, "basic_speed": 6, "traits": ["combat reflexes"]}
    needs(attacked("primer", **bob), "dodge retreat", (12 - 4) // 2 + 1 + 3)
    needs(attacked("book", **bob), "dodge retreat", (6 + 3 + 1) // 2 + 3)
    needs(attacked("book", current_HP=3, basic_speed=5), "dodge", (5 + 3) // 2)


def test_wounds_and_fatigue_each_halve_dodge():
    for rules in ("primer", "book"):
        needs(attacked(rules, current_FP=4), "dodge", 9)
        needs(attacked(rules, current_FP=3), "dodge", (9 + 1) // 2)
        needs(attacked(rules, current_FP=3, current_HP=3), "dodge", (5 + 1) // 2)


def test_a_creature_that_has_no_parry_is_refused_one():
    for rules in PLAIN:
        assert attacked(rules, parries=False).refused("Bob", "parry") == "defense.parry"
