"""The game's fixed vocabulary."""

from enum import StrEnum
from functools import cached_property


class Term(StrEnum):
    @cached_property
    def slug(self) -> str:
        """The form that this term takes in a rule id."""
        return self.value.replace(" ", "_").replace("-", "_")


class Maneuver(Term):
    ATTACK = "attack"
    ALL_OUT_ATTACK = "all-out attack"
    ALL_OUT_DEFENSE = "all-out defense"
    MOVE = "move"
    MOVE_AND_ATTACK = "move and attack"
    AIM = "aim"
    EVALUATE = "evaluate"
    FEINT = "feint"
    RUSE = "ruse"
    BEAT = "beat"
    READY = "ready"
    WAIT = "wait"
    CHANGE_POSTURE = "change posture"
    CONCENTRATE = "concentrate"
    DO_NOTHING = "do nothing"
    SURRENDER = "surrender"
    COMMITTED_ATTACK = "committed attack"
    DEFENSIVE_ATTACK = "defensive attack"

    @cached_property
    def rule(self) -> str:
        return f"maneuver.{self.slug}"


class Option(Term):
    DETERMINED = "determined"
    STRONG = "strong"
    DOUBLE = "double"
    FEINT = "feint"
    BEAT = "beat"
    LONG = "long"
    SUPPRESSION = "suppression"
    INCREASED_DODGE = "increased dodge"
    INCREASED_PARRY = "increased parry"
    INCREASED_BLOCK = "increased block"
    DOUBLE_DEFENSE = "double defense"
    STOP_THRUST = "stop thrust"

    @cached_property
    def rule(self) -> str:
        return "option.increased" if self.startswith("increased") else f"option.{self.slug}"


OPTIONS: dict[Maneuver, tuple[Option, ...]] = {
    Maneuver.ALL_OUT_ATTACK: (
        Option.DETERMINED,
        Option.STRONG,
        Option.DOUBLE,
        Option.FEINT,
        Option.BEAT,
        Option.LONG,
        Option.SUPPRESSION,
    ),
    Maneuver.ALL_OUT_DEFENSE: (
        Option.INCREASED_DODGE,
        Option.INCREASED_PARRY,
        Option.INCREASED_BLOCK,
        Option.DOUBLE_DEFENSE,
    ),
    Maneuver.WAIT: (Option.STOP_THRUST,),
    Maneuver.COMMITTED_ATTACK: (Option.DETERMINED, Option.STRONG),
    Maneuver.DEFENSIVE_ATTACK: (Option.INCREASED_PARRY, Option.INCREASED_BLOCK),
}
MEASURED = (Maneuver.COMMITTED_ATTACK, Maneuver.DEFENSIVE_ATTACK)
"""They borrow the names of other maneuvers' options, with figures of their own."""
ATTACKS = (Maneuver.ATTACK, Maneuver.ALL_OUT_ATTACK, Maneuver.MOVE_AND_ATTACK, *MEASURED)
TRICKS = (Maneuver.FEINT, Maneuver.RUSE, Maneuver.BEAT)
FULL_TURN = (Maneuver.AIM, Maneuver.EVALUATE, Maneuver.CONCENTRATE)
IDLE = (Maneuver.DO_NOTHING, Maneuver.SURRENDER)
TARGETED = (*ATTACKS, *TRICKS, Maneuver.AIM, Maneuver.EVALUATE)


def option_rule(maneuver: Maneuver, option: Option) -> str:
    if maneuver not in MEASURED:
        return option.rule
    return maneuver.rule + option.rule.removeprefix("option")


class Feat(Term):
    """An attack with the body, in place of a weapon."""

    SLAM = "slam"
    SHIELD_RUSH = "shield rush"
    SHOVE = "shove"
    GRAPPLE = "grapple"
    TAKEDOWN = "takedown"
    PIN = "pin"
    CHOKE = "choke"
    BREAK_FREE = "break free"

    @cached_property
    def rule(self) -> str:
        families = {Feat.SLAM: "slam.attack", Feat.SHIELD_RUSH: "slam.shield_rush"}
        families |= {Feat.SHOVE: "shove.attack", Feat.GRAPPLE: "grapple.attack"}
        return families.get(self, f"grapple.{self.slug}")


