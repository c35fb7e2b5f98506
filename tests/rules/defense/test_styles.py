"""Boxing against a kick, and what a load costs a fencer or a martial artist."""

from tests.bout import Bout, sword

KICK = {"name": "kick", "kind": "kick", "skill": 14, "damage": "1d cr"}


def test_boxing_parries_a_kick_badly_in_the_book_alone():
    for rules, skills, target in (
        ("book", {"boxing": 14}, 14 // 2 + 3 - 2),
        ("book", {"boxing": 14, "brawling": 12}, 12 // 2 + 3),
        ("book", {"karate": 14}, 14 // 2 + 3),
        ("simple", {"boxing": 14}, 14 // 2 + 3),
        ("primer", {"boxing": 14}, 14 - 4),
    ):
        bout = Bout(rules, Ann={"weapon": KICK}, Bob={"skills": skills}).say("Ann", "attack bob")
        bout.roll("attack", 9).say("Bob", "parry").roll("defense", 9, target=target)


def test_a_load_slows_fencing_and_karate_in_the_book_alone():
    fencer, plain = {"weapon": sword(fencing=True)}, {"weapon": sword()}
    kicker = {"weapon": KICK | {"skill": 12}, "skills": {"karate": 14}}
    for rules, fighter, attack, parry in (
        ("book", fencer, 14 - 2, 10 - 2),
        ("book", fencer | {"skills_count_load": True}, 14, 10),
        ("book", kicker, 12 - 2, 10 - 2),
        ("book", plain | {"skills": {"judo": 14}}, 14, 10),
        ("simple", fencer, 14, 10),
        ("primer", fencer, 14, 14 - 4),
    ):
        loaded = fighter | {"encumbrance": 2}
        bout = Bout(rules, Ann=loaded, Bob=loaded).say("Ann", "attack bob")
        bout.roll("attack", 9, target=attack).say("Bob", "parry").roll("defense", 9, target=parry)
