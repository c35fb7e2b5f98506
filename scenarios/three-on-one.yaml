title: Three on One
summary: You're the best blade here. There are three of them.
intro:
  - The count has sent three men to return your poem. You could beat any one of them before breakfast, but they don't intend to take turns. There is a narrow passage to the west; 'move west 2' puts walls at your shoulders.
  - Your rapier reaches two yards. Try 'attack then step away', and watch for the one who circles behind you.
  - if: has defense.declared
    text: Against several foes you name your defense before the attacker rolls, and it is spent even if he misses.
goal: Beat all three.
debrief:
  - if: won
    text: Three critics answered, and the poem still scans.
  - unless: won
    text: The count's critics have had the last word.
  - Three foes get three attacks to your one, and you can't defend against the one behind you. The cure is ground where only one can reach you at a time.
  - if: has defense.parry.once
    text: You had one parry a turn to share among them. After that it was all dodging.
  - if: has defense.dodge.repeat
    text: Each dodge put the next at another {+defense.dodge.repeat}, which is how a crowd drags down a better fighter.
  - if: has defense.parry.repeat.fencing
    text: A fencing weapon is made for this. Each extra parry is at {+defense.parry.repeat.fencing} in place of {+defense.parry.repeat}, and a retreat gives it {+defense.retreat.fencing}.
map: |
  # # # # # # # # # # #
   # # # . . . . . . . #
  # # # # . . . . . . .
   . . . . . . . . . . .
  # # # # . . . . . . .
   # # # . . . . . . . #
  # # # # # # # # # # #
fighters:
  - name: Lucan
    side: you
    at: [4, 3]
    ST: 13
    DX: 14
    HT: 12
    traits: [combat reflexes]
    skills: {acrobatics: 14}
    weapons:
      - {name: rapier, skill: 16, damage: 1d+2 imp, reach: [1, 2], fencing: true}
      - {name: punch, kind: unarmed, skill: 14, damage: 1d-2 cr}
    armor: [{name: buff coat, DR: 2, EP: 1, covers: [torso, arm, groin]}]
    wildcards: {Swashbuckler!: 0}
    aspects: [Loves an audience]
  - name: Bruno
    side: bravos
    at: [9, 3]
    ST: 13
    DX: 11
    HT: 12
    weapons:
      - {name: cudgel, skill: 15, damage: 2d-1 cr, swung: true}
      - &punch {name: punch, kind: unarmed, damage: 1d-2 cr}
  - name: Gaspar
    side: bravos
    at: [9, 2]
    tactic: reckless
    ST: 12
    HT: 12
    DX: 11
    weapons:
      - {name: shortsword, skill: 14, damage: 1d+2 cut, swung: true}
      - *punch
  - name: Pico
    side: bravos
    at: [9, 4]
    tactic: skirmisher
    ST: 11
    DX: 11
    weapons:
      - {name: knife, skill: 14, damage: 1d+1 cut, reach: [C, 1], parry: -1, swung: true}
      - *punch
