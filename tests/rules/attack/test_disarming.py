"""The book's disarm (B400-401)."""

from tests.bout import Bout, sword


def contest(ann=None, bob=None):
    ann, bob = {"weapon": sword(16)} | (ann or {}), {"weapon": sword(12)} | (bob or {})
    return Bout("book", Ann=ann, Bob=bob).say("Ann", "disarm bob").roll("attack", 8)


def test_only_a_fencing_weapon_is_spared_the_further_penalty():
    for rules, fencing, penalty in (("book", False, -6), ("book", True, -4), ("primer", False, -4)):
        bout = Bout(rules, Ann={"weapon": sword(16, fencing=fencing)}, Bob={"weapon": sword()})
        bout.say("Ann", "disarm bob").roll("attack", 15, target=16 + penalty)


def test_a_shield_is_no_help_to_the_weapon():
    bout = contest(bob={"shield": {"skill": 14, "bonus": 2}})
    assert bout.refused("Bob", "block") == "location.weapon.guard"
    bout.say("Bob", "parry").roll("defense", 9, target=12 // 2 + 3)


def test_strength_and_two_hands_count_in_the_contest():
    bout = contest({"ST": 13, "DX": 11}, {"DX": 12, "weapon": sword(12, two_handed=True)})
    bout.say("Bob", "take it").roll("disarm", 10, target=16 + 2).roll("resist", 10, target=12 + 2)


def test_a_gun_is_held_by_plain_dx_or_st():
    bout = contest(bob={"ST": 11, "weapon": sword(18, kind="gun")}).say("Bob", "take it")
    bout.roll("disarm", 10).roll("resist", 10, target=11)


def test_what_comes_of_the_contest():
    def after(mine, theirs):
        bout = contest().say("Bob", "take it").roll("disarm", mine).roll("resist", theirs)
        return bout["Ann"], bout["Bob"]

    _, bob = after(16 - 2, 12 - 1)
    assert [lost.at.distance(bob.at) for lost in bob.lost] == [1]
    for ahead, unready in ((0, 1), (2, 1), (3, 0)):
        _, bob = after(16 - 2, 12 - 2 - ahead)
        assert (bob.weapon.name, bob.unready) == ("sword", unready)
    ann, bob = after(18, 16)
    assert (ann.weapon, bob.weapon.name) == (None, "sword")
