title: The Water Meadow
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
    weapon: {name: pistol, kind: gun, skill: 14, damage: 2d pi, acc: 2, bulk: -2}
  - name: Sable
    side: bandit
    at: [11, 1]
    DX: 12
    HT: 11
    weapon: {name: hatchet, kind: thrown, skill: 13, damage: 1d cut, acc: 1, bulk: -2, max_range: 15}
scenes:
  crossbow:
    fighters:
      Maren: {weapon: {name: crossbow, kind: crossbow, skill: 14, damage: 1d+4 imp, acc: 4, bulk: -6, reload: 4}}
  bow:
    fighters:
      Maren: {weapon: &bow {name: bow, kind: bow, skill: 14, damage: 1d+1 imp, acc: 2, bulk: -7, reload: 2}}
  mud:
    map: |
      , , , . . . . . . . . . .
       , , , . . . . . . . . . .
      , , , . . . . . . . . . .
    fighters:
      Maren: {weapon: *bow}
  knife:
    fighters:
      Maren: {weapon: {name: knife, kind: thrown, skill: 14, damage: 1d-1 imp, bulk: -2, max_range: 9}}
  hatchet:
    opener: Sable
    fighters:
      Maren: {weapon: {name: sword, skill: 14, damage: 1d+2 cut, swung: true}}
      Sable: {at: [5, 1], basic_speed: 6.25}
script:
  shot:
    Maren: {dice: {attack: 2+3+4}}
    Sable: &ducks {maneuver: do nothing, defense: dodge, dice: {defense: 1+2+3}}
  wide:
    Maren: {dice: {attack: 5+5+6}}
    Sable: *ducks
  hatchet:
    Sable: {maneuver: throw hatchet at maren, dice: {attack: 2+3+4, damage: 2}}
    Maren: {dice: {defense: 2+3+4}}
