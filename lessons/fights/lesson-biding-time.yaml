title: The Long Hall
listed: false
map: |
  # # # # # # # # # # # # #
   # . . . . . . . . . . . #
  # # # # # # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [4, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: cudgel, skill: 14, damage: 1d+1 cr, swung: true}
  - name: Hask
    side: thug
    at: [5, 1]
    ST: 13
    DX: 11
    HT: 11
    weapon: {name: iron bar, skill: 13, damage: 1d+2 cr, swung: true}
scenes:
  again: {}
  the lock:
    gm:
      tasks: [{who: Maren, name: solve the lock, maneuver: concentrate, turns: 2, wins: true}]
    fighters:
      Maren: {at: [1, 1]}
      Hask: {at: [11, 1]}
  cornered:
    fighters:
      Maren: {at: [1, 1], current_HP: 2}
      Hask: {at: [2, 1]}
  backed up:
    fighters:
      Maren: {at: [1, 1]}
      Hask: {at: [2, 1]}
script:
  he swings:
    Hask: {maneuver: attack, defense: parry, dice: {attack: 3+3+4, damage: 1, defense: 3+2+2}}
    Maren: {dice: {attack: 2+5+3, defense: 2+3+4}}
  hit and run:
    Hask: {maneuver: attack then step away, defense: parry, dice: {attack: 3+3+4, damage: 1, defense: 3+2+2}}
    Maren: {dice: {attack: 2+5+3, defense: 2+1+4}}
  he comes:
    Hask: {maneuver: move toward Maren}
  sprung:
    Hask: {maneuver: attack, defense: parry, dice: {attack: 3+3+4, damage: 1, defense: 3+2+2}}
    Maren: {dice: {attack: 2 under, defense: 1 under}}
  in and out:
    Hask: {maneuver: attack then step away, defense: parry, dice: {attack: 3+3+4, damage: 1, defense: 3+2+2}}
    Maren: {dice: {attack: 2 under, defense: 1 under}}
