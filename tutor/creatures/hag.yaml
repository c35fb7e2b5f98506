# She spits marsh water so cold that it drains FP, and scratches whoever gets close.
name: Hag
ST: 11
DX: 11
IQ: 12
HT: 11
traits: [luck, night vision 5]
thrust: 1d-1
weapons:
  - {name: icy spit, kind: innate, skill: 14, damage: 1d+1 fat, acc: 2, half_damage: 8, max_range: 16}
  - {name: nails, kind: unarmed, skill: 12, damage: 1d-1 cut}
armor: [{name: leathery skin, DR: 1, natural: true}]
