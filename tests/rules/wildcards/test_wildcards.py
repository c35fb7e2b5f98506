"""Wildcard points spent on rolls."""

from tests.bout import Bout, sword

BOOKS = ("simple", "combined")
HERO = {"weapon": sword(), "wildcards": {"Sword!": 8}, "aspects": ["Bold", "Lucky"]}
POOL = 2 + 8 // 2
PLATE = {"DR": 30}


def duel(rules, scenario=None, bob=None, **ann):
    return Bout(
        rules, scenario, Ann=HERO | ann, Bob={"weapon": sword(), "armor": PLATE} | (bob or {})
    )


def swing(rules, roll=None, **ann):
    bout = duel(rules, **ann).say("Ann", "attack bob")
    return bout if roll is None else bout.roll("attack", roll)


def bob_swings(rules, roll=None, **ann):
    bout = duel(rules, **ann).say("Ann", "do nothing").say("Bob", "attack ann")
    return bout if roll is None else bout.roll("attack", roll)


def friend_swings(rules, cal=None, **ann):
    """Cal, on Ann's side, is about to roll an attack that Ann has no part in."""
    cal = {"side": "us", "weapon": sword(), "at": [21, 4]} | (cal or {})
    bout = Bout(rules, Ann=HERO | ann, Bob={"at": [20, 4], "facing": "east"}, Cal=cal)
    bout.say("Ann", "do nothing").say("Bob", "do nothing").say("Cal", "attack bob")
    return bout.say("Bob", "take it") if rules == "combined" else bout


def test_a_boost_adds_two_before_the_roll():
    for rules in BOOKS:
        bout = swing(rules).spend("Ann", "boost").roll("attack", 16, target=14 + 2)
        assert bout.outcome == "success"
        assert bout.refused_spend("Ann", "boost") == "wildcard.boost"
        assert bout["Ann"].wp == POOL - 1


def test_a_boost_widens_the_critical_range_and_stops_at_a_cap():
    assert swing("simple", 6).outcome == "success"
    assert swing("simple").spend("Ann", "boost").roll("attack", 6).outcome == "critical success"
    bout = duel("simple", weapon=sword(12)).say("Ann", "move and attack bob")
    bout.spend("Ann", "boost").roll("attack", 12, target=9)


def test_a_boost_or_a_nudge_needs_an_aspect():
    for rules in BOOKS:
        bout = swing(rules, aspects=[])
        assert bout.refused_spend("Ann", "boost") == "wildcard.aspect"
        assert bout.roll("attack", 15).refused_spend("Ann", "nudge") == "wildcard.aspect"
        assert bout["Ann"].wp == POOL


def test_each_aspect_pays_for_one_boost_and_one_nudge_on_a_roll():
    bout = swing("simple", weapon=sword(8)).spend("Ann", "boost bold")
    assert bout.refused_spend("Ann", "boost bold") == "wildcard.aspect"
    bout.spend("Ann", "boost lucky").roll("attack", 14, target=8 + 2 + 2)
    assert bout.spend("Ann", "nudge bold").outcome == "failure"
    assert bout.refused_spend("Ann", "nudge bold") == "wildcard.aspect"
    assert bout.spend("Ann", "nudge lucky").outcome == "success"
    assert bout["Ann"].wp == POOL - 4


def test_a_nudge_adds_one_after_the_roll():
    for rules in BOOKS:
        assert swing(rules).refused_spend("Ann", "nudge") == "wildcard.nudge"
        assert swing(rules, 16).spend("Ann", "nudge").outcome == "failure"
        bout = swing(rules, 15).spend("Ann", "nudge")
        assert (bout.asked, bout["Ann"].wp) == (("Bob", "defense"), POOL - 1)


def test_a_nudge_goes_past_a_cap():
    bout = duel("simple").say("Ann", "move and attack bob").roll("attack", 10, target=9)
    assert bout.spend("Ann", "nudge").outcome == "success"


def test_a_nudge_cannot_touch_a_critical_failure_even_once_saved():
    for rules in BOOKS:
        bout = swing(rules, 17)
        assert bout.refused_spend("Ann", "nudge") == "wildcard.nudge"
        assert bout.spend("Ann", "save").refused_spend("Ann", "nudge") == "wildcard.nudge"


def test_a_nudge_never_leads_to_a_critical_success():
    for rules in BOOKS:
        bout = swing(rules, 5).spend("Ann", "nudge")
        assert bout.outcome == "success"
        assert bout.refused_spend("Ann", "critical") == "wildcard.nudge"


def test_a_nudge_is_not_offered_on_a_seventeen():
    bout = swing("simple", 17, weapon=sword(16))
    assert bout.outcome == "failure"
    assert not bout.fight.need.spends(0)


def test_a_save_makes_a_critical_failure_plain_for_two():
    for rules in BOOKS:
        assert swing(rules, 16).refused_spend("Ann", "save") == "wildcard.save"
        bout = swing(rules, 18, aspects=[]).spend("Ann", "save")
        assert (bout.outcome, bout.asked) == ("failure", ("Bob", "turn"))
        assert bout["Ann"].wp == POOL - 2
        assert bout["Ann"].weapon is not None


def test_a_success_becomes_critical_for_three():
    for rules in BOOKS:
        assert swing(rules, 15).refused_spend("Ann", "critical") == "wildcard.critical"
        bout = swing(rules, 14, aspects=[]).spend("Ann", "critical")
        assert (bout.outcome, bout.asked) == ("critical success", ("Ann", "critical"))
        assert bout["Ann"].wp == POOL - 3


