title: The Stockyard
listed: false
map: |
  . . . . . . . .
   . . . . . . . .
  . . . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: &pistol {name: pistol, kind: gun, skill: 15, damage: 2d pi, acc: 2}
  - {name: Pell, side: you, at: [2, 1], ST: 11}
  - {name: Rook, side: gang, at: [6, 1], ST: 12, DX: 12, HT: 11, weapon: *pistol}
scenes:
  wall:
    map: |
      . . + . . + . .
       . . + . . + . .
      . . + . . + . .
    fighters:
      Maren: {posture: kneeling}
      Pell: {absent: true, at: [0, 0]}
script:
  past pell:
    Maren: {dice: {attack: [3+4+4, 2+3+3], damage: 1+2}}
    Pell: {defense: take it}
    Rook: {defense: dodge, dice: {defense: 4+5+5}}
  he ducks:
    Maren: {dice: {attack: 1 under}}
    Rook: {defense: dodge, dice: {defense: 0 under}}
