title: The Towpath
listed: false
map: |
  # # # # # # # # # # # # # # # # # # #
   # . . . . . . . . . . . . . . . . . #
  # # # # # # # # # # # # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    HT: 10
    weapon: {name: cudgel, skill: 14, damage: 1d+1 cr, swung: true}
  - name: Rook
    side: thief
    at: [9, 1]
    DX: 11
    HT: 11
    weapon: {name: club, skill: 12, damage: 1d cr, swung: true}
scenes:
  laden:
    opener: Rook
    fighters:
      Maren: {at: [8, 1], encumbrance: 2}
      Rook: {HT: 12}
  close:
    fighters:
      Maren: {at: [8, 1]}
  kneeling:
    fighters:
      Maren: {at: [8, 1], posture: kneeling}
  flat:
    fighters:
      Maren: {at: [8, 1], posture: prone}
script:
  chase:
    Rook: {maneuver: move east 5}
  swing:
    Rook: {maneuver: attack, defense: parry, dice: {attack: 3+3+4, damage: 1, defense: 6+2+4}}
    Maren: {dice: {defense: 2+3+4, attack: 5+4+4, damage: 2}}
