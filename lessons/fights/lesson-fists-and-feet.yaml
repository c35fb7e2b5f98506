title: A Tavern Brawl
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
    weapons:
      - {name: kick, kind: kick, skill: 10, damage: 1d-1 cr, reach: [C, 1]}
      - {name: punch, kind: unarmed, skill: 12, damage: 1d-2 cr}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 13
    DX: 12
    HT: 12
    weapon: {name: punch, kind: unarmed, skill: 13, damage: 1d-1 cr}
scenes:
  steel:
    fighters:
      Maren: {weapons: [{name: sword, skill: 14, damage: 1d+1 cut, swung: true}]}
      Hask: {basic_speed: 7}
script:
  you miss:
    Maren: {dice: {attack: 2 over, balance: 1 over}}
  he punches:
    Maren: {dice: {defense: 1 under, counter: 3+4+4, return: 3}}
    Hask: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 2}}
