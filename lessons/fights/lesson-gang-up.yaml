title: The Giant's Pasture
listed: false
map: |
  . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . .
   . . . . . . . . . .
  . . . . . . . . . .
opener: Tam
fighters:
  - name: Maren
    side: you
    at: [3, 1]
    facing: southeast
    ST: 13
    DX: 12
    HT: 12
    weapon: {name: broadsword, skill: 14, damage: 2d cut, swung: true}
  - name: Tam
    side: you
    at: [3, 2]
    basic_speed: 6.25
    weapon: {name: spear, skill: 13, damage: 1d+2 imp}
  - name: Hrolf
    side: raiders
    at: [4, 2]
    facing: west
    ST: 24
    HT: 11
    basic_speed: 5.5
    basic_move: 3
    weapon: {name: club, skill: 16, damage: 3d+2 cr, swung: true}
    armor: {name: hides, DR: 2}
  - &goblin
    name: Snik
    side: raiders
    at: [9, 4]
    ST: 9
    basic_speed: 5.25
    absent: true
    weapon: {name: club, skill: 11, damage: 1d+1 cr, swung: true}
  - {<<: *goblin, name: Grub, at: [3, 3], basic_speed: 6.5}
  - {<<: *goblin, name: Wart, at: [3, 2], basic_speed: 6.25}
scenes:
  around the back:
    opener: Maren
    fighters:
      Tam: {basic_speed: 5.75}
      Hrolf: {current_HP: 9}
      Snik: {absent: false}
  the swarm:
    opener: Snik
    fighters:
      Maren: {at: [4, 2], facing: east}
      Tam: {absent: true}
      Hrolf: {absent: true}
      Snik: {absent: false, at: [5, 2], basic_speed: 6.75}
      Grub: {absent: false}
      Wart: {absent: false}
  two on one:
    fighters: {Tam: {basic_speed: 9}}
  eyes on Tam:
    opener: Maren
    fighters:
      Tam: {basic_speed: 4.5}
      Hrolf: {basic_speed: 4}
  at his back:
    opener: Maren
    fighters:
      Maren: {at: [5, 2], facing: west}
      Tam: {basic_speed: 4.5}
      Hrolf: {basic_speed: 4, current_HP: 1}
      Snik: {absent: false, basic_speed: 3}
  two goblins:
    opener: Grub
    fighters:
      Maren: {at: [4, 2], facing: east}
      Tam: {absent: true}
      Hrolf: {absent: true}
      Grub: {absent: false, basic_speed: 9}
      Wart: {absent: false, basic_speed: 8.5}
script:
  tam first:
    Tam: {maneuver: attack hrolf, dice: {attack: 3+3+4}}
    Hrolf: {defense: parry, dice: {defense: 2+4+4}}
  your blow:
    Maren: {dice: {attack: 4+2+5, damage: 3+3}}
    Hrolf: {defense: dodge, dice: {defense: 1+2+4}}
  the run:
    Maren: {dice: {attack: 1+3+4, damage: 1+2}}
    Hrolf: {defense: parry, dice: {defense: 2+2+4}}
  keep him busy:
    Tam: {maneuver: all-out defense increased dodge}
    Hrolf: {maneuver: attack tam, dice: {attack: 6+6+5}}
  from behind:
    Snik: {maneuver: do nothing}
    Maren: {dice: {attack: 2+4+4, damage: 6+6}}
    Hrolf: {defense: parry, dice: {defense: 2+2+4, stun: 6+5+5, consciousness: 6+4+5}}
  timber:
    Tam: {maneuver: attack hrolf, dice: {attack: 5+5+5}}
    Hrolf: {maneuver: do nothing, dice: {consciousness: 6+4+5}}
  in front:
    Snik: {maneuver: attack maren, dice: {attack: 2+3+4, damage: 1}}
    Maren: {dice: {defense: 3+3+2}}
  at the side:
    Grub: {maneuver: attack maren, dice: {attack: 1+4+5, damage: 2}}
    Maren: {dice: {defense: 5+4+2}}
  at the back:
    Wart: {maneuver: attack maren, dice: {attack: 3+3+2, damage: 3}}
  the second blow:
    Maren: {dice: {attack: 3 under, damage: 5}}
    Hrolf: {defense: dodge, dice: {defense: 1+2+4}}
  the blind spot:
    Maren: {dice: {attack: 4 under, damage: 4}}
    Hrolf: {dice: {consciousness: 6+4+5}}
  a goblin beside you:
    Grub: {maneuver: attack maren, dice: {attack: 1+4+5, damage: 1}}
    Maren: {dice: {defense: 0 under parry}}
