title: The Fencing School
listed: false
map: |
  # # # # # # # #
   # . . . . . . #
  # . . . . . . #
   # . . . . . . #
  # # # # # # # #
opener: Ilse
fighters:
  - name: Maren
    side: you
    at: [3, 2]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 14, damage: 1d+1 cr, swung: true}
  - name: Ilse
    side: school
    at: [4, 2]
    basic_speed: 6.5
    weapon: {name: wooden sword, skill: 14, damage: 1d cr, swung: true}
  - name: Tam
    side: you
    at: [3, 1]
    basic_speed: 5
    absent: true
scenes:
  bare hands:
    fighters:
      Maren:
        weapon: {name: punch, kind: unarmed, skill: 12, damage: 1d-1 cr}
        traits: [combat paralysis]
  the pike:
    fighters:
      Maren: {at: [2, 2], posture: kneeling, weapon: {name: staff, skill: 14, damage: 1d+2 cr, reach: [1, 2], parry: 2}}
      Ilse: {at: [5, 2], weapon: {name: padded pike, skill: 14, damage: 1d cr, reach: [2, 3]}}
  the rapier:
    fighters:
      Maren: {weapon: {name: rapier, skill: 16, damage: 1d imp, fencing: true}}
  a boxer:
    fighters:
      Maren: {weapon: {name: punch, kind: unarmed, skill: 16, damage: 1d-1 cr}, skills: {boxing: 16}}
      Ilse: {weapon: {name: kick, kind: kick, skill: 14, damage: 1d-1 cr}}
  a full pack:
    fighters:
      Maren: {encumbrance: 1, weapon: {name: rapier, skill: 16, damage: 1d imp, fencing: true}}
      Ilse: {encumbrance: 1, weapon: {name: rapier, skill: 16, damage: 1d-1 cr, fencing: true}}
  the knife:
    fighters:
      Maren: {traits: [combat reflexes], defense_bonus: {block: 1}, shield: {name: shield, skill: 13, bonus: 2}}
      Ilse: {weapon: {name: wooden knife, skill: 14, damage: 1d-1 cr, reach: [C, 1]}}
  cornered:
    fighters:
      Maren: {at: [1, 2], skills: {acrobatics: 12}}
      Ilse: {at: [2, 2]}
    map: |
      # # # # # # # #
       # # . . . . . #
      # . . . . . . #
       # # . . . . . #
      # # # # # # # #
  a friend:
    fighters:
      Maren: {armor: {name: mail, DR: 4}}
      Tam: {absent: false}
  the long pike:
    fighters:
      Maren: {at: [2, 2], weapon: {name: staff, skill: 14, damage: 1d+2 cr, reach: [1, 2], parry: 2}}
      Ilse: {at: [5, 2], weapon: {name: padded pike, skill: 14, damage: 1d cr, reach: [2, 3]}}
script:
  one blow:
    Ilse: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 2}}
    Maren: {dice: {defense: 2+3+4}}
  two blows:
    Ilse: {maneuver: all-out attack double maren, dice: {attack: [3+3+4, 2+4+5], damage: [1, 1]}}
    Maren: {dice: {defense: [3+4+4, 1+3+4]}}
  a cartwheel:
    Ilse: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 2}}
    Maren: {dice: {acrobatics: 2+3+5, defense: 3+4+4}}
  a stumble:
    Ilse: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 2}}
    Maren: {dice: {acrobatics: 4+5+5, defense: 1+3+4}}
  at tam:
    Ilse: {maneuver: attack tam, dice: {attack: 3+3+4, damage: 4}}
    Maren: {dice: {sacrifice: 1+2+4}}
    Tam: {defense: dodge, dice: {defense: 4+4+5}}
  a near thing:
    Ilse: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 2}}
    Maren: {dice: {defense: 0 under}}
