"""gurps-tutor check"""

import json
from argparse import Namespace
from pathlib import Path

from tutor.coach.branching import Plan
from tutor.coach.odds import Odds, blow_odds
from tutor.engine.dice import Roll
from tutor.engine.play import DiceNeed
from tutor.engine.rules import Note, Refused, Rulebook, Step
from tutor.engine.ruling import Ruling, Situation, Verdict, rule_on
from tutor.engine.terms import RollName, SpendKind
from tutor.files import home, rulebooks, rulings
from tutor.files.errors import BadInput
from tutor.play.session import seeded_roll
from tutor.ui import coaching, layout, wording
from tutor.ui.commands import shared
from tutor.ui.console import Console, complain
from tutor.ui.explain import PURPOSE, Explainer
from tutor.ui.layout import BLANK, Line

Json = dict[str, object]
_MOST_DICE = 300
"""The odds of a burst that could roll more damage dice than this would take minutes."""


def run(args: Namespace, console: Console) -> int:
    if args.compare:
        raise BadInput("--compare isn't built yet. Run the file once with each --rules.")
    if not args.files:
        raise BadInput("the guided check isn't built yet. Give a ruling file: see docs/rulings.md.")
    chosen = rulebooks.load(args.rules) if args.rules else None
    usual = home.load_settings().rules or rulebooks.DEFAULT
    seed = shared.seed_for(args) if args.roll else None
    return max(_check(console, Path(name), chosen, usual, seed, args.json) for name in args.files)


def _check(
    console: Console,
    path: Path,
    chosen: Rulebook | None,
    usual: str,
    seed: int | None,
    as_json: bool,
) -> int:
    try:
        situation = rulings.read(path, chosen, usual)
    except BadInput as error:
        for problem in error.problems:
            complain(problem)
        if as_json:
            # Still one line for each file, so that a script can pair them up.
            print(json.dumps({"error": list(error.problems)}))
        return 2
    rules = situation.rules
    explainer = Explainer(rules, [fighter.name for fighter in situation.world.fighters])
    title = [BLANK, *layout.heading(path.name, f"{rules.name} rules"), BLANK]

    def roll(need: DiceNeed) -> Roll:
        assert seed is not None
        return seeded_roll(seed, need)

    try:
        ruling = rule_on(situation, None if seed is None else roll)
    except Refused as refusal:
        if as_json:
            print(json.dumps({"refused": _refusal(rules, refusal.note)}))
        else:
            console.write([*title, *layout.paragraph("Refused.", "title")])
            console.write(explainer.note(refusal.note, "warn"))
            if refusal.note.rule == "attack.reach":
                console.say("If it shoots or is thrown, give it a kind, such as 'kind: bow'.")
        return 1
    if as_json:
        print(json.dumps(_as_json(situation, ruling)))
    else:
        odds = _exact_odds(situation, ruling)
        console.write(title + ([*coaching.one_line(odds), BLANK] if odds else []))
        console.write(_as_text(explainer, ruling))
    return 0


def _source(rules: Rulebook, id: str) -> Json:
    rule = rules.rules[id]
    return {"rule": id, "source": rule.cite, "page": rule.page, "ruling": rule.ruling}


def _refusal(rules: Rulebook, note: Note) -> Json:
    return {"reason": wording.sentence(rules, note), **_source(rules, note.rule)}


def _steps(rules: Rulebook, steps: tuple[Step, ...]) -> list[Json]:
    return [
        {"label": wording.label(rules, step), "value": step.value, **_source(rules, step.rule)}
        for step in steps
    ]


def _roll(rules: Rulebook, verdict: Verdict | None) -> Json | None:
    if verdict is None:
        return None
    test = verdict.test
    return {"target": test.target, "outcome": verdict.outcome, "steps": _steps(rules, test.steps)}


def _exact_odds(situation: Situation, ruling: Ruling) -> Odds | None:
    blow, dice = situation.blow, situation.blow.weapon.damage
    hits = min(blow.shots, 1 + ruling.verdicts[RollName.ATTACK].test.target // blow.weapon.recoil)
    if dice is None or hits * dice.count > _MOST_DICE:
        return None
    boosts = tuple(entry for entry in situation.spends if entry[1].kind is SpendKind.BOOST)
    plan = Plan(situation.defense, situation.backup, boosts=boosts)
    return blow_odds(situation.rules, situation.world, [situation.blow], plan)


def _odds(odds: Odds | None) -> Json | None:
    if odds is None:
        return None
    return {
        "injury": {str(lost): str(chance) for lost, chance in odds.injury.items()},
        "hit": str(odds.on_target),
        "past_defense": str(odds.lands),
        "expected_injury": str(odds.expected),
        "stun": str(odds.stunned),
        "down": str(odds.down),
    }


def _as_json(situation: Situation, ruling: Ruling) -> Json:
    rules, hits, verdicts = situation.rules, ruling.hits, dict(ruling.verdicts)
    damage = {
        "basic": sum(hit.basic for hit in hits),
        "penetrating": sum(hit.penetrating for hit in hits),
        "injury": sum(hit.injury for hit in hits),
        "steps": [step for hit in hits for step in _steps(rules, hit.steps)],
        "location": hits[0].location if hits else None,
        "hits": len(hits),
    }
    return {
        "rules": rules.name,
        "attack": _roll(rules, verdicts.pop(RollName.ATTACK)),
        "defense": _roll(rules, verdicts.pop(RollName.DEFENSE, None)),
        "damage": damage if hits else None,
        "result": {
            "HP": ruling.defender.hp,
            "shock": ruling.shock,
            "major_wound": ruling.noted("injury.major"),
            "crippled": ruling.noted("injury.cripple."),
            "status": ruling.defender.status,
        },
        "odds": _odds(_exact_odds(situation, ruling)),
        "other_rolls": {name: _roll(rules, verdict) for name, verdict in verdicts.items()},
        "next_roll": ruling.next_roll.name if ruling.next_roll else None,
    }


def _as_text(explainer: Explainer, ruling: Ruling) -> list[Line]:
    lines, need, defender = explainer.lines(ruling.events), ruling.next_roll, ruling.defender
    if need is not None:
        lines += explainer.before_roll(need.test) if need.test else []
    defense = ruling.verdicts.get(RollName.DEFENSE)
    if defense and defense.outcome is None and (need is None or need.name is not RollName.DEFENSE):
        lines += layout.paragraph(f"{defender.name}'s declared defense, not rolled:", "title")
        lines += explainer.target(defense.test)
    shock = f", shock {-ruling.shock} next turn" if ruling.shock and defender.active else ""
    maimed = [f"{part} crippled" for part in defender.crippled]
    state = ", ".join([defender.status] * (defender.status != "ok" or not maimed) + maimed)
    so_far = " so far" if need else ""
    result = f"{defender.name}{so_far}: {defender.hp} of {defender.sheet.hp} HP, {state}{shock}."
    lines += [BLANK, *layout.paragraph(result, "title")]
    if need is not None:
        lines += layout.paragraph(
            f"Next: {need.me.name} rolls {need.count}d {PURPOSE[need.name]}. Add "
            f"'{need.name}:' under 'dice:', or use --roll."
        )
    return lines
