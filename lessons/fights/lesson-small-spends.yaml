title: The Warehouse
listed: false
map: |
  . . . . . .
   . . . . . .
  . . . . . .
opener: Maren
fighters:
  - name: Maren
    side: you
    at: [2, 1]
    ST: 12
    DX: 12
    HT: 12
    weapon: {name: cudgel, skill: 14, damage: 1d+2 cr, swung: true}
    wildcards: {Guard!: 2, Scout!: 0}
    aspects: [Never backs down]
  - name: Vesk
    side: smuggler
    at: [3, 1]
    ST: 13
    DX: 11
    HT: 11
    weapon: {name: boathook, skill: 14, damage: 1d+1 cr, swung: true}
scenes:
  in the dark:
    darkness: -4
    gm:
      twists:
        hint: {text: "A guard's eye misses little. There is a shuttered window just above you, and the moon is full. That sounds like a detail."}
        oversight: {text: "Of course a guard carries a candle stub. It helps a little.", darkness: -2}
        detail: {text: "The shutter hangs by one hinge. It falls at a touch, and moonlight floods in.", darkness: 0}
  a flourish: &flourish
    gm:
      twists:
        effect: {text: "You drive him back onto a coil of rope, and he is off balance.", off_balance: true}
  an oar:
    <<: *flourish
    fighters:
      Maren:
        aspects: []
        weapon: {name: oar, skill: 10, damage: 1d+2 cr, swung: true, trained: false}
  lamps lit:
    darkness: 0
script:
  in the dark:
    Maren: {dice: {attack: 2+3+3, damage: 2}}
    Vesk: {defense: parry, dice: {defense: 1+2+3}}
  a flourish:
    Maren: {dice: {attack: 2+3+4, damage: 2}}
    Vesk: {defense: parry, dice: {defense: 4+3+2}}
  by feel:
    Maren: {dice: {attack: 2 under, damage: 2}}
    Vesk: {defense: parry, dice: {defense: 2 under}}
  a shove:
    Maren: {dice: {attack: 2 under, damage: 2}}
    Vesk: {defense: parry, dice: {defense: 4+3+2}}
  a fumble:
    Maren: {critical: weapon dropped, dice: {attack: 6+6+6, critical: 3+3+4}}
  the big one:
    Maren: {dice: {attack: 2 under, critical: 3+4+3, damage: 2}}
    Vesk: {defense: parry, dice: {defense: 2 under}}
