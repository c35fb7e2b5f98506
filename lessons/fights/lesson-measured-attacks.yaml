title: How Much to Risk
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: sword, skill: 11, damage: 1d+2 cut, swung: true}
    shield: {skill: 14, bonus: 2}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 13
    DX: 12
    HT: 11
    weapon: {name: club, skill: 13, damage: 1d+1 cr, swung: true}
script:
  he parries:
    Maren: {dice: {attack: 3+4+4, defense: 0 under block}}
    Hask: {maneuver: attack maren, defense: parry, dice: {defense: 0 under, attack: 3+3+4, damage: 1}}
