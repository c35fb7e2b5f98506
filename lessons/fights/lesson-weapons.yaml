title: The Weapon Rack
listed: false
map: |
  # # # # # # #
   # . . . . . #
  # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [3, 1]
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: long spear, skill: 13, damage: 1d cr, reach: 1-2, grip: true}
  - name: Odo
    side: drill
    at: [4, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: stick, skill: 14, damage: 1d cr, swung: true}
scenes:
  dagger:
    fighters:
      Maren: {weapon: {name: dagger, skill: 13, damage: 1d-2 cr, reach: C}}
  sword:
    fighters:
      Maren:
        weapons:
          - {name: sword, skill: 13, damage: 1d+1 cr, swung: true}
          - {name: knife, skill: 11, damage: 1d-2 cr, reach: C-1}
  axe:
    fighters:
      Maren:
        weapon: {name: axe, skill: 13, damage: 1d+2 cr, swung: true, unbalanced: true}
        shield: {skill: 13, bonus: 2}
  halberd:
    fighters:
      Maren:
        at: [2, 1]
        weapon: {name: halberd, skill: 13, damage: 1d+3 cr, reach: 2, swung: true, unbalanced: true}
script:
  drill:
    Maren: {dice: {attack: 3+3+4}}
    Odo: {maneuver: do nothing, defense: parry, dice: {defense: 3+2+2}}
  dropped:
    Maren: {critical: weapon dropped, dice: {attack: 6+6+6, critical: 3+3+4}}
  twisted:
    Maren: {critical: weapon unready, dice: {attack: 6+6+6, critical: 4+4+4}}
  reply:
    Maren: {dice: {attack: 3+3+4, defense: 5+3+3}}
    Odo: {maneuver: attack, defense: parry, dice: {defense: 3+2+2, attack: 2+5+4, damage: 2}}
