"""What a player can type, and what comes back."""

import pytest

pytestmark = pytest.mark.usefixtures("veteran")


@pytest.fixture
def defending(tutor):
    """At the first question of a lesson, with a blow on its way."""
    return lambda *typed, rules="combined": (
        tutor(
            "learn",
            "retreat" if rules != "simple" else "three",
            "--rules",
            rules,
            typed=["", *typed],
        ).text
    )


@pytest.fixture
def dueling(tutor):
    return lambda *typed, rules="combined": (
        tutor("fight", "duel", "--rules", rules, "--seed", 1, typed=typed).text
    )


@pytest.mark.parametrize("words", ["3", "DODGE RETREAT", "dod ret", "retreat dodge", "1 retreat"])
def test_a_number_or_any_start_of_the_words_will_do(defending, words):
    text = defending(words)
    assert "Maren will dodge, with a retreat" in text
    assert "Retreat +3 Primer §1.2.7.3 cf. B377 Target: roll this or less 11" in text
    assert "62.5%" in text  # 135 of 216


@pytest.mark.parametrize(
    "words", ["All-Out Defence dodge", "aod increased dodge", "all out def dod"]
)
def test_british_spelling_and_short_forms(dueling, words):
    assert "Increased: +2 to dodge" in dueling(words)


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("al", "could be any of: all-out attack, all-out defense"),
        ("atack", "Did you mean 'attack'?"),
        ("99", "The menu's numbers go from 1 to"),
        ("4+3+3", "Declare first, then roll"),
        ("parry", "You choose to parry when a blow comes"),
        ("evaluate vitals", "'vitals' doesn't go with evaluate"),
        ("attack aim", "A turn is one maneuver"),
        ("attack leg arm", "Choose one: 'leg' or 'arm'"),
        ("attack east 3", "can go 1 yard at most, and that is 3"),
        ("trample corvin", "outside every rulebook here: trampling. It isn't forbidden"),
        ("grapple corvin", "Not part of the combined rules: Grappling."),
        ("dodge retreat", "You choose to dodge when a blow comes"),
        ("what is ruse", "A feint made with wits"),
        ("why not 1", "Nothing forbids that"),
        ("take cover", "No wall here hides you"),
    ],
)
def test_a_choice_that_cannot_be_taken_is_explained_and_asked_again(dueling, words, reply):
    text = dueling(words)
    assert reply in text
    assert text.count("Your turn, Maren") == 2
    assert "Maren chooses" not in text


def test_a_forbidden_choice_cites_its_rule(defending):
    assert "Maren has none to use. Primer §1.2.7.2" in defending("block")
    text = defending("dodge retreat", rules="simple")
    assert "Not part of the simple rules: Retreat" in text
    assert "Sheet, Defending cf. B377 (R)" in text


def test_why_explains_each_rule_and_gives_the_reason_for_a_ruling(defending):
    text = defending("parry retreat", "why")
    assert "Parry is your whole weapon skill" in text
    assert "Our ruling: The Primer gives a retreat for dodges and blocks only" in text


def test_why_not_answers_for_now_and_for_the_last_blow(defending, tutor):
    assert "Nothing forbids that. Dodge: Basic Speed 6 x 2 12" in defending("why not dodge")
    assert "A drop is only for ranged attacks" in defending("why not dodge drop")
    assert "Against Hask's last attack: Blocking takes a shield" in defending("3", "why not block")
    text = tutor("learn", "1", "--rules", "primer", typed=["aoa determined", "why not dodge"]).text
    assert "last attack: Maren made an All-Out Attack, and has no defense" in text


def test_hint_sheet_rule_map_and_help_leave_the_question_open(defending):
    text = defending("hint", "sheet", "sheet hask", "rule shock", "map", "he", "hel", "menu")
    for shown in (
        "A retreat adds 3 to a dodge",
        "Cudgel: skill 13, damage 1d+2 cr, reach 1, in hand",
        "Iron bar: skill 13",
        "Injury causes as many points of shock",
        "each mark is a hex",
        "which rule forbids a choice",
        "3 take it add a word, as in '1 retreat': retreat, feverish (1 FP)",
    ):
        assert shown in text
    assert "Maren will" not in text


