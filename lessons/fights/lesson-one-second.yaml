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
  the path:
    fighters:
      Maren: {at: [2, 1]}
      Rook: {basic_speed: 4.5}
  the lookout:
    gm:
      tasks: [{who: Tam, name: light the beacon, maneuver: ready, turns: 1, wins: true}]
    fighters:
      Maren: {at: [5, 1]}
      Rook: {absent: true}
      Tam: {absent: false, basic_speed: 4.5, HP: 14}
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
  closing in:
    Maren: {dice: {attack: 2 over}}
  a rap:
    Rook: {maneuver: attack, dice: {attack: 2+3+4, damage: 3}}
    Maren: {dice: {defense: 3 over}}
  shaken:
    Maren: {dice: {attack: 2 over}}
  his next second:
    Rook: {maneuver: attack, dice: {attack: 5+1+4, damage: 1}}
    Maren: {dice: {defense: 0 under}}
  steady:
    Maren: {dice: {attack: 2 under}}
    Rook: {defense: parry, dice: {defense: 1 under}}
  one turn:
    Maren: {dice: {attack: 1 under attack, damage: 1}}
    Tam: {defense: dodge, dice: {defense: 4 over, stun: 2 under}}
  Tam yields:
    Tam: {maneuver: surrender}
