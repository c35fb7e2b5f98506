"""What injury and fatigue do: stun, shock, unconsciousness and death."""

from math import floor

from tutor.engine.asking import Play
from tutor.engine.core.dice import Roll, Test
from tutor.engine.core.rulebook import Rulebook, Step, step, total
from tutor.engine.core.terms import (
    BRAIN,
    HEAD,
    DamageType,
    Location,
    Out,
    Outcome,
    RollName,
    Trait,
)
from tutor.engine.core.values import changed
from tutor.engine.rules import holds
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.conditions import HEALTH, Circumstances
from tutor.engine.rules.derived_scores import coming_shock, is_low, low_hp
from tutor.engine.rules.injury import bodies, crippling, falling
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.events import Damaged, Tallied
from tutor.engine.state.fighter import Fighter, Wound

_SEVERITY = list(Out)


def suffer(play: Play, hit: Damaged, always_major: bool = False) -> None:
    """Apply one hit's damage and everything that follows from it."""
    who, rules, before = hit.who, play.rules, play[hit.who]
    kind = hit.type
    if hit.fatigue:
        play.set(who, fp=before.fp - hit.fatigue)
        play.note(who, kind.rule, lost=hit.fatigue, now=play[who].fp)
        _note_tiring(play, before)
        faint_if_spent(play, who)
    if not hit.wound:
        if not hit.fatigue:
            play.note(who, "injury.hp:none")
        return
    doubled = _felt(rules, before, hit) is Location.GROIN and rules.method(
        "injury.shock.groin"
    ) in (
        "any",
        kind.word,
    )
    play.set(
        who,
        hp=before.hp - hit.injury,
        hurt=before.hurt + hit.injury,
        hurt_doubly=before.hurt_doubly + hit.injury * doubled,
        wounds=(*before.wounds, Wound(hit.location, kind, hit.injury)),
    )
    play.note(who, "injury.hp", injury=hit.injury, now=play[who].hp, full=before.sheet.hp)
    crippled = crippling.cripple(play, hit)
    _follow_injury(play, before, hit, crippled or always_major)


def lose_hp(play: Play, who: int, amount: int, key: str) -> None:
    """HP lost to strain or hard ground, which no armor stops."""
    before = play[who]
    play.set(who, hp=before.hp - amount, hurt=before.hurt + amount)
    play.note(who, key, injury=amount, now=play[who].hp)
    hit = Damaged(who, Location.TORSO, Roll(0), (step("injury.hp", amount),), (), (), amount)
    _follow_injury(play, before, hit, False)


def _felt(rules: Rulebook, victim: Fighter, hit: Damaged) -> Location:
    return bodies.felt_as(rules, victim, hit.location)[0]


def _follow_injury(play: Play, before: Fighter, hit: Damaged, always_major: bool) -> None:
    major = _major_wound(play, hit, always_major)
    if not _killed_outright(play, hit.who):
        if not before.raging and (major or _rattled(play.rules, before, hit)):
            _knockdown(play, hit, major)
        if hit.injury:
            _thresholds(play, before)
    if play[hit.who].active and hit.injury:
        _warn(play, before)


def put_out(play: Play, who: int, how: Out, key: str, **facts: object) -> None:
    already = play[who].out
    if already is None or _SEVERITY.index(how) > _SEVERITY.index(already):
        play.set(who, out=how, focus=None, watch=None, zone=None)
        play.note(who, key, **facts)
        holds.end_all(play, who)


def _health(rules: Rulebook, me: Fighter, name: RollName, rule: str, *steps: Step) -> Test:
    steps += tuple(Modifiers(Circumstances(rules, me), name, HEALTH).rest)
    steps += tuple(rules.steps("trait.berserk.health", me.raging and name is not RollName.STUN))
    return Test(name, me.id, (step(rule, me.sheet.ht), *steps), against=me.struck_by, criticals=())


def from_the_start(rules: Rulebook, me: Fighter) -> Fighter:
    """A fighter who comes to a fight hurt, as those hurts would have left them in it."""
    if me.held is not None and not me.sheet.weapons[me.held].bare:
        if not any(map(me.has_hands_for, me.ways())):
            me = changed(me, held=None, grip=None, unready=0)
    if me.out is None and me.hp <= fatal_limit(rules, me, "injury.certain_death")[1]:
        return changed(me, out=Out.DEAD)
    if me.out is None and me.fp <= -me.sheet.fp and rules.has("fatigue.spent"):
        return changed(me, out=Out.UNCONSCIOUS)
    return me


def major_at(rules: Rulebook, me: Fighter) -> int | None:
    """The least wound that is major by its size alone."""
    if not rules.has("injury.major"):
        return None
    return floor(me.sheet.hp * rules.ratio("injury.major")) + 1


