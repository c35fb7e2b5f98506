title: Across the Pit
listed: false
map: |
  # # # # # # # # # #
   # . . . . . . . . #
  # # # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [4, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: cudgel, skill: 15, damage: 1d+2 cr, swung: true}
  - name: Brann
    side: pit
    at: [7, 1]
    ST: 12
    DX: 11
    HT: 12
    weapon: {name: club, skill: 13, damage: 1d+1 cr, swung: true}
scenes:
  four yards:
    fighters:
      Maren: {at: [3, 1]}
  six yards:
    fighters:
      Maren: {at: [1, 1]}
script:
  reach him:
    Maren: {dice: {attack: 4+3+4, damage: 3}}
    Brann: {defense: parry, dice: {defense: 6+2+4}}
  the run:
    Maren: {dice: {attack: 4+3+4, defense: 5+2+3}}
    Brann: {maneuver: attack, dice: {attack: 3+3+4, damage: 2}}
  he parries:
    Maren: {dice: {attack: 2 under}}
    Brann: {defense: parry, dice: {defense: 1 under}}
  a light blow:
    Maren: {dice: {attack: 2 under, damage: 3}}
    Brann: {defense: parry, dice: {defense: 2 over}}
  the reply:
    Maren: {dice: {attack: 2 over, defense: 0 under parry rapid recover}}
    Brann: {maneuver: attack, dice: {attack: 3+3+4, damage: 1}}
