"""Rolling again, for those who have Luck."""

from collections.abc import Sequence

from tutor.engine.asking import Answer, Need, Play
from tutor.engine.core.dice import Result, Test, judge
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import RollName, Trait
from tutor.engine.state.events import Rolled
from tutor.engine.state.fighter import Fighter

RULE = "trait.luck"
SAVING = (RollName.DEFENSE, RollName.BACKUP, RollName.STUN, RollName.CONSCIOUSNESS, RollName.DEATH)
ROLLS = (RollName.ATTACK, *SAVING)


class LuckNeed(Need[bool | None], frozen=True):
    """Whether to use it on a roll that has just failed."""

    test: Test

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, bool | None):
            raise Refused("turn.declare:defense")

    def options(self) -> Sequence[bool]:
        return [False, True]


def is_left(rules: Rulebook, me: Fighter) -> bool:
    return me.has(Trait.LUCK) and rules.has(RULE) and not me.marked(RULE)


def second_chance(play: Play, test: Test, result: Result) -> Result:
    who = test.who
    if result.succeeded or test.name not in ROLLS or not is_left(play.rules, play[who]):
        return result
    if not play.ask(LuckNeed(play.rules, play.world.seen_by(who), who, test)):
        return result
    play.mark(who, RULE)
    rolls = [play.dice(who, RollName.LUCK, 3, test) for _ in range(play.rules.number(RULE))]
    play.note(who, RULE, rolls=" and ".join(str(roll.total) for roll in rolls))
    best = judge(play.rules, test, min(result.roll, *rolls, key=lambda roll: roll.total))
    play.emit(Rolled(test, best))
    return best
