title: Ten Measly Goblins
summary: None of them is a threat. All of them are.
intro:
  - '"Only goblins," said Durgan, and then the rest came around the corner. There are ten of them and three of you. Hold the mouth of the tunnel, shoulder to shoulder, and don''t let them get behind you.'
  - Pick a target by number, as in 'attack 3'. 'wait' makes them come to you, and 'all-out attack double' is as tempting as it is dangerous.
goal: Kill or scatter all ten.
debrief:
  - if: won
    text: The cave goes quiet. Durgan has stopped saying "only."
  - unless: won
    text: The goblins will be telling this one for years.
  - Ten poor attacks a second can beat three good ones, if all ten can reach you. In the tunnel most of them have to stand in line.
  - if: [has defense.dodge.repeat, has defense.block.once, reads defense.parry.once parry and block]
    text: You get one parry and one block a turn, and every dodge puts the next at another {+defense.dodge.repeat}. The fourth goblin has a far easier job than the first.
map: |
  # # # # # # # # # # # #
   # # # # . . . . . . . #
  # # # # . . . . . . . .
   . . . . . . . . . . . .
  . . . . . . . . . . . .
   # # # # . . . . . . . .
  # # # # # . . . . . . #
   # # # # # # # # # # # #
fighters:
  - name: Aldith
    side: you
    at: [3, 3]
    ST: 13
    DX: 12
    HT: 12
    traits: [combat reflexes]
    weapons:
      - {name: broadsword, skill: 15, damage: 2d cut, swung: true}
      - &punch {name: punch, kind: unarmed, damage: 1d-1 cr}
    shield: {skill: 14, bonus: 2}
    armor: &mail [{name: old mail, DR: 2, EP: 2, covers: [torso, arm, groin]}]
    wildcards: {Knight!: 2}
    aspects: [Holds the line]
  - name: Durgan
    side: you
    at: [3, 4]
    ST: 13
    DX: 11
    HT: 13
    traits: [high pain threshold]
    weapons:
      - {name: axe, skill: 14, damage: 2d+1 cut, swung: true, unbalanced: true}
      - *punch
    shield: {skill: 13, bonus: 2}
    armor: *mail
  - name: Wynn
    side: you
    at: [2, 3]
    ST: 13
    DX: 12
    HT: 11
    weapons:
      - {name: spear, skill: 14, damage: 1d+3 imp, reach: [1, 2]}
      - *punch
    armor: [{name: leather jacket, DR: 2, EP: 1, covers: [torso, arm, groin]}]
  - &goblin
    name: Goblin 1
    side: goblins
    at: [8, 3]
    tactic: reckless
    ST: 10
    DX: 12
    IQ: 8
    HT: 10
    weapons:
      - {name: cleaver, skill: 13, damage: 1d+1 cut, swung: true}
      - {name: punch, kind: unarmed, damage: 1d-2 cr}
  - {<<: *goblin, name: Goblin 2, at: [8, 4]}
  - {<<: *goblin, name: Goblin 3, at: [9, 2], tactic: skirmisher}
  - {<<: *goblin, name: Goblin 4, at: [8, 5], tactic: skirmisher}
  - {<<: *goblin, name: Goblin 5, at: [9, 3]}
  - {<<: *goblin, name: Goblin 6, at: [10, 4]}
  - {<<: *goblin, name: Goblin 7, at: [10, 1], tactic: skirmisher}
  - {<<: *goblin, name: Goblin 8, at: [10, 6], tactic: skirmisher}
  - {<<: *goblin, name: Goblin 9, at: [11, 2]}
  - {<<: *goblin, name: Goblin 10, at: [10, 5]}
