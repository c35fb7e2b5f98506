# Every unusual body, trait and weapon at once, for random play.
title: Menagerie
map: |
  . . . . ^ ^ .
   . . + . . . .
  . . . . . # .
   . . . . . . .
darkness: -2
fighters:
  - name: Wrestler
    side: us
    at: [3, 2]
    ST: 14
    DX: 13
    thrust: 1d
    traits: [luck, hard to kill 2, hard to subdue 1, fit, berserk 9, peripheral vision]
    skills: {wrestling: 15, sumo wrestling: 14, brawling: 15}
    weapons: [{kind: unarmed, skill: 15, damage: 1d cr}, {kind: kick, skill: 11, damage: 1d+1 cr}]
  - name: Blades
    side: us
    at: [3, 3]
    DX: 14
    traits: [weapon master, extra attack 1, night vision 3]
    skills: {fast-draw: 13}
    armor: {DR: 6/3*}
    weapons:
      - {name: sword, skill: 17, damage: 1d+2 cut, material: silver}
      - {name: knife, skill: 16, damage: 1d imp, reach: [C, 1], second: true}
      - {name: mace, skill: 14, damage: 2d+3 cr, unbalanced: true}
  - name: Archer
    side: us
    at: [1, 1]
    posture: kneeling
    traits: [heroic archer]
    skills: {fast-draw (arrow): 13}
    weapons:
      - {name: bow, kind: bow, skill: 17, damage: 1d imp, acc: 2, bulk: -6, reload: 2}
      - {name: drain, kind: innate, skill: 15, damage: 2d fat}
  - name: Hulk
    side: them
    at: [4, 2]
    ST: 30
    SM: 2
    thrust: 3d
    tactic: grappler
    traits: [homogenous, brittle, no neck]
    vulnerability: {silver: 2}
    weapon: {kind: unarmed, skill: 12, damage: 2d+2 cr}
  - name: Bones
    side: them
    at: [4, 3]
    tactic: reckless
    traits: [unliving, unnatural, no brain, no vitals, 360 vision]
    shield: {skill: 12, bonus: 2}
    weapon: {name: axe, skill: 12, damage: 1d+2 cut}
  - name: Mist
    side: them
    at: [5, 0]
    surprised: total
    traits: [diffuse]
    weapon: {name: shotgun, kind: gun, skill: 13, damage: 1d pi, rof: 2, pellets: 9, half_damage: 20}
