title: The Prize Ring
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
    HT: 11
    current_HP: 0
    traits: [fit, hard to subdue]
    weapon: {name: cudgel, skill: 14, damage: 1d+1 cr}
  - name: Hask
    side: thug
    at: [2, 1]
    ST: 11
    DX: 11
    HT: 11
    weapon: {name: iron bar, skill: 13, damage: 1d+2 cr}
scenes:
  nearly dead:
    fighters:
      Maren: {current_HP: 12}
      Hask: {current_HP: -9, traits: hard to kill 2}
  lucky:
    opener: Hask
    fighters:
      Maren: {traits: luck, current_HP: 12}
      Hask: {basic_speed: 6.25}
  raging:
    fighters:
      Maren: {traits: berserk, raging: true, current_HP: 8}
script:
  hanging on:
    Maren: {dice: {consciousness: 3+4+5, attack: 2+3+4}}
    Hask: {defense: parry, dice: {defense: 0 under}}
  felled:
    Maren: {dice: {attack: 2+3+4, damage: 2}}
    Hask: {defense: take it, dice: {consciousness: 3+3+3, death: 3+4+5}}
  lucky:
    Maren: {dice: {defense: 4+5+5, luck: [4+4+5, 2+2+3]}}
    Hask: {maneuver: attack maren, dice: {attack: 3+3+4, damage: 3}}
  rage:
    Maren: {dice: {attack: 2+3+4, damage: 2}}
    Hask: {defense: parry, dice: {defense: 0 under}}