SLAMS = (Feat.SLAM, Feat.SHIELD_RUSH)
STRUGGLES = (Feat.TAKEDOWN, Feat.PIN, Feat.CHOKE, Feat.BREAK_FREE)
"""Contests that follow a grapple, with no roll to hit and no defense."""


class Effort(Term):
    MIGHTY_BLOW = "mighty blow"
    GIANT_STEP = "giant step"
    GREAT_LUNGE = "great lunge"
    FLURRY = "flurry of blows"

    @cached_property
    def rule(self) -> str:
        return f"effort.{self.slug}"


class Guard(Term):
    """One of the three active defenses."""

    DODGE = "dodge"
    PARRY = "parry"
    BLOCK = "block"


class Extra(Term):
    """Something added to a defense."""

    RETREAT = "retreat"
    DROP = "drop"
    ACROBATIC = "acrobatic"
    FEVERISH = "feverish"
    RAPID_RECOVER = "rapid recover"

    @cached_property
    def rule(self) -> str:
        return f"{'effort' if self.tires else 'defense'}.{self.slug}"

    @cached_property
    def tires(self) -> bool:
        return self in (Extra.FEVERISH, Extra.RAPID_RECOVER)


class Posture(Term):
    STANDING = "standing"
    CROUCHING = "crouching"
    KNEELING = "kneeling"
    SITTING = "sitting"
    CRAWLING = "crawling"
    PRONE = "prone"
    SUPINE = "supine"


UPRIGHT = (Posture.STANDING, Posture.CROUCHING)
LYING = (Posture.PRONE, Posture.SUPINE)


class Footing(Term):
    GOOD = "good"
    BAD = "bad"
    WADING = "wading"
    DEEP = "deep"


class Arc(Term):
    FRONT = "front"
    SIDE = "side"
    BACK = "back"


class Flank(Term):
    """The shield is on the left, and the weapon on the right."""

    LEFT = "left"
    RIGHT = "right"


class Cover(Term):
    HALF = "half"
    THROUGH = "through"
    HIDDEN = "hidden"


class Pace(Term):
    WALK = "walk"
    RUN = "run"


class Location(Term):
    TORSO = "torso"
    ARM = "arm"
    LEG = "leg"
    VITALS = "vitals"
    GROIN = "groin"
    HAND = "hand"
    FOOT = "foot"
    FACE = "face"
    NECK = "neck"
    SKULL = "skull"
    EYE = "eye"
    SHIELD_ARM = "shield arm"
    SHIELD_HAND = "shield hand"
    WEAPON = "weapon"
    RIGHT_ARM = "right arm"
    RIGHT_HAND = "right hand"
    RIGHT_LEG = "right leg"
    RIGHT_FOOT = "right foot"
    LEFT_LEG = "left leg"
    LEFT_FOOT = "left foot"
    RANDOM = "random"

    @cached_property
    def part(self) -> "Location":
        """Its name in a fighter's state, where a plain limb is the right one."""
        return Location(self.removeprefix("right "))

    @cached_property
    def sideless(self) -> "Location":
        return Location(self.part.removeprefix("left "))

    @cached_property
    def rule(self) -> str:
        return f"location.{self.sideless.slug}"


