"""Weapons and shields in hand: using them up, losing them, and the Ready maneuver."""

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Chore, Posture, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules import hooks
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.fighter import Fighter, Lost
from tutor.engine.state.hexes import Hex
from tutor.engine.state.sheet import Weapon


def armed(fighter: Fighter) -> bool:
    return fighter.weapon is not None and not fighter.weapon.bare


def drop_weapon(play: Play, who: int, key: str) -> None:
    lose_weapon(play, who, key, play[who].at)


def drop_everything(play: Play, who: int, key: str) -> None:
    if (second := play[who].second) is not None:
        drop_spare(play, who, second, key)
    drop_weapon(play, who, key)


def drop_spare(play: Play, who: int, index: int, key: str) -> None:
    """Any weapon but the one that is `held`."""
    me = play[who]
    play.note(who, key, weapon=me.sheet.weapons[index].name)
    play.set(who, lost=(*me.lost, Lost(index, me.at)))


def lose_weapon(play: Play, who: int, key: str, lands: Hex | None) -> None:
    me = play[who]
    if me.held is None or me.weapon is None or me.weapon.bare:
        return
    play.note(who, key, weapon=me.weapon.name)
    lost = (*me.lost, Lost(me.item(me.held), lands, me.unready))
    play.set(who, held=None, unready=0, grip=None, reloading=0, overswung=False, lost=lost)


def take_up(play: Play, who: int, index: int) -> None:
    """The Ready that fetches a weapon is one of any that it was owed."""
    me = play[who]
    found = [item for item in me.lost if me.same_object(item.weapon, index)]
    owed = max([me.unready, *(item.unready for item in found)]) - 1
    lost = tuple(item for item in me.lost if item not in found)
    grip = max(changed(me, held=index).grips(), default=None)
    play.set(who, held=index, grip=grip, unready=max(0, owed), lost=lost)


def check_limbs(me: Fighter, weapon: Weapon) -> None:
    if weapon.kind is WeaponKind.KICK:
        if me.lame:
            raise Refused("injury.crippled.leg:stand", who=me.name)
    elif weapon.kind is WeaponKind.BASH and (me.shield_arm_crippled or not me.shield_ready):
        raise Refused("defense.block:bash", who=me.name)
    elif not (me.has_hands_for(weapon) or weapon.kind is WeaponKind.INNATE or weapon.feat):
        way = "both" if me.armless else "two_hands"
        raise Refused(f"injury.crippled.arm:{way}", who=me.name, weapon=weapon.name)


def check_held(me: Fighter, weapon: Weapon) -> None:
    if not me.holds(weapon):
        raise Refused("maneuver.ready:not_held", who=me.name, weapon=weapon.name)


def check_usable(me: Fighter, weapon: Weapon, shots: int = 1) -> None:
    check_limbs(me, weapon)
    if weapon.kind is WeaponKind.BASH and not (me.shield and me.shield_ready):
        raise Refused("defense.block:bash", who=me.name)
    if weapon.bare:
        return
    check_held(me, weapon)
    if weapon.second and weapon != me.weapon:
        return
    if me.unready:
        raise Refused("weapon.unready:no", who=me.name, weapon=weapon.name)
    if weapon.two_handed and me.shield:
        raise Refused("weapon.grip:shield", weapon=weapon.name, shield=me.shield.name)
    if weapon.grip and me.grip not in (None, *weapon.reach):
        raise Refused("weapon.grip:mode", weapon=weapon.name, reach=me.grip or "C")
    if (loaded := me.loaded()) is not None and loaded < shots:
        raise Refused("weapon.reload:empty", weapon=weapon.name, left=loaded, turns=weapon.reload)


def _fired(me: Fighter, shots: int) -> tuple[tuple[int, int], ...]:
    assert me.held is not None
    others = tuple(entry for entry in me.fired if entry[0] != me.held)
    return (*others, (me.held, shots)) if shots else others


def fire(play: Play, who: int, shots: int) -> None:
    me = play[who]
    if me.held is not None and me.weapon is not None and me.loaded() is not None:
        play.set(who, fired=_fired(me, dict(me.fired).get(me.held, 0) + shots), reloading=0)
        if not play[who].loaded():
            play.note(who, "weapon.reload:spent", weapon=me.weapon.name, turns=me.weapon.reload)


