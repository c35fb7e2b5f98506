title: The other damage types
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
  small piercing:
    fighters:
      Maren: {weapon: {name: target pistol, skill: 16, damage: 1d+1 pi-, kind: gun}}
      Hask: {at: [3, 1]}
  piercing:
    fighters:
      Maren: {weapon: {name: pistol, skill: 16, damage: 2d pi, kind: gun}}
      Hask: {at: [3, 1]}
  large piercing:
    fighters:
      Maren: {weapon: {name: heavy pistol, skill: 16, damage: 2d pi+, kind: gun}}
      Hask: {at: [3, 1]}
  huge piercing:
    fighters:
      Maren: {weapon: {name: musket, skill: 16, damage: 3d pi++, kind: gun}}
      Hask: {at: [3, 1]}
  burning:
    fighters:
      Maren: {weapon: {name: torch, skill: 16, damage: 1d burn}}
  tight beam:
    fighters:
      Maren: {weapon: {name: laser, skill: 16, damage: 1d tbb, kind: beam}}
      Hask: {at: [3, 1]}
  corrosion:
    fighters:
      Maren: {weapon: {name: acid swab, skill: 16, damage: 1d cor}}
  toxic:
    fighters:
      Maren: {weapon: {name: venom lash, skill: 16, damage: 1d tox}}
  a big target:
    fighters:
      Maren: {weapon: {name: musket, skill: 16, damage: 3d pi++, kind: gun}}
      Hask: {at: [3, 1], HP: 30}
script:
  small piercing:
    Maren: {dice: {attack: 2+3+3, damage: 4}}
  piercing:
    Maren: {dice: {attack: 2+3+3, damage: 1+2}}
    Hask: {dice: {stun: 4+4+4, consciousness: 5+5+4}}
  large piercing:
    Maren: {dice: {attack: 2+3+3, damage: 2+2}}
  huge piercing:
    Maren: {dice: {attack: 2+3+3, damage: 3+3+4}}
    Hask: {dice: {stun: 4+4+4, consciousness: 5+5+4, death: [3+3+4, 2+4+5]}}
  burning:
    Maren: {dice: {attack: 2+3+3, damage: 4}}
  tight beam:
    Maren: {dice: {attack: 2+3+3, damage: 3}}
    Hask: {dice: {stun: 1+2+3}}
  corrosion:
    Maren: {dice: {attack: 2+3+3, damage: 4}}
    Hask: {dice: {stun: 1+2+3}}
  toxic:
    Maren: {dice: {attack: 2+3+3, damage: 4}}
  a big target:
    Maren: {dice: {attack: 2+3+3, damage: 3+3+4}}
    Hask: {dice: {stun: 3+3+3}}
  a thin beam:
    Maren: {dice: {attack: 2+3+3, damage: 2}}
    Hask: {dice: {stun: 1+2+3}}
