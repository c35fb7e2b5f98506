title: The Baron's Gate
listed: false
map: |
  # # # # # #
   . . . . . .
  # # # # # #
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: spear, skill: 14, damage: 1d+3 imp}
  - name: Guard
    side: castle
    at: [3, 1]
    ST: 14
    HT: 12
    weapon: {name: mace, skill: 12, damage: 1d+3 cr, swung: true}
    armor:
      - {name: mail, DR: 2, EP: 2}
      - {name: padding, DR: 1, EP: 1}
  - name: Tam
    side: castle
    at: [3, 1]
    absent: true
    ST: 12
    HT: 12
    toughness: 2
    weapon: {name: club, skill: 12, damage: 1d+2 cr, swung: true}
  - name: Baron
    side: castle
    at: [3, 1]
    absent: true
    ST: 12
    HT: 12
    weapon: {name: sword, skill: 12, damage: 1d+2 cut, swung: true}
    armor: {name: plate, DR: 8}
scenes:
  tough:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 14, damage: 1d+2 cr, swung: true}}
      Guard: {absent: true}
      Tam: {absent: false}
  plate:
    fighters:
      Maren: {weapon: {name: dagger, skill: 17, damage: 1d+2 imp}}
      Guard: {absent: true}
      Baron: {absent: false}
script:
  layers:
    Maren: {dice: {attack: 3+4+3, damage: 5}}
    Guard: {defense: parry, dice: {defense: 5+4+3, stun: 3+3+4}}
  tough:
    Maren: {dice: {attack: 2+4+5, damage: 5}}
    Tam: {defense: parry, dice: {defense: 6+2+4, stun: 5+5+4}}
  plate:
    Maren: {dice: {attack: 2+4+3, damage: 6}}
    Baron: {defense: parry, dice: {defense: 3+5+5, stun: 6+6+5}}
  a gap:
    Maren: {dice: {attack: 2+4+3, damage: 5}}
    Baron: {defense: parry, dice: {defense: 3+5+5}}
