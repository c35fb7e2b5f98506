"""The wildcard pool away from the dice: story spends, compels and refreshes."""

from collections.abc import Sequence

from tutor.engine.asking import Answer, Need, Play
from tutor.engine.core.rulebook import Refused, Rulebook, total
from tutor.engine.core.terms import STORY_SPENDS, Out, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.rules.derived_scores import pool_steps
from tutor.engine.state.declarations import Spend
from tutor.engine.state.events import Spent, Tallied
from tutor.engine.state.world import Compel, World


def check_payment(rules: Rulebook, world: World, spend: Spend, cost: int) -> None:
    rules.require(spend.kind.rule)
    if spend.kind in world.gm.vetoes:
        raise Refused("wildcard.approval:veto", reason=world.gm.vetoes[spend.kind])
    spender = world.fighters[spend.by]
    if cost > spender.wp:
        raise Refused(
            "wildcard.pool:short", who=spender.name, spend=spend.kind, cost=cost, left=spender.wp
        )


def check_story_spend(rules: Rulebook, world: World, spend: Spend) -> None:
    rules.require("wildcard.pool")
    if spend.kind is SpendKind.RESIST:
        raise Refused("wildcard.resist:none")
    if spend.kind not in STORY_SPENDS:
        raise Refused(f"{spend.kind.rule}:no_roll")
    rules.require(spend.kind.rule)
    spender = world.fighters[spend.by]
    if spend.kind in (SpendKind.OVERSIGHT, SpendKind.HINT) and not spender.sheet.wildcards:
        raise Refused(f"{spend.kind.rule}:skill", who=spender.name)
    check_payment(rules, world, spend, rules.number(spend.kind.rule))


def spend_on_story(play: Play, spend: Spend) -> None:
    _pay(play, spend, play.rules.number(spend.kind.rule))
    tell(play, spend, None)


def tell(play: Play, spend: Spend, foe: int | None) -> None:
    """Apply what the GM had ready for this spend. Without that, it is narration."""
    gm = play.world.gm
    twist = gm.twists.get(spend.kind)
    if twist is None:
        unprepared = spend.kind is SpendKind.HINT
        play.note(spend.by, "wildcard.hint:coach" if unprepared else "wildcard.approval:narrated")
        return
    play.note(spend.by, "wildcard.approval:twist", text=twist.text)
    if spend.kind in STORY_SPENDS:
        left = {kind: other for kind, other in gm.twists.items() if kind is not spend.kind}
        play.set_world(gm=changed(gm, twists=left))
    if twist.darkness is not None and play.world.field is not None:
        play.set_world(field=changed(play.world.field, darkness=twist.darkness))
    if twist.surrenders is not None and play[twist.surrenders].active:
        play.set(twist.surrenders, out=Out.SURRENDERED)
    if twist.off_balance and foe is not None:
        play.set(foe, off_balance=True)
    if twist.recovers_weapon:
        play.set(spend.by, lost=())


def _pay(play: Play, spend: Spend, cost: int) -> None:
    play.set(spend.by, wp=play[spend.by].wp - cost)
    play.emit(Spent(spend, spend.kind.rule, cost, play[spend.by].wp))


class CompelNeed(Need[bool], frozen=True):
    """True accepts the compel; False pays to resist it."""

    compel: Compel

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, bool):
            raise Refused("wildcard.compel:answer")
        if not answer:
            spend = Spend(self.who, SpendKind.RESIST)
            check_payment(self.rules, self.world, spend, self.compel.offer)

    def options(self) -> Sequence[bool]:
        return [answer for answer in (True, False) if self.allows(answer)]


def offer_compel(play: Play, who: int) -> Compel | None:
    """Put any compel that is due to a fighter, and return it if they accept."""
    due = (c for c in play.world.gm.compels if (c.who, c.round) == (who, play.world.round))
    compel = next(due, None)
    if compel is None or not (
        play.rules.has("wildcard.pool") and play.rules.has("wildcard.compel")
    ):
        return None
    play.note(who, "wildcard.compel", aspect=compel.aspect, offer=compel.offer, text=compel.text)
    if not play.ask(CompelNeed(play.rules, play.world, who, compel)):
        _pay(play, Spend(who, SpendKind.RESIST), compel.offer)
        return None
    play.set(who, wp=play[who].wp + compel.offer)
    play.note(who, "wildcard.compel:accepted", offer=compel.offer, left=play[who].wp)
    return compel


def show_pools(play: Play) -> None:
    for fighter in play.world.fighters:
        if fighter.active and (steps := pool_steps(play.rules, fighter.sheet)):
            play.emit(Tallied(fighter.id, "pool", tuple(steps)))


def refresh(play: Play) -> None:
    for fighter in play.world.fighters:
        if steps := pool_steps(play.rules, fighter.sheet):
            play.set(fighter.id, wp=max(fighter.wp, total(steps)))
            play.note(fighter.id, "wildcard.refresh", pool=play[fighter.id].wp)


def note_surplus(play: Play) -> None:
    for fighter in play.world.fighters:
        pool = total(pool_steps(play.rules, fighter.sheet))
        if (
            fighter.player
            and pool
            and fighter.wp
            and fighter.wp > pool * play.rules.ratio("wildcard.surplus")
        ):
            play.note(fighter.id, "wildcard.surplus", left=fighter.wp, pool=pool)
