id: final-fight
order: 300
title: Hold the mill
scenario: lesson-final-fight
terms: [margin]
hints: false
coach: false
if_over: recap
ask:
  maneuver:
    intended: attack
  defense:
    intended: parry
steps:
  the fight:
    scene: the gate
    say:
      - No script, no coach and no hints. Two raiders want the miller's grain, and you and Tam hold the gate. Tam has only a pitchfork. Ox has a huge axe and no patience, and Weasel likes to get behind people.
      - "Beat them within eight rounds. On the map, # is a wall, a comma is mud and ~ is the millstream."
    rounds: 8
    brief: true
    next: recap

  recap:
    say:
      - if: won
        text: The miller crawls out from under the sacks. The grain is safe.
      - if: won
        unless: [is Maren ok, is Maren stunned]
        text: Tam had to finish it without you. That is what friends are for.
      - if: over
        unless: won
        text: The raiders get the grain. Play again for fresh dice.
      - unless: over
        text: A horn sounds on the road, and the raiders think better of it. Next time, try going for whoever Tam is fighting.
      - "For your game: judge a choice by its odds, not by the margin (how far under or over the dice fell). For more, run gurps-tutor fight."
    next: end
