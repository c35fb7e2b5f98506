title: The Causeway
listed: false
map: |
  # # # # # # # # # #
   . . . . . . . . . .
  # # # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 11
    DX: 13
    HT: 12
    weapon: {name: spear, skill: 14, damage: 1d+1 imp, reach: 1-2}
  - name: Gorm
    side: raiders
    at: [4, 1]
    ST: 12
    DX: 11
    HT: 11
    weapon: {name: axe, skill: 13, damage: 1d+1 cut, swung: true}
scenes:
  the charge:
    fighters:
      Gorm: {at: [8, 1]}
script:
  two yards:
    Maren: {dice: {attack: 3+4+3}}
    Gorm: {defense: dodge, dice: {defense: 2+1+4}}
  he runs:
    Gorm: {maneuver: move and attack, dice: {attack: 4+4+3}}
  he steps:
    Gorm: {maneuver: attack, dice: {attack: 4+4+3, damage: 2}}
    Maren: {dice: {defense: 5+3+4}}
  the charge:
    Maren: {dice: {attack: 5+2+4, damage: 2, defense: 4+3+3}}
    Gorm:
      maneuver: move and attack
      defense: dodge
      dice: {defense: 6+2+4, stun: 5+4+4, attack: 2+2+4, damage: 2}
