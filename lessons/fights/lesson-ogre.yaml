title: Under the Bridge
listed: false
map: |
  # . . . .
opener: Ogre
fighters:
  - name: Maren
    side: you
    at: [1, 0]
    ST: 12
    DX: 12
    HT: 11
    basic_speed: 6
    weapon: {name: sword, skill: 14, damage: 1d+2 cut, swung: true}
  - name: Ogre
    side: ogre
    at: [2, 0]
    ST: 20
    basic_speed: 6.5
    weapon: {name: log, skill: 12, damage: 2d cr, swung: true}
script:
  a bruise:
    Ogre: {maneuver: attack, dice: {attack: 2+4+4, damage: 7}}
    Maren: {dice: {defense: 2 over, stun: 2+3+4}}
  a shaky swing:
    Maren: {dice: {attack: 1 over}}
  the big one:
    Ogre: {maneuver: attack, dice: {attack: 3+1+5, damage: 5}}
    Maren: {dice: {defense: 1 over, consciousness: 4+5+1}}
