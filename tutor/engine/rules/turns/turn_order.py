"""The order of play, and what happens at the start and end of each turn."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import step, total
from tutor.engine.core.terms import IDLE, Maneuver, RollName
from tutor.engine.rules import hooks, own_options
from tutor.engine.rules.conditions import HEALTH, Circumstances
from tutor.engine.rules.derived_scores import coming_shock
from tutor.engine.rules.injury import consequences
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.rules.turns import free_actions, surprise, sustained
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.turns.performing import carry_out, declare
from tutor.engine.rules.wildcards import story_spends
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.declarations import Action, FreeAction, Spend
from tutor.engine.state.events import RoundBegan, Threw, TurnBegan, TurnEnded


def next_turn(play: Play) -> None:
    """Play the turn of whoever is next, starting the fight or a round first if one is due."""
    if play.world.round == 0:
        story_spends.show_pools(play)
        set_order(play)
    if not play.world.queue:
        begin_round(play)
    who, *rest = play.world.queue
    opening = play.world.turn == 0 and play.rules.has("turn.opening")
    play.set_world(queue=tuple(rest), turn=play.world.turn + 1)
    if play.world.unseen:
        _reveal(play, who)
    if play[who].active:
        _take_turn(play, who, opening)
    elif play.world.turn > 1:
        return
    _check_end(play)


def set_order(play: Play) -> None:
    adjusted = play.rules.method("turn.order") == "turn sequence"

    def rank(who: int) -> tuple[float, int]:
        sheet = play[who].sheet
        return sheet.basic_speed + sheet.turn_sequence * adjusted, sheet.dx

    order: list[int] = []
    ranked = sorted((f.id for f in play.world.fighters if f.on_map), key=rank, reverse=True)
    for _, tied in groupby(ranked, key=rank):
        order += _roll_off(play, list(tied))
    play.set_world(order=tuple(order))
    play.note(None, "turn.order", order=[(play[who].name, rank(who)[0]) for who in order])
    if len({rank(who)[0] for who in order}) < len(order):
        play.note(None, "turn.ties")


def _roll_off(play: Play, tied: Sequence[int]) -> list[int]:
    if len(tied) == 1:
        return list(tied)
    rolls = {who: play.dice(who, RollName.ORDER, 1) for who in tied}
    for who, roll in rolls.items():
        play.emit(Threw(who, RollName.ORDER, roll))
    ranked = sorted(tied, key=lambda who: -rolls[who].total)
    groups = [list(group) for _, group in groupby(ranked, key=lambda who: rolls[who].total)]
    return [who for group in groups for who in _roll_off(play, group)]


def begin_round(play: Play) -> None:
    world = play.world
    queue = world.order
    if world.round == 0 and play.rules.has("turn.opening"):
        queue = (world.opener, *(who for who in queue if who != world.opener))
    play.set_world(round=world.round + 1, queue=queue)
    play.emit(RoundBegan(play.world.round))
    if play.world.round in world.gm.refresh:
        story_spends.refresh(play)
    if world.round and play.rules.method("turn.defenses_return") == "round":
        for who in world.order:
            _restore_defenses(play, who)


def _restore_defenses(play: Play, who: int) -> None:
    me = play[who]
    if me.used:
        play.set(who, used=(), retreated_from=None, dropped_from=None)
        if me.player and me.active and set(me.used) - {"dodge"}:
            play.note(who, "turn.defenses_return")


def _reveal(play: Play, attacker: int) -> None:
    unseen = play.world.unseen
    theirs = [news for news in unseen if news.attacker == attacker]
    victims = dict.fromkeys(news.victim for news in theirs)
    if victims:
        play.set_world(unseen=tuple(news for news in unseen if news.attacker != attacker))
    for victim in (play[n] for n in victims):
        seen = next((news.stunned, news.out) for news in theirs if news.victim == victim.id)
        is_news = victim.status != "ok" and seen != (victim.stunned, victim.out)
        if is_news and all(news.victim != victim.id for news in play.world.unseen):
            play.note(None, "turn.bystanders", victim=victim.name, state=victim.status)


def _take_turn(play: Play, who: int, opening: bool) -> None:
    play.emit(TurnBegan(who))
    refresh_fighter(play, who)
    action = _choose(play, who) if play[who].active else None
    if action is not None:
        declare(play, who, action)
        if opening:
            _let_faster_cut_in(play, who)
        if _can_act(play, who, action):
            carry_out(play, who, action, lambda: TurnNeed(play.rules, play.world.seen_by(who), who))
    if play[who].stunned and play[who].active and action is not None and _was_idle(action):
        _end_stunned_turn(play, who)
    play.emit(TurnEnded(who))


def _was_idle(action: Action) -> bool:
    return action.maneuver is Maneuver.DO_NOTHING


def refresh_fighter(play: Play, who: int) -> None:
    """What the start of their own turn does to a fighter."""
    me = play[who]
    if me.watch is not None:
        play.note(who, "maneuver.wait:lapsed")
        sustained.lapse(play, me)
    if play.rules.method("turn.defenses_return") == "own turn":
        _restore_defenses(play, who)
    shock = total(coming_shock(play.rules, me)) if me.hurt else 0
    # Shock that a scenario starts a fighter with is for their first turn.
    kept = me.shock if play.world.round == 1 or me.shock_left else 0
    left = max(0, me.shock_left - 1)
    if shock and shock >= kept:
        left = play.rules.number("injury.shock.timing") - 1
    shock = max(shock, kept) if me.shock_left else shock
    if me.marks:
        own_options.lapse(play, who)
    play.set(
        who,
        shock=max(shock, kept),
        shock_left=left,
        hurt=0,
        hurt_doubly=0,
        struck_by=None,
        maneuver=Maneuver.DO_NOTHING,
        option=None,
        overswung=False,
        off_balance=False,
        recovered=False,
        resting=False,
        speed=0,
        heading=me.heading if me.maneuver is Maneuver.MOVE and me.speed > 1 else None,
        watch=None,
        zone=None,
    )
    if shock:
        play.note(who, "injury.shock.timing", shock=-shock)
    hooks.turn_start.run(play.rules, play, who)


def pass_turn(play: Play, who: int, attacking: bool) -> None:
    """A turn with the rolls that it brings, for a ruling, which plays out no maneuver."""
    refresh_fighter(play, who)
    lies_low = play[who].stunned and play.rules.has("injury.consciousness.rest")
    if not lies_low and not _stays_awake(play, who):
        return
    if play[who].stunned and not _rallies(play, who):
        play.note(who, "injury.stun:idle")
        _end_stunned_turn(play, who)
    elif attacking:
        hooks.before_acting.run(play.rules, play, who, Action(Maneuver.ATTACK))


def _choose(play: Play, who: int) -> Action | None:
    """The fighter's maneuver, if they are in a state to take one."""
    rules, idle = play.rules, Action(Maneuver.DO_NOTHING)
    if not play[who].aware:
        play.note(who, "defense.unaware")
        return None
    if not rules.has("injury.consciousness.rest") and not _stays_awake(play, who):
        return None
    if play[who].stunned and not _rallies(play, who):
        play.note(who, "injury.stun:idle")
        return idle
    compel = story_spends.offer_compel(play, who)
    return free_actions.ask_past(
        play, lambda: TurnNeed(rules, play.world.seen_by(who), who, compel=compel)
    )


