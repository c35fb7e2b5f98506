title: The Captain's Ditch
listed: false
map: |
  . . . . . . .
   . . . . . . .
  . . . . . . .
opener: Voss
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 13
    DX: 11
    HT: 12
    weapon: {name: iron bar, skill: 12, damage: 2d cr, swung: true}
  - name: Voss
    side: watch
    at: [3, 1]
    ST: 11
    DX: 14
    HT: 11
    weapon: {name: mace, skill: 16, damage: 1d+2 cr, swung: true}
scenes:
  ditch:
    map: &ditch |
      . . . ~ . . .
       . . . ~ . . .
      . . . ~ . . .
    fighters:
      Voss: {at: [4, 1]}
  dusk:
    map: *ditch
    darkness: -2
    fighters:
      Maren: {unseen: -3}
  ambush:
    map: *ditch
    darkness: -2
    fighters:
      Maren: {unseen: -3}
      Voss: {aware: false}
  the road:
    fighters:
      Voss: {basic_speed: 9}
  the bank:
    map: *ditch
    fighters:
      Voss: {at: [4, 1], basic_speed: 9}
  the willow:
    map: *ditch
    darkness: -2
    fighters:
      Voss: {aware: false, HP: 20}
script:
  swing:
    Voss: {maneuver: attack maren, defense: parry, dice: {attack: 4+4+5, damage: 2, defense: 2+3+4}}
    Maren: {dice: {defense: 3+4+6, attack: 3+4+4, damage: 1+2}}
  taunt:
    Voss: {maneuver: do nothing, defense: parry, dice: {defense: 2+3+4}}
    Maren: {dice: {attack: 3+4+4, damage: 1+2}}
  ambush:
    Maren: {dice: {attack: 3+4+4, damage: 5+6}}
    Voss: {dice: {stun: 5+5+6, consciousness: 4+5+5}}
  his blow:
    Voss: {maneuver: attack maren, dice: {attack: 4+4+5, damage: 1}}
    Maren: {dice: {defense: 2 over}}
  his taunt:
    Voss: {maneuver: do nothing, defense: parry, dice: {defense: 3 under}}
    Maren: {dice: {attack: 1 over}}
  at once:
    Maren: {dice: {attack: 1 over attack, damage: 5}}
  in good time:
    Maren: {dice: {attack: 0 under attack, damage: 5}}
