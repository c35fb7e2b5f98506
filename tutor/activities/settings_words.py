"""What each choice of a setting means."""

from tutor.coach.stakes import Opponents
from tutor.fights.referee import Dice
from tutor.storage.settings import Detail

DICE = {
    Dice.TUTOR.value: "the tutor rolls everything",
    Dice.MINE.value: "I roll real dice for my own fighter",
    Dice.ALL.value: "I roll real dice for everyone",
}
OPPONENTS = {
    Opponents.EASY.value: "easy: they walk up and swing, and never retreat",
    Opponents.USUAL.value: "usual: each plays as the fight has them",
    Opponents.EXPERT.value: "expert: they play as the coach would",
}
DETAIL = {
    Detail.BRIEF: "brief, with your own sums whole and other people's in a line",
    Detail.FULL: "full, with everyone's sums whole",
}
CRITICAL_TABLES = {
    "no": "apply the commonest result of a critical",
    "yes": "I have the Basic Set: ask me what the row says",
}
