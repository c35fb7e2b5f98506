title: Legs, hands and disarming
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
  a leg:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
  a hand:
    fighters:
      Maren: {weapon: {name: sword, skill: 16, damage: 1d+2 cut, swung: true}}
  the shield side:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {shield: {skill: 12, bonus: 2}}
  already crippled:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {shield: {skill: 12, bonus: 2}, crippled: [shield arm]}
  a kick:
    fighters:
      Maren: {weapon: {name: kick, skill: 13, damage: 1d+1 cr, kind: kick, reach: C-1}}
  a low blow:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
  a disarm:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
  a firm grip:
    fighters:
      Hask: {weapon: {name: iron bar, skill: 12, damage: 1d+2 cr, swung: true, two_handed: true}}
  your own weapon:
    fighters:
      Maren: {shield: {skill: 12, bonus: 2}}
      Hask: {basic_speed: 7}
script:
  a leg:
    Maren: {dice: {attack: 2+3+3, damage: 5}}
    Hask: {dice: {stun: 1+2+3}}
  a hand:
    Maren: {dice: {attack: 2+3+3, damage: 4}}
    Hask: {dice: {stun: 1+2+3}}
  the shield side:
    Maren: {dice: {attack: 2+3+3, damage: 5}}
    Hask: {dice: {stun: 1+2+3}}
  already crippled:
    Maren: {dice: {attack: 2+3+3, damage: 3}}
  a kick:
    Maren: {dice: {attack: 2+3+3, damage: 6}}
    Hask: {dice: {stun: 2+2+3}}
  a low blow:
    Maren: {dice: {attack: 2+3+3, damage: 1}}
  a disarm:
    Maren: {dice: {attack: 2+3+3, damage: 2, disarm: 3+4+4}}
    Hask: {dice: {resist: 3+4+3}}
  a firm grip:
    Maren: {dice: {attack: 2+3+3, disarm: 4+4+5}}
    Hask: {dice: {resist: 3+4+4}}
  your own weapon:
    Maren: {dice: {defense: 2+3+3}}
    Hask: {maneuver: all-out attack determined maren weapon, dice: {attack: 2+3+3}}
  a glancing kick:
    Maren: {dice: {attack: 2+3+3, damage: 2}}
