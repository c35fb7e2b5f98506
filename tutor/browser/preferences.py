"""The settings, as a form."""

from tutor.activities.settings_words import CRITICAL_TABLES, DETAIL, DICE, OPPONENTS
from tutor.browser import table
from tutor.browser.fields import NO, YES, Field, Section, Values, choice, switch
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import plain
from tutor.content.reading.reader import Document
from tutor.content.rules import rulebooks
from tutor.engine.core.values import changed
from tutor.storage.progress import Progress
from tutor.storage.settings import USUAL_PROFILE, Settings, load_settings, save_settings


def _store(changes: Values) -> None:
    given: dict[str, object] = {key: value or None for key, value in changes.items()}
    if name := changes.get("rules"):
        table.rules_named(name)
    if name := changes.get("character"):
        table.sheet_named(name)
    data = {
        key: value for key, value in (plain(load_settings()) | given).items() if value is not None
    }
    save_settings(fill(Settings, Document.of(data)))


def form(changes: Values) -> tuple[Section, ...]:
    if changes:
        _store(changes)
    settings = load_settings()
    try:
        about, problem = table.rules_named().about, ""
    except BadInput as error:
        about, problem = "", error.problems[0]
    rules = choice(
        "rules", "Rules", settings.rules or rulebooks.DEFAULT, table.rulebook_names(), True
    )
    characters = {"": "each story's own", **{name: name for name in folders.own("sheets")}}
    profile = settings.profile or USUAL_PROFILE
    others = [name for name in Progress(table.warn).profiles() if name != profile]
    whose = "Each name has its own progress." + f" Also here: {', '.join(others)}." * bool(others)
    tables = YES if settings.critical_tables else NO
    return (
        Section(
            "Your table",
            (
                changed(rules, hint=about, problem=problem),
                choice("character", "Character", settings.character or "", characters, True),
                Field("profile", "Player", "text", profile, hint=whose, wide=True),
            ),
        ),
        Section(
            "In play",
            (
                choice(
                    "opponents", "Foes in free fights", settings.opponents.value, OPPONENTS, True
                ),
                choice("dice", "Dice in free fights", settings.dice.value, DICE, True),
                choice(
                    "detail",
                    "Explanations",
                    settings.detail.value,
                    {str(k): v for k, v in DETAIL.items()},
                    True,
                ),
                choice("critical_tables", "Criticals", tables, CRITICAL_TABLES, True),
                switch("coach", "Coach", settings.coach, "Weighs each choice in a free fight."),
                switch(
                    "everything",
                    "Every rule",
                    settings.everything,
                    "Fights and drills also use what no lesson has taught you yet.",
                ),
            ),
        ),
    )
