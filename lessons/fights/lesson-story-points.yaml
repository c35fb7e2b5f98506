title: The Critic
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
   . . . . . .
  . . . . . .
opener: Tam
fighters:
  - name: Maren
    side: you
    at: [2, 3]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 14, damage: 1d+2 cr, swung: true}
    wildcards: {Guard!: 2, Poet!: 2}
    aspects: [Looks after her own, Cannot let an insult pass]
  - name: Tam
    side: you
    at: [2, 1]
    basic_speed: 6.5
    weapon: {name: staff, skill: 11, damage: 1d+1 cr, swung: true}
  - name: Rook
    side: highwayman
    at: [3, 2]
    facing: west
    ST: 14
    HT: 12
    basic_speed: 6.25
    traits: [high pain threshold]
    weapon: {name: mace, skill: 13, damage: 1d+2 cr, swung: true}
gm:
  vetoes:
    oversight: You just happen to have packed a loaded crossbow? Nice try. An oversight has to be minor.
  twists:
    unlikely detail:
      text: Rook lowers his mace. "Wait. Not the Maren who wrote 'The Gallows Road'? I have it by heart!" He wants no more of this fight.
      surrenders: Rook
  compels:
    - who: Maren
      round: 1
      aspect: Cannot let an insult pass
      offer: 2
      text: Rook says that you hold that cudgel like a soup ladle. Will you lose your temper and make an All-Out Attack?
      maneuver: all-out attack
scenes:
  late in the session:
    fighters: {Maren: {current_WP: 4}}
    gm:
      refresh: 2
      vetoes:
        oversight: You just happen to have packed a loaded crossbow? Nice try. An oversight has to be minor.
      twists:
        unlikely detail:
          text: Rook lowers his mace. "Not the Maren who wrote 'The Gallows Road'? I have it by heart!"
          surrenders: Rook
      compels:
        - who: Maren
          round: 1
          aspect: Cannot let an insult pass
          offer: 2
          text: Rook says that you hold that cudgel like a ladle. Make an All-Out Attack?
          maneuver: all-out attack
script:
  help:
    Tam: {maneuver: attack rook, dice: {attack: 4+3+5, damage: 1}}
    Rook: {defense: dodge, dice: {defense: 5+4+4}}
  hinder:
    Rook: {maneuver: attack tam, dice: {attack: 6+3+4, damage: 1}}
    Tam: {defense: parry, dice: {defense: 5+5+4}}
  the insult:
    Maren: {dice: {attack: 2+3+4, damage: 2}}
    Rook: {defense: parry, dice: {defense: 1+2+2}}
  the price:
    Tam: {maneuver: all-out defense increased dodge}
    Rook: {maneuver: attack maren, dice: {attack: 2+3+3, damage: 1}}
    Maren: {dice: {defense: 2+1+3}}
  the story:
    Maren: {dice: {attack: 2+4+4, damage: 2}}
    Rook: {defense: parry, dice: {defense: 2+2+2}}
