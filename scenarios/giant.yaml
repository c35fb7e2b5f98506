title: The Giant of Harrow Hill
summary: Four of you, one of him, and a very big maul.
intro:
  - Ulgor wears three ox hides under a coat of barn hinges, and his maul is most of an oak. But he can face only one way at a time. Let your friends draw his eye, then 'move behind ulgor' and strike.
  - if: has size.target
    text: At least he's hard to miss. His size adds to every roll to hit him.
  - if: has attack.chinks
    text: His armor is thick. 'attack chinks' divides it by {damage.chinks}, at {+attack.chinks} to hit, and 'attack leg' goes below the hinges.
  - if: has weapon.unbalanced.recover
    text: After a long swing he has to haul the maul back up. That's your moment.
goal: Bring the giant down.
debrief:
  - if: won
    text: They feel the thud in the village, and somebody starts ringing the bell.
  - unless: won
    text: Ulgor goes back to his supper. The village will have to find four more.
  - One blow of his can finish anyone, but he gets one maneuver to your four. Whoever he faces should defend, and whoever is behind him should swing hard.
  - if: has damage.toughness
    text: Armor wasn't all that you had to beat. His Toughness came off every wound, so scratches did nothing at all.
map: |
  . . . . . . . . . . .
   . . . . . . . . , , .
  . . . . . . . . . . .
   . . . . . . . . . . .
  . . . . . . . . . . .
   . , , . . . . . . . .
  . . . . . . . . . . .
fighters:
  - name: Jack
    side: you
    at: [2, 3]
    tactic: skirmisher
    ST: 13
    DX: 13
    HT: 12
    skills: {acrobatics: 13}
    weapons:
      - {name: spear, skill: 14, damage: 1d+3 imp, reach: 1-2*}
      - &punch {name: punch, kind: unarmed, damage: 1d-1 cr}
    armor: &leather [{name: leather jerkin, DR: 2, EP: 1, covers: [torso, groin]}]
    wildcards: {Giant-killer!: 2}
    aspects: [The bigger they are]
  - name: Bess
    side: you
    at: [2, 1]
    tactic: skirmisher
    ST: 13
    DX: 11
    HT: 12
    weapons:
      - {name: axe, skill: 13, damage: 2d+1 cut, swung: true, unbalanced: true}
      - *punch
    armor: *leather
  - name: Col
    side: you
    at: [3, 4]
    ST: 13
    DX: 11
    HT: 12
    weapons:
      - {name: mace, skill: 13, damage: 2d+1 cr, swung: true, unbalanced: true}
      - *punch
    shield: {skill: 13, bonus: 2}
    armor: *leather
  - name: Hob
    side: you
    at: [1, 4]
    tactic: skirmisher
    ST: 13
    DX: 11
    HT: 11
    weapons:
      - {name: pitchfork, skill: 12, damage: 1d+2 imp, reach: [1, 2]}
      - *punch
  - name: Ulgor
    side: giant
    at: [8, 3]
    ST: 22
    HP: 37
    SM: 2
    reach_counts_size: true
    DX: 10
    IQ: 8
    HT: 14
    basic_speed: 5.25
    toughness: 1
    traits: [high pain threshold]
    weapons:
      - {name: maul, skill: 18, damage: 3d+3 cr, reach: [1, 2, 3], swung: true, unbalanced: true}
      - {name: punch, kind: unarmed, skill: 11, damage: 2d-1 cr, reach: [C, 1]}
    armor:
      - {name: ox hides, DR: 2, EP: 2}
      - {name: coat of hinges, DR: 4, covers: [torso, groin]}
