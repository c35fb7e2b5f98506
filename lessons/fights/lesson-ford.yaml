title: The Ford
listed: false
map: |
  . . . . . . .
opener: Lotte
fighters:
  - name: Maren
    side: you
    at: [1, 0]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: sword, skill: 14, damage: 1d+2 cut, swung: true}
    shield: {skill: 12, bonus: 2}
    armor: {name: leather, DR: 2}
  - name: Lotte
    side: bandits
    at: [3, 0]
    basic_speed: 9
    weapon: {name: spear, skill: 13, damage: 1d imp, reach: [2]}
  - name: Finch
    side: bandits
    at: [5, 0]
    absent: true
    basic_speed: 9
    weapon: {name: bow, kind: bow, skill: 14, damage: 1d imp}
scenes:
  the archer:
    opener: Finch
    fighters: {Lotte: {absent: true}, Finch: {absent: false}}
  the charge:
    opener: Maren
    fighters: {Lotte: {absent: true}, Finch: {absent: false, basic_speed: 3}}
script:
  a thrust:
    Lotte: {maneuver: attack, dice: {attack: 2+4+4, damage: 3}}
    Maren: {dice: {defense: 0 under parry}}
  an arrow:
    Finch: {maneuver: shoot, dice: {attack: 3+1+5, damage: 3}}
    Maren: {dice: {defense: 0 under dodge}}
  a charge:
    Maren: {dice: {attack: 2 over}}
