"""Which rulebooks have each of these rules, and switching on those that they lack."""

from tests.bout import house_with, sword
from tests.rules.further.cast import (
    KICK,
    KNIFE,
    PUNCH,
    SHIELD,
    duel,
    injury,
    struck,
    to_defend,
    to_hit,
)
from tutor.content.rules import rulebooks

SOURCES = ("primer", "combined", "simple")
BOOK_ALONE = (
    *("knockback.*", "damage.blunt_trauma*", "injury.dismember", "slam.*", "shove.*"),
    *("move.evade*", "grapple.*", "close.*", "defense.flank", "attack.missed_kick"),
    *("defense.parry.wounds*", "defense.parry.off_hand", "*.dual", "effort.flurry_of_blows"),
    "trait.master.parry",
)
HOUSES_ALONE = ("*.telegraphic", "maneuver.committed_*", "maneuver.defensive_*", "size.relative")
NOT_THE_SHEETS = (
    *("body.unliving", "body.homogenous", "body.no_*", "body.missing", "body.vulnerability*"),
    *("wound.fatigue", "height.location*", "height.defense", "blast.large_area"),
)
DOUBTFUL = """body.no_brain body.missing body.vulnerability knockback.wall injury.dismember
    fall.damage slam.attack slam.dodged slam.fall move.evade grapple.attack grapple.held
    grapple.held.dodge grapple.held.guard grapple.takedown grapple.pin grapple.choke
    grapple.choke.breath grapple.break_free grapple.skill close.defense close.shield close.ready
    close.tangle attack.missed_kick trait.extra_attack effort.flurry_of_blows attack.telegraphic
    trait.fast_draw.arrow trait.heroic_archer.quick trait.fit trait.hard_to_subdue trait.luck
    trait.wide_sight.attack trait.berserk cover.pop_up line.stray line.occupied height.reach
    shotgun.close blast.damage blast.large_area attack.innate"""


def off_in(book):
    return {id for id in rulebooks.further_ids() if not rulebooks.load(book).has(id)}


def named(*patterns):
    return set(rulebooks.matching(patterns, rulebooks.further_ids()))


def test_what_each_rulebook_has_off():
    assert off_in("book") == named(*HOUSES_ALONE)
    assert off_in("primer") == off_in("combined") == named(*HOUSES_ALONE, *BOOK_ALONE)
    assert off_in("simple") == named(*HOUSES_ALONE, *BOOK_ALONE, *NOT_THE_SHEETS)


def test_what_is_doubtful_or_borrowed_is_marked_as_a_ruling():
    book = rulebooks.load("book").rules
    assert [id for id in DOUBTFUL.split() if not book[id].ruling] == []
    for name in SOURCES:
        rules = rulebooks.load(name).rules
        for id in rulebooks.further_ids() - off_in(name):
            assert rules[id].ruling, id
            assert book[id].ruling in (None, rules[id].ruling), id


def test_choosing_what_is_off_is_refused():
    ann = {"weapons": [sword(), KNIFE], "thrust": "1d"}
    for rules in (*SOURCES, "book"):
        bout = duel(ann, rules=rules)
        for words, rule in (
            ("attack bob telegraphic", "attack.telegraphic"),
            ("committed strong bob", "maneuver.committed_attack"),
            ("defensive parry bob", "maneuver.defensive_attack"),
            ("slam bob", "slam.attack"),
            ("shove bob", "shove.attack"),
            ("grapple bob", "grapple.attack"),
            ("evade bob", "move.evade"),
            ("attack bob both hands", "attack.dual"),
            ("attack bob flurry", "effort.flurry_of_blows"),
        )[: 3 if rules == "book" else None]:
            assert bout.refused("Ann", words) == rule