def _major_wound(play: Play, hit: Damaged, regardless: bool) -> bool:
    full = play[hit.who].sheet.hp
    if (least := major_at(play.rules, play[hit.who])) is None:
        return False
    if hit.wound >= least:
        play.note(hit.who, "injury.major", wound=hit.wound, full=full)
        return True
    if regardless:
        play.note(hit.who, "injury.major:regardless")
    return regardless


def _rattled(rules: Rulebook, before: Fighter, hit: Damaged) -> bool:
    """A lesser hit to the head or vitals that still calls for the knockdown roll."""
    tender = _felt(rules, before, hit) in (*HEAD, Location.VITALS)
    tender = tender and rules.has("injury.knockdown.lesser")
    return (
        tender and total(coming_shock(rules, changed(before, hurt=hit.injury, hurt_doubly=0))) > 0
    )


def _knockdown(play: Play, hit: Damaged, major: bool) -> None:
    who, rules, me = hit.who, play.rules, play[hit.who]
    steps, felt = [], _felt(rules, me, hit)
    if not major:
        play.note(who, "injury.knockdown.lesser", location=hit.location)
    elif felt in (Location.FACE, Location.VITALS, Location.GROIN):
        steps += rules.steps(f"injury.knockdown.{felt.slug}")
    elif felt in BRAIN and (
        hit.type is not DamageType.TOXIC or rules.method("wound.brain") != "not toxic"
    ):
        steps += rules.steps("injury.knockdown.brain", location=hit.location)
    test, knockout = (
        _health(rules, me, RollName.STUN, "injury.knockdown", *steps),
        rules.number("injury.knockout"),
    )
    grit = total(rules.steps("trait.hard_to_subdue", me.level(Trait.HARD_TO_SUBDUE)))
    cuts = (-knockout - grit,)
    result = attempt(play, changed(test, criticals=(Outcome.CRITICAL_FAILURE,), cuts=cuts))
    if result.succeeded:
        play.note(who, "injury.knockdown:kept")
        return
    play.set(who, stunned=True, stun_served=False, recovered=False, watch=None, zone=None)
    if me.surprise:
        play.set(who, surprise=None)
    play.note(who, "injury.stun")
    if rules.has("injury.stun.fall"):
        falling.fall(play, who, "injury.stun.fall")
        weapon_handling.drop_everything(play, who, "injury.stun.fall:drop")
    if -result.margin >= knockout + grit or result.outcome is Outcome.CRITICAL_FAILURE:
        how = Out(rules.method("injury.knockout") or Out.UNCONSCIOUS)
        put_out(play, who, how, f"injury.knockout:{how.slug}", minutes=hit.wound)
    elif -result.margin >= knockout:
        play.note(who, "trait.hard_to_subdue")


def fatal_limit(rules: Rulebook, me: Fighter, rule: str) -> tuple[int, int]:
    """The HP that a rule of death names, and the most HP at which it applies."""
    by_health = rules.method(rule) == "below HT"
    limit = -rules.number(rule) * (me.sheet.ht if by_health else me.sheet.hp)
    return limit, limit - by_health


def death_checks(rules: Rulebook, me: Fighter) -> list[int]:
    """The HP at or below which a roll against death falls due."""
    if rules.method("injury.death") == "each injury":
        return [-me.sheet.ht]
    return [-n * me.sheet.hp for n in range(1, rules.number("injury.certain_death"))]


def _killed_outright(play: Play, who: int) -> bool:
    me, rules = play[who], play.rules

    def past(rule: str) -> int | None:
        limit, most = fatal_limit(rules, me, rule)
        return limit if me.hp <= most else None

    if (limit := past("injury.certain_death")) is None:
        return _comes_apart(play, who)
    put_out(play, who, Out.DEAD, "injury.certain_death", now=me.hp, limit=limit)
    if rules.has("injury.destroyed") and (limit := past("injury.destroyed")) is not None:
        play.note(who, "injury.destroyed", limit=limit)
    return True


def _comes_apart(play: Play, who: int) -> bool:
    """An Unnatural body fails its first death check with no roll, so none other is made first."""
    me = play[who]
    if not bodies.is_unnatural(play.rules, me):
        return False
    if (limit := next((n for n in death_checks(play.rules, me) if me.hp <= n), None)) is None:
        return False
    put_out(play, who, Out.DEAD, "body.unnatural", limit=limit)
    _shatter(play, who)
    return True


