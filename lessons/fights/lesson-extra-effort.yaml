title: The Fighting Pit
listed: false
map: |
  # # # # # #
   # . . . . #
  # # # # # #
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    Will: 11
    weapon: {name: cudgel, skill: 14, damage: 1d+2 cr, swung: true}
  - name: Brann
    side: pit
    at: [3, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: club, skill: 13, damage: 1d+1 cr, swung: true}
scenes:
  winded:
    fighters:
      Maren: {current_FP: 4}
      Brann: {DX: 11}
  empty:
    fighters:
      Maren: {current_FP: 0}
      Brann: {DX: 11}
script:
  feverish:
    Brann: {maneuver: attack, dice: {attack: 3+3+4, damage: 1}}
    Maren: {dice: {defense: 5+2+4}}
  mighty:
    Maren: {dice: {attack: 2+3+4, damage: 3}}
    Brann: {defense: parry, dice: {defense: 6+2+4, stun: 5+5+4}}
  winded:
    Maren: {dice: {attack: 4+3+4, defense: 2+2+4}}
    Brann: {maneuver: attack, defense: parry, dice: {defense: 3+2+2, attack: 5+1+4, damage: 2}}
  empty:
    Maren: {dice: {will: 3+4+3, attack: 2+5+3, damage: 4}}
    Brann: {defense: parry, dice: {defense: 6+3+4, stun: 6+4+4}}
  last gasp:
    Maren: {dice: {will: 3+4+3, attack: 2+5+3, damage: 2}}
    Brann: {defense: parry, dice: {defense: 6+3+4}}