def test_undo_goes_back_any_number_of_choices_to_the_same_dice(dueling):
    first, second = dueling("attack", "undo all", "attack").split("Taken back: 1 choice.")
    roll = first[first.index("Maren rolls") :][:30]
    assert roll in second
    assert "no choice to take back" in dueling("undo")
    assert "Taken back: 3 choices" in dueling("crouch", "rise", "talk", "Yield!", "undo 7")


def test_menus_go_in_stages_and_offer_only_what_applies(dueling):
    text = dueling("all-out attack", "1", "body part", "vitals", "back", rules="primer")
    assert "With which option?" in text
    assert "suppression" not in text
    assert "Go as it is, or add something? ('back' starts over.) 1 go (18 or less)" in text
    assert "skull (11 or less)" in text
    assert "vitals (" not in text
    assert "Only impaling, piercing or tight-beam" in text
    assert "body part" not in dueling("1", rules="simple")


@pytest.mark.parametrize(
    ("words", "went"),
    [
        ("move toward corvin", "Maren moves 1 yard east"),
        ("move away 2", "Maren moves 2 yards west"),
        ("move behind him", "Maren moves 4 yards by a winding way, ending up to the east"),
        ("nw 2", "Maren moves 2 yards northwest"),
        ("move 2 west", "Maren moves 2 yards west"),
        ("west", "Maren moves 3 yards west"),
        ("flee", "Maren leaves the map"),
    ],
)
def test_movement_by_intent_or_direction(dueling, words, went):
    assert went in dueling(words)


def test_the_tutor_stops_only_for_a_spend_that_reverses_a_roll(tutor):
    text = tutor("learn", "wildcard", "--rules", "combined", typed=["attack leg"]).text
    assert "failure by 3" in text
    assert "Spend wildcard points" not in text
    assert (
        "Spend wildcard" in tutor("learn", "wildcard", "--rules", "combined", typed=["attack"]).text
    )


def test_a_spend_that_was_not_offered_can_be_typed_afterward(tutor):
    typed = ["attack boost", "critical", "for my brother"]
    text = tutor("fight", "lesson-cellar", "--rules", "combined", "--seed", 2, typed=typed).text
    assert "Back to Maren's attack roll" in text
    assert 'spends 3 WP on a critical ("for my brother"), leaving 0' in text
    assert "A critical hit: Vesk gets no defense" in text


def test_a_boost_or_hindrance_can_be_declared_ahead(dueling):
    assert 'Boost: "Never backs down" +2' in dueling("boost", "attack")
    assert 'Hindered: "Never backs down" -2' in dueling("hinder corvin", "attack")
    assert "has already paid for a boost" in dueling("attack boost boost")
    assert "couldn't lift that roll past its cap" in dueling("move and attack boost")
    assert "Not part of the book rules: Wildcard points" in dueling("attack boost", rules="book")


def test_users_words_are_never_markup_or_escapes(dueling):
    text = dueling("talk", "<b>{who}</b> [red]\x1b[2J")
    assert 'Maren says, "<b>{who}</b> [red]?[2J"' in text
    assert "\x1b" not in text


def test_a_move_that_falls_short_of_behind_says_so_first(dueling):
    # From six yards off, a Move of 6 reaches his side, and his back would take 8.
    asked = ("move away", "move behind him")
    warned = dueling(*asked)
    assert "only as far as their side" in warned
    assert warned.count("Maren moves") == 1
    assert dueling(*asked, "go anyway").count("Maren moves") == 2
    assert "Maren studies Corvin" in dueling(*asked, "evaluate")
    assert "can't get around them" in dueling("move away", "move behind him 2")
    assert "go anyway" not in dueling("move behind him")
