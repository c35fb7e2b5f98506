title: The Tourney
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 13
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 16, damage: 1d+1 cr, swung: true}
    shield: {name: buckler, skill: 13}
  - name: Bors
    side: rival
    at: [3, 1]
    ST: 16
    HT: 12
    basic_speed: 5.5
    weapon: {name: mace, skill: 13, damage: 1d+1 cr, swung: true}
scenes:
  head blow: {}
  the master:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 18, damage: 1d+1 cr, swung: true}}
  in the dark:
    darkness: -6
    fighters:
      Maren: {weapon: {name: borrowed flail, skill: 11, damage: 1d+1 cr, swung: true}}
  perfect defense: &his_turn
    opener: Bors
    fighters:
      Bors: {basic_speed: 6.5}
  awful defense: *his_turn
  reeling:
    opener: Bors
    fighters:
      Bors: {basic_speed: 6.5}
      Maren: {stunned: true}
script:
  a six:
    Maren: {dice: {attack: 1+2+3, critical: 3+3+4, damage: 3}}
    Bors: {defense: parry, dice: {defense: 2+3+3}}
  doubled:
    Maren: {critical: double damage, dice: {attack: 1+1+2, critical: 5+5+6, damage: 2}}
    Bors: {dice: {stun: 2+2+3}}
  seventeen:
    Maren: {dice: {attack: 6+6+5}}
  wide:
    Maren: {critical: off balance, dice: {attack: 6+5+4, critical: 2+2+3}}
  he pounces:
    Bors: {maneuver: attack, dice: {attack: 1+2+3, damage: 1}}
    Maren: {dice: {defense: 2+3+3}}
  a four:
    Bors: {maneuver: attack, dice: {attack: 3+3+4, critical: 3+3+4}}
    Maren: {dice: {defense: 1+1+2}}
  eighteen:
    Bors: {maneuver: attack, dice: {attack: 3+3+4, damage: 1}}
    Maren: {dice: {defense: 6+6+6, critical: 3+3+4}}
  hopeless:
    Bors: {maneuver: attack, dice: {attack: 3+3+4, damage: 1}}
    Maren: {dice: {defense: 6+5+4}}
  a plain critical:
    Maren: {dice: {attack: 1+1+2, critical: 3+3+4, damage: 2}}