def _stays_awake(play: Play, who: int) -> bool:
    if play[who].hp > 0:
        return True
    play.note(who, "injury.consciousness:due", now=play[who].hp)
    return consequences.stay_conscious(play, who)


def _rallies(play: Play, who: int) -> bool:
    me = play[who]
    if not me.stun_served or play.rules.method("injury.stun.recovery") != "start of turn":
        return False
    initiative = me.sheet.ht if me.sheet.initiative is None else me.sheet.initiative
    if not _recovers(play, who, initiative):
        return False
    play.set(who, stunned=False, stun_served=False)
    play.note(who, "injury.stun.recovery")
    return True


def _recovers(play: Play, who: int, score: int) -> bool:
    me = play[who]
    if me.surprise is not None:
        return surprise.recovers(play, who, me.surprise)
    fitness = Modifiers(Circumstances(play.rules, me), HEALTH).rest
    test = Test(RollName.RECOVERY, who, (step("injury.stun.recovery", score), *fitness))
    return attempt(play, test).succeeded


def _end_stunned_turn(play: Play, who: int) -> None:
    play.set(who, stun_served=True)
    if play.rules.method("injury.stun.recovery") != "end of turn":
        return
    if _recovers(play, who, play[who].sheet.ht):
        play.set(who, stunned=False, stun_served=False, recovered=True)
        play.note(who, "injury.stun.recovery:next_turn")
    else:
        play.note(who, "injury.stun.recovery:still")


def _can_act(play: Play, who: int, action: Action) -> bool:
    if play[who].hp <= 0 and play.rules.has("injury.consciousness.rest"):
        if action.maneuver in IDLE:
            play.set(who, resting=True)
            play.note(who, "injury.consciousness.rest")
        elif not _stays_awake(play, who):
            return False
    hooks.before_acting.run(play.rules, play, who, action)
    return play[who].active


def _cutting_in(play: Play, who: int) -> TurnNeed:
    return TurnNeed(play.rules, play.world, who, cutting_in=True)


def _let_faster_cut_in(play: Play, opener: int) -> None:
    play.note(opener, "turn.opening")
    for who in play.world.order:
        me = play[who]
        if me.sheet.basic_speed <= play[opener].sheet.basic_speed:
            continue
        if not me.able or not me.aware:
            continue
        while isinstance(answer := play.ask(_cutting_in(play, who)), Spend):
            free_actions.perform(play, who, answer)
        if answer is None:
            play.note(who, "turn.opening:declined")
            continue
        play.note(who, "turn.opening:cut_in")
        play.set_world(queue=tuple(other for other in play.world.queue if other != who))
        if not _stays_awake(play, who):
            continue
        if isinstance(answer, FreeAction):
            free_actions.perform(play, who, answer)
        else:
            declare(play, who, answer)
            carry_out(play, who, answer, partial(_cutting_in, play, who))


def _check_end(play: Play) -> None:
    world, sides, anyone_acts = play.world, set(), False
    for fighter in world.fighters:
        if fighter.out is None:
            sides.add(fighter.side)
            anyone_acts |= fighter.aware
    if world.winner is None and len(sides) > 1 and anyone_acts:
        return
    last_standing = sides.pop() if len(sides) == 1 else None
    play.set_world(over=True, winner=world.winner or last_standing, unseen=())
    play.note(None, "field.end:task" if world.winner else "field.end")
    hooks.fight_end.run(play.rules, play)
    story_spends.note_surplus(play)
