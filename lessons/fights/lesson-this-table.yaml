title: Old Habits
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Dask
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    basic_move: 5
    weapon: {name: staff, skill: 15, damage: 1d+2 cr, parry: 2, swung: true}
  - name: Dask
    side: rival
    at: [3, 1]
    ST: 13
    HT: 13
    basic_speed: 6.25
    weapon: {name: mace, skill: 13, damage: 1d+2 cr, swung: true}
scenes:
  the spear:
    opener: Maren
    fighters:
      Maren: {weapon: {name: spear, skill: 15, damage: 1d+2 imp}}
      Dask: {basic_speed: 5.5, armor: {name: leather coat, DR: 2}}
  in shock:
    fighters:
      Maren: {current_HP: 9, shock: 3}
  the rematch:
    opener: Maren
    fighters:
      Maren: {weapon: {name: spear, skill: 15, damage: 1d+2 imp}}
      Dask: {HP: 16, basic_speed: 5.5, armor: {name: leather coat, DR: 3}}
script:
  two blows:
    Dask: {maneuver: all-out attack double, dice: {attack: [3+3+4, 2+4+5], damage: [1, 1]}}
    Maren: {dice: {defense: [2+3+3, 1+3+4]}}
  one blow:
    Dask: {maneuver: attack, dice: {attack: 3+3+4, damage: 1}}
    Maren: {dice: {defense: 2+3+3}}
  the thrust:
    Maren: {dice: {attack: 2+3+5, damage: 3}}
    Dask: {defense: parry, dice: {defense: 5+5+3, stun: 4+5+6}}
