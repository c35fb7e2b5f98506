title: Behind the Drowned Rat
summary: Fists and boots, in the mud, in the dark.
intro:
  - You won at dice, and two bargemen have followed you out to discuss it. The yard is dark, half mud and half cobbles, with a flooded ditch along one side. Find firm ground on the map, and let them stand in the muck.
  - A 'punch' needs you in his hex; a 'kick' reaches the next one. In this light, 'evaluate' and 'all-out attack determined' earn their keep.
goal: Be the last one standing.
debrief:
  - if: won
    text: You keep your winnings and most of your teeth.
  - unless: won
    text: You are a good deal muddier, and your purse is a good deal lighter.
  - The dark was the same for everyone, but the ground was a choice. An attack from the mud is at {+attack.footing.bad}, and one from the ditch at {+attack.footing.wading}.
  - if: has location.kick
    text: A kick goes for the leg unless you say otherwise. 'kick groin' is only {+location.kick}, and nobody here is a gentleman.
  - if: has free.drop_prone
    text: Dropping prone is a free action, but on these cobbles it hurts.
map: |
  # # # # # # # # #
   # . . , , , , . #
  # . . . , , , , .
   # . . , , , , , .
  # . . , , ~ ~ , #
   # ~ ~ ~ ~ = = ~ #
  # # # # # # # # #
darkness: -2
ground_damage: 1
fighters:
  - name: Tam
    side: you
    at: [3, 2]
    ST: 14
    DX: 12
    HT: 12
    weapons:
      - {name: punch, kind: unarmed, skill: 15, damage: 1d+1 cr}
      - {name: kick, kind: kick, skill: 13, damage: 1d+2 cr, reach: [C, 1]}
    wildcards: {Brawler!: 0}
    aspects: [Raised on the docks]
  - name: Big Col
    side: bargemen
    at: [7, 2]
    tactic: reckless
    ST: 13
    DX: 10
    HT: 11
    weapons:
      - {name: punch, kind: unarmed, skill: 13, damage: 1d+1 cr}
      - {name: kick, kind: kick, skill: 10, damage: 1d+1 cr, reach: [C, 1]}
  - name: Ned
    side: bargemen
    at: [7, 3]
    ST: 10
    DX: 11
    HT: 11
    weapons:
      - {name: kick, kind: kick, skill: 14, damage: 1d+1 cr, reach: [C, 1]}
      - {name: punch, kind: unarmed, skill: 14, damage: 1d-1 cr}
