"""Figures in the way, and shots that stray."""

from tests.bout import sword
from tests.rules.further.cast import BOW, DODGE, SHIELD, duel, ground
from tutor.engine.rules.wildcards.roll_spends import SpendNeed

FRIEND = {"side": "us", "at": [12, 4], "facing": "west"}
BEYOND = {"at": [18, 4]}


def range_of(rules="book", bow=None, bob=None, scenario=None, **others):
    return duel(
        {"weapon": BOW | (bow or {})}, {"at": [15, 4]} | (bob or {}), rules, scenario, **others
    )


def shot(**keys):
    return range_of(**keys).say("Ann", "shoot bob")


def test_each_figure_in_the_way_is_minus_four():
    for rules in ("book", "simple"):
        shot(rules=rules, Cy=FRIEND).misses(14 - 2 - 4)
    shot(rules="primer", Cy=FRIEND).say("Bob", "dodge").misses(14 - 2 - 4)
    shot(Cy=FRIEND, Dee={"at": [14, 4]}).misses(14 - 2 - 8)
    shot(Cy=FRIEND | {"posture": "kneeling"}).misses(14 - 2)


def test_a_figure_two_sizes_larger_blocks_the_shot():
    assert range_of(Cy=FRIEND | {"SM": 2}).refused("Ann", "shoot bob") == "line.occupied"


def test_a_long_weapon_reaches_past_a_friend_freely():
    for side, penalty in (("us", 0), ("them", -4)):
        bout = duel({"weapon": sword(reach=[2])}, {"at": [12, 4]}, Cy={"side": side, "at": [11, 4]})
        bout.say("Ann", "attack bob").misses(14 + penalty)


def test_a_miss_is_rolled_against_each_figure_nearest_first():
    bout = shot(Cy=FRIEND, Dee=BEYOND).misses().misses(9).lands(2, target=9)
    assert [bout[name].hp for name in ("Bob", "Cy", "Dee")] == [10, 10, 10 - 4]


def test_a_stray_is_on_your_skill_if_that_is_under_nine():
    shot(bow={"skill": 11}, Dee=BEYOND).misses().misses(11 - 4)


def test_it_stops_at_the_first_hit_or_block_and_goes_on_after_a_dodge():
    def past_cy(words):
        bout = shot(Cy=FRIEND | {"shield": SHIELD}, Dee=BEYOND).misses().roll("attack", 9)
        return bout.say("Cy", words)

    assert past_cy("take it").roll("damage", 1).asked == ("Bob", "turn")
    assert past_cy("block").roll("defense", 8).asked == ("Bob", "turn")
    assert past_cy("dodge").roll("defense", 8).asked == ("Ann", "attack")


def test_after_a_dodge_only_those_beyond_are_at_risk():
    bout = shot(Cy=FRIEND, Dee=BEYOND).roll("attack", 8).say("Bob", "dodge")
    assert bout.roll("defense", 8, DODGE).lands(2)["Dee"].hp == 10 - 4


def test_a_dodge_after_a_failed_block_lets_it_fly_on():
    guarded = {"shield": SHIELD, "basic_speed": 7}
    bout = range_of(bob=guarded, Dee=BEYOND).say("Bob", "all-out defense double")
    bout.say("Ann", "shoot bob").roll("attack", 9).say("Bob", "block").roll("defense", 14)
    assert bout.say("Bob", "dodge").roll("backup", 8).asked == ("Ann", "attack")


def test_a_wall_or_the_weapons_range_ends_it():
    assert shot(scenario=ground((17, 4, "#")), Dee=BEYOND).misses().asked == ("Bob", "turn")
    assert shot(bow={"max_range": 7}, Dee=BEYOND).misses().asked == ("Bob", "turn")


def test_nobody_is_offered_a_spend_that_would_make_a_stray_hit_their_friend():
    def offers(side):
        ann = {"weapon": BOW, "wildcards": {"Archer!": 48}, "aspects": ["Keen"]}
        bout = duel(ann, {"at": [15, 4]}, "simple", Cy=FRIEND | {"side": side})
        bout.say("Ann", "shoot bob").misses()
        assert bout.need.test.against == bout["Cy"].id
        need = bout.roll("attack", bout.need.test.target + 1).fight.need
        assert isinstance(need, SpendNeed)
        return need.rescues(0)

    assert offers("them")
    assert not offers("us")
