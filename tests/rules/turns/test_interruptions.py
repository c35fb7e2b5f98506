"""What changes between a declaration and its dice, and who notices a fight."""

from tests.bout import Bout, sword

ARMED = {"weapon": sword()}


def test_dropping_prone_before_the_dice_spoils_the_shot():
    gunner, out_of_the_way = {"weapon": sword(kind="gun"), "at": [15, 4]}, {"at": [12, 7]}
    bout = Bout("primer", Ann={}, Bob=gunner, Cy=out_of_the_way)
    bout.say("Ann", "do nothing").say("Bob", "shoot ann").say("Ann", "drop prone")
    bout.say("Ann", "dodge").roll("attack", 15, target=14 - 2 - 2)


def test_the_primer_allows_half_move_with_suppression():
    def gunner(rules):
        return Bout(rules, Ann={"weapon": sword(kind="gun", rof=10)}, Bob={"at": [20, 4]})

    assert gunner("primer").say("Ann", "suppression bob east 3")["Ann"].at.column == 13
    assert gunner("primer").refused("Ann", "suppression bob east 4") == "move.all_out"
    assert gunner("book").refused("Ann", "suppression bob east 1") == "maneuver.all_out_attack"


def test_a_dodge_while_waiting_bars_every_way_of_closing():
    bout = Bout("primer", Ann=ARMED, Bob=ARMED).say("Ann", "wait bob moves")
    bout.say("Bob", "attack ann then step away").roll("attack", 10)
    bout.say("Ann", "dodge").roll("defense", 8)
    for words in ("attack bob", "determined bob", "move and attack bob", "move toward bob"):
        assert bout.refused("Ann", words) == "defense.dodge.step"


def test_whoever_is_interrupted_goes_on_with_the_movement_left():
    for rules in ("simple", "primer", "book"):
        for trigger in ("moves", "attacks"):
            bout = Bout(rules, Ann=ARMED, Bob=ARMED | {"at": [12, 4]})
            bout.say("Ann", f"wait bob {trigger}").say("Bob", "all-out attack determined ann")
            bout.say("Ann", "attack bob then step away").roll("attack", 15)
            assert bout.asked == ("Bob", "attack")
            assert bout["Bob"].at.distance(bout["Ann"].at) == 1


def test_with_no_movement_left_the_blow_is_lost():
    bout = Bout("book", Ann=ARMED, Bob=ARMED | {"at": [12, 4]}).say("Ann", "wait bob moves")
    bout.say("Bob", "attack ann").say("Ann", "attack bob then step away").roll("attack", 15)
    assert bout.notes("turn.declare:overtaken")


def test_an_attack_wakes_everyone_who_can_see_it():
    rows = ["." * 20] * 2 + ["#" * 20] + ["." * 20] * 4
    asleep = {"aware": False}
    for words in ("attack bob", "feint bob"):
        bout = Bout(
            "book",
            {"map": "\n".join(rows)},
            Ann=ARMED,
            Bob=asleep,
            Cy=asleep,
            Di=asleep | {"at": [10, 0]},
        )
        bout.say("Ann", words).roll(words.split()[0], 15)
        assert [bout[name].aware for name in ("Bob", "Cy", "Di")] == [True, True, False]


def test_a_fighter_knows_what_their_own_first_blow_did():
    bout = Bout("primer", Ann={"weapon": sword(damage="20d cut")}, Bob={}, Cy={"at": [30, 4]})
    bout.say("Ann", "all-out attack double bob").roll("attack", 10).say("Bob", "take it")
    bout.roll("damage", 100)
    assert (len(bout.notes("attack.sequence:down")), bout.notes("turn.bystanders:spent")) == (1, [])
