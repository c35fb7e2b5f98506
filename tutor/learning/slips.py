"""Why a wrong number was given. A cause is named only if working the sum that way gives it."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor

from tutor.engine.core.rulebook import Rulebook, Step, total
from tutor.fights.outputs import Slip
from tutor.language.words_out import wording

Slips = Iterable[tuple[int, Slip]]
_HALVINGS = ("injury.low_hp", "fatigue.low_fp")
_FLAT = (
    *("defense.", "location.", "option.", "wildcard.", "effort.", "injury.knockdown."),
    *("attack.range", "attack.speed", "attack.evaluate", "attack.chinks", "attack.burst"),
    *("attack.aim.longer", "attack.braced", "damage.add", "damage.dr"),
)
"""Steps that are worth the same whatever came before them, as every plain modifier is."""


def _is_a_limit(step: Step) -> bool:
    return step.rule.endswith(".cap") or "most" in step.facts


def _reworked(rules: Rulebook, steps: Sequence[Step], at: int, value: int) -> int | None:
    """The total with one step changed, or None if what the later ones then do can't be told."""
    running = total(steps[:at]) + value
    for n, step in enumerate(steps[at + 1 :], at + 1):
        if step.rule in _HALVINGS:
            running = min(running, ceil(running / 2))
        elif _is_a_limit(step):
            running = min(running, total(steps[: n + 1]))
        elif step.rule.startswith("wound."):
            running = max(1, floor(running * rules.ratio(step.rule))) if running > 0 else 0
        elif (
            rules.rules[step.rule].roll or step.rule.startswith(_FLAT) or step.rule == "attack.aim"
        ):
            running += step.value
        else:
            return None
    return running


def _base_slips(rules: Rulebook, base: Step) -> Iterator[tuple[int, str]]:
    """Other ways to start a defense."""
    if "phrase" in base.facts or base.rule not in (
        "defense.dodge",
        "defense.parry",
        "defense.block",
    ):
        return
    figure, method = rules.number(base.rule), rules.method(base.rule)
    skill, speed = base.facts.get("skill"), base.facts.get("speed")
    if method == "half" and isinstance(skill, int):
        yield skill + figure, "you didn't halve the skill"
        yield ceil(skill / 2) + figure, "you rounded up"
    if method in ("half", "speed plus", "move plus"):
        yield base.value - figure, f"you didn't add the {figure}"
    if isinstance(speed, int | float) and method == "speed times":
        yield floor(speed), "you didn't multiply Basic Speed"
        yield floor(speed) * figure, "you rounded Basic Speed before multiplying it"
        yield ceil(speed * figure), "you rounded up"
    elif isinstance(speed, int | float):
        yield ceil(speed) + figure, "you rounded up"


def _single_slips(rules: Rulebook, steps: Sequence[Step], given: int) -> Slips:
    tries = [(0, value, text) for value, text in _base_slips(rules, steps[0])]
    for n, step in enumerate(steps[given:], given):
        label = wording.label(rules, step)
        if step.rule.startswith("wound."):
            tries.append((n, 0, "you didn't multiply for the type of damage"))
            if total(steps[:n]) * rules.ratio(step.rule) % 1:
                tries.append((n, step.value + 1, "you rounded up"))
        elif _is_a_limit(step):
            tries.append((n, 0, f'you went past a limit: "{label}"'))
        else:
            tries.append((n, 0, f'you left out "{label}" ({step.value:+})'))
    for n, value, text in tries:
        if value != steps[n].value and (guess := _reworked(rules, steps, n, value)) is not None:
            yield guess, Slip(text, (steps[n].rule,))
    rest = steps[given:]
    if len(rest) == 2 and rest[0].rule == "damage.dr" and rest[1].rule.startswith("wound."):
        guess = floor(total(steps[:given]) * rules.ratio(rest[1].rule)) + rest[0].value
        yield guess, Slip("you multiplied before taking off the armor", (rest[1].rule,))
    if sum(bool(step.value) for step in rest) > 1:
        yield total(steps[:given]), Slip("you stopped at the first figure of the sum")


def _rarer_slips(rules: Rulebook, steps: Sequence[Step], given: int) -> Slips:
    for n, step in enumerate(steps[given:], given):
        flat = step.rule.startswith(_FLAT) or rules.rules[step.rule].roll
        if flat and (flipped := _reworked(rules, steps, n, -step.value)) is not None:
            way = "added" if step.value < 0 else "subtracted"
            text = f'you {way} "{wording.label(rules, step)}", which is {step.value:+}'
            yield flipped, Slip(text, (step.rule,))


def _said(causes: Sequence[Slip]) -> Slip:
    texts = list(dict.fromkeys(slip.text for slip in causes))
    text = texts[0] if len(texts) == 1 else f"either {', or '.join(texts)}"
    blamed = tuple(rule for slip in causes for rule in slip.rules)
    return Slip(f"{text[0].upper()}{text[1:]}.", blamed)


def under_other_rules(name: str) -> Slip:
    return Slip(f"the {name} rules would give that, but these differ")


def of_sum(
    rules: Rulebook, steps: Sequence[Step], given: int = 1, elsewhere: Slips = ()
) -> dict[int, Slip]:
    """Wrong totals with their causes. The first `given` steps were stated in the question."""
    if not steps:
        return {}
    found: dict[int, Slip] = {}
    likeliest_first = (
        _single_slips(rules, steps, given),
        list(dict(reversed(list(elsewhere))).items()),
        _rarer_slips(rules, steps, given),
    )
    for tier in likeliest_first:
        alike: dict[int, list[Slip]] = {}
        for guess, slip in tier:
            alike.setdefault(guess, []).append(slip)
        found = {guess: _said(causes) for guess, causes in alike.items()} | found
    found.pop(total(steps), None)
    return found
