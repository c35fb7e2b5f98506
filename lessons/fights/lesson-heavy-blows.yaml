title: The Ogre's Maul
listed: false
map: |
  . . . . . . .
   . . . . . . .
  . . . . . . .
fighters:
  - name: Maren
    side: you
    at: [3, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: sword, skill: 14, damage: 1d+2 cut, swung: true}
    armor: [{name: plate, DR: 9}]
  - name: Grumm
    side: ogre
    at: [4, 1]
    ST: 20
    HT: 12
    basic_speed: 6.25
    weapon: {name: maul, skill: 12, damage: 3d+2 cr, swung: true}
script:
  the maul:
    Maren: {dice: {defense: 3 over, balance: 1 under}}
    Grumm: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 2+3+4}}
