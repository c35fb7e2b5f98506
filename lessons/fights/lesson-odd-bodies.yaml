title: The Crypt
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: pistol, kind: gun, skill: 13, damage: 2d+2 pi}
  - {name: Corpse, side: crypt, at: [3, 1], ST: 14, DX: 8, traits: [unliving, no vitals, high pain threshold]}
  - {name: Statue, side: crypt, at: [2, 1], absent: true, ST: 20, DX: 8, DR: 2, traits: [homogenous, no head, high pain threshold]}
scenes:
  statue:
    fighters:
      Corpse: {absent: true}
      Statue: {absent: false}
      Maren:
        weapon: ~
        weapons:
          - {name: halberd blade, skill: 13, damage: 1d+3 cut}
          - {name: halberd point, skill: 13, damage: 1d+3 imp, mode_of: halberd blade}
script:
  shot:
    Maren: {dice: {attack: 2+3+4, damage: 4+4}}
    Corpse: {defense: take it}
  chopped:
    Maren: {dice: {attack: 2+3+4, damage: 5}}
    Statue: {defense: take it}
