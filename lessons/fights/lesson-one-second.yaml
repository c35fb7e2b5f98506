title: The Cliff Path
listed: false
map: |
  # # # # # # # # #
   . . . . . . . . .
  # # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: club, skill: 15, damage: 1d+3 cr, swung: true}
  - name: Rook
    side: smugglers
    at: [6, 1]
    DX: 11
    HP: 9
    weapon: {name: belaying pin, skill: 12, damage: 1d cr, swung: true}
  - name: Tam
    side: smugglers
    absent: true
    at: [7, 1]
    HP: 8
    tactic: busy
    weapon: {name: torch, skill: 9, damage: 1d-1 cr, swung: true}
scenes:
  the beacon:
    gm:
      tasks: [{who: Tam, name: light the beacon, maneuver: ready, turns: 1, wins: true}]
    fighters:
      Maren: {at: [5, 1]}
      Rook: {absent: true}
      Tam: {absent: false}
script:
  five yards:
    Maren: {dice: {attack: 4+4+3}}
  his second:
    Rook: {maneuver: attack, dice: {attack: 2+3+4, damage: 2}}
    Maren: {dice: {defense: 5+2+3}}
  your second:
    Maren: {dice: {attack: 4+4+3, damage: 3}}
    Rook: {defense: parry, dice: {defense: 6+2+4, stun: 5+4+3}}
  the beacon:
    Maren: {dice: {attack: 5+2+4, damage: 5}}
    Tam: {defense: dodge, dice: {defense: 3+5+4, stun: 6+5+4, consciousness: 6+4+4}}