def test_a_spend_needs_the_points():
    assert swing("simple", 10, current_WP=2).refused_spend("Ann", "critical") == "wildcard.pool"
    assert swing("simple", 10, current_WP=3).spend("Ann", "critical")["Ann"].wp == 0


def test_a_bonus_effect_costs_one_with_training_or_an_aspect_and_else_two():
    for rules in BOOKS:
        for trained, aspects, cost in ((True, [], 1), (False, ["Bold"], 1), (False, [], 2)):
            bout = swing(rules, 10, weapon=sword(trained=trained), aspects=aspects)
            assert bout.spend("Ann", "effect")["Ann"].wp == POOL - cost


def test_a_bonus_effect_is_priced_by_the_skill_rolled_not_the_weapon_in_hand():
    kick = {"kind": "kick", "skill": 12, "damage": "1d cr", "trained": False}
    kicked = duel("simple", weapon=None, weapons=[sword(), kick], aspects=[])
    kicked.say("Ann", "kick bob").roll("attack", 10, target=12)
    blocked = bob_swings(
        "simple", 10, weapon=sword(trained=False), shield={"skill": 14}, aspects=[]
    )
    blocked.say("Ann", "block").roll("defense", 8)
    costs = [POOL - bout.spend("Ann", "effect")["Ann"].wp for bout in (kicked, blocked)]
    assert costs == [2, 1]


def test_a_bonus_effect_follows_only_a_successful_skill_roll():
    assert swing("simple", 15).refused_spend("Ann", "effect") == "wildcard.effect"
    dodged = bob_swings("simple", 10).say("Ann", "dodge").roll("defense", 8)
    assert dodged.refused_spend("Ann", "effect") == "wildcard.effect"


def test_spends_work_on_any_success_roll_and_never_on_damage():
    bout = bob_swings("simple", 10, current_HP=1).say("Ann", "dodge").spend("Ann", "boost")
    bout.roll("defense", 13, target=6 + 3 + 2)
    assert bout.asked == ("Bob", "damage")
    bout.roll("damage", 1).spend("Ann", "boost").roll("consciousness", 13, target=10 + 2)
    assert bout.spend("Ann", "nudge").asked == ("Ann", "turn")
    assert bout["Ann"].hp == 1 - (1 + 2)


def test_points_can_help_a_friends_roll():
    for rules in BOOKS:
        for player in (True, False):
            bout = friend_swings(rules, {"player": player, "weapon": sword(10)})
            bout.spend("Ann", "boost").roll("attack", 13, target=10 + 2)
            assert bout.spend("Ann", "nudge").outcome == "success"
            assert bout["Ann"].wp == POOL - 2


def test_assisting_an_npc_helps_whichever_side_they_are_on():
    bob_swings("simple").spend("Ann", "assist").roll("attack", 15, target=14 + 2)


def test_each_spend_works_in_reverse_on_an_npc():
    for rules in BOOKS:
        bob_swings(rules).spend("Ann", "hinder").roll("attack", 13, target=14 - 2)
        for roll, spend, cost, outcome in (
            (14, "nudge", 1, "failure"),
            (13, "nudge", 1, "success"),
            (4, "save", 2, "success"),
            (15, "critical", 3, "critical failure"),
        ):
            bout = bob_swings(rules, roll).spend("Ann", spend)
            assert (bout.outcome, bout["Ann"].wp) == (outcome, POOL - cost)


def test_hindering_another_player_takes_a_part_in_the_action():
    for rules in BOOKS:
        bystander = friend_swings(rules, {"player": True})
        assert bystander.refused_spend("Ann", "hinder") == "wildcard.hinder"
        friend_swings(rules).spend("Ann", "hinder").roll("attack", 13, target=14 - 2)
        target = bob_swings(rules, bob={"player": True})
        target.spend("Ann", "hinder").roll("attack", 13, target=14 - 2)


def test_whoever_struck_the_blow_has_a_part_in_the_roll_against_its_stun():
    bout = swing("combined", 10, bob={"player": True, "armor": []}).say("Bob", "take it")
    bout.roll("damage", 3).spend("Ann", "hinder").roll("stun", 8, target=10 - 2)


def test_any_spend_on_anothers_roll_needs_an_aspect():
    for rules in BOOKS:
        for bout, spend in (
            (friend_swings(rules, aspects=[]).roll("attack", 18), "save"),
            (friend_swings(rules, aspects=[]).roll("attack", 10), "critical"),
            (bob_swings(rules, 4, aspects=[]), "save"),
            (bob_swings(rules, aspects=[]), "hinder"),
        ):
            assert bout.refused_spend("Ann", spend) == "wildcard.help"


def test_the_gm_may_refuse_a_spend_or_an_aspect_at_no_cost():
    gm = {"gm": {"aspects": {"Lucky": ["defense"]}, "vetoes": {"critical": "Not for this."}}}
    for rules in BOOKS:
        bout = swing(rules, scenario=gm)
        assert bout.refused_spend("Ann", "boost lucky") == "wildcard.approval"
        assert bout.roll("attack", 10).refused_spend("Ann", "critical") == "wildcard.approval"
        assert bout["Ann"].wp == POOL
        bout = bob_swings(rules, 10, scenario=gm).say("Ann", "parry").spend("Ann", "boost lucky")
        assert bout["Ann"].wp == POOL - 1
