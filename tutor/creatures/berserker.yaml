# An axe in each hand. A bad wound may send him berserk, and then he never defends.
name: Berserker
ST: 13
DX: 12
IQ: 9
HT: 12
HP: 14
traits: [berserk 9, ambidexterity, hard to kill 2, very fit]
thrust: 1d
skills: {brawling: 13, dual-weapon attack: 12}
weapons:
  - {name: war axe, skill: 13, damage: 2d cut, swung: true, unbalanced: true}
  - {name: hatchet, skill: 13, damage: 2d-1 cut, swung: true, second: true}
  - {name: punch, kind: unarmed, skill: 13, damage: 1d-1 cr}
armor: [{name: bearskin, DR: 1, flexible: true, covers: [torso, groin]}]
