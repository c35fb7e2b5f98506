"""Which rules go on the page, and where. Those that a rulebook lacks are passed over."""

from typing import NamedTuple

from tutor.engine.core.terms import LOCATIONS, DamageType, Location

SIGNED, TIMES, COST = "{+v}", "\N{MULTIPLICATION SIGN}{v}", "{v} WP"
OPTION = "option."


class Figures(NamedTuple):
    """Rules whose name and figure say enough."""

    ids: tuple[str, ...]
    style: str = SIGNED
    lead: str = ""


class Section(NamedTuple):
    title: str
    parts: tuple[str | Figures, ...]
    """A plain id is a rule told in its own words."""
    numbered: bool = False


def _ids(family: str, names: str) -> tuple[str, ...]:
    return tuple(f"{family}.{name}" for name in names.split())


SECTIONS = (
    Section("Dice", _ids("roll", "success critical_success critical_failure wide_miss")),
    Section(
        "The turn",
        (
            *_ids("turn", "order opening declare defenses_return"),
            "move.step",
            *_ids("free", "action drop_prone"),
        ),
    ),
    Section(
        "Maneuvers",
        (
            *_ids("maneuver", "attack all_out_attack"),
            *_ids("option", "determined determined.ranged strong double feint beat long"),
            "maneuver.all_out_defense",
            *_ids("option", "increased double_defense"),
            *_ids("maneuver", "move move_and_attack"),
            *_ids("maneuver", "aim evaluate feint ruse beat ready wait change_posture"),
            *_ids("maneuver", "concentrate do_nothing"),
        ),
    ),
    Section(
        "Extra effort",
        _ids("effort", "cost mighty_blow feverish giant_step great_lunge rapid_recover"),
    ),
    Section(
        "Attacking",
        (
            "attack.sequence",
            "critical.no_defense",
            *_ids("attack", "moving moving.cap aim evaluate deceptive rapid_strike range"),
            Figures(
                (
                    *(
                        place.rule
                        for place in LOCATIONS
                        if place not in (Location.TORSO, Location.WEAPON)
                    ),
                    *_ids("attack", "chinks chinks.other"),
                ),
                lead="Hit locations",
            ),
        ),
    ),
    Section(
        "Defenses",
        (
            *_ids("defense", "dodge dodge.repeat parry parry.once parry.missile block block.once"),
            *_ids("defense", "shield reach declared back retreat"),
            Figures(_ids("defense.retreat", "dodge parry block fencing")),
            *_ids("defense", "drop acrobatic feint shock parry.repeat"),
            Figures(
                (
                    *_ids("defense", "reach.short reach.missile acrobatic.failed combat_reflexes"),
                    *_ids("defense", "combat_paralysis side stunned posture.low posture.down"),
                    *_ids("defense", "footing parry.thrown parry.swung"),
                ),
                lead="Modifiers",
            ),
        ),
    ),
    Section(
        "Damage, step by step",
        (
            *_ids("damage", "dice dr divisor ep"),
            DamageType.CUTTING.rule,
            Figures(
                tuple(kind.rule for kind in DamageType if kind is not DamageType.CUTTING),
                TIMES,
                "Other types",
            ),
            *_ids("damage", "blow_through limb_limit additional toughness"),
            "injury.hp",
        ),
        numbered=True,
    ),
    Section(
        "Wounds",
        (
            *_ids("wound", "brain vitals neck neck.cutting limb"),
            *_ids("injury", "shock shock.cap major knockdown stun stun.fall stun.recovery"),
            *_ids("injury", "knockout cripple.limb cripple.extremity low_hp"),
            *_ids("injury", "consciousness.at_once consciousness death certain_death"),
        ),
    ),
    Section(
        "Wildcard points",
        (
            *_ids("wildcard", "pool boost nudge save critical effect effect.untrained"),
            Figures(_ids("wildcard", "oversight hint detail unlikely_detail"), COST),
            *_ids("wildcard", "resist help"),
        ),
    ),
)
SPARE = (
    *_ids("roll", "critical_success critical_failure wide_miss"),
    *_ids("attack", "aim range"),
    *_ids("wound", "neck neck.cutting"),
    "free.action",
)
"""Left off a crowded page, unless they differ from the book."""
CRITICAL_TABLES = _ids("critical", "hit head_blow miss")