def test_what_is_off_does_not_happen():
    for rules in SOURCES:
        assert not struck("9 cr", rules=rules).noted("knockback")
        assert injury("10 cr", rules=rules, armor=[{"DR": 12, "flexible": True}]) == 0
        bout = duel({"weapon": KICK}, rules=rules).say("Ann", "attack bob").misses()
        assert bout.asked == ("Bob", "turn")
        bout = duel({"weapon": PUNCH}, rules=rules).say("Ann", "attack bob").roll("attack", 9)
        assert bout.say("Bob", "parry").roll("defense", 7).asked == ("Bob", "turn")
        usual = to_defend("block", {"shield": SHIELD}, {"weapon": PUNCH}, rules, **{"from": "side"})
        said = {"from": "right", "close": True}
        assert to_defend("block", {"shield": SHIELD}, {"weapon": PUNCH}, rules, **said) == usual
    assert not struck("30 cut", "arm", "primer").noted("injury.dismember")
    assert injury("6 imp", rules="simple", traits=["homogenous"], vulnerability={"imp": 2}) == 6


def under_each_source(*ids):
    return [house_with(base, *ids) for base in ("primer", "simple")]


def test_a_house_can_add_knockback_shoves_slams_and_evading():
    for rules in under_each_source(
        "knockback.distance", "shove.attack", "slam.attack", "move.evade"
    ):
        ann = {"weapon": PUNCH, "thrust": "1d"}
        bout = duel(ann, rules=rules).say("Ann", "shove bob").lands(4).roll("balance", 9, 10)
        assert bout.at("Bob") == [12, 4]
        bout = duel(ann, rules=rules).say("Ann", "slam bob").lands(5).roll("return", 4)
        assert bout["Bob"].posture == "prone"
        bout = duel(rules=rules).say("Ann", "evade bob").roll("contest", 5, 5).roll("resist", 11)
        assert bout.at("Ann") == [12, 4]


def test_a_house_can_add_grappling():
    for rules in under_each_source("grapple.attack"):
        bout = duel({"weapon": PUNCH}, rules=rules).say("Ann", "grapple bob").lands()
        bout.say("Bob", "break free").roll("contest", 9, 10).roll("resist", 9, 15)
        bout.say("Ann", "takedown bob").roll("contest", 8).roll("resist", 12).say(
            "Bob", "do nothing"
        )
        assert bout.say("Ann", "pin bob").roll("contest", 8).roll("resist", 15)["Bob"].pinned


def test_a_house_can_add_the_limits_and_risks_of_close_quarters():
    for rules in under_each_source(
        "close.*", "defense.flank", "attack.missed_kick", "defense.parry.wounds"
    ):
        assert to_defend("parry", {}, {"weapon": PUNCH}, rules, close=True) == "close.defense"
        assert to_defend("parry", rules=rules, **{"from": "left"}) == "defense.flank"
        duel({"weapon": KICK}, rules=rules).say("Ann", "attack bob").misses().roll("balance", 9)
        bout = duel({"weapon": PUNCH}, rules=rules).say("Ann", "attack bob").roll("attack", 9)
        bout.say("Bob", "parry").roll("defense", 7).roll("counter", 9, 14).roll("return", 1)
        assert bout.hit.basic == 3


def test_a_house_can_add_trauma_and_lost_limbs():
    for rules in under_each_source("damage.blunt_trauma", "injury.dismember"):
        assert injury("10 cr", rules=rules, armor=[{"DR": 12, "flexible": True}]) == 2
    assert struck("12 cr", "arm", house_with("primer", "injury.dismember")).noted(
        "injury.dismember"
    )


def test_a_house_can_add_the_ways_to_strike():
    for rules in under_each_source(
        *("attack.dual", "attack.rapid_strike", "effort.cost", "effort.flurry_of_blows"),
        *("attack.telegraphic", "maneuver.committed_attack", "maneuver.defensive_attack"),
        *("size.relative", "defense.parry.off_hand"),
    ):
        assert to_hit(rules=rules, dual=True) == 14 - 4
        assert to_hit(rules=rules, effort=["flurry"]) == 14 - 3
        assert to_hit(rules=rules, telegraphic=True) == 14 + 4
        assert to_hit(rules=rules, maneuver="committed attack", option="determined") == 14 + 2
        assert to_hit({"SM": 1}, rules=rules) == 14 - 1
        assert duel(rules=rules).say("Ann", "defensive parry bob").lands(3).hit.basic == 3
