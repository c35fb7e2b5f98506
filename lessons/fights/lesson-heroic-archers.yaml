title: The Long Meadow
listed: false
map: |
  . . . . . . . . .
   . . . . . . . . .
  . . . . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 14
    HT: 12
    traits: heroic archer
    weapon: {name: bow, kind: bow, skill: 16, damage: 1d+1 imp, acc: 2, bulk: -6, reload: 2, fast_draw: 14}
  - name: Hrolf
    side: raiders
    at: [8, 1]
    ST: 13
    DX: 11
    HT: 11
    weapon: {name: axe, skill: 12, damage: 1d+2 cut}
script:
  loosed:
    Maren: {dice: {handling: [3+4+4, 2+4+4], attack: 2+4+4, damage: 1}}
    Hrolf: {maneuver: do nothing, defense: dodge, dice: {defense: 0 under}}
