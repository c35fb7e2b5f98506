title: Take Him Alive
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    skills: {wrestling: 14}
  - name: Hask
    side: thug
    at: [3, 1]
    ST: 11
    DX: 11
    HT: 11
script:
  you win:
    Maren: {dice: {attack: 3+3+4, contest: 3+4+4}}
    Hask: {maneuver: do nothing, defense: dodge, dice: {defense: 3 over, resist: 1 over}}
