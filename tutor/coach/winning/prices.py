"""What blows and spending are worth in one position, as shares of the chance at stake."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.coach.winning.blows import Harm, Harms, Landing
from tutor.coach.winning.scales import Scales
from tutor.engine.core.rulebook import total
from tutor.engine.core.terms import Out, Posture
from tutor.engine.core.values import changed
from tutor.engine.rules.derived_scores import coming_shock
from tutor.engine.rules.injury.consequences import fatal_limit
from tutor.engine.state.fighter import Fighter, Hold, Lost

_PER_SHOCK = 0.12
"""The share of an attack's worth that each point of shock takes."""
_SOON_UP = 0.4
"""The chance that someone stunned acts on the turn after next."""
_TINY = 1e-9


class Effect(NamedTuple):
    decides: float = 0.0
    """The share of what was still in doubt that it settles against its victim."""
    next_turn: float = 1.0
    """How much of the victim's next attack is left, in the fights that it doesn't settle."""
    turn_after: float = 1.0


class Prices:
    def __init__(self, scales: Scales) -> None:
        self.scales = scales
        self._harms: dict[tuple[int, Harm], Effect] = {}
        self._hits: dict[tuple[int, int], tuple[Harms, Effect]] = {}

    def share(self, victim: Fighter, chance: float) -> float:
        now = self.scales.now
        if victim.side == self.scales.side:
            return min(1.0, max(0.0, (now - chance) / max(now, _TINY)))
        return min(1.0, max(0.0, (chance - now) / max(1 - now, _TINY)))

    def of_harm(self, who: int, harm: Harm) -> Effect:
        if (found := self._harms.get((who, harm))) is None:
            rules, before = self.scales.rules, self.scales.world.fighters[who]
            after = self._harmed(before, harm)
            decides = self.share(before, self.scales.with_changed(after))
            if not after.active:
                found = Effect(decides, 0.0, 0.0)
            elif harm.stunned or harm.disarmed or after.lame != before.lame:
                found = Effect(decides, 0.0, 0.0 if harm.felled or harm.crippled else _SOON_UP)
            else:
                shock = total(coming_shock(rules, changed(before, hurt=harm.lost, hurt_doubly=0)))
                left = max(0.1, 1 - _PER_SHOCK * (shock + 4 * harm.held))
                found = Effect(decides, left * (0.6 if after.hp <= 0 < before.hp else 1.0))
            self._harms[who, harm] = found
        return found

    def _harmed(self, one: Fighter, harm: Harm) -> Fighter:
        hp = one.hp - harm.lost
        if harm.down or hp <= fatal_limit(self.scales.rules, one, "injury.certain_death")[1]:
            return changed(one, out=Out.UNCONSCIOUS)
        one = changed(one, hp=hp, fp=one.fp - harm.tired, crippled=one.crippled + harm.crippled)
        if harm.stunned:
            one = changed(one, stunned=True, stun_served=False)
        if harm.felled:
            one = changed(one, posture=Posture.PRONE)
        if harm.disarmed and one.held is not None:
            one = changed(one, held=None, lost=(*one.lost, Lost(one.held, one.at)))
        return changed(one, holds_on=(*one.holds_on, Hold(one.id))) if harm.held else one

    def _of_hit(self, who: int, harms: Harms) -> Effect:
        """Sums, which `of_landings` turns back into shares."""
        # By identity, since hashing the whole table would cost more than it saves.
        if (found := self._hits.get((who, id(harms)))) is None:
            decides, next_turn, turn_after = 0.0, 1.0, 1.0
            for chance, harm in harms:
                effect = self.of_harm(who, harm)
                decides += chance * effect.decides
                next_turn -= chance * (1 - (1 - effect.decides) * effect.next_turn)
                turn_after -= chance * (1 - (1 - effect.decides) * effect.turn_after)
            found = self._hits[who, id(harms)] = harms, Effect(decides, next_turn, turn_after)
        return found[1]

    def of_landings(self, who: int, landings: Iterable[Landing], weight: float = 1.0) -> Effect:
        """Hits in one turn, which together can't do more than fell their victim."""
        most = max(self.of_harm(who, Harm(down=True)).decides, _TINY)
        left = next_turn = turn_after = 1.0
        for chance, harms in landings:
            hit, chance = self._of_hit(who, harms), chance * weight
            doubt = max(1 - chance * hit.decides, _TINY)
            left *= max(0.0, 1 - chance * hit.decides / most)
            next_turn *= (1 - chance * (1 - hit.next_turn)) / doubt
            turn_after *= (1 - chance * (1 - hit.turn_after)) / doubt
        return Effect(most * (1 - left), next_turn, turn_after)

    def of_spending(self, who: int, fp: int = 0, wp: int = 0) -> float:
        """The share of the spender's chance that it costs."""
        if not fp and not wp:
            return 0.0
        me = self.scales.world.fighters[who]
        return self.share(me, self.scales.with_changed(changed(me, fp=me.fp - fp, wp=me.wp - wp)))
