title: The Man in the Passage
listed: false
map: |
  # # # # # # # #
   . . . . . . . .
  # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 13
    DX: 14
    HT: 12
    weapon: {name: sword, skill: 14, damage: 1d+2 cut, swung: true}
    shield: {skill: 13, bonus: 2}
  - name: Hask
    side: thug
    at: [5, 1]
    ST: 11
    HT: 11
    weapon: {name: club, skill: 12, damage: 1d+1 cr, swung: true}
scenes:
  the passage:
    fighters:
      Maren: {at: [3, 1]}
script:
  a slam:
    Maren: {dice: {attack: 3+3+4, damage: 4}}
    Hask: {defense: dodge, dice: {defense: 3 over, return: 4, balance: 2 over}}
  slip past:
    Maren: {dice: {contest: 2 under}}
    Hask: {dice: {resist: 1 under}}
