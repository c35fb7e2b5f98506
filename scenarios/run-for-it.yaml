title: Run for It
summary: A fight that you win by being somewhere else.
intro:
  - You have the duke's letters in your shirt, and his guards have found you in the courtyard. They wear steel, and you have a fruit knife. Any way off the map is a win, but the near gate is watched and the far one is a long run.
  - Look at the map first. 'move flee' takes the shortest way, which may not be the wisest. You can steer, as in 'move east 1 southeast 2', and 'all-out defense dodge flee' is slower but keeps your guard up.
goal: Get off the map alive.
escape: true
debrief:
  - if: won
    text: By morning the letters are across the river, and so are you.
  - unless: won
    text: The duke gets his letters back, only slightly stained.
  - If you can't win, run, and plan the run as you would a fight. Draw the guards one way and go the other, and remember that you can't defend against a blow from behind.
  - A guard who uses Move and Attack swings at {+attack.moving}, and never at better than {attack.moving.cap}. One who waits for you, or goes all out, has no such trouble.
map: |
  # # # # # # # # # # # # # #
   # . . . . . . # . . . . . #
  # . . . # # . . . . # # . #
   # . . . # . . . . . # . . .
  # . . . # . . # # . . . # #
   # . . . . . . # . . . . # #
  # . # # . . . . . . # # # #
   # . . . . # # # . # # # # #
  # # # # # # # # # . # # # #
fighters:
  - name: Finch
    side: you
    at: [1, 1]
    tactic: fleeing
    DX: 13
    HT: 11
    basic_move: 5
    skills: {acrobatics: 13}
    weapons:
      - {name: knife, skill: 12, damage: 1d-2 cut, reach: [C, 1], parry: -1, swung: true}
      - {name: punch, kind: unarmed, damage: 1d-3 cr}
    wildcards: {Thief!: 0}
    aspects: [Slippery as an eel]
  - name: Sergeant
    side: guards
    at: [8, 7]
    ST: 13
    DX: 12
    HT: 12
    basic_speed: 5.75
    encumbrance: 1
    weapons:
      - {name: broadsword, skill: 15, damage: 2d cut, swung: true}
      - &punch {name: punch, kind: unarmed, damage: 1d-1 cr}
    shield: {skill: 13, bonus: 2}
    armor: &steel [{name: steel corselet, DR: 6, EP: 1, covers: [torso, groin]}, {name: pot helm, DR: 4, covers: [skull]}]
  - name: Wat
    side: guards
    at: [1, 7]
    tactic: reckless
    ST: 12
    DX: 11
    HT: 11
    encumbrance: 1
    weapons: &arms
      - {name: spear, skill: 13, damage: 1d+2 imp, reach: [1, 2]}
      - *punch
    armor: *steel
  - name: Osric
    side: guards
    at: [11, 5]
    ST: 12
    DX: 11
    HT: 11
    encumbrance: 1
    weapons: *arms
    armor: *steel
