title: The Tavern Passage
listed: false
map: |
  # # # # # # # # # #
   . . . . . . . . . .
  # # # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: cudgel, skill: 14, damage: 1d+2 cr, swung: true}
  - name: Voss
    side: watch
    at: [3, 1]
    ST: 13
    DX: 13
    HT: 11
    traits: [combat reflexes]
    weapon: {name: saber, skill: 18, damage: 2d cut, swung: true}
  - name: Bram
    side: you
    at: [9, 1]
    ST: 13
    weapon: {name: stool, skill: 10, damage: 1d+2 cr, swung: true}
scenes:
  the edge:
    fighters:
      Voss: {stunned: true, current_HP: 6}
      Bram: {at: [4, 1]}
  cornered:
    fighters:
      Voss: {traits: [], basic_speed: 4.5}
      Bram: {basic_speed: 4}
  reeling:
    fighters:
      Voss: {traits: [], basic_speed: 4.5, stunned: true}
      Bram: {basic_speed: 4, at: [4, 1]}
script:
  steel:
    Maren: {dice: {attack: 3+4+3, defense: 5+3+4, stun: 5+4+4}}
    Voss: {maneuver: attack Maren, defense: parry, dice: {defense: 4+2+5, attack: 3+5+3, damage: 4+3}}
  help comes:
    Bram: {maneuver: move toward Voss}
  the edge:
    Maren: {dice: {attack: [3+4+3, 2+5+4], damage: [2, 3]}}
    Voss: {defense: parry, dice: {defense: [6+2+4, 3+5+3], stun: 6+5+5, consciousness: 5+5+4}}
  his answer:
    Maren: {dice: {attack: 3 under attack, defense: 5+3+4}}
    Voss: {maneuver: attack Maren, defense: parry, dice: {defense: 1 under, attack: 3+5+3, damage: 1+2}}
  two chances:
    Maren: {dice: {attack: [4 under, 3 under], damage: 1}}
    Voss: {defense: parry, dice: {defense: [1 under, 4 over], stun: 2 under, recovery: 2 over}}
