title: The Blind Alley
listed: false
map: |
  # # # # # # #
   # . . . . . .
  # # # # # # #
opener: Hask
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 13, damage: 1d+2 cr, swung: true}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: iron bar, skill: 13, damage: 1d+2 cr, swung: true}
scenes:
  he strikes first:
    fighters: {Hask: {basic_speed: 9}}
script:
  heavy blow:
    Hask: {maneuver: attack, dice: {attack: 3+3+4, damage: 2}}
    Maren: {dice: {defense: 5+2+4}}
  he parries:
    Maren: {dice: {attack: 2+1+4, damage: 1}}
    Hask: {defense: parry, dice: {defense: 3+2+2}}
  two blows:
    Hask: {maneuver: all-out attack double, dice: {attack: [2+2+5, 4+1+3], damage: [1, 1]}}
    Maren: {dice: {defense: [6+1+3, 2+3+3]}}
  the opening:
    Maren: {dice: {attack: 1+5+2, damage: 5}}
    Hask: {dice: {stun: 6+5+6}}
  just in time:
    Hask: {maneuver: attack, dice: {attack: 3+3+4, damage: 2}}
    Maren: {dice: {defense: 0 under dodge retreat}}
