title: The Causeway
listed: false
map: |
  . . . . . . . . . . . . .
   . . . . . . . . . . . . .
  . . . . . . . . . . . . .
opener: Sable
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    basic_move: 7
    weapon: {name: sword, skill: 13, damage: 1d+2 cut, swung: true}
    shield: {skill: 16, bonus: 1}
    armor: {name: leather, DR: 2}
  - name: Sable
    side: bandit
    at: [12, 1]
    DX: 13
    HT: 12
    weapon: {name: bow, kind: bow, skill: 15, damage: 1d imp, acc: 2, bulk: -7, reload: 2}
scenes:
  pistol:
    fighters:
      Sable: {weapon: {name: pistol, kind: gun, skill: 15, damage: 1d+1 pi, acc: 1, bulk: -3, shots: 2}}
  in the open:
    fighters:
      Sable: {weapon: {name: pistol, kind: gun, skill: 15, damage: 1d+1 pi, acc: 1, bulk: -3, shots: 2}}
  caught flat:
    fighters:
      Maren: {posture: prone}
      Sable: {at: [3, 1], weapon: {name: cudgel, skill: 13, damage: 1d+2 cr, swung: true}}
script:
  arrow:
    Sable: {maneuver: shoot maren, dice: {attack: 3+3+4, damage: 4}}
    Maren: {dice: {defense: 3+4+4}}
  bullet:
    Sable: {maneuver: shoot maren, dice: {attack: 3+3+4, damage: 4}}
    Maren: {dice: {defense: 2+4+4}}
  a breath:
    Sable: {maneuver: do nothing}
  second barrel:
    Sable: {maneuver: shoot maren, dice: {attack: 3+3+4, damage: 4}}
    Maren: {dice: {defense: 4+5+5}}
  cudgel:
    Sable: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 3}}
    Maren: {dice: {defense: 3+4+4}}
