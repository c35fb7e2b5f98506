title: The worst wounds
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
  two lines at once:
    fighters:
      Maren: {weapon: {name: maul, skill: 16, damage: 3d+2 cr}}
      Hask: {current_HP: -9}
  a narrow failure:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {current_HP: -9}
  no roll at all:
    fighters:
      Maren: {weapon: {name: cannon, skill: 16, damage: 6dx6 cr, kind: gun}}
      Hask: {at: [3, 1]}
  hanging on:
    fighters:
      Maren: {current_HP: -24}
  far gone:
    fighters:
      Hask: {HT: 11, current_HP: -21}
  on the brink:
    fighters:
      Hask: {HT: 11, current_HP: -9}
script:
  two lines at once:
    Maren: {dice: {attack: 2+3+3, damage: 5+5+4}}
    Hask: {dice: {stun: 3+3+3, consciousness: 5+5+4, death: [3+3+4, 5+2+4]}}
  a narrow failure:
    Maren: {dice: {attack: 2+3+3, damage: 2}}
    Hask: {dice: {consciousness: 5+5+4, death: 5+4+4}}
  no roll at all:
    Maren: {dice: {attack: 2+3+3, damage: 4+3+5+4+2+6}}
  hanging on:
    Maren: {dice: {attack: 2+3+3, damage: 2, consciousness: 4+4+3}}
  far gone:
    Maren: {dice: {attack: 2+3+3, damage: 2}}
    Hask: {dice: {consciousness: 3+3+3, death: 3+3+4}}
  on the brink:
    Maren: {dice: {attack: 2+3+3, damage: 2}}
    Hask: {dice: {consciousness: 3+3+3, death: 1 over}}