LOCATIONS: tuple[Location, ...] = tuple(
    one for one in Location if one.sideless is one and one is not Location.RANDOM
)
"""Those that have a rule and a penalty of their own."""
LEFT = {
    Location.ARM: Location.SHIELD_ARM,
    Location.HAND: Location.SHIELD_HAND,
    Location.LEG: Location.LEFT_LEG,
    Location.FOOT: Location.LEFT_FOOT,
}
"""The twin of each part on the right, which is the weapon's side."""
RIGHT = {left: right for right, left in LEFT.items()}
LIMBS = (Location.ARM, Location.SHIELD_ARM, Location.LEG, Location.LEFT_LEG)
EXTREMITIES = (Location.HAND, Location.SHIELD_HAND, Location.FOOT, Location.LEFT_FOOT)
LOWER_PARTS = (Location.LEG, Location.LEFT_LEG, Location.FOOT, Location.LEFT_FOOT)
WEAPON_ARM = (Location.ARM, Location.HAND)
BRAIN = (Location.SKULL, Location.EYE)
HEAD = (*BRAIN, Location.FACE)


class DamageType(Term):
    CRUSHING = "cr"
    CUTTING = "cut"
    IMPALING = "imp"
    SMALL_PIERCING = "pi-"
    PIERCING = "pi"
    LARGE_PIERCING = "pi+"
    HUGE_PIERCING = "pi++"
    BURNING = "burn"
    TIGHT_BEAM_BURNING = "tbb"
    CORROSION = "cor"
    TOXIC = "tox"
    FATIGUE = "fat"

    @cached_property
    def word(self) -> str:
        return self.name.lower().replace("_", " ")

    @cached_property
    def rule(self) -> str:
        return f"wound.{self.name.lower()}"

    @cached_property
    def pointed(self) -> bool:
        return self is DamageType.IMPALING or self.startswith("pi")

    @cached_property
    def precise(self) -> bool:
        """Narrow enough for the vitals, an eye or a chink."""
        return self.pointed or self is DamageType.TIGHT_BEAM_BURNING


class WeaponKind(Term):
    MELEE = "melee"
    UNARMED = "unarmed"
    KICK = "kick"
    THROWN = "thrown"
    BOW = "bow"
    CROSSBOW = "crossbow"
    GUN = "gun"
    BEAM = "beam"
    BASH = "bash"
    INNATE = "innate"


_BODILY = (WeaponKind.UNARMED, WeaponKind.KICK, WeaponKind.BASH)
BARE = (*_BODILY, WeaponKind.INNATE)
"""The kinds that leave the weapon hand free, and so take no Ready."""
MISSILES = frozenset(WeaponKind) - {WeaponKind.MELEE, *_BODILY}
HANDLESS = (WeaponKind.KICK, WeaponKind.INNATE)
STRUNG = (WeaponKind.BOW, WeaponKind.CROSSBOW)
FIREARMS = (WeaponKind.GUN, WeaponKind.BEAM)


class Trait(Term):
    COMBAT_REFLEXES = "combat reflexes"
    COMBAT_PARALYSIS = "combat paralysis"
    AMBIDEXTERITY = "ambidexterity"
    HIGH_PAIN_THRESHOLD = "high pain threshold"
    LOW_PAIN_THRESHOLD = "low pain threshold"
    UNLIVING = "unliving"
    HOMOGENOUS = "homogenous"
    DIFFUSE = "diffuse"
    NO_BLOOD = "no blood"
    NO_BRAIN = "no brain"
    NO_VITALS = "no vitals"
    NO_EYES = "no eyes"
    NO_NECK = "no neck"
    NO_HEAD = "no head"
    UNNATURAL = "unnatural"
    BRITTLE = "brittle"
    HARD_TO_KILL = "hard to kill"
    HARD_TO_SUBDUE = "hard to subdue"
    FIT = "fit"
    VERY_FIT = "very fit"
    PERFECT_BALANCE = "perfect balance"
    NIGHT_VISION = "night vision"
    PERIPHERAL_VISION = "peripheral vision"
    ALL_ROUND_VISION = "360 vision"
    EXTRA_ATTACK = "extra attack"
    WEAPON_MASTER = "weapon master"
    TRAINED_BY_A_MASTER = "trained by a master"
    HEROIC_ARCHER = "heroic archer"
    LUCK = "luck"
    BERSERK = "berserk"


