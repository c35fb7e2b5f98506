title: A Blade in Each Hand
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 13
    HT: 12
    weapons:
      - {name: sword, skill: 16, damage: 1d+1 cut, swung: true}
      - {name: knife, skill: 16, damage: 1d-1 imp, reach: [C, 1], second: true}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 13
    DX: 12
    HT: 11
    weapon: {name: club, skill: 14, damage: 1d+1 cr, swung: true}
scenes:
  his pair:
    fighters:
      Maren: {weapons: [{name: sword, skill: 16, damage: 1d+1 cut, swung: true}]}
      Hask:
        basic_speed: 7
        weapons:
          - {name: club, skill: 16, damage: 1d+1 cr, swung: true}
          - {name: short club, skill: 16, damage: 1d cr, swung: true, second: true}
  one sword:
    fighters:
      Maren: {weapons: [{name: sword, skill: 16, damage: 1d+1 cut, swung: true}]}
script:
  he stops one:
    Maren: {dice: {attack: [1 under, 1 under], damage: 3}}
    Hask: {defense: dodge, dice: {defense: [1 under, 3 over]}}
  his pair:
    Maren: {dice: {defense: [2 under, 0 under]}}
    Hask: {maneuver: attack maren both hands, dice: {attack: [2 under, 1 under], damage: 2}}
