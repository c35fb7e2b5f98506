# A statue of fired clay. Arrows and spears only chip it, but a limb can be broken off.
name: Guardian
ST: 17
DX: 9
IQ: 6
HT: 12
HP: 22
SM: 1
basic_speed: 4.5
traits: [homogenous, no blood, no eyes, brittle, unnatural, high pain threshold]
thrust: 1d+2
weapons:
  - {name: clay fist, kind: unarmed, skill: 12, damage: 2d cr}
armor: [{name: fired clay, DR: 3, natural: true}]
