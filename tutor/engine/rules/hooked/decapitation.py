"""Death by a cut to the neck or head."""

from tutor.engine.asking import Play
from tutor.engine.core.terms import HEAD, DamageType, Location, Out
from tutor.engine.rules import hooks
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Damaged


@hooks.after_hit("injury.decapitation")
def _beheaded(play: Play, blow: Blow, hit: Damaged) -> None:
    dice = blow.weapon.damage
    cut = hit.wound and dice is not None and dice.type is DamageType.CUTTING
    if cut and hit.location in (*HEAD, Location.NECK) and play[hit.who].out is Out.DEAD:
        play.note(hit.who, "injury.decapitation")
