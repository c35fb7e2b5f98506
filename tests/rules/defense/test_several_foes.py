"""Defending more than once in a turn, and against more than one foe."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
FOES = {"Bob": [11, 4], "Cal": [10, 3], "Dan": [10, 5]}
DODGE = 9
"""At Basic Speed 6.75 against a sword at one yard: 13 - 4 under the Primer, else 6 + 3."""
PARRY = {"simple": 20 // 2 + 3, "primer": 20 - 4, "book": 20 // 2 + 3}
BLOCK = {"simple": 12 // 2 + 3, "primer": 12 - 4, "book": 12 // 2 + 3}


def surrounded(rules, **ann):
    """Ann faces three swords, and has just taken her turn."""
    ann = {"weapon": sword(20), "shield": {"skill": 12}, "armor": [{"DR": 9}]} | ann
    foes = {name: {"weapon": sword(), "at": at} for name, at in FOES.items()}
    return Bout(rules, Ann=ann | {"facing": "east"}, **foes).say("Ann", "do nothing")


def announce(bout, foe):
    """Bring a foe's attack as far as the choice of a defense."""
    bout.say(foe, "attack ann")
    return bout if bout.rules.name == "primer" else bout.roll("attack", 10)


def meet(bout, words, target):
    bout.say("Ann", words)
    if bout.rules.name == "primer":
        bout.roll("attack", 10)
    bout.roll("defense", 7 if target >= 7 else 5, target=target)
    return bout


def test_against_several_foes_the_defense_is_named_before_the_attack_roll():
    for rules in ("primer", "combined"):
        bout = surrounded(rules).say("Bob", "attack ann")
        assert bout.asked == ("Ann", "defense")
        bout.say("Ann", "parry").roll("attack", 10).roll("defense", 10, target=20 - 4)
    for rules in ("simple", "book"):
        assert surrounded(rules).say("Bob", "attack ann").asked == ("Bob", "attack")


def test_naming_no_defense_is_binding_too():
    bout = surrounded("primer").say("Bob", "attack ann").say("Ann", "take it")
    bout.roll("attack", 10).roll("damage", 1)
    meet(announce(bout, "Cal"), "dodge", DODGE)


def test_with_one_foe_left_the_defense_waits_for_the_roll():
    bout = surrounded("primer").say("Bob", "surrender").say("Cal", "surrender")
    assert bout.say("Dan", "attack ann").asked == ("Dan", "attack")


def test_a_named_parry_or_block_is_spent_on_a_miss():
    for guard in ("parry", "block"):
        bout = surrounded("primer").say("Bob", "attack ann").say("Ann", guard).roll("attack", 15)
        assert announce(bout, "Cal").refused("Ann", guard) == f"defense.{guard}.once"


def test_a_named_dodge_spent_on_a_miss_counts_against_the_next():
    bout = surrounded("primer").say("Bob", "attack ann").say("Ann", "dodge").roll("attack", 15)
    meet(announce(bout, "Cal"), "dodge", DODGE - 1)


def test_a_named_defense_is_not_rolled_against_a_critical_hit():
    bout = surrounded("primer").say("Bob", "attack ann").say("Ann", "parry").roll("attack", 4)
    bout.roll("critical", 10).roll("damage", 1)
    assert announce(bout, "Cal").refused("Ann", "parry") == "defense.parry.once"


def test_each_further_dodge_is_minus_one_under_the_primer_until_the_next_turn():
    for rules in BOOKS:
        bout = surrounded(rules)
        for _ in range(2):
            for earlier, foe in enumerate(FOES):
                meet(announce(bout, foe), "dodge", DODGE - (earlier if rules == "primer" else 0))
            bout.say("Ann", "do nothing")


def test_one_parry_and_one_block_a_turn_and_neither_hurts_a_dodge():
    for rules in ("primer", "simple"):
        bout = surrounded(rules)
        for _ in range(2):
            meet(announce(bout, "Bob"), "parry", PARRY[rules])
            assert announce(bout, "Cal").refused("Ann", "parry") == "defense.parry.once"
            meet(bout, "block", BLOCK[rules])
            assert announce(bout, "Dan").refused("Ann", "block") == "defense.block.once"
            meet(bout, "dodge", DODGE).say("Ann", "do nothing")


def test_the_book_allows_one_block_a_turn():
    bout = surrounded("book")
    meet(announce(bout, "Bob"), "block", BLOCK["book"])
    assert announce(bout, "Cal").refused("Ann", "block") == "defense.block.once"
    meet(bout, "parry", PARRY["book"]).say("Dan", "do nothing").say("Ann", "do nothing")
    meet(announce(bout, "Bob"), "block", BLOCK["book"])


def test_each_further_parry_is_minus_four_in_the_book_or_two_when_fencing():
    for fencing, each in ((False, -4), (True, -2)):
        bout = surrounded("book", weapon=sword(20, fencing=fencing))
        for _ in range(2):
            for earlier, foe in enumerate(FOES):
                meet(announce(bout, foe), "parry", 20 // 2 + 3 + each * earlier)
            bout.say("Ann", "do nothing")


def test_a_parry_comes_back_at_the_round_under_the_sheet_and_at_own_turn_elsewhere():
    """Ann acts between her foes: Cal after her in one round, and Bob before her in the next."""
    for rules in BOOKS:
        bout = Bout(
            rules,
            Bob={"weapon": sword(), "side": "them", "at": FOES["Bob"]},
            Ann={"weapon": sword(20), "side": "us", "at": [10, 4], "facing": "east"},
            Cal={"weapon": sword(), "at": FOES["Cal"]},
        )
        bout.say("Bob", "do nothing").say("Ann", "do nothing")
        announce(meet(announce(bout, "Cal"), "parry", PARRY[rules]), "Bob")
        if rules == "primer":
            assert bout.refused("Ann", "parry") == "defense.parry.once"
        else:
            meet(bout, "parry", PARRY[rules] - (4 if rules == "book" else 0))
