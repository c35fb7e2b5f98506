title: Back to the Wall
listed: false
map: |
  # # . . . .
   # # . . . .
  # # . . . .
   # # . . . .
  # # . . . .
opener: Pip
fighters:
  - name: Maren
    side: you
    at: [2, 2]
    facing: east
    ST: 12
    DX: 11
    HT: 11
    weapon: {name: broadsword, skill: 16, damage: 1d+3 cut, swung: true}
    armor: {name: leather coat, DR: 2}
  - name: Pip
    side: thugs
    at: [2, 1]
    ST: 8
    basic_speed: 6.5
    weapon: {name: broom handle, skill: 12, damage: 1d-3 cr, swung: true}
  - name: Nan
    side: thugs
    at: [3, 2]
    basic_speed: 6.25
    absent: true
    weapon: {name: cudgel, skill: 12, damage: 1d+1 cr, swung: true}
  - name: Gorm
    side: thugs
    at: [2, 3]
    ST: 15
    basic_speed: 6
    weapon: {name: sledgehammer, skill: 13, damage: 2d+2 cr, swung: true}
scenes:
  three of them:
    fighters:
      Maren: {shield: {name: pot lid, skill: 12, bonus: 1}}
      Nan: {absent: false}
script:
  the broom:
    Pip: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 4}}
    Maren: {dice: {defense: 4+4+2}}
  the hammer:
    Gorm: {maneuver: attack maren, dice: {attack: 2+5+4, damage: 2+4}}
    Maren: {dice: {defense: 5+2+3}}
  a wild broom:
    Pip: {maneuver: attack maren, dice: {attack: 5+6+4}}
  the cudgel:
    Nan: {maneuver: attack maren, dice: {attack: 1+4+4, damage: 3}}
    Maren: {dice: {defense: 2+3+4}}
  the hammer again:
    Gorm: {maneuver: attack maren, dice: {attack: 6+1+3, damage: 1+4}}
    Maren: {dice: {defense: 4+4+3}}
