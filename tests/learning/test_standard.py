"""Few words, short screens and nothing untaught, and that `validate` holds lessons to them."""

import re

import pytest
import yaml

from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.learning import attainment
from tutor.storage.progress import Progress

CITATION = re.compile(r"  +(Primer §|Sheet, |B\d|Tutor ruling).*")
IDA = {
    "name": "Ida",
    "DX": 14,
    "HT": 11,
    "traits": ["combat reflexes"],
    "weapon": {"name": "mace", "skill": 16, "damage": "1d+3 cr", "swung": True},
    "wildcards": {"Knight!": 2},
    "aspects": ["Stubborn"],
}


def short_path(tutor, rules, *more):
    ids = (lesson.id for lesson in attainment.short_path(rulebooks.load(rules)))
    return {id: tutor("learn", id, "--demo", "--rules", rules, *more).out for id in ids}


@pytest.mark.parametrize("rules", rulebooks.NAMES)
def test_the_short_path_is_short(tutor, rules, untraced):
    """Counted from the printed text, and more harshly than `validate` does: every token."""
    printed = short_path(tutor, rules).values()
    assert sum(len(CITATION.sub("", text).split()) for text in printed) <= 3000
    stretches = [part for text in printed for part in re.split(r"(?m)^ > .*\n", text)]
    lengths = [sum(map(bool, part.splitlines())) for part in stretches]
    assert sum(length <= 12 for length in lengths) >= 0.85 * len(lengths)


def test_the_short_path_has_the_player_do_a_whole_first_game(tutor, untraced):
    text = " ".join(" ".join(short_path(tutor, "combined").values()).split())
    for done in (
        "a critical success!",
        "What do you need to dodge?",
        "What do you need to parry?",
        "What do you need to block?",
        "> dodge retreat",
        "2 block 3 parry > block",
        "Against spear at reach 2 -3",
        "Against bow, thrown or shot -5",
        "> all-out attack",
        "> all-out defense",
        "> move and attack",
        "You tell the GM the total",
        "How many HP do you lose?",
        "Shock from the last wound -4",
        "now 0 of 12",
        "> attack boost",
        "> nudge",
    ):
        assert done in text
    assert text.count(" or less)") == 1


def test_brief_keeps_the_players_own_modifiers_and_folds_the_rest(tutor):
    brief, full = (
        tutor("learn", "damage", "--demo", "--rules", "primer", *more).text
        for more in ((), ("--detail", "full"))
    )
    assert "Skill with sword edge 14 Primer §1.2.6 cf. B369" in brief
    assert "Wounding: 4 cutting x1.5 +2 B379" in brief
    assert re.search(r"Grusk's parry fails: \d+ against 8\.", brief)
    assert ("Parry: whole club skill 12" in brief, "Parry: whole club skill 12" in full) == (
        False,
        True,
    )
    first = [tutor("learn", "1", "--demo", "--detail", way).text for way in ("brief", "full")]
    assert [" +0 " in text for text in first] == [False, True]


def test_detail_is_a_setting_and_a_ruling_is_always_full(tutor):
    assert "detail: full" in tutor("settings", "--rules", "primer", "--detail", "full").text
    assert "Parry: whole club" in tutor("learn", "damage", "--demo").text
    assert "Parry: whole club" not in tutor("learn", "damage", "--demo", "--detail", "brief").text
    ruling = ("check", "--damage", "4 cr", "--dr", 1)
    assert tutor(*ruling, "--detail", "brief").out == tutor(*ruling).out
    assert " +0 " in tutor(*ruling).text


def test_why_opens_what_was_folded(tutor):
    text = tutor("learn", "damage", "--rules", "primer", typed=["1", "why"]).text
    assert "Parry: whole club skill 12" in text.split("> why")[1]


def test_the_course_plays_with_your_own_character_where_it_can(tutor, tmp_path, untraced):
    sheet = tmp_path / "ida.yaml"
    sheet.write_text(yaml.safe_dump(IDA))
    played = short_path(tutor, "combined", "--as", sheet)
    assert [id for id, text in played.items() if "so you play Maren" in text] == ["hurt"]
    assert "You are Ida" in played["first-swing"]
    assert "wildcard" not in played["three-defenses"]
    text = " ".join(played["three-defenses"].split())
    assert "This counts too: Combat Reflexes (+1). A parry" in text
    assert f"need to parry? > {16 - 4 + 1} Right." in text


def duel(tutor, *typed, more=()):
    return tutor("fight", "duel", "--rules", "combined", "--seed", 1, *more, typed=typed).text


