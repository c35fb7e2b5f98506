# Fast, with a short reach. A pack is dangerous because one of them gets behind you.
name: Wolf
ST: 9
DX: 13
IQ: 5
HT: 11
Per: 13
Will: 10
basic_speed: 6.25
basic_move: 8
traits: [night vision 3, peripheral vision, fit]
parries: false
weapons:
  - {name: bite, kind: unarmed, skill: 13, damage: 1d-1 cut, reach: [C, 1]}
armor: [{name: winter coat, DR: 1, natural: true}]
