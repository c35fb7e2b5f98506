# Biting beetles. No blow kills more than a few, so many light blows beat one heavy one.
name: Swarm
ST: 4
DX: 10
IQ: 1
HT: 9
HP: 7
basic_speed: 4
traits: [diffuse, no head, no neck, no eyes, no brain, no vitals, 360 vision, high pain threshold]
parries: false
weapons:
  - {name: bites, kind: unarmed, skill: 14, damage: 1d-3(2) cut}
