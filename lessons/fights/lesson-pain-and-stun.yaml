title: Tough foes, tender foes and stunned foes
listed: false
map: |
  # # # # # # # #
   . . . . . . . .
  # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}
  - name: Hask
    side: thug
    at: [2, 1]
    ST: 12
    HT: 12
    maneuver: all-out attack
    option: determined
    weapon: {name: iron bar, skill: 12, damage: 1d+2 cr, swung: true}
scenes:
  stunned:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {maneuver: do nothing, option: null, stunned: true}
  high pain:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {traits: [high pain threshold]}
  low pain:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {traits: [low pain threshold]}
  sheer bulk:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {HP: 30}
  hard as nails:
    fighters:
      Hask: {traits: [high pain threshold]}
  tender:
    fighters:
      Hask: {traits: [low pain threshold]}
  dazed:
    fighters:
      Hask: {maneuver: do nothing, option: null, stunned: true}
script:
  coming round:
    Hask: {dice: {recovery: 3+4+4}}
  stunned:
    Maren: {dice: {attack: 2+3+3, damage: 1}}
    Hask: {defense: parry, dice: {defense: 2+3+3}}
  high pain:
    Maren: {dice: {attack: 2+3+3, damage: 5}}
    Hask: {dice: {stun: 5+5+4}}
  low pain:
    Maren: {dice: {attack: 2+3+3, damage: 5}}
    Hask: {dice: {stun: 2+2+3}}
  sheer bulk:
    Maren: {dice: {attack: 2+3+3, damage: 4}}
  dazed:
    Maren: {dice: {attack: 3 under, damage: 1}}
    Hask: {defense: parry, dice: {defense: 2 over}}
  hard as nails:
    Maren: {dice: {attack: 3 under, damage: 5}}
    Hask: {dice: {stun: 1 under}}
  tender:
    Maren: {dice: {attack: 3 under, damage: 1}}
    Hask: {dice: {stun: 1 under}}
