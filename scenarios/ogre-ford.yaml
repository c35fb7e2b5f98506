title: The Ogre at the Ford
summary: He's hard to miss, and so is the river behind you.
intro:
  - Grum wants one of your mules, or else one of you. His club reaches three yards, so you'll have to come through it to get at him, and his wolf will get to you first.
  - if: has size.target
    text: His size adds to every roll to hit him.
  - if: has attack.deceptive
    text: That is skill to spare, so try 'attack grum deceptive 2'.
  - if: has knockback.distance
    text: The club can knock you back a yard or two, and off your feet. Mind what is behind you.
goal: Clear the ford.
debrief:
  - if: won
    text: Grum sits down in the shallows, and the mules walk around him.
  - unless: won
    text: You wash up half a mile downstream. The mules are not mentioned again.
  - A big foe is an easy target, but has a great many HP, and can hit you long before you can hit him. Don't linger where only his weapon reaches.
  - if: has knockback.distance
    text: Knockback goes by the damage before armor, so mail is no help. The stronger you are, the less far you fly.
map: |
  = ~ . . . . . . . . .
   = ~ . . . . . , . . .
  ~ ~ . . . . . . . . .
   ~ ~ . . . . . . . . .
  = ~ . . . . . . . . .
   = ~ . . . , . . . . .
  = ~ . . . . . . . . .
fighters:
  - name: Gerda
    side: you
    at: [3, 3]
    ST: 13
    DX: 12
    HT: 12
    HP: 14
    thrust: 1d
    weapons:
      - {name: broadsword, skill: 15, damage: 2d-1 cut, swung: true}
      - {name: punch, kind: unarmed, damage: 1d-1 cr}
    armor: [{name: mail shirt, DR: 4, EP: 2, covers: [torso, arm, groin], flexible: true}]
    wildcards: {Caravan guard!: 0}
    aspects: [Never lost a mule]
  - {sheet: ogre, name: Grum, side: ogre, at: [9, 3]}
  - {sheet: wolf, name: Wolf, side: ogre, at: [9, 5], tactic: reckless}
