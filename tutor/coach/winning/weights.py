"""The figures that turn a position into a chance. They are estimates, and none is a rule.

`scripts/fit_coach.py` fits them to how varied fights ended.
"""

from dataclasses import dataclass


@dataclass
class Weights:
    """One that is named for a trait or a state multiplies the life or power of whoever has it."""

    first_move: float = 1.48
    numbers: float = 1.16
    """What outnumbering is worth, beyond the extra blows and HP."""
    rates: float = 0.595
    """Below 1, since a poor rate still gains from a foe's stun or mishap."""
    expert: float = 1.32
    skirmisher: float = 0.858
    reckless: float = 1.4
    reach: float = 1.42
    close: float = 0.633
    shooting: float = 1.26
    slope: float = 1.51
    length: float = 0.222
    """A fight of more hits leaves less to luck."""
    patience: float = 1.11
    """The share of a fight's length over which a lost turn is spread."""
    last_point: float = 0.176
    """The life left at 1 HP, as a share of full HP."""
    yielding: float = 0.0877
    """What one who will yield or run has less."""
    on_grit: float = 0.229
    """The life left at 0 HP, for each even chance of staying awake."""
    slowed: float = 0.9
    stun: float = 0.597
    """The turns that stun costs, for each that the rolls would."""
    lying: float = 1.04
    exposure: float = 0.783
    """How much faster life goes while stunned or down."""
    disarmed: float = 0.9
    wrong_hand: float = 0.9
    lame: float = 0.759
    held: float = 0.443
    pinned: float = 0.164
    footing: float = 0.92
    fp: float = 0.0249
    spent: float = 0.536
    wp: float = 0.152
    loaded: float = 0.559
    """How much of a loaded shot counts before it is fired."""
    charged: float = 1.24
    """What a shooter's rate is worth against a foe who closes in."""
    approach: float = 1.63
    under_fire: float = 0.841
    """The turns lost for each turn of walking toward a foe who shoots."""
    chase: float = 0.198
    """How much of the foes' power is felt by someone who runs."""
    hunted: float = 0.138
    """How much of its hunters' power is felt by a ward."""


WEIGHTS = Weights()