def _thresholds(play: Play, before: Fighter) -> None:
    who, rules, hp = before.id, play.rules, play[before.id].hp
    if hp <= 0 and rules.has("injury.consciousness.at_once"):
        play.note(who, "injury.consciousness.at_once", now=hp)
        stay_conscious(play, who)
    repeats = rules.method("injury.death") == "each injury"
    for limit in death_checks(rules, before):
        if hp <= limit and (repeats or limit < before.hp) and play[who].out is not Out.DEAD:
            cheat_death(play, who, limit)


def cheat_death(play: Play, who: int, limit: int) -> None:
    rules, me = play.rules, play[who]
    play.note(who, "injury.death:due", limit=limit)
    grace = rules.number("injury.dying") if rules.has("injury.dying") else None
    grace = None if bodies.is_brittle(rules, me) else grace
    test = _health(rules, me, RollName.DEATH, "injury.death")
    spared = collapses_within(test)
    cuts = (*(() if grace is None else (-grace - 1,)), *[spared - 1] * bool(spared))
    result = attempt(play, changed(test, cuts=cuts))
    if result.succeeded:
        play.note(who, "injury.death:lives")
        if result.margin < spared and not result.outcome.critical:
            put_out(play, who, Out.UNCONSCIOUS, "trait.hard_to_kill")
    elif grace is not None and -result.margin <= grace:
        put_out(play, who, Out.DYING, "injury.dying")
    else:
        put_out(play, who, Out.DEAD, "injury.death")
        _shatter(play, who)


def collapses_within(test: Test) -> int:
    """The part of a death check's target that saves a life, but doesn't keep it on its feet."""
    return total(one for one in test.modifiers if one.rule == "trait.hard_to_kill")


def _shatter(play: Play, who: int) -> None:
    if bodies.is_brittle(play.rules, play[who]):
        play.note(who, "body.brittle")


def stay_conscious(play: Play, who: int) -> bool:
    test = _health(play.rules, play[who], RollName.CONSCIOUSNESS, "injury.consciousness")
    if attempt(play, test).succeeded:
        play.note(who, "injury.consciousness:kept")
        return True
    put_out(play, who, Out.UNCONSCIOUS, "injury.consciousness")
    return False


def _warn(play: Play, before: Fighter) -> None:
    """Say what the wound will cost from here on."""
    rules, me = play.rules, play[before.id]
    if steps := coming_shock(rules, me):
        play.emit(Tallied(me.id, "shock", tuple(steps)))
        if rules.method("injury.shock.timing") == "at once":
            _shock_at_once(play, before)
    full = me.sheet.hp
    if low_hp(rules, me) is not None and low_hp(rules, before) is None:
        play.note(me.id, "injury.low_hp", now=me.hp, full=full)
    if me.hp <= 0 < before.hp:
        play.note(me.id, "injury.consciousness:from_now")


def _shock_at_once(play: Play, before: Fighter) -> None:
    """Add this wound's shock to what is already in force, within the usual limit."""
    rules, me = play.rules, play[before.id]
    doubly = me.hurt_doubly - before.hurt_doubly
    more = total(coming_shock(rules, changed(me, hurt=me.hurt - before.hurt, hurt_doubly=doubly)))
    times = 2 if doubly or me.has(Trait.LOW_PAIN_THRESHOLD) else 1
    shock = min(me.shock + more, times * rules.number("injury.shock.cap"))
    if shock > me.shock:
        play.set(me.id, shock=shock)
        play.note(me.id, "injury.shock.timing:at_once", shock=-shock)


def tire(play: Play, who: int, effort_rule: str) -> None:
    """Pay for one extra effort."""
    lose_fp(play, who, "effort.cost", effort=play.rules.rules[effort_rule].name)


def lose_fp(play: Play, who: int, key: str, amount: int | None = None, /, **facts: object) -> None:
    """By default, as many as the rule's own figure."""
    before, lost = play[who], play.rules.number(key) if amount is None else amount
    play.set(who, fp=before.fp - lost)
    play.note(who, key, **{"now": before.fp - lost, **facts, **({"lost": lost} if amount else {})})
    _note_tiring(play, before)
    if before.fp <= 0 and play.rules.has("fatigue.spent"):
        lose_hp(play, who, lost, "fatigue.spent:hurt")


def _note_tiring(play: Play, before: Fighter) -> None:
    rule, now, full = "fatigue.low_fp", play[before.id].fp, before.sheet.fp
    if is_low(play.rules, rule, now, full) > is_low(play.rules, rule, before.fp, full):
        play.note(before.id, rule, now=now, full=full)


def faint_if_spent(play: Play, who: int) -> None:
    """The last fatigue point buys its effort, and takes its toll once that is over."""
    me = play[who]
    if me.fp <= -me.sheet.fp and play.rules.has("fatigue.spent"):
        put_out(play, who, Out.UNCONSCIOUS, "fatigue.spent:unconscious", now=me.fp)
