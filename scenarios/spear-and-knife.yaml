title: Spear and Knife
summary: Keep him at the point, or meet him at the hilt.
intro:
  - You guard the granary with seven feet of ash. Sly has eight inches of steel and means to get close enough to use it. Meet his rush with 'stop thrust', and keep your distance with 'attack then step away'.
  - You hold the spear for a reach of two yards; 'grip 1' shortens it, and takes a turn. If he gets into your hex, step out or 'punch'.
goal: Keep Sly out of the granary, and his knife out of you.
debrief:
  - if: won
    text: The grain is safe, and Sly has learned what a spear is for.
  - unless: won
    text: Sly got past the point. From there on, you were holding a pole.
  - Reach is worth only as much as the room that you have to use it. A Stop Thrust turns his speed against him, at {+option.stop_thrust} damage for every two full yards that he runs.
  - if: has attack.close_combat
    text: Close combat has its price for him too. Even a knife attacks at {+attack.close_combat} there, though a fist doesn't.
map: |
  # # # # # # # # # # #
   # . . . . . . . . . .
  # . . . . . . . . . .
   # . . . . . . . . . .
  # . . . . . . . . . .
   # . . . . . . . . . .
  # # # # # # # # # # #
fighters:
  - name: Oda
    side: you
    at: [3, 3]
    ST: 12
    DX: 12
    HT: 12
    weapons:
      - {name: spear, skill: 14, damage: 1d+2 imp, reach: 1-2*}
      - {name: punch, kind: unarmed, skill: 13, damage: 1d-1 cr}
    armor: [{name: padded coat, DR: 1, covers: [torso, arm, groin]}]
    wildcards: {Guard!: 0}
    aspects: [Not on my watch]
  - name: Sly
    side: thieves
    at: [9, 3]
    tactic: skirmisher
    ST: 13
    HP: 15
    DX: 13
    HT: 12
    traits: [combat reflexes]
    armor: [{name: stolen mail, DR: 4, EP: 1, covers: [torso, groin]}]
    basic_speed: 5.75
    basic_move: 6
    skills: {acrobatics: 12}
    weapons:
      - {name: knife, skill: 17, damage: 1d+2 imp, reach: [C], parry: -1}
      - {name: punch, kind: unarmed, skill: 13, damage: 1d-1 cr}
