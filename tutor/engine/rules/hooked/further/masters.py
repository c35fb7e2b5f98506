"""Mastery of a weapon, two weapons at once, and a flurry of blows."""

from tutor.engine.core.rulebook import Step, step, total
from tutor.engine.core.terms import Guard, Trait
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import Circumstances, is_master
from tutor.engine.rules.defense import off_hand


@hooks.modifier("trait.master.parry")
def _quick_to_recover(now: Circumstances) -> list[Step]:
    me, rules = now.me, now.rules
    fencing = me.weapon and me.weapon.fencing and rules.has("defense.parry.repeat.fencing")
    rule = "defense.parry.repeat.fencing" if fencing else "defense.parry.repeat"
    penalty = total(rules.steps(rule, me.used.count(Guard.PARRY)))
    return [step("trait.master.parry", -(penalty // 2))] if penalty else []


@hooks.modifier("trait.master.damage")
def _harder(now: Circumstances) -> list[Step]:
    assert now.blow is not None and now.blow.dice is not None
    over = now.blow.weapon.skill - now.me.sheet.dx
    bonus = int(now.rules.row("trait.master.damage", over)) * now.blow.dice.count
    counted = now.me.sheet.damage_counts_mastery
    return [step("trait.master.damage", bonus, over=over)] if bonus and not counted else []


@hooks.modifier("effort.flurry_of_blows")
def _halved(now: Circumstances) -> list[Step]:
    assert now.blow is not None
    master = now.rules.has("trait.master") and is_master(now.me, now.blow.weapon)
    penalty = now.rules.number("trait.master" if master else "attack.rapid_strike")
    return [step("effort.flurry_of_blows", -(penalty // 2))]


@hooks.modifier(off_hand.RULE)
def _wrong_hand(now: Circumstances) -> list[Step]:
    me = now.me
    if me.weapon is None or not off_hand.is_used(me):
        return []
    if me.has(Trait.AMBIDEXTERITY):
        return [step(off_hand.RULE, 0, phrase="ambidextrous", weapon=me.weapon.name)]
    return now.rules.steps(off_hand.RULE, weapon=me.weapon.name)


@hooks.modifier("attack.dual")
def _bought_off(now: Circumstances) -> list[Step]:
    assert now.blow is not None
    steps, level = now.rules.steps("attack.dual"), now.me.sheet.skills.get("dual weapon attack")
    # The technique rests on the skill of the weapon in the good hand.
    skill = (now.me.weapon or now.blow.weapon).skill
    if level is not None and (gain := min(level - skill, 0) - total(steps)) > 0:
        steps.append(step("attack.dual", gain, phrase="trained", level=level))
    return steps
