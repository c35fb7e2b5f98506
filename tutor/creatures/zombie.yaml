# Slow, and it keeps coming. Its brain is the one part that it needs.
name: Zombie
ST: 12
DX: 8
IQ: 3
HT: 11
HP: 14
basic_speed: 4
basic_move: 3
traits: [unliving, no blood, no vitals, unnatural, high pain threshold, hard to subdue 2]
thrust: 1d-1
skills: {wrestling: 10}
weapons:
  - {name: clumsy fist, kind: unarmed, skill: 10, damage: 1d cr, reach: [C, 1]}
  - {name: bite, kind: unarmed, skill: 10, damage: 1d-1 cut}
