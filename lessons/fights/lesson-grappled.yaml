title: A Bear Hug
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 13
    DX: 12
    HT: 12
    weapon: {name: knife, skill: 14, damage: 1d-1 imp, reach: C}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 10
    DX: 13
    HT: 12
script:
  the grab:
    Maren: {dice: {defense: 2 over}}
    Hask: {maneuver: grapple maren, dice: {attack: 3+3+4}}
  get out:
    Maren: {dice: {contest: 2+3+3, attack: 1 under, damage: 2}}
    Hask: {defense: dodge, dice: {resist: 3+4+5, defense: 2 over}}
