title: The Mill Yard
listed: false
goal: Drive off the raiders.
map: |
  # # # # # . . . . . . .
   # . . . # . . . , , . .
  # . . . . . . . . , . .
   # . . . . . . . . . . .
  # . . . # . . . . . . .
   # # # # # . . , , ~ ~ ~
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [3, 2]
    ST: 13
    DX: 13
    HT: 12
    skills: {acrobatics: 12}
    weapons:
      - {name: broadsword, skill: 15, damage: 1d+3 cut, swung: true}
      - &knife {name: knife, skill: 12, damage: 1d imp, reach: [C, 1], parry: -1}
    shield: {name: small shield, skill: 13, bonus: 1}
    armor: &leather [{name: leather coat, DR: 2, EP: 1, covers: [torso, arm, groin]}]
    wildcards: {Guard!: 2}
    aspects: [Looks after her own]
  - name: Tam
    side: you
    at: [3, 3]
    ST: 11
    DX: 12
    HT: 11
    weapons:
      - {name: spear, skill: 13, damage: 1d+2 imp, reach: [1, 2]}
      - *knife
    armor: *leather
  - name: Varga
    side: raiders
    at: [11, 2]
    ST: 12
    DX: 12
    HT: 12
    weapons:
      - {name: saber, skill: 14, damage: 1d+2 cut, swung: true}
      - *knife
    armor: *leather
  - name: Ox
    side: raiders
    at: [8, 3]
    tactic: reckless
    ST: 14
    HT: 11
    weapons:
      - {name: axe, skill: 11, damage: 1d+3 cut, swung: true, unbalanced: true}
      - *knife
  - name: Weasel
    side: raiders
    at: [10, 4]
    tactic: skirmisher
    DX: 12
    weapons:
      - {name: cudgel, skill: 12, damage: 1d+1 cr, swung: true}
      - *knife
scenes:
  the gate:
    map: |
      # # # # . . .
       . . . . . . .
      . . . . . . ,
       # # # # . ~ ~
    fighters:
      Maren: {at: [3, 1]}
      Tam: {at: [3, 2], armor: [], weapon: {name: pitchfork, skill: 9, damage: 1d imp}}
      Ox:
        at: [6, 1]
        HP: 12
        HT: 10
        weapon: {name: axe, skill: 13, damage: 2d+2 cut, swung: true, unbalanced: true}
      Weasel: {at: [4, 2], weapon: {name: mace, skill: 10, damage: 2d+1 cr, swung: true}}
      Varga: {absent: true, at: [6, 0]}
