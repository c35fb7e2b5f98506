title: One Bolt
listed: false
map: |
  . . . . . . . . . . . . . . . . .
   . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    HT: 12
    weapons:
      - {name: crossbow, kind: crossbow, skill: 12, damage: 1d+4 imp, acc: 4, bulk: -6, half_damage: 240, max_range: 300, reload: 4}
      - {name: knife, skill: 11, damage: 1d-1 imp, reach: [C, 1]}
  - name: Hrolf
    side: raider
    at: [16, 1]
    HP: 10
    ST: 12
    DX: 11
    HT: 10
    weapon: {name: club, skill: 13, damage: 1d+2 cr, swung: true}
scenes:
  the hedge:
    fighters: {Hrolf: {HP: 18}}
script:
  charge:
    Maren: {dice: {attack: 4+4+5, damage: 6}}
    Hrolf:
      maneuver: move west 5
      defense: dodge
      dice: {defense: 3+4+5, stun: 5+5+6, consciousness: 4+5+5, death: 2+3+4}
  he falls:
    Hrolf: {maneuver: move west 1, dice: {consciousness: 4+5+5}}
  on you:
    Hrolf: {maneuver: move and attack maren, dice: {attack: 2+3+3, damage: 2}}
    Maren: {dice: {defense: 2+2+3, will: 4+5+5}}
  one bolt:
    Maren: {dice: {attack: 4+4+5, damage: 2}}
    Hrolf: {maneuver: move west 5, defense: dodge, dice: {defense: 3+4+5, stun: 2 over}}
