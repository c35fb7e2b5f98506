"""Retreats, drops, acrobatics and dodging into a blow."""

from tests.bout import Bout, sword

DETAILED = ("primer", "book")
BOB = {"weapon": sword(15), "shield": {"skill": 13}, "skills": {"Acrobatics": 12}, "HP": 19}
DODGE = 9
"""At Basic Speed 6.5 against a sword at one yard: 13 - 4 under the Primer, 6 + 3 in the book."""
PARRY = {"primer": 15 - 4, "book": 15 // 2 + 3}
BLOCK = {"primer": 13 - 4, "book": 13 // 2 + 3}
GUN = {"name": "gun", "kind": "gun", "skill": 18, "damage": "1d pi"}
DOUBLE = "all-out attack double bob"


def attacked(rules, words="attack bob", by=None, scenario=None, **bob):
    bout = Bout(rules, scenario, Ann={"weapon": by or sword()}, Bob=BOB | bob)
    return bout.say("Ann", words).roll("attack", 10)


def needs(bout, words, target):
    return bout.say("Bob", words).roll("defense", 7, target=target)


def apart(bout, one="Ann", other="Bob"):
    return bout[one].at.distance(bout[other].at)


def next_blow(bout):
    return bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 10)


def test_a_retreat_is_three_to_dodge_and_one_to_block_or_parry_and_gives_a_yard():
    for rules in DETAILED:
        for guard, target in (
            ("dodge", DODGE + 3),
            ("block", BLOCK[rules] + 1),
            ("parry", PARRY[rules] + 1),
        ):
            assert apart(needs(attacked(rules), f"{guard} retreat", target)) == 1 + 1


def test_fencers_and_boxers_retreat_at_three_only_in_the_book():
    rapier = sword(15, fencing=True)
    needs(attacked("book", weapon=rapier), "parry retreat", 15 // 2 + 3 + 3)
    needs(attacked("primer", weapon=rapier), "parry retreat", 15 - 4 + 1)
    for skill, bonus in (("Boxing", 3), ("Judo", 3), ("Karate", 3), ("Brawling", 1)):
        bout = attacked("book", by=sword(damage="1d imp"), weapon=None, skills={skill: 14})
        needs(bout, "parry retreat", 14 // 2 + 3 + bonus)


def test_a_retreat_is_once_a_turn_and_lasts_against_that_foe_only_in_the_book():
    for rules, second in (("primer", DODGE - 1), ("book", DODGE + 3)):
        bout = needs(attacked(rules, DOUBLE), "dodge retreat", DODGE + 3).roll("attack", 10)
        assert bout.refused("Bob", "dodge retreat") == "defense.retreat"
        needs(bout, "dodge", second)
        needs(next_blow(bout), "dodge", DODGE)
        needs(next_blow(bout), "dodge retreat", DODGE + 3)


def test_a_lasting_retreat_helps_other_defenses_but_not_against_other_foes():
    cal = {"weapon": sword(reach="1,2"), "side": "us", "at": [10, 3], "basic_speed": 6.6}
    bout = Bout("book", Ann={"weapon": sword()}, Bob=BOB, Cal=cal)
    needs(bout.say("Ann", DOUBLE).roll("attack", 10), "dodge retreat east", DODGE + 3)
    needs(bout.roll("attack", 10), "block", 13 // 2 + 3 + 1)
    bout.say("Cal", "attack bob").roll("attack", 10)
    assert bout.refused("Bob", "dodge retreat") == "defense.retreat"
    needs(bout, "dodge", DODGE)


def test_there_is_no_retreat_from_a_shot():
    for rules in DETAILED:
        assert attacked(rules, by=GUN).refused("Bob", "dodge retreat") == "defense.retreat"


def test_there_is_no_retreat_stunned_kneeling_or_sitting():
    for rules in DETAILED:
        for bob in ({"stunned": True}, {"posture": "kneeling"}, {"posture": "sitting"}):
            assert attacked(rules, **bob).refused("Bob", "dodge retreat") == "defense.retreat.able"
        needs(attacked(rules, posture="prone"), "dodge retreat", DODGE - 3 + 3)
        needs(attacked(rules, posture="crouching"), "dodge retreat", DODGE + 3)


def test_a_retreat_needs_a_free_hex_further_away():
    open_row, closed = "." * 14, "." * 11 + "###"
    corner = {"map": "\n".join([open_row] * 3 + [closed, "." * 12 + "##", closed])}
    for rules in DETAILED:
        bout = attacked(rules, scenario=corner)
        assert bout.refused("Bob", "dodge retreat") == "defense.retreat.room"
        assert attacked(rules).refused("Bob", "dodge retreat northwest") == "defense.retreat.room"


def test_a_drop_is_three_against_a_shot_and_moves_a_yard_under_the_primer():
    for rules, dodge, yards in (("primer", 13 - 5, 1), ("book", 6 + 3, 0)):
        bout = needs(attacked(rules, by=GUN), "dodge drop", dodge + 3)
        assert (bout["Bob"].posture, apart(bout)) == ("prone", 1 + yards)
        assert next_blow(bout).refused("Bob", "dodge drop") == "defense.drop"
        needs(bout, "dodge", dodge - 3)


def test_a_drop_goes_only_with_a_dodge_against_a_shot_once_a_turn():
    for rules in DETAILED:
        assert attacked(rules).refused("Bob", "dodge drop") == "defense.drop"
        bow = GUN | {"kind": "bow"}
        assert attacked(rules, by=bow).refused("Bob", "block drop") == "defense.drop"
        for bob in ({"posture": "supine"}, {"used": ["drop"]}):
            assert attacked(rules, by=GUN, **bob).refused("Bob", "dodge drop") == "defense.drop"


def test_a_dodged_burst_loses_one_hit_and_one_more_for_each_point_of_margin():
    for rules, dodge in (("simple", 6 + 3), ("primer", 13 - 5), ("book", 6 + 3)):
        for total, hits in ((dodge + 1, 4), (dodge, 4 - 1), (dodge - 2, 4 - 1 - 2)):
            bout = attacked(rules, "attack bob burst 4", GUN | {"rof": 4})
            bout.say("Bob", "dodge").roll("defense", total, target=dodge)
            for _ in range(hits):
                bout.roll("damage", 1)
            assert bout.asked == ("Bob", "turn")


def test_an_acrobatic_dodge_gains_on_a_success_and_loses_two_on_a_failure():
    for rules, bonus in (("primer", 4), ("book", 2)):
        for total, shift in ((12, bonus), (13, -2)):
            bout = attacked(rules).say("Bob", "acrobatic dodge")
            bout.roll("acrobatics", total, target=12).roll("defense", 7, target=DODGE + shift)
        bout = attacked(rules).say("Bob", "acrobatic dodge retreat").roll("acrobatics", 12)
        bout.roll("defense", 7, target=DODGE + bonus + 3)


def test_an_acrobatic_dodge_needs_the_skill_and_is_once_a_turn():
    for rules in DETAILED:
        assert attacked(rules, skills={}).refused("Bob", "acrobatic dodge") == "defense.acrobatic"
        assert attacked(rules).refused("Bob", "acrobatic parry") == "defense.acrobatic"
        bout = attacked(rules, DOUBLE).say("Bob", "acrobatic dodge").roll("acrobatics", 13)
        bout.roll("defense", 7).roll("attack", 10)
        assert bout.refused("Bob", "acrobatic dodge") == "defense.acrobatic"
        needs(bout, "dodge", DODGE - (rules == "primer"))
        next_blow(bout).say("Bob", "acrobatic dodge")


def test_shock_lowers_the_acrobatics_roll():
    for rules, target in (("primer", DODGE - 3 + 4), ("book", DODGE + 2)):
        bout = attacked(rules, by=sword(damage="1d cr")).say("Bob", "take it").roll("damage", 3)
        next_blow(bout).say("Bob", "acrobatic dodge").roll("acrobatics", 9, target=12 - 3)
        bout.roll("defense", 7, target=target)


def test_the_sheet_has_none_of_these_options():
    assert attacked("simple").refused("Bob", "dodge retreat") == "defense.retreat"
    assert attacked("simple").refused("Bob", "acrobatic dodge") == "defense.acrobatic"
    assert attacked("simple", by=GUN).refused("Bob", "dodge drop") == "defense.drop"
    assert guarded("simple").asked == ("Bob", "defense")


def guarded(rules, at=(11, 3), total=10):
    ann = {"weapon": sword(damage="1d cr")}
    bout = Bout(rules, Ann=ann, Bob=BOB, Cal={"at": at, "armor": [{"DR": 1}]})
    return bout.say("Ann", "attack bob").roll("attack", total)


def test_a_sacrificial_dodge_takes_the_blow_meant_for_a_friend():
    for rules, dodge in (("primer", 12 - 4), ("book", 6 + 3)):
        bout = guarded(rules).say("Cal", "sacrificial dodge")
        bout.roll("sacrifice", dodge, target=dodge).roll("damage", 4)
        assert (bout["Bob"].hp, bout["Cal"].hp) == (19, 10 - (4 - 1))
        bout = guarded(rules).say("Cal", "sacrificial dodge").roll("sacrifice", dodge + 1)
        needs(bout, "dodge", DODGE)
        assert guarded(rules).say("Cal", "stay").asked == ("Bob", "defense")


def test_a_sacrificial_dodge_needs_a_friend_within_a_step_and_no_critical_hit():
    for rules in DETAILED:
        assert guarded(rules, at=(13, 4)).asked == ("Bob", "defense")
        assert guarded(rules, total=4).asked == ("Ann", "critical")


def test_a_dodge_bars_a_step_toward_that_foe_for_the_rest_of_the_turn():
    for rules, guard, yards in (
        ("primer", "dodge", 2),
        ("primer", "parry", 1),
        ("book", "dodge", 1),
    ):
        spear = {"weapon": sword(reach="1,2")}
        bout = Bout(rules, Ann=spear, Bob=spear | {"at": [12, 4]})
        bout.say("Ann", "wait a foe attacks").say("Bob", "attack ann then step west")
        bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", guard).roll("defense", 7)
        assert apart(bout.roll("attack", 15)) == yards
        bout.say("Ann", "do nothing").say(
            "Bob", "step west attack ann" if yards == 2 else "nothing"
        )
        assert apart(bout) == 1


def test_a_dodge_between_turns_leaves_the_next_turns_step_free():
    bout = attacked("primer", by=sword(reach="1,2"), at=[12, 4])
    needs(bout, "dodge", 13 - 3).say("Bob", "step west attack ann")
    assert apart(bout) == 1
