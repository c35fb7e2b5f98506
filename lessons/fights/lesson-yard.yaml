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
  - name: Pim
    side: sergeant
    at: [3, 0]
    absent: true
    basic_speed: 8.5
    weapon: {name: stick, skill: 13, damage: 1d cr, swung: true}
scenes:
  one of them:
    fighters: {Odo: {basic_speed: 9}}
  two of them:
    fighters: {Odo: {basic_speed: 9}, Pim: {absent: false}}
  your move:
    opener: Maren
    fighters: {Odo: {basic_speed: 4}}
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
  a dodge:
    Odo: {maneuver: attack, dice: {attack: 4+4+3, damage: 1}}
    Maren: {dice: {defense: 1 under dodge}}
  Odo of two:
    Odo: {maneuver: attack, dice: {attack: 5+2+3, damage: 1}}
    Maren: {dice: {defense: 0 under parry}}
  Pim of two:
    Pim: {maneuver: attack, dice: {attack: 1+6+4, damage: 1}}
    Maren: {dice: {defense: 0 under dodge}}
  all out:
    Maren: {dice: {attack: [2 under, 3 over], damage: [1, 1]}}
    Odo: {defense: parry, dice: {defense: [1 under, 1 under]}}
  the price:
    Odo: {maneuver: attack, dice: {attack: 5+4+3, damage: 3}}
  covering up:
    Odo: {maneuver: attack, dice: {attack: 6+3+1, damage: 1}}
    Maren: {dice: {defense: 0 under parry, backup: 1 under}}
