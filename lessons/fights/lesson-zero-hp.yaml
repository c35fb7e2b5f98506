title: A Bad Night
listed: false
map: |
  # # # # # #
   . . . . . .
  # # # # # #
opener: Ogre
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    current_HP: 4
    weapon: {name: sword, skill: 15, damage: 1d+2 cut, swung: true}
    armor: {name: leather coat, DR: 2}
  - name: Ogre
    side: ogre
    at: [3, 1]
    ST: 18
    DX: 12
    HT: 13
    weapon: {name: club, skill: 13, damage: 2d+1 cr, swung: true}
scenes:
  bad shape:
    fighters: {Maren: {current_HP: 3}}
  at zero:
    opener: Maren
    fighters: {Maren: {current_HP: 0}, Ogre: {basic_speed: 5.75}}
  no guard:
    fighters: {Maren: {current_HP: 0, maneuver: all-out attack, option: determined}}
  far gone:
    opener: Maren
    fighters: {Maren: {current_HP: -8}, Ogre: {basic_speed: 5.75}}
  far gone and open:
    fighters: {Maren: {current_HP: -8, maneuver: all-out attack, option: determined}}
script:
  a nick:
    Ogre: {maneuver: attack, dice: {attack: 3+3+4, damage: 1+1}}
    Maren: {dice: {defense: 6+5+4}}
  bad shape:
    Ogre: {maneuver: attack, dice: {attack: 2+5+4, damage: 1+3}}
    Maren: {dice: {defense: 5+2+3, consciousness: 3+4+2}}
  at zero:
    Maren: {dice: {consciousness: 4+4+3, attack: 3+5+2, damage: 2}}
    Ogre: {defense: parry, dice: {defense: 2+2+3}}
  the big one:
    Ogre: {maneuver: all-out attack strong, dice: {attack: 1+5+3, damage: 5+6}}
    Maren: {dice: {defense: 4+3+3, stun: 2+3+4, consciousness: 5+1+4, death: 6+2+3}}
  over the line:
    Ogre: {maneuver: attack, dice: {attack: 1+5+3, damage: 2+3}}
    Maren: {dice: {defense: 4+3+3, consciousness: 5+1+4, death: 6+2+3}}
