title: The Rude Boy
listed: false
map: |
  . . . . . . .
   . . . . . . .
  . . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    IQ: 12
    HT: 12
    weapon: {name: crossbow, kind: crossbow, skill: 12, damage: 1d+4 imp, acc: 4, bulk: -6, reload: 4}
    armor: {name: leather, DR: 2}
  - name: Pike
    side: thug
    at: [2, 1]
    DX: 12
    HT: 11
    weapon: {name: stick, skill: 12, damage: 1d cr, swung: true}
scenes:
  mail:
    fighters:
      Maren: {armor: {name: steel, DR: 6}}
  the word:
    gm:
      tasks: {who: Maren, name: recall the password, maneuver: concentrate, turns: 3}
  dithering:
script:
  poke:
    Pike: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 4}}
    Maren: {dice: {defense: 2+2+3, will: 3+4+4}}
  idle:
    Pike: {maneuver: do nothing, defense: dodge, dice: {defense: 1+2+3}}
    Maren: {dice: {attack: 3+4+4}}
  a steady mind:
    Pike: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 4}}
    Maren: {dice: {defense: 1 under, will: 1 under}}
