title: Odd damage dice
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
  least damage:
    fighters:
      Maren: {weapon: {name: pocket knife, skill: 16, damage: 1d-3 cut}}
      Hask: {armor: {name: leather coat, DR: 2}}
  past half range:
    fighters:
      Maren: {weapon: {name: parlor pistol, skill: 16, damage: 1d+1 pi, kind: gun, half_damage: 5}}
      Hask: {at: [6, 1]}
  a divisor:
    fighters:
      Maren: {weapon: {name: pistol, skill: 16, damage: 2d(2) pi, kind: gun}}
      Hask: {at: [3, 1], armor: {name: vest, DR: 5}}
  a poor divisor:
    fighters:
      Maren: {weapon: {name: wooden stake, skill: 16, damage: 1d(0.5) imp}}
  poison:
    fighters:
      Maren: {weapon: {name: poisoned dagger, skill: 16, damage: 1d imp, additional: 3}}
  a multiple:
    fighters:
      Maren: {weapon: {name: swivel gun, skill: 16, damage: 2dx2 cr, kind: gun}}
      Hask: {at: [3, 1], armor: {name: breastplate, DR: 5}}
script:
  least damage:
    Maren: {dice: {attack: 2+3+3, damage: 1}}
  past half range:
    Maren: {dice: {attack: 2+3+3, damage: 6}}
  a divisor:
    Maren: {dice: {attack: 2+3+3, damage: 3+4}}
  a poor divisor:
    Maren: {dice: {attack: 2+3+3, damage: 3}}
  poison:
    Maren: {dice: {attack: 2+3+3, damage: 3}}
  a multiple:
    Maren: {dice: {attack: 2+3+3, damage: 2+3}}