BODIES = (Trait.UNLIVING, Trait.HOMOGENOUS, Trait.DIFFUSE)


class Out(Term):
    """Ways to be out of the fight, from the least bad to the worst."""

    ABSENT = "absent"
    FLED = "fled"
    SURRENDERED = "surrendered"
    KNOCKED_OUT = "knocked out"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    DEAD = "dead"


class Outcome(Term):
    CRITICAL_SUCCESS = "critical success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical failure"

    @cached_property
    def succeeded(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)

    @cached_property
    def critical(self) -> bool:
        return self in (Outcome.CRITICAL_SUCCESS, Outcome.CRITICAL_FAILURE)


class RollName(Term):
    """Every roll has a name, by which scripts and ruling files supply its dice."""

    ATTACK = "attack"
    ACROBATICS = "acrobatics"
    DEFENSE = "defense"
    BACKUP = "backup"
    SACRIFICE = "sacrifice"
    LOCATION = "location"
    CRITICAL = "critical"
    DAMAGE = "damage"
    STUN = "stun"
    CONSCIOUSNESS = "consciousness"
    DEATH = "death"
    RECOVERY = "recovery"
    WILL = "will"
    FEINT = "feint"
    DISARM = "disarm"
    RESIST = "resist"
    ORDER = "order"
    BALANCE = "balance"
    COUNTER = "counter"
    RETURN = "return"
    CONTEST = "contest"
    HANDLING = "handling"
    SELF_CONTROL = "self-control"
    LUCK = "luck"
    FREEZE = "freeze"
    COVER = "cover"


NO_TARGET = (
    *(RollName.DAMAGE, RollName.LOCATION, RollName.CRITICAL, RollName.ORDER),
    *(RollName.RETURN, RollName.LUCK, RollName.FREEZE, RollName.COVER),
)
ONE_DIE = (RollName.ORDER, RollName.FREEZE, RollName.COVER)


class SpendKind(Term):
    BOOST = "boost"
    NUDGE = "nudge"
    SAVE = "save"
    CRITICAL = "critical"
    EFFECT = "effect"
    OVERSIGHT = "oversight"
    HINT = "hint"
    DETAIL = "detail"
    UNLIKELY_DETAIL = "unlikely detail"
    RESIST = "resist"

    @cached_property
    def rule(self) -> str:
        return f"wildcard.{self.slug}"


STORY_SPENDS = (SpendKind.OVERSIGHT, SpendKind.HINT, SpendKind.DETAIL, SpendKind.UNLIKELY_DETAIL)


class Critical(Term):
    """What a row of a critical table can do."""

    NORMAL_DAMAGE = "normal damage"
    DOUBLE_DAMAGE = "double damage"
    TRIPLE_DAMAGE = "triple damage"
    MAXIMUM_DAMAGE = "maximum damage"
    HALF_DR = "half DR"
    NO_DR = "no DR"
    MAJOR_WOUND = "major wound"
    WEAPON_DROPPED = "weapon dropped"
    WEAPON_UNREADY = "weapon unready"
    WEAPON_BROKEN = "weapon broken"
    FALL = "fall"
    OFF_BALANCE = "off balance"


class Chore(Term):
    """What a Ready maneuver does."""

    RECOVER = "weapon"
    RELOAD = "reload"
    SHIELD = "shield"
    GRIP = "grip"
    DRAW = "draw"
    PICK_UP = "pick up"


class Trigger(Term):
    """What a waiting fighter is waiting for a foe to do."""

    APPROACHES = "approaches"
    MOVES = "moves"
    ATTACKS = "attacks"


class Free(Term):
    TALK = "talk"
    DROP_WEAPON = "drop weapon"
    DROP_SHIELD = "drop shield"
    CROUCH = "crouch"
    RISE = "rise"
    DROP_PRONE = "drop prone"
    RELEASE = "release"
