"""What players type in a brawl, and what it must not be taken for."""

import pytest

from tests.bout import Bout
from tutor.orders.menus import Unreadable

LIMBS = [{"kind": "unarmed", "damage": "1d cr"}, {"kind": "kick", "damage": "1d cr"}]


def grappling():
    bout = Bout("book", Ann={"weapons": LIMBS}, Bob={"weapons": LIMBS})
    return bout.say("Ann", "grapple bob").roll("attack", 9).say("Bob", "take it")


def test_escape_breaks_free_and_a_throw_is_a_takedown():
    bout = grappling().say("Bob", "escape").roll("contest", 12, target=10)
    bout.roll("resist", 9, target=10 + 5).say("Ann", "throw him").roll("contest", 9, target=10)


def test_a_knee_is_not_kneeling():
    bout = Bout("book", Ann={"weapons": LIMBS}, Bob={}).say("Ann", "knee him in the groin")
    assert bout.roll("attack", 7, target=10 - 3)["Ann"].posture == "standing"


def test_a_pop_up_needs_cover():
    bout = Bout("book", Ann={"weapon": {"kind": "gun", "damage": "2d pi"}}, Bob={})
    with pytest.raises(Unreadable, match="low cover"):
        bout.say("Ann", "pop up and shoot bob")
