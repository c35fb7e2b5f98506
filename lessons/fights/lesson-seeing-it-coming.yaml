title: The Back Lane
listed: false
map: |
  . . . . .
   . . . . .
  . . . . .
opener: Hask
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    IQ: 11
    HT: 12
    facing: west
    traits: peripheral vision
    shield: {skill: 12}
    weapon: {name: sword, skill: 13, damage: 1d+1 cut}
  - name: Hask
    side: thug
    at: [2, 1]
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: iron bar, skill: 12, damage: 1d+2 cr}
scenes:
  ambush:
    opener: Maren
    fighters:
      Maren: {surprised: partial, facing: east, basic_speed: 6.5}
script:
  gaping:
    Maren: {dice: {recovery: 3+4+5, attack: 4+5+6}}
    Hask: {maneuver: attack maren, dice: {attack: 4+5+5}}
  backstab:
    Maren: {dice: {defense: 0 under dodge}}
    Hask: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 1}}
