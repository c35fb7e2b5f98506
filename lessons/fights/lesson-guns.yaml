title: The Rail Yard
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
    DX: 12
    HT: 12
    weapon: &smg {name: submachine gun, kind: gun, skill: 14, damage: 2d+1 pi, acc: 3, bulk: -4, rof: 9, recoil: 2, shots: 30, reload: 3}
    armor: &vest {name: body armor, DR: 6}
  - {name: Rook, side: gang, at: [11, 1], ST: 12, DX: 12, HT: 11, weapon: *smg, armor: *vest}
scenes:
  incoming:
    opener: Rook
    fighters:
      Rook: {basic_speed: 6.25}
  spray:
  prone:
    fighters:
      Maren: {posture: prone}
  too close:
    fighters:
      Rook: {at: [1, 1], facing: west}
script:
  burst:
    Maren: {dice: {attack: 2+3+3, damage: [3+3, 3+4, 2+4], location: [3+3+4, 3+3+4]}}
    Rook: {maneuver: do nothing, defense: dodge, dice: {defense: 4+4+5}}
  incoming:
    Rook: {maneuver: shoot maren 9 shots, dice: {attack: 2+3+3, damage: [3+3, 3+4, 2+4]}}
    Maren: {dice: {defense: 2+2+3}}
  single:
    Maren: {dice: {attack: 4+4+6, damage: 3+4}}
    Rook: {maneuver: do nothing, defense: dodge, dice: {defense: 4+4+5}}
  two hits:
    Maren: {dice: {attack: 3 under, damage: [3+3, 3+4]}}
    Rook: {maneuver: do nothing, defense: dodge, dice: {defense: 4+4+5}}
  duck:
    Rook: {maneuver: shoot maren 9 shots, dice: {attack: 2+3+3, damage: [3+3, 3+4, 2+4]}}
    Maren: {dice: {defense: 1 under}}
  sprayed:
    Maren: {dice: {attack: 0 under, damage: 3+3, location: 3+3+4}}
    Rook: {maneuver: do nothing, defense: dodge, dice: {defense: 4+4+5}}
  he ducks:
    Maren: {dice: {attack: 1 under}}
    Rook: {maneuver: do nothing, defense: dodge, dice: {defense: 0 under}}
