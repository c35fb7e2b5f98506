"""The kinds of value that the forms of fighters, scenarios and rulings share."""

from typing import Annotated

from tutor.content.reading import notation
from tutor.content.reading.forms import Length, Read, Within, term
from tutor.engine.core.terms import DamageType, Location, Maneuver, Option
from tutor.engine.state.sheet import DamageDice

Score = Annotated[int, Within(1, 10_000)]
Count = Annotated[int, Within(0, 1000)]
Shift = Annotated[int, Within(-100, 100)]
Name = Annotated[str, Length(1, 60)]
_PART_WORDS = {
    "arms": Location.ARM,
    "legs": Location.LEG,
    "hands": Location.HAND,
    "feet": Location.FOOT,
    "eyes": Location.EYE,
    "head": Location.SKULL,
    "chest": Location.TORSO,
    "body": Location.TORSO,
    "left_arm": Location.SHIELD_ARM,
    "left_hand": Location.SHIELD_HAND,
}
LocationWord = Annotated[Location, term(Location, **_PART_WORDS)]
PartWord = Annotated[
    Location, term((one for one in Location if one is not Location.RANDOM), **_PART_WORDS)
]
Damage = Annotated[DamageDice, Read(notation.damage_dice, type="string")]
Reach = Annotated[
    notation.Reach,
    Read(notation.reach, type=["string", "integer", "array"]),
]
TypeWord = Annotated[DamageType, Read(notation.damage_type, type="string")]
ManeuverWord = Annotated[Maneuver, term(Maneuver)]
OptionWord = Annotated[Option, term(Option)]
Resistance = Annotated[
    notation.Protection | int, Read(notation.protection, type=["integer", "string"])
]
