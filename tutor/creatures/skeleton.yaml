# Quick and hard to stab. A mace breaks it.
name: Skeleton
ST: 10
DX: 11
IQ: 6
HT: 11
HP: 9
basic_speed: 5.75
traits: [unliving, no blood, no brain, no vitals, no eyes, unnatural, brittle, high pain threshold]
vulnerability: {cr: 2}
thrust: 1d-2
weapons:
  - {name: rusty sword, skill: 12, damage: 1d+1 cut, swung: true}
  - {name: bony fist, kind: unarmed, skill: 11, damage: 1d-2 cr}
armor: [{name: old bone, DR: 1, natural: true}]
