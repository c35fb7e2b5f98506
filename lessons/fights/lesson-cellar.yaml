title: The Dark Cellar
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
darkness: -3
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 13
    HT: 13
    weapon: {name: cudgel, skill: 13, damage: 1d+2 cr, swung: true}
    wildcards: {Guard!: 1, Scout!: -1}
    aspects: [Never backs down]
  - name: Vesk
    side: smuggler
    at: [3, 1]
    ST: 11
    DX: 11
    HT: 11
    weapon: {name: boathook, skill: 14, damage: 1d+1 cr, swung: true}
    armor: {name: heavy coat, DR: 2}
gm:
  refresh: [3]
scenes:
  by lamplight:
    darkness: 0
    fighters: {Vesk: {basic_speed: 4}}
  he comes on:
    darkness: 0
    opener: Vesk
    fighters: {Vesk: {basic_speed: 9}}
script:
  in the dark:
    Maren: {dice: {attack: 5+3+4, damage: 1}}
    Vesk: {defense: parry, dice: {defense: 6+5+3}}
  by a hair:
    Vesk: {maneuver: attack, dice: {attack: 2+1+4, damage: 1}}
    Maren: {dice: {defense: 3+4+3}}
  a fumble:
    Maren: {dice: {attack: 6+6+6}}
  he misses:
    Vesk: {maneuver: attack, dice: {attack: 5+4+6}}
  the big one:
    Maren: {dice: {attack: 1+4+2, critical: 3+4+3, damage: 6}}
    Vesk: {defense: parry, dice: {defense: 2+3+2, stun: 6+6+4}}
  a boost:
    Maren: {dice: {attack: 1 over attack, damage: 1}}
    Vesk: {defense: parry, dice: {defense: 2 under}}
  a nudge:
    Vesk: {maneuver: attack, dice: {attack: 2+1+4, damage: 1}}
    Maren: {dice: {defense: 1 over}}
