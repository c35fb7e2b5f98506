"""A ruling in words."""

from tutor.engine.core.rulebook import Note
from tutor.engine.core.terms import RollName
from tutor.engine.ruling import Ruling, Situation, Subject
from tutor.engine.state.events import Defended, Event, Noted
from tutor.language.words_out import markdown
from tutor.language.words_out.explain import PURPOSE, Explainer
from tutor.language.words_out.parts import BREAK, Part, Text
from tutor.language.words_out.templates import percent
from tutor.rulings.odds import chance_to_win


def _explainer(situation: Situation, deep: bool = False) -> Explainer:
    return Explainer(situation.rules, [fighter.name for fighter in situation.world.fighters], deep)


def _worth_telling(situation: Situation, event: Event) -> bool:
    unsaid = isinstance(event, Noted) and event.note.key == "damage.dice:unsaid"
    return not (unsaid and situation.subject is Subject.DEFENSE)


def working(situation: Situation, ruling: Ruling | Note, deep: bool = False) -> list[Part]:
    """Every step so far, and the sum for the roll that comes next."""
    explainer = _explainer(situation, deep or situation.subject is Subject.ORDER)
    if not isinstance(ruling, Ruling):
        return [Text("Refused.", "title"), *explainer.note(ruling, "warn")]
    parts = explainer.parts(e for e in ruling.events if _worth_telling(situation, e))
    need = ruling.next_roll
    return parts + (explainer.before_roll(need.test) if need and need.test else [])


def left_out(situation: Situation) -> list[Part]:
    items = [Text(f"- {text}", "warn", level="item") for text in situation.left_out]
    return [BREAK, Text("Left out of this ruling", "title"), *items] if items else []


def summary(situation: Situation, ruling: Ruling | Note) -> list[Part]:
    return left_out(situation) + _result(situation, ruling)


def _result(situation: Situation, ruling: Ruling | Note) -> list[Part]:
    if not isinstance(ruling, Ruling):
        return []
    if situation.subject is Subject.POOL and not ruling.events:
        return [Text("Nobody here has a wildcard skill, so there is no pool.", "title")]
    parts, need, defender = list[Part](), ruling.next_roll, ruling.defender
    defense = ruling.verdicts.get(RollName.DEFENSE)
    if defense and defense.outcome is None and (need is None or need.name is not RollName.DEFENSE):
        parts.append(Text(f"{defender.name}'s declared defense, not rolled:", "title"))
        parts.append(_explainer(situation).target(defense.test))
    only_defends = any(isinstance(event, Defended) for event in ruling.events[:1])
    if situation.subject is Subject.STRUGGLE:
        parts.append(
            Text(f"Before any die, it is won {percent(chance_to_win(situation) or 0)} of the time.")
        )
    if not (situation.subject.is_blow or ruling.hits) or (only_defends and not ruling.hits):
        return parts
    if not ruling.hits and (need or ruling.noted("damage.dice:unsaid")):
        return parts
    shock = f", shock {-ruling.shock} next turn" if ruling.shock and defender.active else ""
    maimed = [f"{part} crippled" for part in defender.crippled]
    if defender.posture is not situation.world.fighters[defender.id].posture:
        maimed.append(defender.posture)
    maimed += [f"{defender.fp} FP"] * any(hit.fatigue for hit in ruling.hits)
    maimed += ["held"] * bool(defender.holds_on) + ["berserk"] * defender.raging
    status = "still up" if defender.status == "ok" and defender.hp <= 0 else defender.status
    state = ", ".join([status] * (defender.status != "ok" or not maimed) + maimed)
    so_far = " so far" if need else ""
    result = f"{defender.name}{so_far}: {defender.hp} of {defender.sheet.hp} HP, {state}{shock}."
    return [*parts, BREAK, Text(result, "title")]


def next_roll(ruling: Ruling | Note) -> str:
    need = ruling.next_roll if isinstance(ruling, Ruling) else None
    return f"{need.me.name} rolls {need.count}d {PURPOSE[need.name]}." if need else ""


def as_markdown(situation: Situation, ruling: Ruling | Note) -> str:
    title = Text(f"Ruling, under the {situation.rules.name} rules", "title")
    coming = [Text(f"Next: {roll}")] if (roll := next_roll(ruling)) else []
    return markdown.document(
        [title, *working(situation, ruling), *summary(situation, ruling), *coming]
    )
