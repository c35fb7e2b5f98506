title: The Granary
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 14, damage: 1d+1 cr}
  - {name: Rat, side: granary, at: [2, 1], SM: -4, ST: 4, DX: 12}
  - name: Giant
    side: granary
    at: [3, 1]
    absent: true
    SM: 2
    ST: 24
    weapon: {name: club, skill: 12, damage: 2d cr, reach: 1}
scenes:
  giant:
    opener: Giant
    fighters:
      Rat: {absent: true}
      Giant: {absent: false, basic_speed: 6.25}
script:
  swat:
    Maren: {dice: {attack: 3+4+5, damage: 1}}
    Rat: {defense: dodge, dice: {defense: 0 under}}
  clubbed:
    Maren: {dice: {attack: 4+5+6, defense: 2+2+3, damage: 3}}
    Giant: {maneuver: attack maren, defense: dodge, dice: {attack: 3+3+4, defense: 4+5+6, damage: 1+2}}
