# Big enough to be easy to hit. The club reaches 2 yards, and 3 with its owner's size.
name: Ogre
ST: 19
DX: 10
IQ: 7
HT: 12
HP: 24
SM: 2
basic_speed: 5
basic_move: 6
traits: [high pain threshold, night vision 2, hard to subdue 1]
thrust: 2d-1
weapons:
  - {name: club, skill: 13, damage: 3d+1 cr, reach: [1, 2], swung: true, unbalanced: true}
  - {name: fist, kind: unarmed, skill: 11, damage: 2d-2 cr}
armor: [{name: thick hide, DR: 2, natural: true}]