def test_a_free_fight_offers_what_has_been_met_and_keeps_the_rest_behind_more(tutor):
    assert "1 attack 2 move 'more' for the rest" in duel(tutor)
    assert "feint" in duel(tutor, "more")
    assert "feint" in duel(tutor, more=["--all"])
    assert "Maren studies Corvin" in duel(tutor, "evaluate")
    Progress(print).finish("combined", "going-all-out")
    assert "1 attack 2 all-out attack 3 all-out defense 4 move 'more'" in duel(tutor)
    assert "1 determined (18 or less) 2 strong (14 or less) 3 double (14 or less) 'more'" in duel(
        tutor, "2"
    )


def test_hints_odds_and_the_coach_keep_to_what_has_been_met(tutor):
    typed = ["hint", "odds", "attack", "accept", "accept", "hint", "odds", "parry"]
    for untaught in ("retreat", "all-out", "feverish", "boost", "neck"):
        ours = re.sub(r"Corvin(?: retreats|'s retreating)", "", duel(tutor, *typed))
        assert untaught not in ours
    assert re.search(r"Try '\w+ retreat", duel(tutor, *typed, more=["--all"]))
    Progress(print).finish("combined", "retreat")
    assert re.search(r"Try '\w+ retreat", duel(tutor, *typed))
    assert "'1 retreat'" in duel(tutor, *typed)


def test_in_a_lesson_the_coach_speaks_only_to_its_point(tutor):
    text = tutor("learn", "three", "--rules", "primer", typed=["dodge", "10", "dodge"]).text
    assert text.count("Coach:") == 1
    assert "'parry' was better. It needs 10 or less, and yours 8." in text
    assert "Which is likelier to work?" in text


def altered(tmp_path, change, id="retreat"):
    data = yaml.safe_load(folders.find("lesson", id).read_text())
    change(data)
    path = tmp_path / "mine.yaml"
    path.write_text(yaml.safe_dump(data, sort_keys=False))
    return path


def saying(*paragraphs):
    return lambda data: data["steps"]["recap"].update(say=list(paragraphs))


def padded(data):
    data["steps"]["recap"]["practice"] = ["retreat"] * 90


def asking(**changes):
    return lambda data: data["questions"]["retreat"].update(changes)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (saying("Mind your EP."), "'EP' is used before it is explained"),
        (lambda data: data["terms"].remove("melee"), "'melee' is used before it is explained"),
        (lambda data: data["terms"].append("mellee"), "Did you mean 'melee'?"),
        (asking(teach="It beats a feint."), "'feint' is used and never explained"),
        (
            lambda data: data["teaches"].remove("defense.retreat.dodge"),
            "dodge comes up, and no lesson",
        ),
        (lambda data: data["teaches"].append("attack.range"), "it never shows attack.range"),
        (lambda data: data["teaches"].append("attack.rnage"), "there is no rule 'attack.rnage'"),
        (saying(*["Short."] * 20), "lines come before a prompt, against 20"),
        (padded, "words, and five minutes is 1000"),
        (lambda data: data["steps"]["recap"].update(practice="retraet"), "no question 'retraet'"),
        (lambda data: data["steps"]["heavy blow"]["predict"].pop("again"), "no question to try"),
        (asking(ask="$gaurd?"), "there is no figure 'gaurd'"),
        (asking(answer="injury"), "its ruling gives no 'injury'"),
        (asking(**{"with": {"speed": 6, "skill": 12, "guard": "dodge"}}), "always the same"),
        (asking(ruling={"only": "defense", "defense": "block"}), "its ruling is refused"),
        (asking(ruling={"defender": {"DX": "high"}}), "questions.retreat: "),
    ],
)
def test_validate_holds_a_lesson_to_the_standard(tutor, tmp_path, change, complaint, untraced):
    run = tutor(
        "validate",
        altered(tmp_path, change),
        *["--rules", "book"] * ("never shows" not in complaint),
    )
    assert run.status == 2
    assert complaint in run.err


def test_a_lesson_that_claims_to_teach_nothing_is_only_warned(tutor, tmp_path):
    def old_style(data):
        saying("Mind your EP.")(data)
        del data["teaches"]

    run = tutor("validate", altered(tmp_path, old_style), "--rules", "book")
    assert (run.status, "'EP' is used before" in run.text) == (0, True)


def test_validate_holds_the_short_path_to_its_words(tutor, monkeypatch, untraced):
    monkeypatch.setattr("tutor.terminal.course_checks.standards.SHORT_PATH_WORDS", 300)
    run = tutor(
        "validate",
        *(folders.find("lesson", id) for id in ("retreat", "first-swing")),
        "--rules",
        "book",
    )
    assert run.status == 2
    assert "under book, the short path takes" in run.err


def test_nobody_is_stopped_for_a_spend_that_they_have_not_met(tutor):
    assert "Spend wildcard points to spoil" in duel(tutor, "attack", more=["--all"])
    assert "wildcard" not in duel(tutor, "attack")
