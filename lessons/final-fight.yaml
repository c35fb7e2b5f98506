id: final-fight
order: 300
title: Hold the mill
scenario: lesson-final-fight
hints: false
coach: false
if_over: recap
terms: [margin]
ask:
  maneuver:
    intended: [all-out defense increased parry, attack]
  defense:
    intended: parry
steps:
  the fight:
    say:
      - No script this time, no coach and no hints. The dice fall as they fall, and every legal choice is on the menu.
      - Three raiders want the miller's grain, and you and Tam stand just inside the gate. Ox has an axe and no patience. Weasel likes to get around behind people. Varga, their chief, knows what a saber is for.
      - "Beat them within twelve rounds. On the map, # is a wall, a comma is mud and ~ is the millstream. Type sheet and a name to size someone up."
    rounds: 12
    brief: true
    next: recap

  recap:
    say:
      - if: won
        text: The yard goes quiet, and the miller crawls out from under the sacks. The grain is safe.
      - if: won
        unless: [is Maren ok, is Maren stunned]
        text: Tam had to finish it without you. That is what friends are for.
      - if: over
        unless: won
        text: The raiders get the grain. Two against three is a thin margin, and one roll can tip it. Play it again for fresh dice, and see what the gate can do for you.
      - unless: over
        text: Twelve seconds, and nobody has won. A horn sounds on the road, and the raiders think better of it. Next time, try going for whoever Tam is fighting.
      - "For your game: pick your ground, gang up, and keep your best defense for the worst blow. Punish anyone who goes all out. Judge your choices by their odds, not by how the dice fell. For more practice, run gurps-tutor fight."
    next: end
