title: A Bad Night at the Mill
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 15, damage: 1d+1 cr, swung: true}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 13
    DX: 12
    HT: 11
    weapon: {name: iron bar, skill: 13, damage: 1d+2 cr, swung: true}
scenes:
  borrowed:
    fighters:
      Maren: {weapon: {name: foreign club, skill: 15, damage: 1d+1 cr, swung: true, unfamiliar: true}}
  behind you:
    fighters:
      Maren: {facing: west}
  kneeling:
    fighters:
      Maren: {posture: kneeling}
  flat:
    fighters:
      Maren: {posture: prone}
  millrace:
    map: |
      . = = . . .
       . = = . . .
      . = = , . .
script:
  parried:
    Maren: {dice: {attack: 2+3+4, defense: 2+3+4}}
    Hask: {maneuver: attack maren, defense: parry, dice: {defense: 2+2+3, attack: 3+3+4, damage: 1}}
  lands:
    Maren: {dice: {attack: 2+3+4, location: 3+3+4, damage: 2}}
    Hask: {defense: parry, dice: {defense: 4+4+5}}
  he parries:
    Maren: {dice: {attack: 1 under, defense: 0 under}}
    Hask: {maneuver: attack maren, defense: parry, dice: {defense: 2+2+3, attack: 3+3+4, damage: 1}}
