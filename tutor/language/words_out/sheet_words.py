"""A fighter's sheet, with the scores that the table's rules make of it."""

from tutor.content.trait_form import Had
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.rules.defense.defense_target import reach_figure, score, shield_bonus
from tutor.engine.rules.derived_scores import move_steps, pool_steps
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE, Sheet, Weapon
from tutor.language.words_out import standing
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import BREAK, Heading, Part, Text


def _weapon(fighter: Fighter, index: int, weapon: Weapon) -> str:
    parts = [f"skill {weapon.skill}", f"damage {weapon.damage or 'none'}"]
    if weapon.ranged:
        parts += [f"Acc {weapon.acc}", f"Bulk {weapon.bulk}"]
        parts += [f"{weapon.rof} shots a turn"] * (weapon.rof > 1)
    else:
        parts.append("reach " + "/".join("C" if n == CLOSE else str(n) for n in weapon.reach))
    parts += [word for word in ("unbalanced", "fencing", "unfamiliar") if getattr(weapon, word)]
    parts += ["two-handed"] * weapon.two_handed + ["mastered"] * weapon.mastered
    parts += [f"{weapon.pellets} pellets"] * (weapon.pellets > 1)
    parts += [f"scope +{weapon.scope}"] * bool(weapon.scope)
    parts += [f"Fast-Draw {weapon.fast_draw}"] * bool(weapon.fast_draw)
    parts += [f"{weapon.material}{'-coated' * weapon.coated}"] * bool(weapon.material)
    parts += ["in the off hand"] * (index == fighter.second)
    if index == fighter.held:
        parts += [f"held for reach {fighter.grip}"] * (fighter.grip is not None)
        parts += [f"{fighter.loaded()} loaded"] * (fighter.loaded() is not None) + ["in hand"]
    parts += ["lost"] * any(lost.weapon == index for lost in fighter.lost)
    return f"{weapon.name.capitalize()}: {', '.join(parts)}"


def sheet(rules: Rulebook, fighter: Fighter) -> list[Part]:
    own = fighter.sheet
    facts = [
        f"Strength (ST) {own.st}, Dexterity (DX) {own.dx}, Intelligence (IQ) {own.iq}, "
        f"Health (HT) {own.ht}",
        f"Hit Points {fighter.hp}/{own.hp}, Fatigue Points {fighter.fp}/{own.fp}, "
        f"Will {own.will}, Basic Speed {own.basic_speed:g}",
        *[f"Size Modifier {own.sm:+}"] * bool(own.sm),
        *[f"Thrust {own.thrust}"] * bool(own.thrust),
        *(_weapon(fighter, n, weapon) for n, weapon in enumerate(own.weapons)),
    ]
    if own.shield:
        facts.append(
            f"{own.shield.name.capitalize()}: skill {own.shield.skill}, bonus {own.shield.bonus}"
        )
    for layer in own.armor:
        edge = f", EP {layer.ep}" if layer.ep and rules.has("damage.ep") else ""
        covers = ", ".join(layer.covers) if layer.covers is not None else "all but the eyes"
        covers += f", but not {', '.join(layer.spares)}" * bool(layer.spares)
        covers += ", from the front only" * layer.front_only + ", flexible" * layer.flexible
        only = "" if layer.against is None else f" against {', '.join(layer.against)}"
        facts.append(f"{layer.name.capitalize()}: DR {layer.dr}{edge}{only}, on {covers}")
    tough = own.toughness and rules.has("damage.toughness")
    traits = [str(Had(trait, fighter.level(trait))) for trait in own.traits]
    lists = {
        "Traits": [*traits, *([f"Toughness {own.toughness}"] if tough else [])],
        "Vulnerable to": [f"{bane} x{times}" for bane, times in own.vulnerability.items()],
        "Skills": [f"{name} {level}" for name, level in own.skills.items()],
        "Aspects": [f'"{aspect}"' for aspect in own.aspects if rules.has("wildcard.pool")],
        "Wounds": [f"{w.injury} {w.type.word} to the {w.location}" for w in fighter.wounds],
        "Just now": standing.states(fighter),
        "Used this turn": list(fighter.used),
    }
    facts += [f"{title}: {', '.join(items)}" for title, items in lists.items() if items]
    parts: list[Part] = [BREAK, Heading(own.name, f"{rules.name} rules")]
    parts += [Text(fact, level="item") for fact in facts]
    explainer = Explainer(rules)
    parts += [BREAK, explainer.sum(move_steps(rules, fighter), "Move")]
    usual = reach_figure(rules, Blow(0, 0, Weapon("most weapons", 0, None)))
    for guard in fighter.guards:
        steps = score(rules, fighter, guard, usual) + shield_bonus(rules, fighter, guard)
        parts.append(explainer.sum(steps, guard.capitalize()))
    if pool := pool_steps(rules, own):
        parts.append(explainer.sum(pool, f"Wildcard pool, with {fighter.wp} left"))
    return parts + left_out(own)


def left_out(sheet: Sheet) -> list[Part]:
    items = [Text(f"- {text}", level="item") for text in sheet.left_out]
    return [BREAK, Text(f"Left out of {sheet.name}'s sheet", "title"), *items] if items else []
