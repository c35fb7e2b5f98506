title: The Long Field
summary: One bow, a lot of stubble, and an axe coming fast.
intro:
  - A raider breaks from the far hedge with his axe up. You have an arrow on the string and a few seconds to use it. Try 'aim', then 'shoot', then 'reload' twice. When he is nearly on you, 'draw shortsword'.
  - if: has defense.acrobatic
    text: You can tumble, too. When the axe falls, try 'dodge acrobatic retreat'.
goal: Stop Hrolf before he splits you like kindling.
debrief:
  - if: won
    text: Hrolf is done running, and you have arrows left.
  - unless: won
    text: The field was shorter than it looked.
  - His run shortened the range, but left you less time. An aimed arrow at short range is often worth more than two hasty ones, but count the turn that it takes to draw a blade.
  - if: has attack.moving.bow
    text: Running won't buy you a good shot. A bow multiplies the penalty for shooting on the move by {attack.moving.bow}.
map: |
  . . . . . . . . . . . . . . . . . .
   . . . . . , , . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . .
   . . . . . . . . . . , , . . . . . .
  . . . . . . . . . . . . . . . . . .
fighters:
  - name: Ysolde
    side: you
    at: [0, 2]
    ST: 13
    DX: 13
    HT: 11
    skills: {acrobatics: 13}
    weapons:
      - {name: bow, kind: bow, skill: 15, damage: 1d+1 imp, acc: 2, bulk: -7, half_damage: 195, max_range: 260, reload: 2}
      - {name: shortsword, skill: 13, damage: 2d-1 cut, swung: true}
      - {name: punch, kind: unarmed, skill: 13, damage: 1d-1 cr}
    armor: [{name: leather jerkin, DR: 2, EP: 1, covers: [torso, groin]}]
    wildcards: {Hunter!: 0}
    aspects: [Eye like a hawk]
  - name: Hrolf
    side: raiders
    at: [17, 2]
    tactic: reckless
    ST: 13
    DX: 11
    HT: 12
    HP: 14
    basic_move: 4
    weapons:
      - {name: axe, skill: 12, damage: 2d+1 cut, swung: true, unbalanced: true}
      - {name: punch, kind: unarmed, skill: 11, damage: 1d-2 cr}
    armor: [{name: wolfskin, DR: 2, covers: [torso, groin]}]
