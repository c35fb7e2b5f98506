"""Making a defense: naming it, paying for it, rolling it, and what follows."""

from collections.abc import Sequence

from tutor.engine.asking import Answer, Need, Play
from tutor.engine.core.dice import Result, Test
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Arc, Extra, Guard, Option, Outcome, Posture, RollName
from tutor.engine.core.values import changed
from tutor.engine.rules import hooks, own_options
from tutor.engine.rules.attack import criticals
from tutor.engine.rules.defense import off_hand
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import step_length
from tutor.engine.rules.injury import consequences, falling
from tutor.engine.rules.turns import free_actions
from tutor.engine.rules.wildcards.roll_spends import attempt, boosted, thrown
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.events import Defended, Wasted
from tutor.engine.state.hexes import DIRECTIONS


def name_defense(
    play: Play, blow: Blow, early: bool = False, failed: Guard | None = None, hits: int = 1
) -> Defense | None:
    who = blow.defender

    def need() -> DefenseNeed:
        return DefenseNeed(play.rules, play.world.seen_by(who), who, blow, early, failed, hits)

    try:
        need().check_any()
    except Refused as refusal:
        play.note(who, refusal.note.key, **refusal.note.facts)
        return None
    if early:
        play.note(who, "defense.declared")
    defense: Defense | None = free_actions.ask_past(play, need)
    play.emit(Defended(who, defense))
    return defense


def meet(play: Play, blow: Blow, hits: int, defense: Defense | None) -> int:
    """Make a named defense against some hits, and return how many get past it."""
    result = _defend(play, blow, hits, defense)
    if result is None:
        return hits
    if not result.succeeded:
        play.note(blow.defender, "attack.sequence:lands")
        return hits
    if hits > 1 and result.outcome is not Outcome.CRITICAL_SUCCESS:
        avoided = min(hits, 1 + result.margin)
        play.note(blow.defender, "defense.dodge.burst", avoided=avoided, hits=hits)
        return hits - avoided
    play.note(blow.defender, "attack.sequence:stopped")
    return 0


def _defend(play: Play, blow: Blow, hits: int, defense: Defense | None) -> Result | None:
    """Roll a named defense and any backup, and return the last roll made."""
    who = blow.defender
    if defense is None or not _rouse(play, who):
        return None
    result = _roll(play, DefenseNeed(play.rules, play.world, who, blow), defense)
    if result.succeeded or play[who].option is not Option.DOUBLE_DEFENSE or not play[who].active:
        return result
    play.note(who, "option.double_defense:backup")
    if (backup := name_defense(play, blow, failed=defense.guard, hits=hits)) is None:
        return result
    return _roll(play, DefenseNeed(play.rules, play.world, who, blow, False, defense.guard), backup)


def waste(play: Play, blow: Blow, defense: Defense) -> None:
    """Spend a defense that was named for a blow that it never had to meet."""
    need = DefenseNeed(play.rules, play.world, blow.defender, blow)
    play.emit(Wasted(need.test(defense)))
    play.note(blow.defender, "defense.declared:wasted", guard=defense.guard)
    _pay(play, need, defense)
    use_up(play, need, defense)


def _rouse(play: Play, who: int) -> bool:
    """Make the consciousness roll that lying low had put off."""
    if not play[who].resting:
        return True
    play.set(who, resting=False)
    play.note(who, "injury.consciousness.rest:ends")
    return consequences.stay_conscious(play, who)


def _roll(play: Play, need: DefenseNeed, defense: Defense) -> Result:
    test = need.test(defense)
    if Extra.ACROBATIC in defense.extras:
        graceful = attempt(play, need.acrobatics()).succeeded
        test = test.plus(*play.rules.steps("defense.acrobatic" + ("" if graceful else ".failed")))
    test = boosted(play, test)
    _pay(play, need, defense)
    result = thrown(play, test)
    use_up(play, need, defense)
    _criticals(play, need.blow, need.who, defense.guard, result)
    if result.succeeded:
        hooks.after_stop.run(play.rules, play, need.blow, defense)
    return result


def _pay(play: Play, need: DefenseNeed, defense: Defense) -> None:
    if defense.own:
        own_options.pay(play, need.who, defense.own)
    for extra in defense.extras:
        if extra is Extra.RAPID_RECOVER:
            play.note(need.who, extra.rule)
        if extra.tires:
            consequences.tire(play, need.who, extra.rule)


