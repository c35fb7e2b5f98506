title: The Toll Gate
listed: false
escape: true
map: |
  # # # # # # # #
   . . . . . . . #
  . . . . . . . #
   . . . . . . . #
  # # # # # # # #
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [3, 2]
    ST: 12
    DX: 12
    HT: 12
    weapon: &cudgel {name: cudgel, skill: 13, damage: 1d+2 cr, swung: true}
    armor: {name: jerkin, DR: 1}
  - {name: Cobb, side: toll, at: [4, 2], ST: 12, DX: 12, HT: 11, weapon: *cudgel}
  - name: Dunn
    side: toll
    at: [4, 2]
    absent: true
    ST: 12
    DX: 12
    HT: 11
    basic_speed: 5.5
    weapon: *cudgel
    armor: &steel {name: steel, DR: 6}
  - {name: Egg, side: toll, at: [4, 3], absent: true, ST: 12, DX: 11, HT: 10, weapon: *cudgel, armor: *steel}
scenes:
  the brother:
    fighters:
      Cobb: {absent: true}
      Dunn: {absent: false}
  all three:
    fighters:
      Cobb: {at: [4, 1]}
      Dunn: {absent: false}
      Egg: {absent: false}
  unseen:
    fighters:
      Cobb: {absent: true}
      Dunn: {absent: false, aware: false, facing: east}
script:
  same blow:
    Maren: {dice: {attack: 3+3+4, damage: 2}}
    Cobb: &slow {defense: parry, dice: {defense: 3+4+6}}
    Dunn: *slow
    Egg: *slow
  he yields:
    Cobb: {maneuver: surrender}
  beating:
    Cobb: &swing {maneuver: attack maren, dice: {attack: 3+3+4, damage: 1}}
    Dunn: *swing
    Egg: *swing
    Maren: {dice: {defense: 4+4+5}}
