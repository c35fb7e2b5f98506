title: The Loading Dock
listed: false
map: |
  . . ^ ^ ^
   . . ^ ^ ^
  . . ^ ^ ^
rise: 3
opener: Hask
fighters:
  - name: Maren
    side: you
    at: [1, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 14, damage: 1d+1 cr}
  - name: Hask
    side: thug
    at: [2, 1]
    ST: 13
    DX: 13
    HT: 12
    weapon: {name: iron bar, skill: 12, damage: 1d+2 cr}
script:
  from above:
    Maren: {dice: {attack: 3+4+5, defense: 0 under, damage: 2}}
    Hask: {maneuver: attack maren, defense: parry, dice: {attack: 3+3+4, defense: 0 under, damage: 1}}
