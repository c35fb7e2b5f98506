"""The contests that follow a grapple: a takedown, a pin, a choke, and breaking free."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Result, Test
from tutor.engine.core.rulebook import Refused, Rulebook, Step, step, total
from tutor.engine.core.terms import LYING, UPRIGHT, DamageType, Feat, Location, Posture, RollName
from tutor.engine.rules import holds
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.attack.feats import GRAPPLING
from tutor.engine.rules.derived_scores import best_of, clumsiness, over_dx
from tutor.engine.rules.injury import falling
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import DamageDice, Weapon
from tutor.engine.state.world import TERRAIN


def check(rules: Rulebook, me: Fighter, foe: Fighter, feat: Feat) -> None:
    rules.require(feat.rule)
    holder, held = (foe, me) if feat is Feat.BREAK_FREE else (me, foe)
    if (hold := held.held_by(holder.id)) is None:
        raise Refused("grapple.attack:none", who=holder.name, foe=held.name)
    if feat is Feat.BREAK_FREE:
        if hold.rest:
            raise Refused("grapple.break_free:rest", who=me.name, turns=hold.rest)
    elif me.pinned:
        raise Refused("grapple.pin:helpless", who=me.name)
    elif feat is Feat.TAKEDOWN and foe.posture not in UPRIGHT:
        raise Refused("grapple.takedown:standing", foe=foe.name)
    elif feat is Feat.PIN:
        if foe.posture not in LYING or hold.location is not Location.TORSO or hold.pinned:
            raise Refused("grapple.pin:ground", foe=foe.name)
    elif feat is Feat.CHOKE:
        squeezes = hold.location is Location.TORSO and me.sheet.sm > foe.sheet.sm
        if hold.location is not Location.NECK and not squeezes:
            raise Refused("grapple.choke:neck", foe=foe.name)


def _strength(rules: Rulebook, who: Fighter, feat: Feat) -> list[Step]:
    sumo = feat in (Feat.TAKEDOWN, Feat.BREAK_FREE)
    over, skill = max((over_dx(who, one), one) for one in ("wrestling", *["sumo wrestling"] * sumo))
    bonus = int(rules.row("grapple.skill", over))
    trained = [step("grapple.skill", bonus, skill=skill.title(), over=over)] * bool(bonus)
    return [step(feat.rule, who.sheet.st, score="ST"), *trained]


def _to_throw(rules: Rulebook, who: Fighter) -> list[Step]:
    name, level = best_of(who, *GRAPPLING)
    nimble = [step("grapple.takedown", level, score=name), *clumsiness(rules, who)]
    return max(_strength(rules, who, Feat.TAKEDOWN), nimble, key=total)


def _to_pin(rules: Rulebook, who: Fighter, other: Fighter) -> list[Step]:
    points = max(0, who.sheet.sm - other.sheet.sm)
    handier = who.free_hands + who.hands_holding > other.free_hands + other.hands_holding
    steps = _strength(rules, who, Feat.PIN) + rules.steps("grapple.pin.size", points, points=points)
    return steps + rules.steps("grapple.pin.hands", handier)


def _sides(rules: Rulebook, me: Fighter, foe: Fighter, feat: Feat) -> tuple[list[Step], list[Step]]:
    if feat is Feat.PIN:
        return _to_pin(rules, me, foe), _to_pin(rules, foe, me)
    if feat is Feat.TAKEDOWN:
        down = me.posture in (*LYING, Posture.CRAWLING)
        low = me.posture is not Posture.STANDING
        posture = rules.steps(
            f"attack.posture.{'down' if down else 'low'}", low, posture=me.posture
        )
        return _to_throw(rules, me) + posture, _to_throw(rules, foe)
    mine, theirs = _strength(rules, me, feat), _strength(rules, foe, feat)
    hold = me.held_by(foe.id) if feat is Feat.BREAK_FREE else foe.held_by(me.id)
    assert hold is not None
    if feat is Feat.BREAK_FREE:
        theirs += rules.steps("grapple.break_free.hands", hold.hands > 1)
        theirs += rules.steps("grapple.break_free.pin", hold.pinned)
        return mine, theirs + rules.steps("grapple.break_free.stunned", foe.stunned)
    mine += rules.steps("grapple.choke.weak", hold.hands < 2, how="With one hand")
    mine += rules.steps("grapple.choke.weak", hold.location is Location.TORSO, how="On the torso")
    return mine, max(theirs, [step(feat.rule, foe.sheet.ht, score="HT")], key=total)


def tests(rules: Rulebook, me: Fighter, foe: Fighter, feat: Feat) -> tuple[Test, Test]:
    mine, theirs = _sides(rules, me, foe, feat)
    return contest(me, foe, mine, theirs, cuts=() if feat is Feat.PIN else None)


def contest(
    me: Fighter,
    foe: Fighter,
    mine: list[Step],
    theirs: list[Step],
    cuts: tuple[int, ...] | None = None,
) -> tuple[Test, Test]:
    return (
        Test(RollName.CONTEST, me.id, tuple(mine), against=foe.id, criticals=(), cuts=cuts),
        Test(RollName.RESIST, foe.id, tuple(theirs), against=me.id, criticals=(), cuts=cuts),
    )


def victory(mine: Result, theirs: Result) -> int:
    """The margin by which a Quick Contest is won, or less than 0 if it is lost."""
    lead = mine.margin - theirs.margin
    if mine.succeeded == theirs.succeeded:
        return lead
    return max(1, lead) if mine.succeeded else min(-1, lead)


def struggle(play: Play, who: int, target: int, feat: Feat) -> bool:
    """Say whether it was won."""
    me, foe = play[who], play[target]
    check(play.rules, me, foe, feat)
    mine, theirs = (attempt(play, test) for test in tests(play.rules, me, foe, feat))
    margin = victory(mine, theirs)
    if feat is Feat.PIN:
        return _pin(play, me, foe, mine.succeeded and not theirs.succeeded)
    if feat is Feat.BREAK_FREE:
        _break_free(play, me, foe, margin > 0)
    elif feat is Feat.CHOKE:
        _choke(play, me, foe, margin)
    elif margin:
        loser = target if margin > 0 else who
        falling.fall(play, loser, "grapple.takedown")
        holds.release(play, loser)
    else:
        play.note(who, "grapple.takedown:tie")
    return margin > 0


def _pin(play: Play, me: Fighter, foe: Fighter, won: bool) -> bool:
    play.note(me.id, "grapple.pin" if won else "grapple.pin:fails", foe=foe.name)
    if won and (hold := foe.held_by(me.id)):
        holds.amend(play, foe.id, hold, pinned=True)
        play.set(me.id, hands_holding=1)
    return won


def _break_free(play: Play, me: Fighter, foe: Fighter, won: bool) -> None:
    if not won:
        play.note(me.id, "grapple.break_free:held", foe=foe.name)
        if (hold := me.held_by(foe.id)) and hold.pinned:
            holds.amend(play, me.id, hold, rest=play.rules.number("grapple.break_free.pinned"))
            play.note(me.id, "grapple.break_free.pinned")
        return
    holds.release(play, foe.id, told=False)
    play.note(me.id, "grapple.break_free", foe=foe.name)
    if (field := play.world.field) and not play[me.id].holds_on and me.holding is None:
        taken = {one.at for one in play.world.fighters if one.active}
        backward = (me.at.neighbor(me.facing + turn) for turn in (3, 2, 4, 1, 5, 0))
        for spot in (one for one in backward if field.terrain(one) in TERRAIN and one not in taken):
            play.set(me.id, at=spot, footing=field.footing(spot), facing=spot.direction_to(foe.at))
            break


def _choke(play: Play, me: Fighter, foe: Fighter, margin: int) -> None:
    hold = foe.held_by(me.id)
    if margin <= 0 or hold is None:
        play.note(me.id, "grapple.choke:fails", foe=foe.name)
        return
    play.note(me.id, "grapple.choke", margin=margin)
    hands = Weapon("choke", 0, DamageDice(0, margin, DamageType.CRUSHING))
    blow = Blow(me.id, foe.id, hands, distance=0, location=hold.location)
    hit = exchange.land(play, blow, foe.id, hold.location, False)
    if hit and hit.penetrating and play[foe.id].held_by(me.id):
        holds.amend(play, foe.id, hold, choked=True)
