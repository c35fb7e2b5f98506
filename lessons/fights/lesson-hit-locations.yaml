title: Rolled Sleeves
listed: false
map: |
  # # # # # #
   . . . . . .
  # # # # # #
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: sword, skill: 14, damage: 1d+2 cut, swung: true}
  - name: Orm
    side: foes
    at: [3, 1]
    ST: 12
    HT: 12
    weapon: {name: mace, skill: 12, damage: 1d+3 cr, swung: true}
    armor:
      - {name: breastplate, DR: 5, covers: torso}
      - {name: steel cap, DR: 4, covers: skull}
  - name: Grusk
    side: foes
    at: [3, 1]
    absent: true
    ST: 12
    HT: 12
    weapon: {name: club, skill: 12, damage: 1d+2 cr, swung: true}
scenes:
  a novice:
    fighters:
      Maren: {weapon: {name: axe, skill: 10, damage: 1d+2 cut, swung: true}}
      Orm: {absent: true}
      Grusk: {absent: false}
  an expert:
    fighters:
      Maren: {weapon: {name: spear, skill: 16, damage: 1d+2 imp}}
      Orm: {absent: true}
      Grusk: {absent: false}
  a leather coat:
    fighters:
      Maren: {weapon: {name: spear, skill: 16, damage: 1d+2 imp}}
      Orm: {absent: true}
      Grusk: {absent: false, HP: 15, armor: {name: leather coat, DR: 2}}
script:
  bare arms:
    Maren: {dice: {attack: 3+4+4, damage: 4}}
    Orm: {defense: parry, dice: {defense: 5+4+3, stun: 2+4+4}}
  he yields:
    Orm: {maneuver: surrender}
  a novice:
    Maren: {dice: {attack: 5+2+3, damage: 2}}
    Grusk: {defense: parry, dice: {defense: 6+2+4, stun: 2+4+4}}
  an expert:
    Maren: {dice: {attack: 6+1+4, damage: 2}}
    Grusk: {defense: parry, dice: {defense: 3+5+5, stun: 4+4+4, consciousness: 6+5+3}}
  one thrust:
    Maren: {dice: {attack: 6+1+4, damage: 3}}
    Grusk: {defense: parry, dice: {defense: 3+5+5, stun: 1 over}}
