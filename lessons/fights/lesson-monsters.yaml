title: The Barrow
listed: false
map: |
  . . . . .
   . . . . .
  . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: shovel, skill: 14, damage: 1d+2 cr}
  - {name: Swarm, side: barrow, at: [2, 1], HP: 12, traits: [diffuse, high pain threshold]}
  - name: Skeleton
    side: barrow
    at: [2, 1]
    absent: true
    HT: 12
    HP: 12
    current_HP: -8
    traits: [unnatural, brittle, high pain threshold]
scenes:
  bones:
    fighters:
      Swarm: {absent: true}
      Skeleton: {absent: false}
script:
  swat:
    Maren: {dice: {attack: [2+3+4, 3+3+4], damage: [5, 3]}}
    Swarm: {defense: take it}
  smash:
    Maren: {dice: {attack: 2+3+4, damage: 3}}
    Skeleton: {defense: take it, dice: {consciousness: 3+3+3}}
