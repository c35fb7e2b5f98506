title: The Farmyard
listed: false
map: |
  . . . . . . . . . . . . .
   . . . . . . . . . . . . .
  . . . . . . . . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: shotgun, kind: gun, skill: 13, damage: 1d pi, acc: 3, pellets: 9, half_damage: 40, max_range: 120}
  - {name: Rook, side: gang, at: [11, 1], ST: 14, DX: 11, HT: 11, armor: {name: heavy coat, DR: 2}}
scenes:
  close:
    fighters:
      Rook: {at: [3, 1]}
script:
  peppered:
    Maren: {dice: {attack: 1 under, damage: [4, 2]}}
    Rook: {defense: dodge, dice: {defense: 4+5+5}}
  point blank:
    Maren: {dice: {attack: 1 under, damage: 2+3+4+5}}
    Rook: {defense: dodge, dice: {defense: 4+5+5}}
