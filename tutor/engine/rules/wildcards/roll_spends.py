"""Wildcard points spent on rolls, and the success roll that they wrap."""

from collections.abc import Sequence
from math import ceil

from tutor.engine.asking import Answer, Need, Play
from tutor.engine.core.dice import Result, Test, always_fails, judge
from tutor.engine.core.rulebook import Refused, Rulebook, Step
from tutor.engine.core.terms import Outcome, RollName, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.rules import luck
from tutor.engine.rules.wildcards import story_spends
from tutor.engine.state.declarations import Spend
from tutor.engine.state.events import Rolled, Spent
from tutor.engine.state.fighter import Fighter

_AFTER = (SpendKind.NUDGE, SpendKind.SAVE, SpendKind.CRITICAL, SpendKind.EFFECT)
# For each spend, as a help and as a hindrance: what it takes, and what it makes of it.
_TURNS = {
    (SpendKind.SAVE, False): (Outcome.CRITICAL_FAILURE, Outcome.FAILURE),
    (SpendKind.SAVE, True): (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS),
    (SpendKind.CRITICAL, False): (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS),
    (SpendKind.CRITICAL, True): (Outcome.FAILURE, Outcome.CRITICAL_FAILURE),
}


class SpendNeed(Need[Spend | None], frozen=True):
    """The moment just before a roll or just after it. Anyone may spend; None closes it."""

    test: Test
    result: Result | None = None
    made: tuple[Spend, ...] = ()
    was_critical: bool = False

    def check(self, answer: Answer) -> None:
        if answer is None:
            return
        if not isinstance(answer, Spend):
            raise Refused("wildcard.pool:moment")
        self.rules.require("wildcard.pool")
        story_spends.check_payment(self.rules, self.world, answer, self.cost(answer))
        self._check_standing(answer)
        if answer.kind is SpendKind.BOOST:
            if self.result is not None:
                raise Refused("wildcard.boost:late")
        elif answer.kind not in _AFTER:
            raise Refused("wildcard.pool:moment")
        elif self.result is None:
            raise Refused(f"{answer.kind.rule}:early")
        else:
            self._check_result(answer, self.result)

    def _check_standing(self, spend: Spend) -> None:
        """Whether this spender has the aspect, and the part in events, that the spend takes."""
        spender = self.world.fighters[spend.by]
        stacks = spend.kind in (SpendKind.BOOST, SpendKind.NUDGE)
        if spend.by != self.who:
            self.rules.require("wildcard.hinder" if spend.hinder else "wildcard.help")
            told_by = "wildcard.help" if self.rules.has("wildcard.help") else "wildcard.hinder"
            outsider = spend.by != self.test.against
            if spend.hinder and spender.player and self.me.player and outsider:
                raise Refused("wildcard.hinder:involved", who=spender.name, other=self.me.name)
            if spend.aspect is None:
                raise Refused(f"{told_by}:aspect", who=spender.name)
        if spend.aspect is None:
            if stacks:
                raise Refused("wildcard.aspect:none", who=spender.name, spend=spend.kind)
            return
        if spend.aspect not in spender.sheet.aspects:
            raise Refused("wildcard.aspect:lacks", who=spender.name, aspect=spend.aspect)
        if self.test.name not in self.world.gm.aspects.get(spend.aspect, RollName):
            raise Refused("wildcard.approval:fit", aspect=spend.aspect, roll=self.test.name)
        same = (spend.by, spend.kind, spend.aspect)
        if stacks and any((m.by, m.kind, m.aspect) == same for m in self.made):
            raise Refused("wildcard.aspect:used", aspect=spend.aspect, spend=spend.kind)

    def _check_result(self, spend: Spend, result: Result) -> None:
        kinds = [made.kind for made in self.made]
        if spend.kind is SpendKind.NUDGE:
            if self.was_critical:
                raise Refused("wildcard.nudge:critical")
        elif spend.kind is SpendKind.EFFECT:
            if spend.hinder or not (result.succeeded and self.test.skilled):
                raise Refused("wildcard.effect:needs")
            if SpendKind.EFFECT in kinds:
                raise Refused("wildcard.effect:again")
        else:
            takes, _ = _TURNS[spend.kind, spend.hinder]
            if result.outcome is not takes:
                raise Refused(f"{spend.kind.rule}:needs", needs=takes, outcome=result.outcome)
            if spend.kind is SpendKind.CRITICAL and SpendKind.NUDGE in kinds:
                raise Refused("wildcard.nudge:then_critical")

    def rule(self, spend: Spend) -> str:
        """The rule that sets a spend's price."""
        if spend.kind is SpendKind.EFFECT and spend.aspect is None and not self.test.trained:
            return "wildcard.effect.untrained"
        return spend.kind.rule

    def cost(self, spend: Spend) -> int:
        return 0 if spend.kind is SpendKind.RESIST else self.rules.number(self.rule(spend))

    def after(self, spend: Spend) -> Result:
        """What a legal spend makes of the roll."""
        result = self.result
        assert result is not None
        if spend.kind is SpendKind.NUDGE:
            margin = result.margin + _shift(self.rules, spend)
            made_it = margin >= 0 and not always_fails(self.rules, result.roll)
            outcome = Outcome.SUCCESS if made_it else Outcome.FAILURE
            return Result(result.roll, outcome, margin, "wildcard.nudge.bonus")
        if spend.kind is SpendKind.EFFECT:
            return result
        return changed(result, outcome=_TURNS[spend.kind, spend.hinder][1], rule=spend.kind.rule)

    def offers(self, by: int, kind: SpendKind, hinder: bool) -> list[Spend]:
        """Every way that a fighter might pay for a spend, legal or not, the best first."""
        aspects: list[str | None] = list(self.world.fighters[by].sheet.aspects)
        needless = by == self.who and kind in (SpendKind.SAVE, SpendKind.CRITICAL)
        aspects.insert(0 if needless else len(aspects), None)
        return [Spend(by, kind, aspect, hinder) for aspect in aspects]

    def spends(self, by: int) -> list[Spend]:
        """One legal spend of each kind, to help a friend or hinder a foe, if it can matter."""
        spender = self.world.fighters[by]
        if not spender.wp or not (spender.active or by == self.who):
            return []
        found = []
        for kind in _AFTER if self.result else (SpendKind.BOOST,):
            offers = self.offers(by, kind, spender.side != self.me.side)
            spend = next(filter(self.allows, offers), None)
            if spend is not None and self.matters(spend):
                found.append(spend)
        return found

    def matters(self, spend: Spend) -> bool:
        victim = self.test.against if self.test.name is RollName.ATTACK else None
        if victim is not None and self.world.fighters[victim].side == self.me.side:
            # A stray blow at a friend, which each side would spend on the wrong way round.
            return False
        if spend.kind is SpendKind.BOOST:
            return self.test.plus(*boost_steps(self.rules, spend)).target != self.test.target
        if spend.kind is SpendKind.NUDGE and self.result:
            return not always_fails(self.rules, self.result.roll)
        return True

    def rescues(self, by: int) -> list[Spend]:
        """The spends that would reverse this roll or cancel its critical, alone or repeated."""
        return list(filter(self._rescues, self.spends(by))) if self.could_rescue(by) else []

    def could_rescue(self, by: int) -> bool:
        """A quick first look: the roll has gone against them, narrowly or critically."""
        fighters, result = self.world.fighters, self.result
        spender = fighters[by]
        if not spender.wp or result is None:
            return False
        if result.outcome.succeeded == (spender.side == fighters[self.who].side):
            return False
        reach = len(spender.sheet.aspects) * self.rules.number("wildcard.nudge.bonus")
        return abs(result.margin) <= reach or result.outcome.critical

    def _rescues(self, spend: Spend) -> bool:
        if spend.kind is not SpendKind.NUDGE or self.result is None:
            return spend.kind is SpendKind.SAVE
        if self.result.succeeded != spend.hinder:
            return False
        payable = sum(map(self.allows, self.offers(spend.by, spend.kind, spend.hinder)))
        times = min(payable, self.world.fighters[spend.by].wp // max(1, self.cost(spend)))
        return times >= self.nudges_needed()

    def nudges_needed(self) -> int:
        """How many nudges would turn a failure into a success, or the reverse."""
        assert self.result is not None
        gap = self.result.margin + 1 if self.result.succeeded else -self.result.margin
        return ceil(gap / self.rules.number("wildcard.nudge.bonus"))

    def options(self) -> Sequence[Spend | None]:
        return [None, *(spend for f in self.world.fighters for spend in self.spends(f.id))]


def _shift(rules: Rulebook, spend: Spend) -> int:
    return rules.number(f"{spend.kind.rule}.bonus") * (-1 if spend.hinder else 1)


def can_boost(rules: Rulebook, me: Fighter) -> bool:
    affordable = rules.has("wildcard.boost") and me.wp >= rules.number("wildcard.boost")
    return affordable and bool(me.wp and me.sheet.aspects)


def boost_steps(rules: Rulebook, spend: Spend) -> list[Step]:
    sign, way = (-1, "Hindered") if spend.hinder else (1, "Boost")
    return rules.steps("wildcard.boost.bonus", sign, way=way, aspect=spend.aspect)


def boosted(play: Play, test: Test) -> Test:
    """Let anyone spend before a roll."""
    made: tuple[Spend, ...] = ()
    while _anyone_can(play):
        need = SpendNeed(play.rules, play.world, test.who, test, None, made)
        if (spend := play.ask(need)) is None:
            break
        test = test.plus(*boost_steps(play.rules, spend))
        made += (spend,)
        _pay(play, need, spend, None)
    return test


def thrown(play: Play, test: Test) -> Result:
    """Roll against a test whose boosts are settled, and let anyone spend afterward."""
    result = judge(play.rules, test, play.dice(test.who, test.name, 3, test))
    play.emit(Rolled(test, result))
    result = luck.second_chance(play, test, result)
    made: tuple[Spend, ...] = ()
    was_critical = result.outcome.critical
    while _anyone_can(play):
        need = SpendNeed(play.rules, play.world, test.who, test, result, made, was_critical)
        if (spend := play.ask(need)) is None:
            break
        result = need.after(spend)
        made += (spend,)
        was_critical |= result.outcome.critical
        _pay(play, need, spend, result)
        if spend.kind is SpendKind.EFFECT:
            story_spends.tell(play, spend, test.against)
    return result


def attempt(play: Play, test: Test) -> Result:
    return thrown(play, boosted(play, test))


def _anyone_can(play: Play) -> bool:
    for fighter in play.world.fighters:
        if fighter.wp:
            return play.rules.has("wildcard.pool")
    return False


def _pay(play: Play, need: SpendNeed, spend: Spend, result: Result | None) -> None:
    cost = need.cost(spend)
    play.set(spend.by, wp=play[spend.by].wp - cost)
    if spend.by != need.who:
        rule = "wildcard.hinder" if spend.hinder else "wildcard.help"
        play.note(spend.by, rule, other=need.me.name)
    play.emit(Spent(spend, need.rule(spend), cost, play[spend.by].wp, need.test, result))
