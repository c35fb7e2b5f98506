title: The Barrow Door
summary: The dead are up, and you've brought the wrong weapon.
intro:
  - Something has been digging its way out of the old king's barrow. You came with a boar spear, and there is a mace on your belt and a hatchet in your boot. 'sheet skeleton' and 'sheet zombie' show what you're up against.
  - if: has body.unliving
    text: A point does little to a thing that doesn't bleed. 'draw mace' for the bones, which take double from crushing, and 'draw hatchet' for the meat. Each draw drops what you were holding.
  - unless: has body.unliving
    text: Under these rules a wound is a wound, so pick the weapon with the best dice, or keep the spear for its reach.
goal: Lay the dead to rest.
debrief:
  - if: won
    text: You roll the stone back across the door, and add a second for luck.
  - unless: won
    text: The old king has one more guard tonight.
  - if: has body.vulnerability
    text: The same roll of the dice can be a scratch or a finisher. A turn spent changing weapons is cheap while the foe is still shuffling toward you.
  - The dead feel no pain, and never give up. But the zombie is slow, so you can choose to meet them one at a time.
map: |
  # # # # # # # # # # # #
   . . . . . . , . # # # #
  . . . . . . . . . . . #
   . . . . . . . . . . . #
  . . . , . . . . . . . #
   . . . . . . . . # # # #
  # # # # # # # # # # # #
fighters:
  - name: Odile
    side: you
    at: [1, 3]
    ST: 13
    DX: 12
    HT: 11
    thrust: 1d
    weapons:
      - {name: spear, skill: 13, damage: 1d+2 imp, reach: [1, 2]}
      - {name: mace, skill: 13, damage: 2d cr, swung: true, unbalanced: true}
      - {name: hatchet, skill: 13, damage: 1d+2 cut, swung: true}
      - {name: punch, kind: unarmed, damage: 1d-1 cr}
    shield: {skill: 12, bonus: 1}
    armor: [{name: leather jacket, DR: 2, EP: 1, covers: [torso, arm, groin]}]
    wildcards: {Sexton!: 0}
    aspects: [Buried half the parish]
  - {sheet: skeleton, name: Skeleton, side: dead, at: [8, 2]}
  - {sheet: skeleton, name: Old King, side: dead, at: [10, 4]}
  - {sheet: zombie, name: Zombie, side: dead, at: [10, 3], tactic: grappler}
