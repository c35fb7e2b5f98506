"""Wait, tasks of several turns, and what interferes with anything kept up."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
SPEAR = {"name": "spear", "skill": 14, "damage": "1d+2 imp", "reach": "1-2"}
GUN = {"name": "pistol", "kind": "gun", "skill": 10, "damage": "2d pi", "acc": 2}
PLATE = {"DR": 30}


def task(maneuver, turns):
    ritual = {"who": "Ann", "name": "ritual", "maneuver": maneuver, "turns": turns, "wins": True}
    return {"gm": {"tasks": [ritual]}}


def harried(rules, maneuver, armor=()):
    """Ann, with Will 12, has begun to keep something up, and Bob's blow is on target."""
    weapon = GUN if maneuver == "aim" else sword(10)
    bout = Bout(
        rules,
        task("concentrate", 2),
        Ann={"weapon": weapon, "Will": 12, "armor": armor, "traits": "high pain threshold"},
        Bob={"weapon": sword(damage="1d cr")},
    )
    bout.say("Ann", "ritual" if maneuver == "concentrate" else f"{maneuver} bob")
    return bout.say("Bob", "attack ann").roll("attack", 10)


def check_kept(bout, maneuver, kept):
    if maneuver == "concentrate":
        assert (bout.say("Ann", "ritual").asked is None) == kept
    else:
        bonus = {"aim": 2, "evaluate": 1}[maneuver] if kept else 0
        bout.say("Ann", "attack bob").roll("attack", 15, target=10 + bonus)


def test_a_wait_does_nothing_unless_its_trigger_happens():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={"at": [15, 4]})
        bout.say("Ann", "wait approaches").say("Bob", "move west 3")
        assert not bout.notes("maneuver.wait:triggered")
        bout.say("Ann", "wait approaches").say("Bob", "move west 1")
        bout.say("Ann", "attack bob").roll("attack", 15, target=14)
        assert bout.asked == ("Ann", "turn")


def test_a_wait_ends_with_the_fighters_next_turn():
    bout = Bout("primer", Ann={"weapon": sword()}, Bob={"at": [15, 4]})
    bout.say("Ann", "wait moves").say("Bob", "do nothing").say("Ann", "do nothing")
    assert not bout.say("Bob", "move west 4").notes("maneuver.wait:triggered")


def test_a_wait_for_one_foe_ignores_another():
    bout = Bout("primer", Ann={}, Bob={"at": [15, 4]}, Cal={"at": [20, 4]})
    bout.say("Ann", "wait cal moves").say("Bob", "move west 2").say("Cal", "move west 2")
    assert [note["foe"] for note in bout.notes("maneuver.wait:triggered")] == ["Cal"]


def test_a_wait_strikes_before_the_attack_that_set_it_off():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={"weapon": sword(12)})
        bout.say("Ann", "wait attacks").say("Bob", "attack ann").say("Ann", "attack bob")
        bout.roll("attack", 15, target=14, who="Ann").roll("attack", 15, target=12, who="Bob")


def test_a_wait_becomes_anything_but_a_full_turn_maneuver():
    def triggered():
        bout = Bout("primer", Ann={"weapons": [GUN, sword()]}, Bob={"at": [15, 4]})
        return bout.say("Ann", "wait moves").say("Bob", "move west 1")

    for words in ("aim bob", "evaluate bob", "concentrate"):
        assert triggered().refused("Ann", words) == "maneuver.wait"
    for words in ("attack bob", "move away", "draw sword", "kneel", "all-out defense double"):
        triggered().say("Ann", words)


def test_a_stop_thrust_adds_one_for_each_two_full_yards():
    for rules in BOOKS:
        for yards in (1, 2, 3, 4, 5):
            bob = {"weapon": sword(), "armor": PLATE, "at": [10 + 2 + yards, 4]}
            bout = Bout(rules, Ann={"weapon": SPEAR}, Bob=bob).say("Ann", "wait stop thrust")
            bout.say("Bob", "move and attack ann").say("Ann", "attack bob")
            bout.roll("attack", 10, target=14).say("Bob", "take it").roll("damage", 3)
            assert bout.hit.basic == 3 + 2 + yards // 2
            assert bout.asked == ("Bob", "attack")


def test_a_plain_wait_gains_nothing_from_a_charge():
    bout = Bout("primer", Ann={"weapon": SPEAR}, Bob={"armor": PLATE, "at": [16, 4]})
    bout.say("Ann", "wait approaches").say("Bob", "move west 4").say("Ann", "attack bob")
    assert bout.roll("attack", 10).say("Bob", "take it").roll("damage", 3).hit.basic == 3 + 2


def test_a_stop_thrust_takes_a_ready_thrusting_weapon():
    for rules in BOOKS:
        for ann in ({}, {"weapon": sword()}, {"weapon": GUN}, {"weapons": [sword(), SPEAR]}):
            bout = Bout(rules, Ann=ann, Bob={})
            assert bout.refused("Ann", "wait stop thrust") == "option.stop_thrust"


def test_a_task_takes_its_turns_in_a_row():
    for rules in BOOKS:
        for maneuver in ("concentrate", "ready"):
            bout = Bout(rules, task(maneuver, 3), Ann={}, Bob={})
            for words in ("ritual", "ritual", "do nothing", "ritual", "ritual"):
                bout.say("Ann", words).say("Bob", "do nothing")
            assert bout.say("Ann", "ritual").asked is None
            assert bout.fight.world.winner == "us"


def test_in_the_primer_any_defense_ends_what_is_kept_up():
    for maneuver in ("aim", "evaluate", "concentrate"):
        bout = harried("primer", maneuver).say("Ann", "dodge").roll("defense", 8)
        check_kept(bout, maneuver, False)


def test_in_the_primer_even_a_harmless_hit_takes_a_will_roll():
    for maneuver in ("aim", "evaluate", "concentrate"):
        for armor in ((), PLATE):
            for roll, kept in ((12, True), (13, False)):
                bout = harried("primer", maneuver, armor).say("Ann", "take it").roll("damage", 1)
                check_kept(bout.roll("will", roll, target=12), maneuver, kept)


def test_in_the_book_a_defense_spoils_aim_risks_concentration_and_spares_evaluate():
    for rules in ("book", "simple"):
        for maneuver, will, kept in (
            ("aim", None, False),
            ("evaluate", None, True),
            ("concentrate", 9, True),
            ("concentrate", 10, False),
        ):
            bout = harried(rules, maneuver).say("Ann", "dodge").roll("defense", 8)
            if will:
                bout.roll("will", will, target=12 - 3)
            check_kept(bout, maneuver, kept)


def test_in_the_book_only_an_injury_threatens_an_aim():
    for rules in ("book", "simple"):
        check_kept(
            harried(rules, "aim", PLATE).say("Ann", "take it").roll("damage", 1), "aim", True
        )
        for roll, kept in ((12, True), (13, False)):
            bout = harried(rules, "aim").say("Ann", "take it").roll("damage", 1)
            check_kept(bout.roll("will", roll, target=12), "aim", kept)


def test_a_defense_does_not_disturb_a_ready():
    bout = Bout("primer", task("ready", 2), Ann={}, Bob={"weapon": sword()}).say("Ann", "ritual")
    bout.say("Bob", "attack ann").roll("attack", 10).say("Ann", "dodge").roll("defense", 8)
    assert bout.say("Ann", "ritual").asked is None
