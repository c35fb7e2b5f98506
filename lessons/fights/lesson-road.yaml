title: Trouble on the Road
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
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 13, damage: 1d+2 cr, swung: true}
  - name: Grusk
    side: bandit
    at: [3, 1]
    HP: 8
    weapon: {name: club, skill: 11, damage: 1d cr, swung: true}
    armor: {name: padded coat, DR: 1}
scenes:
  the road:
    fighters: {Grusk: {HP: 20, traits: high pain threshold}}
script:
  first swing:
    Maren: {dice: {attack: 5+6+4}}
    Grusk: {defense: dodge, dice: {defense: 1+2+2}}
  he misses:
    Grusk: {maneuver: attack, dice: {attack: 6+3+5}}
  he punishes:
    Grusk: {maneuver: attack, dice: {attack: 3+2+4, damage: 3}}
  second swing:
    Maren: {dice: {attack: 2+3+4, damage: 2}}
    Grusk: {defense: dodge, dice: {defense: 6+4+3}}
  he is on target:
    Maren: {dice: {defense: 3+1+2}}
    Grusk: {maneuver: attack, dice: {attack: 2+4+1, damage: 2}}
  for real:
    Grusk: {maneuver: attack, defense: dodge}
  a miss:
    Maren: {dice: {attack: 2 over}}
  a plain hit:
    Maren: {dice: {attack: 2 under, damage: 2}}
    Grusk: {defense: dodge, dice: {defense: 4 over}}
  a critical:
    Maren: {dice: {attack: 1+2+1, damage: 5}}
