title: A Knife in the Crowd
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    facing: east
    ST: 12
    DX: 12
    HT: 12
    weapons:
      - {name: sword, skill: 15, damage: 1d+1 cut, swung: true}
      - {name: knife, skill: 13, damage: 1d-1 imp, reach: C}
    shield: {skill: 14, bonus: 2}
  - name: Hask
    side: thug
    at: [2, 1]
    facing: west
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: knife, skill: 13, damage: 1d-1 imp, reach: [C, 1]}
scenes:
  on your right:
    fighters:
      Hask: {at: [2, 2], facing: northeast}
script:
  he stabs:
    Maren: {dice: {defense: 1 under}}
    Hask: {maneuver: attack maren in place, dice: {attack: 3+3+4, damage: 2}}
  you draw:
    Maren: {dice: {handling: 1 under, attack: 2 under}}
    Hask: {defense: dodge, dice: {defense: 1 under}}
