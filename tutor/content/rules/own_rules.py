"""The rules that a house adds: modifiers, options, and rules that are only words."""

from tutor.content.fighter_form import modifier_id
from tutor.content.reading.spelling import fold
from tutor.content.rules.house_form import ModifierForm, NoteForm, OptionForm
from tutor.engine.core import terms
from tutor.engine.core.rulebook import DEFENSES, Rule
from tutor.engine.rules.conditions import ALWAYS
from tutor.engine.rules.modifiers import FOE

_TYPED = (
    *(terms.Maneuver, terms.Option, terms.Location, terms.Effort, terms.Extra, terms.Guard),
    *(terms.Feat, terms.Posture, terms.Chore, terms.Free, terms.SpendKind),
)


def is_a_word_of_the_game(name: str) -> bool:
    return fold(name) in (fold(word) for group in _TYPED for word in group)


def modifier(name: str, form: ModifierForm, cite: str) -> Rule:
    when = [word for word in form.when if word != ALWAYS]
    usual = f"{{+value}} to the {form.roll} roll"
    usual += f" for each {form.per}" if form.per else ""
    usual += (
        f", when: {', '.join(when)}."
        if when
        else "."
        if form.when or form.per
        else ", if the GM gives it."
    )
    return Rule(
        modifier_id(name),
        name[0].upper() + name[1:],
        form.text or usual,
        form.cite or cite,
        value=form.value,
        roll=str(form.roll),
        when=form.when,
        per=form.per,
    )


def option(name: str, form: OptionForm, cite: str) -> Rule:
    effects = tuple((str(one.roll), one.value) for one in form.effects)
    defends = all(roll in DEFENSES for roll, _ in effects)

    def told(roll: str, value: int) -> str:
        if roll.startswith(FOE):
            return f"{value:+} to the foe's {roll.removeprefix(FOE)}"
        return f"{value:+} to your {roll}"

    lasting = [told(*one) for one in effects if one[0] in DEFENSES and not defends]
    at_once = [told(*one) for one in effects if one[0] not in DEFENSES or defends]

    usual = f"Declare it with {'a defense' if defends else 'an attack'}"
    usual += f", when: {', '.join(form.when)}" * bool(form.when)
    usual += f". It gives {' and '.join(at_once)}."
    usual += f" Until your next turn, it also gives {' and '.join(lasting)}." * bool(lasting)
    costs = [f"{form.FP} FP"] * bool(form.FP) + [f"{form.WP} WP"] * bool(form.WP)
    usual += f" It costs {' and '.join(costs)}{' for each blow' * (not defends)}." * bool(costs)
    return Rule(
        modifier_id(name),
        name[0].upper() + name[1:],
        f"{form.text} {usual}" if form.text else usual,
        form.cite or cite,
        value=effects[0][1],
        when=form.when,
        effects=effects,
        fp=form.FP,
        wp=form.WP,
    )


def note(name: str, form: NoteForm, cite: str) -> Rule:
    return Rule(modifier_id(name), name[0].upper() + name[1:], form.text, form.cite or cite)