def use_up(play: Play, need: DefenseNeed, defense: Defense) -> None:
    who, rules, foe = need.who, play.rules, need.blow.attacker
    play.set(who, used=play[who].used + defense.uses)
    if Extra.RETREAT in defense.extras:
        _give_ground(play, need, defense, "defense.retreat")
        if rules.method("defense.retreat") == "against that foe":
            play.set(who, retreated_from=foe)
            play.note(who, "defense.retreat:lasts", foe=play[foe].name)
    if Extra.DROP in defense.extras:
        if rules.method("defense.drop") == "away":
            _give_ground(play, need, defense, "defense.drop:away")
        else:
            play.set(who, dropped_from=foe)
        play.set(who, posture=Posture.PRONE)
        play.note(who, "defense.drop")
    hooks.after_defense.run(rules, play, need.blow, defense)


def _give_ground(play: Play, need: DefenseNeed, defense: Defense, key: str) -> None:
    spot, field = need.room(defense.direction), play.world.field
    if spot is not None and field is not None:
        play.note(need.who, key, way=DIRECTIONS[need.me.at.direction_to(spot)])
        play.set(need.who, at=spot, footing=field.footing(spot))


def _criticals(play: Play, blow: Blow, who: int, guard: Guard, result: Result) -> None:
    if result.outcome is Outcome.CRITICAL_SUCCESS:
        if not blow.weapon.ranged and play.rules.has("critical.defense"):
            play.note(who, "critical.defense", foe=play[blow.attacker].name)
            armed = criticals.is_in_hand(play[blow.attacker], blow.weapon)
            criticals.critical_miss(play, blow.attacker, armed)
    elif result.outcome is Outcome.CRITICAL_FAILURE:
        key = f"critical.defense_failed:{guard}"
        if guard is Guard.DODGE:
            falling.fall(play, who, key)
            return
        play.note(who, key)
        if guard is Guard.BLOCK:
            play.set(who, shield_ready=False)
        else:
            weapon = off_hand.parrying(play.rules, play[who], blow).weapon
            in_hand = weapon is not None and not weapon.ranged and weapon == play[who].weapon
            criticals.critical_miss(play, who, in_hand)


class SacrificeNeed(Need[bool], frozen=True):
    """Whether to dive in front of a blow that is about to reach a friend."""

    blow: Blow

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, bool):
            raise Refused("turn.declare:defense")

    def options(self) -> Sequence[bool]:
        return [False, True]

    def dodge(self) -> DefenseNeed:
        me, attacker = self.me, self.world.fighters[self.blow.attacker]
        arc: Arc = me.at.arc_of(me.facing, attacker.at)
        flank = me.at.flank_of(me.facing, attacker.at) if arc is Arc.SIDE else None
        blow = changed(self.blow, defender=self.who, arc=arc, flank=flank, feint=0, paired=False)
        return DefenseNeed(self.rules, self.world, self.who, blow)

    def test(self) -> Test:
        steps = self.dodge().test(Defense(Guard.DODGE)).modifiers
        gentle = "roll.wide_miss.defense"
        return Test(RollName.SACRIFICE, self.who, steps, gentle=gentle, against=self.blow.attacker)


def find_martyr(play: Play, blow: Blow) -> int | None:
    """Let each friend within a step try a sacrificial dodge, and return the one who makes it."""
    if play.world.field is None or not play.rules.has("defense.sacrificial"):
        return None
    dodge, ward = Defense(Guard.DODGE), play[blow.defender]
    for friend in play.world.friends(ward.id):
        who = friend.id
        if who == blow.attacker or friend.at.distance(ward.at) > step_length(play.rules, friend):
            continue
        if friend.holds_on or friend.holding is not None:
            continue
        need = SacrificeNeed(play.rules, play.world.seen_by(who), who, blow)
        if not need.dodge().allows(dodge) or not play.ask(need) or not _rouse(play, who):
            continue
        play.note(who, "defense.sacrificial", friend=ward.name)
        result = attempt(play, need.test())
        use_up(play, need.dodge(), dodge)
        if result.succeeded:
            play.note(who, "defense.sacrificial:takes", friend=ward.name)
            return who
        play.note(who, "defense.sacrificial:fails", friend=ward.name)
        _criticals(play, blow, who, Guard.DODGE, result)
    return None
