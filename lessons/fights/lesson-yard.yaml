title: The Practice Yard
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Odo
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: wooden sword, skill: 14, damage: 1d+1 cr, swung: true}
    shield: {skill: 11, bonus: 2}
    armor: &padding {name: padding, DR: 1}
  - name: Odo
    side: sergeant
    at: [3, 1]
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: wooden sword, skill: 15, damage: 1d+1 cr, swung: true}
    armor: *padding
script:
  one blow:
    Odo: {maneuver: attack, dice: {attack: 4+4+3, damage: 1}}
    Maren: {dice: {defense: 4+3+3}}
  he parries:
    Maren: {dice: {attack: 3+5+2, damage: 1}}
    Odo: {defense: parry, dice: {defense: 2+4+2}}
  two blows:
    Odo: {maneuver: all-out attack double, dice: {attack: [5+2+3, 1+6+4], damage: [1, 2]}}
    Maren: {dice: {defense: [2+5+2, 3+1+3]}}
  the opening:
    Maren: {dice: {attack: 4+1+4, damage: 4}}
