"""Everything that a player does can be done through JSON alone, and without typing."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.activities.client import Client, player
from tests.random_play import briefly
from tutor.activities import catalog, protocol
from tutor.activities.drill.drill import Drill
from tutor.activities.protocol import Request
from tutor.content import lessons
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.fights.referee import Dice
from tutor.learning.drills.questions import Kind
from tutor.storage.settings import Detail


@pytest.fixture(autouse=True)
def no_console(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    yield
    assert capsys.readouterr() == ("", "")


def without_words(client):
    """Give the first answer that the prompt allows."""
    if "words" in client.takes:
        return client.words("For the look of it")
    if client.prompt.get("tip", "").endswith("moves on."):
        return client.pick("skip")
    return client.number(10) if "number" in client.takes else client.pick(client.allowed[0])


def duel(rules="book", seed=5, **settings):
    return Client.opening("fight", "duel", rules, seed, everything=True, **settings)


@pytest.mark.parametrize(
    "lesson", [one for one in lessons.shipped() if one.id != "ready-check"], ids=lambda one: one.id
)
def test_every_lesson_plays_to_its_end(lesson, untraced):
    books = (*map(rulebooks.load, rulebooks.NAMES), rulebook_finder.with_options())
    book = next(one for one in books if not lesson.missing(one))
    rules = book.reference
    client = Client.opening("lesson", lesson.id, rules)
    for _ in range(300):
        if client.prompt["topic"] != "end":
            without_words(client)
    assert client.prompt["question"].startswith("Lesson complete.")
    assert lesson.id in player(rules).progress.done(book.name)
    assert client.pick("go on").update["opens"]["activity"] == "lesson"


@pytest.mark.usefixtures("untraced")
@pytest.mark.parametrize("rules", rulebooks.NAMES)
def test_a_duel_plays_to_its_review_in_updates_under_20_kb(rules):
    client = duel(rules)
    while client.prompt["topic"] != "end":
        for command in ("why", "odds", "map", "sheet"):
            client.command(command)
        without_words(client)
    assert "The coach's review" in client.text
    assert client.pick("go on").state == "done"
    assert max(len(text.encode()) for text in client.sent) < 20_000


def test_a_sum_comes_as_steps_with_their_citations():
    client = duel("primer", dice=Dice.ALL).pick("maneuver:attack").pick("go").number(16)
    client.number(10).pick("guard:dodge", "extra:retreat")
    lines = next(part["lines"] for part in client.prompt["lead"] if part["kind"] == "sum")
    assert [(line["value"], line.get("citation", {}).get("rule")) for line in lines] == [
        (12, "defense.dodge"),
        (-4, "defense.reach"),
        (3, "defense.retreat.dodge"),
        (11, None),
    ]
    assert lines[2]["citation"]["text"] == "Primer §1.2.7.3 cf. B377"
    assert lines[3]["chance"] == 135 / 216


def at_a_defense(rules="book"):
    return duel(rules, dice=Dice.ALL).send(kind="foe", id=1).pick("go").number(16).number(10)


def test_a_forbidden_option_carries_its_reason_and_picking_it_asks_again():
    client = at_a_defense()
    refusal = client.options["guard:block"]["refusal"]
    assert refusal["citation"] == {"rule": "defense.block", "text": "B375"}
    assert client.options["guard:dodge"]["target"] == 6 + 3
    assert client.pick("guard:block").text == refusal["text"]
    assert client.prompt["topic"] == "defense"


def test_a_hex_is_an_answer():
    client = duel()
    column, row = client.update["board"]["tokens"][0]["at"]
    client.once(kind="spot", column=column, row=row - 2).send(kind="proceed")
    assert client.update["board"]["tokens"][0]["at"] == [column, row - 2]

    client = at_a_defense()
    column, row = client.update["board"]["tokens"][0]["at"]
    assert "next to yours" in client.send(kind="spot", column=column - 2, row=row).text
    client.send(kind="spot", column=column - 1, row=row).pick("guard:dodge").number(9)
    assert "Maren retreats a yard west." in client.text


def test_a_hex_out_of_reach_is_refused_by_its_rule():
    client = Client.opening("fight", "archer", "book")
    assert "at most, and that is 17" in client.send(kind="spot", column=17, row=2).text


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ({"kind": "pick", "ids": ["guard:dodge"]}, "There is no option 'guard:dodge' here."),
        ({"kind": "pick", "ids": []}, "Pick one of the options."),
        ({"kind": "number", "value": 9}, "A number doesn't answer this question."),
        ({"kind": "foe", "id": -1}, "There is no fighter -1."),
        ({"kind": "foe", "id": 0}, "Maren isn't a foe who is still in the fight."),
        ({"kind": "command", "name": "hnit"}, "did you mean 'hint'?"),
    ],
)
def test_an_answer_that_does_not_fit_says_why_and_changes_nothing(answer, complaint):
    client = duel()
    options = client.options
    assert complaint.lower() in client.send(**answer).text.lower()
    assert client.options == options


def test_what_is_no_answer_at_all_is_bad_input():
    with pytest.raises(BadInput, match="isn't an answer"):
        protocol.answer_from('{"kind": "pick", "id": 1}')


def test_the_explanation_comes_before_the_coach_thinks():
    client = duel().pick("maneuver:attack")
    client.told = []
    client.once(kind="pick", ids=["go"])
    while not client.sums and client.state == "thinking":
        client.once(kind="proceed")
    assert (client.state, "Coach" in client.text) == ("thinking", False)
    assert "Nothing has been asked yet" in client.once(kind="number", value=3).text
    assert "Coach:" in client.send(kind="proceed").text


def test_thinking_ahead_is_done_in_slices():
    activity = catalog.opened(Request("fight", "duel"), player("book", everything=True), 5)
    Client(activity)
    assert 5 < len(list(iter(activity.think, False))) < 40


def test_why_at_a_pause_is_about_what_has_been_read():
    client = duel(coach=False, detail=Detail.FULL).pick("maneuver:attack").pick("go")
    second = next(one for one in client.update["told"] if "Corvin will" in json.dumps(one))
    client.send(kind="interjection", text="why", unread=second["number"])
    assert client.state == "reading"
    assert "Maren attacks" in client.text
    assert "Corvin will" not in client.text
    assert client.send(kind="interjection", text="undo", unread=0).prompt["topic"] == "maneuver"


def test_the_machine_holds_a_lessons_phases():
    activity = catalog.opened(Request("lesson", "retreat"), player(), 1)
    runner, seen = activity.runner, []
    runner.machine.after_state_change = [lambda: seen.append((runner.step, runner.phase))]
    Client(activity).number(11).pick("guard:dodge+extra:retreat")
    phases = [phase for step, phase in seen if step == "heavy blow"]
    assert (
        " ".join(phases) == "telling predicting telling asking resolving telling reviewing telling"
    )
    assert runner.machine.get_model_state(runner).name.startswith("predicting")


@pytest.mark.parametrize("kind", list(Kind))
def test_each_kind_of_drill(kind):
    client, verdicts = Client(Drill(player(everything=True), 1, [kind], count=2)), []
    while client.state == "asking":
        assert client.prompt["topic"] == kind
        assert not any("refusal" in one or "target" in one for one in client.options.values())
        without_words(client)
        verdicts += [part["tone"] == "good" for part in client.told[:1]]
    totals = player().progress.totals("combined")
    assert (totals.answers, totals.correct) == (2 + verdicts[:2].count(False), sum(verdicts))
    assert f"{sum(verdicts[:2])} of 2 right." in "".join(client.sent)


def test_a_guided_ruling():
    client = Client.opening("ruling", rules="book").pick("defense").words("")
    client.words("").pick("parry").number(14)
    assert client.sums[-1][-1]["value"] == 14 // 2 + 3
    assert "defends in time" in client.number(10).text
    comparison = next(
        part for part in client.command("compare").told if part["kind"] == "comparison"
    )
    target = next(row for row in comparison["rows"] if row["label"] == "Target")
    assert dict(zip(comparison["columns"], target["cells"], strict=True))["primer"] == str(14 - 4)


def test_the_home_menu_a_rule_and_progress():
    home = Client.opening("home")
    assert home.pick("lessons").pick("retreat").update["opens"] == {
        "activity": "lesson",
        "name": "retreat",
    }
    assert Client.opening("home").pick("fight").pick("duel").update["opens"]["name"] == "duel"
    card = Client.opening("rule").words("retreating parry").told
    assert card[1]["citation"]["rule"] == "defense.retreat.parry"
    player().progress.finish("combined", "retreat")
    bars = next(part for part in Client.opening("progress").told if part["kind"] == "bars")
    assert bars["bars"][0]["share"] == 1 / 9


@pytest.mark.parametrize(
    ("activity", "name"),
    [("fight", "brawl"), ("lesson", "wildcard-points"), ("drill", ""), ("ruling", "")],
)
def test_no_run_of_answers_breaks_an_activity(
    activity, name, untraced, tmp_path_factory, monkeypatch
):
    small = st.integers(-2, 19)

    @briefly(6)
    @given(st.data())
    def holds(data):
        monkeypatch.setenv("GURPS_TUTOR_HOME", str(tmp_path_factory.mktemp("home")))
        client = Client.opening(activity, name, coach=False)
        for _ in range(25):
            if client.state != "asking":
                break
            ids = [*client.options, *(one["id"] for one in client.prompt.get("extras", ())), "?"]
            commands = [one for one in client.update["commands"] if one not in ("quit", "save")]
            answers = (
                st.builds(dict, kind=st.just("pick"), ids=st.tuples(st.sampled_from(ids))),
                st.builds(
                    dict, kind=st.just("pick"), ids=st.lists(st.sampled_from(ids), max_size=3)
                ),
                st.builds(dict, kind=st.just("number"), value=small),
                st.builds(dict, kind=st.just("spot"), column=small, row=small),
                st.builds(dict, kind=st.just("foe"), id=small),
                st.builds(dict, kind=st.just("command"), name=st.sampled_from(commands)),
            )
            client.send(**data.draw(st.one_of(answers)))
        assert client.state in ("asking", "done")

    holds()
