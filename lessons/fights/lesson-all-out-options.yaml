title: The Sparring Floor
listed: false
map: |
  # # # # # # # # #
   # . . . . . . . #
  # # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [3, 1]
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: wooden sword, skill: 16, damage: 1d cr, swung: true}
  - name: Odo
    side: drill
    at: [6, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: stick, skill: 13, damage: 1d cr, swung: true}
scenes:
  close:
    fighters:
      Maren: {at: [5, 1]}
  far:
    fighters:
      Maren: {at: [1, 1]}
  three yards:
    fighters:
      Odo: &waiting {basic_speed: 4}
  one yard:
    fighters:
      Maren: {at: [5, 1]}
      Odo: *waiting
  five yards:
    fighters:
      Maren: {at: [1, 1]}
      Odo: *waiting
script:
  spar:
    Maren: {dice: {attack: [3+3+4, 2+4+3], feint: 2+4+4, damage: [2, 1]}}
    Odo: {defense: parry, dice: {defense: [5+3+3, 4+2+4], resist: 4+4+4}}
  his blow:
    Odo: {maneuver: attack, dice: {attack: 2+5+4, damage: 2}}
    Maren: {dice: {defense: 5+4+4, backup: 2+2+3}}
  a light touch:
    Maren: {dice: {attack: 2 under, feint: 3 under, damage: 1}}
    Odo: {defense: parry, dice: {defense: 2+3+3, resist: 1 under}}
  he holds:
    Maren: {dice: {attack: [1 under, 2 over], feint: 3 under}}
    Odo: {defense: parry, dice: {defense: 2 under, resist: 1 under}}
