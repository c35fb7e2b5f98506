title: Blows to the head and neck
listed: false
map: |
  # # # # # # # #
   . . . . . . . .
  # # # # # # # #
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 13
    HT: 12
    weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}
  - name: Hask
    side: thug
    at: [2, 1]
    ST: 12
    HT: 12
    maneuver: all-out attack
    option: determined
    weapon: {name: iron bar, skill: 12, damage: 1d+2 cr, swung: true}
scenes:
  the skull:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
  the face:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
      Hask: {armor: {name: open helmet, DR: 5, covers: skull}}
  a bloody nose:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
  a near miss:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
  the eye:
    fighters:
      Maren: {weapon: {name: rapier, skill: 18, damage: 1d imp}}
  the neck:
    fighters:
      Maren: {weapon: {name: cudgel, skill: 16, damage: 1d+2 cr}}
  the headsman:
    fighters:
      Maren: {weapon: {name: greatsword, skill: 16, damage: 2d+3 cut, swung: true}}
  bareheaded:
    fighters:
      Hask: {HP: 14}
  helmet and mail:
    fighters:
      Hask:
        armor:
          - {name: open helmet, DR: 5, covers: skull}
          - {name: mail, DR: 5, covers: torso}
script:
  the skull:
    Maren: {dice: {attack: 2+3+3, damage: 2}}
    Hask: {dice: {stun: 3+3+4}}
  the face:
    Maren: {dice: {attack: 2+3+3, damage: 5}}
    Hask: {dice: {stun: 3+3+4}}
  a bloody nose:
    Maren: {dice: {attack: 2+3+3, damage: 1}}
    Hask: {dice: {stun: 5+4+4}}
  a near miss:
    Maren: {dice: {attack: 4+4+4, damage: 2}}
  the eye:
    Maren: {dice: {attack: 2+3+3, damage: 1}}
    Hask: {dice: {stun: 3+3+4}}
  the neck:
    Maren: {dice: {attack: 2+3+3, damage: 4}}
    Hask: {dice: {stun: 5+4+4}}
  the headsman:
    Maren: {dice: {attack: 2+3+3, damage: 4+5}}
    Hask: {dice: {stun: 4+4+4, consciousness: 5+5+4, death: 6+5+4}}
  bareheaded:
    Maren: {dice: {attack: 1 under, damage: 2}}
    Hask: {dice: {stun: 3+3+4}}
  helmet and mail:
    Maren: {dice: {attack: 1 under, damage: 5}}
    Hask: {dice: {stun: 1 under, consciousness: 1 under}}
  off by one:
    Maren: {dice: {attack: 1 over, damage: 1}}
