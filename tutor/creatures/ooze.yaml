# Easy to hit and easy to outrun. Points do little to it, and fire does a lot.
name: Ooze
ST: 14
DX: 8
IQ: 1
HT: 12
HP: 18
basic_speed: 3
basic_move: 2
traits: [homogenous, no blood, no head, no neck, no eyes, 360 vision, perfect balance, high pain threshold]
vulnerability: {burn: 2}
parries: false
thrust: 1d
weapons:
  - {name: acid lash, kind: unarmed, skill: 12, damage: 1d+1 cor, reach: [C, 1]}
