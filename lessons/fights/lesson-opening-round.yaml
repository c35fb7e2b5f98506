title: The Card Table
listed: false
map: |
  # # # # # #
   . . . . . .
  # # # # # #
opener: Hask
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 13
    HT: 12
    weapons:
      - {name: tankard, skill: 8, damage: 1d-1 cr, swung: true}
      - &sword {name: sword, skill: 16, damage: 1d+2 cut, swung: true}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 13
    DX: 11
    HT: 11
    weapon: {name: iron bar, skill: 13, damage: 1d+2 cr, swung: true}
scenes:
  you start:
    opener: Maren
    fighters:
      Maren: {weapon: *sword}
      Hask: {DX: 14, HT: 13}
script:
  he starts:
    Hask: {maneuver: attack, dice: {attack: 3+3+4, damage: 2}}
    Maren: {dice: {defense: 5+2+4}}
  your turn:
    Maren: {dice: {attack: 4+3+4, damage: 4}}
    Hask: {defense: parry, dice: {defense: 6+2+4}}
  you start:
    Maren: {dice: {attack: 2+5+3}}
    Hask: {maneuver: all-out defense increased dodge stay, defense: dodge, dice: {defense: 4+3+4}}
