title: The Fencing School
listed: false
map: |
  . . . . .
   . . . . .
  . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 13
    HT: 12
    traits: combat reflexes
    weapons:
      - {name: knife, skill: 13, damage: 1d-2 cut}
      - &sword {name: sword, skill: 15, damage: 1d+1 cut, fast_draw: 13}
  - name: Hask
    side: thug
    at: [2, 1]
    ST: 13
    DX: 11
    HT: 11
    weapon: {name: iron bar, skill: 12, damage: 1d+2 cr}
scenes:
  extra:
    fighters:
      Maren: {traits: extra attack, weapons: [*sword]}
script:
  drawn:
    Maren: {dice: {handling: 4+5+5, attack: 2+3+4}}
    Hask: {defense: parry, dice: {defense: 0 under}}
  flurry:
    Maren: {dice: {attack: [2+3+4, 3+4+5], damage: 1}}
    Hask: {defense: dodge, dice: {defense: [0 under, 4+5+5]}}