def after_blow(play: Play, blow: Blow) -> None:
    """What striking does to the weapon itself."""
    who, weapon = blow.attacker, blow.weapon
    if not weapon.bare and weapon in play[who].ways():
        if weapon.top_heavy:
            play.set(who, overswung=True)
        if weapon.kind is WeaponKind.THROWN:
            lose_weapon(play, who, "weapon.dropped:thrown", play[blow.defender].at)
    hooks.after_blow.run(play.rules, play, blow)


def check_chore(me: Fighter, action: Action) -> None:
    weapon, loaded = me.weapon, me.loaded()
    match action.chore:
        case Chore.RECOVER if me.unready:
            return None
        case Chore.RELOAD if weapon and loaded is not None and loaded != weapon.shots:
            return None
        case Chore.SHIELD if me.shield and not me.shield_ready:
            return None
        case Chore.SHIELD if me.sheet.shield and me.shield_dropped_at is not None:
            if changed(me, shield_dropped_at=None).shield:
                return _check_stoop(me, me.shield_dropped_at, me.sheet.shield.name)
        case Chore.GRIP if action.grip != me.grip and action.grip in me.grips():
            return None
        case Chore.DRAW | Chore.PICK_UP if action.weapon is not None:
            wanted = me.sheet.weapons[action.weapon]
            if (
                action.weapon not in (*me.modes(), me.second)
                and not wanted.bare
                and wanted.mode_of is None
            ):
                return _check_fetch(me, action.weapon, action.chore is Chore.PICK_UP)
    raise Refused("maneuver.ready:nothing", who=me.name)


def _check_fetch(me: Fighter, index: int, from_ground: bool) -> None:
    name = me.sheet.weapons[index].name
    lost = next((item for item in me.lost if me.same_object(item.weapon, index)), None)
    if not any(map(me.has_hands_for, changed(me, held=index).ways())):
        check_limbs(me, me.sheet.weapons[index])
    if lost is None:
        if from_ground:
            raise Refused("weapon.dropped:not", weapon=name)
    elif lost.at is None:
        raise Refused("weapon.dropped:broken", weapon=name)
    else:
        _check_stoop(me, lost.at if from_ground else None, name)


def _check_stoop(me: Fighter, lies_at: Hex | None, name: str) -> None:
    if lies_at != me.at:
        raise Refused("weapon.dropped:where", who=me.name, weapon=name)
    if me.posture not in (Posture.CROUCHING, Posture.KNEELING):
        raise Refused("weapon.dropped:stoop", who=me.name, weapon=name)


def do_chore(play: Play, who: int, action: Action) -> None:
    me = play[who]
    name = me.weapon.name if me.weapon else ""
    match action.chore:
        case Chore.RECOVER:
            play.set(who, unready=me.unready - 1)
            key = "weapon.unready:more" if me.unready > 1 else "weapon.unready:ready"
            play.note(who, key, weapon=name, turns=me.unready - 1)
        case Chore.RELOAD:
            assert me.weapon is not None
            if left := me.weapon.reload - me.reloading - 1:
                play.set(who, reloading=me.reloading + 1)
                play.note(who, "weapon.reload:more", weapon=name, turns=left)
            else:
                play.set(who, reloading=0, fired=_fired(me, 0))
                play.note(who, "weapon.reload", weapon=name)
        case Chore.SHIELD:
            assert me.sheet.shield is not None
            play.set(who, shield_ready=True, shield_dropped_at=None)
            play.note(who, "weapon.unready:ready", weapon=me.sheet.shield.name)
        case Chore.GRIP:
            play.set(who, grip=action.grip)
            play.note(who, "weapon.grip", weapon=name, reach=action.grip or "C")
        case _:
            assert action.weapon is not None
            if armed(me) and me.sheet.weapons[action.weapon].second and me.free_hands:
                play.set(who, lost=tuple(one for one in me.lost if one.weapon != action.weapon))
            else:
                if me.held is not None and not me.same_object(me.held, action.weapon):
                    drop_weapon(play, who, "free.action:drop")
                take_up(play, who, action.weapon)
            key = "maneuver.ready:draw" if action.chore is Chore.DRAW else "weapon.dropped:picked"
            name = me.sheet.weapons[action.weapon].name
            play.note(who, key, weapon=name)
            if owed := play[who].unready:
                play.note(who, "weapon.unready:more", weapon=name, turns=owed)
