title: The Wizard's Tower
listed: false
map: |
  . . . . . . .
   . . . . . . .
  . . . . . . .
opener: Oswin
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: sword, skill: 14, damage: 1d+2 cut, swung: true}
    shield: {skill: 14, bonus: 2}
    armor: [{name: leather, DR: 2}]
  - name: Oswin
    side: wizard
    at: [5, 1]
    DX: 13
    HT: 12
    weapon: {name: fireball, kind: innate, skill: 15, damage: 2d burn}
script:
  a fireball:
    Maren: {dice: {defense: 0 under block}}
    Oswin: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 2+2}}
