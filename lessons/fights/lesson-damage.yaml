title: Three on the Stair
listed: false
map: |
  # # # # # #
   . . . . . .
  # # # # # #
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 11
    DX: 13
    HT: 12
    weapons:
      - {name: sword edge, skill: 14, damage: 1d+2 cut, swung: true}
      - {name: sword point, mode_of: sword edge, skill: 14, damage: 1d+1 imp}
  - name: Grusk
    side: deserters
    at: [3, 1]
    ST: 13
    HT: 12
    weapon: {name: club, skill: 12, damage: 1d+2 cr, swung: true}
    armor: {name: studded coat, DR: 3}
  - name: Orm
    side: deserters
    at: [3, 1]
    absent: true
    ST: 13
    HT: 12
    weapon: {name: mace, skill: 12, damage: 1d+3 cr, swung: true}
    armor: {name: steel cuirass, DR: 5}
  - name: Tam
    side: deserters
    at: [3, 1]
    absent: true
    tactic: reckless
    ST: 16
    HT: 12
    current_HP: 4
    weapon: {name: club, skill: 12, damage: 2d cr, swung: true}
scenes:
  heavy armor:
    fighters: {Grusk: {absent: true}, Orm: {absent: false}}
  bare skin:
    fighters: {Grusk: {absent: true}, Tam: {absent: false}}
  the stair:
    fighters: {Grusk: {HP: 19}}
script:
  first cut:
    Maren: {dice: {attack: 3+4+3, damage: 5}}
    Grusk: {defense: parry, dice: {defense: 5+4+3}}
  heavy armor:
    Maren: {dice: {attack: 2+4+5, damage: 4}}
    Orm: {defense: parry, dice: {defense: 6+2+5}}
  bare skin:
    Maren: {dice: {attack: 1+4+4, damage: 3}}
    Tam: {defense: parry, dice: {defense: 4+4+3, consciousness: 3+3+4}}
  at zero:
    Tam: {dice: {consciousness: 5+6+3}}
  a clean cut:
    Maren: {dice: {attack: 3 under, damage: 5}}
    Grusk: {defense: parry, dice: {defense: 3 over}}
