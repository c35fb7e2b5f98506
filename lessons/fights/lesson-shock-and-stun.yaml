title: First Blood
listed: false
map: |
  # # # # # #
   . . . . . .
  # # # # # #
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 13
    HT: 11
    weapon: {name: cudgel, skill: 13, damage: 1d+2 cr, swung: true}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 12
    DX: 12
    HT: 11
    weapon: {name: iron bar, skill: 13, damage: 1d+2 cr, swung: true}
script:
  first blood:
    Maren: {dice: {attack: 3+4+3, damage: 4}}
    Hask: {defense: parry, dice: {defense: 5+4+3, stun: 3+3+3}}
  he starts it:
    Hask: {maneuver: attack, dice: {attack: 4+4+3, damage: 2}}
    Maren: {dice: {defense: 5+4+4}}
  you flinch:
    Maren: {dice: {attack: 4+4+3, damage: 1}}
    Hask: {defense: parry, dice: {defense: 2+2+3}}
  he flinches:
    Hask: {maneuver: attack, dice: {attack: 4+4+3}}
  one more pip:
    Maren: {dice: {attack: 3+4+3, damage: 5}}
    Hask: {defense: parry, dice: {defense: 5+4+3, stun: 6+4+3}}
  he reels:
    Hask: {dice: {recovery: 2+5+3}}
  free blow:
    Maren: {dice: {attack: 2+4+3, damage: 2}}
    Hask: {defense: dodge, dice: {defense: 1+3+3, consciousness: 3+3+3}}
  he yields:
    Hask: {maneuver: surrender, dice: {recovery: 2+5+3, consciousness: 3+3+3}}
  he rallies:
    Hask: {maneuver: attack, dice: {recovery: 2+5+3, attack: 6+5+3}}
  a light follow-up:
    Maren: {dice: {attack: 2+4+3, damage: 1}}
    Hask: {defense: dodge, dice: {defense: 1+3+3}}
