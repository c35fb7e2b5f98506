title: The Gatehouse Door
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
    IQ: 14
    HT: 12
    weapon: {name: sword, skill: 16, damage: 1d+2 cut, swung: true}
  - name: Dunstan
    side: guards
    at: [3, 1]
    ST: 13
    DX: 11
    HT: 11
    traits: [combat reflexes]
    weapon: {name: club, skill: 14, damage: 1d+1 cr, swung: true}
    shield: {name: tower shield, skill: 14, bonus: 3}
    maneuver: all-out defense
    option: increased block
scenes:
  borrowed:
    fighters:
      Maren: {weapon: {name: mace, skill: 10, damage: 1d+3 cr, swung: true}}
  the gatehouse:
    fighters:
      Dunstan: {traits: []}
  a borrowed mace:
    fighters:
      Maren: {weapon: {name: mace, skill: 10, damage: 1d+3 cr, swung: true}}
      Dunstan: {traits: []}
script:
  the door:
    Maren: {dice: {attack: 3+4+3, feint: 2+3+4, damage: 2}}
    Dunstan:
      maneuver: all-out defense increased block
      defense: block
      dice: {defense: 5+3+4, resist: 4+4+4, stun: 3+3+3}
