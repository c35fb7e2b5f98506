"""The wildcard pool, and what it buys away from the dice."""

from tests.bout import Bout, sword

BOOKS = ("simple", "combined")
HERO = {"weapon": sword(), "wildcards": {"Sword!": 4}, "aspects": ["Bold"]}
POOL = 2 + 4 // 2


def scene(rules, gm=None, **ann):
    return Bout(rules, {"gm": gm or {}}, Ann=HERO | ann, Bob={"weapon": sword()})


def next_round(bout):
    return bout.say("Ann", "do nothing").say("Bob", "do nothing")


def compelled(rules, offer, gm=None, **ann):
    """It is round 2, and the GM wants an All-Out Attack."""
    compel = {"who": "Ann", "round": 2, "aspect": "Bold", "offer": offer, "text": "Go on."}
    compels = {"compels": [compel | {"maneuver": "all-out attack"}]}
    return next_round(scene(rules, compels | (gm or {}), **ann))


def test_a_wildcard_skill_gives_two_plus_half_its_level():
    for rules in BOOKS:
        for level, points in ((-3, 0), (-2, 1), (-1, 1), (0, 2), (1, 2), (2, 3), (5, 4)):
            bout = scene(rules, wildcards={"Sword!": level})
            assert (bout.tally("pool"), bout["Ann"].wp) == (points, points)
        assert scene(rules, wildcards={})["Ann"].wp == 0


def test_fractions_are_dropped_only_from_the_total():
    for rules in BOOKS:
        for levels, points in (((-1, -1), 3), ((-1, -1, -1), 4), ((1, -3), 3), ((0, -6), 2)):
            wildcards = {f"Skill {n}!": level for n, level in enumerate(levels)}
            assert scene(rules, wildcards=wildcards)["Ann"].wp == points


def test_the_primer_and_the_book_have_no_points():
    for rules in ("primer", "book"):
        bout = scene(rules)
        assert bout["Ann"].wp == 0
        assert bout.refused("Ann", "spend detail") == "wildcard.pool"


def test_story_spends_cost_their_points_and_no_turn():
    for rules in BOOKS:
        for spend, cost in (("oversight", 1), ("hint", 1), ("detail", 1), ("unlikely detail", 2)):
            bout = scene(rules, current_WP=cost).say("Ann", f"spend {spend}")
            assert (bout["Ann"].wp, bout.asked) == (0, ("Ann", "turn"))
            short = scene(rules, current_WP=cost - 1)
            assert short.refused("Ann", f"spend {spend}") == "wildcard.pool"


def test_an_oversight_or_a_hint_needs_a_wildcard_skill():
    bout = scene("simple", wildcards={}, current_WP=2)
    assert bout.refused("Ann", "spend oversight") == "wildcard.oversight"
    assert bout.refused("Ann", "spend hint") == "wildcard.hint"
    assert bout.say("Ann", "spend detail")["Ann"].wp == 2 - 1


def test_a_story_spend_can_come_in_the_middle_of_a_foes_attack():
    bout = scene("simple").say("Ann", "do nothing").say("Bob", "attack ann").roll("attack", 10)
    assert bout.say("Ann", "spend detail").asked == ("Ann", "defense")
    assert bout["Ann"].wp == POOL - 1


def test_a_detail_changes_what_the_gm_had_ready():
    bout = scene("simple", {"twists": {"detail": {"text": "The lamp gutters.", "darkness": -3}}})
    bout.say("Ann", "spend detail").say("Ann", "attack bob").roll("attack", 15, target=14 - 3)


def test_a_vetoed_story_spend_costs_nothing():
    bout = scene("simple", {"vetoes": {"unlikely detail": "It doesn't fit."}})
    assert bout.refused("Ann", "spend unlikely detail") == "wildcard.approval"
    assert bout["Ann"].wp == POOL


def test_resisting_a_compel_costs_what_was_offered():
    for rules in BOOKS:
        for offer in (1, POOL):
            bout = compelled(rules, offer).say("Ann", "resist").say("Ann", "do nothing")
            assert bout["Ann"].wp == POOL - offer
        assert compelled(rules, POOL + 1).refused("Ann", "resist") == "wildcard.pool"


def test_accepting_a_compel_pays_and_binds_for_the_turn():
    for rules in BOOKS:
        bout = compelled(rules, 2).say("Ann", "accept")
        assert bout["Ann"].wp == POOL + 2
        assert bout.refused("Ann", "attack bob") == "wildcard.compel"
        bout.say("Ann", "all-out attack strong bob").roll("attack", 15).say("Bob", "do nothing")
        bout.say("Ann", "attack bob")


def test_a_session_starts_with_a_full_pool_that_only_the_gm_refills():
    for rules in BOOKS:
        bout = scene(rules, {"refresh": [3]})
        assert bout["Ann"].wp == POOL
        assert next_round(bout.say("Ann", "spend unlikely detail"))["Ann"].wp == POOL - 2
        assert next_round(bout)["Ann"].wp == POOL


def test_a_refresh_in_play_takes_nothing_away():
    for rules in BOOKS:
        bout = compelled(rules, 2, {"refresh": [3]}).say("Ann", "accept")
        bout.say("Ann", "all-out attack strong bob").roll("attack", 15)
        assert bout["Ann"].wp == POOL + 2
        assert bout.say("Bob", "do nothing")["Ann"].wp == POOL + 2


def test_a_compel_cannot_be_voided_by_letting_go_of_the_weapon():
    for rules in BOOKS:
        bout = compelled(rules, 2).say("Ann", "accept")
        assert bout.refused("Ann", "drop weapon") == "wildcard.compel"
        assert bout.say("Ann", "crouch").refused("Ann", "do nothing") == "wildcard.compel"


def test_ending_with_over_half_the_pool_prompts_a_word_to_the_gm():
    for left, prompted in ((POOL // 2, False), (POOL // 2 + 1, True)):
        bout = scene("simple", current_WP=left).say("Ann", "do nothing").say("Bob", "surrender")
        assert bool(bout.notes("wildcard.surplus")) == prompted
