# The fight that a lesson plays. It is a scenario with a script.
format: 1
title: The yard
listed: false   # Keeps it off the menu of free fights.
map: |
  . . . . .
   . . . . .
  . . . . .
opener: Guard
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    HP: 12
    weapon: {name: sword, skill: 14, damage: 1d+1 cut, swung: true}
  - name: Guard
    side: foe
    at: [2, 1]
    basic_speed: 6
    weapon: {name: club, skill: 12, damage: 1d cr, swung: true}

# Each beat gives fighters' choices, in a player's words, and dice by the name of the roll.
# Whatever it leaves out falls to the fighter's tactic and to chance.
script:
  he swings:
    Guard:
      maneuver: attack
      dice: {attack: 9, damage: 3}
    Maren:
      dice: {defense: 10}
