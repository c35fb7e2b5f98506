"""A ruling in words."""

from tutor.coach.hit_odds import Depth
from tutor.engine.core.rulebook import Note, total
from tutor.engine.core.terms import Feat, RollName
from tutor.engine.rules.derived_scores import coming_shock
from tutor.engine.ruling import Ruling, Situation, Subject
from tutor.engine.state.declarations import Blast
from tutor.engine.state.events import Damaged, Defended, Event, Noted
from tutor.engine.state.fighter import Fighter
from tutor.language.words_out import markdown, wording
from tutor.language.words_out.explain import PURPOSE, Explainer
from tutor.language.words_out.parts import BREAK, Part, Text
from tutor.language.words_out.templates import percent
from tutor.rulings.figures import LOST
from tutor.rulings.odds import chance_to_win, exact_odds, has_odds


def _explainer(situation: Situation, deep: bool = False) -> Explainer:
    return Explainer(situation.rules, [fighter.name for fighter in situation.world.fighters], deep)


def _worth_telling(situation: Situation, event: Event) -> bool:
    unsaid = isinstance(event, Noted) and event.note.key.startswith("damage.dice:unsaid")
    return not (unsaid and situation.subject is Subject.DEFENSE)


def _setting(situation: Situation) -> list[Part]:
    """Each hold that the ruling starts from, and what it is about where no blow says so."""
    fighters, blow, said = situation.world.fighters, situation.blow, []
    for held, hold in ((one, hold) for one in fighters for hold in one.holds_on):
        holder = fighters[hold.by].name if hold.by < len(fighters) else "Someone else"
        how = (
            f"has {held.name} pinned"
            if hold.pinned
            else f"holds {held.name} by the {hold.location}"
        )
        said.append(f"{holder} {how}, with {'one hand' if hold.hands == 1 else 'two hands'}.")
    if situation.subject is Subject.STRUGGLE:
        what = "to break free" if blow.weapon.feat is Feat.BREAK_FREE else f"a {blow.weapon.feat}"
        said.append(f"{fighters[blow.attacker].name} tries {what}.")
    if isinstance(blow.hazard, Blast):
        said.append(f"{fighters[blow.defender].name} is caught in an explosion.")
    return [Text(" ".join(said))] if said else []


def working(situation: Situation, ruling: Ruling | Note, deep: bool = False) -> list[Part]:
    """Every step so far, and the sum for the roll that comes next."""
    explainer = _explainer(situation, deep or situation.subject is Subject.ORDER)
    if not isinstance(ruling, Ruling):
        return [Text("Refused.", "title"), *explainer.note(ruling, "warn")]
    parts = _setting(situation) + explainer.parts(
        e for e in ruling.events if _worth_telling(situation, e)
    )
    need = ruling.next_roll
    # Luck rolls again at a target that has just been shown.
    test = need.test if need and need.name is not RollName.LUCK else None
    return parts + (explainer.before_roll(test) if test else [])


def left_out(*situations: Situation) -> list[Part]:
    texts = dict.fromkeys(text for situation in situations for text in situation.left_out)
    items = [Text(f"- {text}", "warn", level="item") for text in texts]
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
    struggled = situation.subject is Subject.STRUGGLE and not need
    touched = _standing(situation, ruling, defender) != _standing(situation, None, defender)
    attacker = ruling.world.fighters[situation.blow.attacker]
    hurt_back = _standing(situation, ruling, attacker) != _standing(situation, None, attacker)
    if not (ruling.hits or struggled or (situation.subject.is_blow and (touched or hurt_back))):
        unfinished = need or ruling.noted("damage.dice:unsaid")
        if not situation.subject.is_blow or only_defends or unfinished:
            return parts
    so_far, shown = " so far" * bool(need), [attacker] * (hurt_back and attacker is not defender)
    lines = (
        f"{one.name}{so_far}: {_standing(situation, ruling, one)}." for one in (*shown, defender)
    )
    return [*parts, BREAK, *(Text(line, "title") for line in lines)]


def _standing(situation: Situation, ruling: Ruling | None, fighter: Fighter) -> str:
    """After a ruling, or with None before it."""
    was = situation.world.fighters[fighter.id]
    me, events = (fighter, ruling.events) if ruling else (was, ())
    notes = [e.note for e in events if isinstance(e, Noted) and e.who == me.id]
    lost = [note.facts["location"] for note in notes if note.key.startswith(LOST)]
    marks = [f"{part} {'lost' if part in lost else 'crippled'}" for part in me.crippled]
    for yards in (note.facts["yards"] for note in notes if note.key == "knockback.distance"):
        marks.append(f"knocked back {yards} yard{'s' * (yards != 1)}")
    marks += [me.posture] * (me.posture is not was.posture)
    hits = [event for event in events if isinstance(event, Damaged) and event.who == me.id]
    marks += [f"{me.fp} FP"] * any(hit.fatigue for hit in hits)
    if me.holds_on or was.holds_on:
        marks.append("pinned" if me.pinned else "held" if me.holds_on else "no longer held")
    marks += ["berserk"] * me.raging
    status = "still up" if me.status == "ok" and me.hp <= 0 else me.status
    state = ", ".join([status] * (me.status != "ok" or not marks) + marks)
    shock = total(coming_shock(situation.rules, me)) * bool(hits and me.active)
    return f"{me.hp} of {me.sheet.hp} HP, {state}" + f", shock {-shock} next turn" * bool(shock)


def odds(situation: Situation, ruling: Ruling | Note) -> list[Part]:
    if not isinstance(ruling, Ruling):
        return []
    if (chance := chance_to_win(situation)) is not None:
        name = situation.world.fighters[situation.blow.attacker].name
        return [Text(f"Before any die: {name} wins {percent(chance)} of the time.")]
    if not has_odds(situation):
        return []
    found, blow = exact_odds(situation), situation.blow
    if found and blow.weapon.feat in (Feat.GRAPPLE, Feat.SHOVE):
        chances = f"on target {percent(found.on_target)}, past the defense {percent(found.lands)}"
        return [Text(f"Before any die: {chances}.")]
    if found and blow.hazard:
        felling = f", stun {percent(found.stunned)}, down {percent(found.down)}"
        felling *= found.depth is Depth.ALL
        return [Text(f"Before any die: injury averages {float(found.expected):.1f} HP{felling}.")]
    return [wording.odds_in_brief(found)]


def next_roll(ruling: Ruling | Note) -> str:
    need = ruling.next_roll if isinstance(ruling, Ruling) else None
    return f"{need.me.name} rolls {need.count}d {PURPOSE[need.name]}." if need else ""


def as_markdown(situation: Situation, ruling: Ruling | Note) -> str:
    title = Text(f"Ruling, under the {situation.rules.name} rules", "title")
    coming = [Text(f"Next: {roll}")] if (roll := next_roll(ruling)) else []
    return markdown.document(
        [title, *working(situation, ruling), *summary(situation, ruling), *coming]
    )
