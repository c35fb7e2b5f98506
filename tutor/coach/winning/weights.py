"""The figures that turn a position into a chance. They are estimates, and none is a rule.

`scripts/fit_coach.py` fits them to how varied fights ended.
"""

from dataclasses import dataclass


@dataclass
class Weights:
    first_move: float = 1.27
    numbers: float = 1.52
    """What outnumbering is worth, beyond the extra blows and HP."""
    rates: float = 0.673
    """Below 1, since a poor rate still gains from a foe's stun or mishap."""
    expert: float = 1.68
    skirmisher: float = 0.96
    reckless: float = 1.47
    reach: float = 1.5
    close: float = 0.703
    shooting: float = 1.23
    slope: float = 1.28
    length: float = 0.288
    """A fight of more hits leaves less to luck."""
    patience: float = 0.809
    """The share of a fight's length over which a lost turn is spread."""
    last_point: float = 0.19
    """The life left at 1 HP, as a share of full HP."""
    yielding: float = 0.103
    """What one who will yield or run has less."""
    on_grit: float = 0.213
    """The life left at 0 HP, for each even chance of staying awake."""
    slowed: float = 0.876
    stun: float = 0.676
    """The turns that stun costs, for each that the rolls would."""
    lying: float = 1.45
    exposure: float = 0.949
    """How much faster life goes while stunned or down."""
    disarmed: float = 1.01
    wrong_hand: float = 0.966
    lame: float = 0.65
    held: float = 0.6
    pinned: float = 0.15
    footing: float = 0.822
    fp: float = 0.0168
    spent: float = 0.589
    wp: float = 0.0866
    loaded: float = 0.572
    """How much of a loaded shot counts before it is fired."""
    charged: float = 0.987
    """What is left of a shooter's rate against a foe who will close in."""
    approach: float = 1.35
    under_fire: float = 1.1
    """The turns lost for each turn of walking toward a foe who shoots."""
    narrows: float = 0.5
    """How much of a crowd's edge is lost in the narrowest place."""
    chase: float = 0.4
    """The share of the foes' blows that reach someone who runs."""
    hunted: float = 0.8
    """The share of its hunters' blows that reach a ward."""


WEIGHTS = Weights()
