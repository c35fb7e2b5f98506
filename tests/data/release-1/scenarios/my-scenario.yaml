# A fight, for 'gurps-tutor fight FILE'. 'gurps-tutor validate FILE' finds any mistakes.
format: 1
title: The Ford
summary: Two bandits hold the crossing.
intro: The only ford for miles, and two bandits who know it.
goal: Clear the way.
debrief:
  - if: won
    text: The road is open.
  # A rule's id between braces becomes its figure under the table's rules.
  - Whoever stands in the water attacks at {attack.footing.wading}.

# A mark is a hex, one yard across: . firm  , bad footing  ~ shallow  = deep  # wall
# An edge without a wall is a way out.
map: |
  . . . . ~ = . . .
   . . . . ~ . . . .
  . . . . ~ . . . .
   . . . . ~ = . . .
darkness: 0

# The player runs the first. 'at' is [column, row], counted from 0.
fighters:
  - name: Maren
    side: you
    at: [1, 2]
    # To use a character's file, put 'sheet: maren.gcs' in place of the figures below.
    DX: 12
    HT: 12
    HP: 12
    weapon: {name: broadsword, skill: 15, damage: 1d+3 cut, swung: true}
    shield: {skill: 13, bonus: 2}
    armor: [{name: mail, DR: 3}]

  # Tactics: reckless, cautious, skirmisher, expert, fleeing, busy.
  - &bandit
    name: Bandit 1
    side: bandits
    at: [7, 1]
    tactic: reckless
    weapon: {name: club, skill: 11, damage: 1d+1 cr, swung: true}

  # '<<' copies the fighter marked with & above.
  - {<<: *bandit, name: Bandit 2, at: [7, 2], tactic: cautious}
