title: The Smugglers' Camp
summary: A dozing sentry, and something in the shadows.
intro:
  - The sentry is warming his hands with his back to you. Until the first attack he does nothing, and he can't defend against the first shot. Your crossbow is loaded; 'aim sentry braced' rests it on the wall. After one bolt, 'draw hatchet' to throw, or 'draw shortsword'.
  - But Brann never could wait, and someone you can barely see is moving by the boats.
  - if: has turn.opening
    text: Brann opens the fight. You're faster, so you may cut in with a Ready or an All-Out Defense, at the price of your turn. 'pass' keeps it.
goal: Take the camp.
opener: Brann
debrief:
  - if: won
    text: The camp is yours, and so is a great deal of untaxed brandy.
  - unless: won
    text: It was a good ambush. It just turned out to be theirs.
  - A foe who doesn't know that you're there gets no defense, so that is the shot to aim. A foe you can barely see is another matter. Evaluate buys back the penalty slowly, and a Determined attack does it at a risk.
  - if: has location.vitals
    text: With no defense to beat, spare skill is best spent on a location. The vitals are {+location.vitals} to hit, and what penetrates there is multiplied by {wound.vitals}.
  - if: has turn.opening
    text: Whoever declares first acts first, however slow. Anyone faster can only get ready or cover up.
map: |
  . . . . . . . . . . , ~
   . . # . . . . . . . , ~
  . . . . . . . . . . , ~
   . . # . . . . . . . , ~
  . . # . . . . . . . , ~
   . . . . . . . # . . , ~
  . . . . . . . . . . , ~
darkness: -1
fighters:
  - name: Wren
    side: you
    at: [2, 2]
    ST: 12
    DX: 13
    HT: 12
    traits: [combat reflexes]
    weapons:
      - {name: crossbow, kind: crossbow, skill: 14, damage: 1d+4 imp, acc: 4, bulk: -6, half_damage: 220, max_range: 275, reload: 4}
      - {name: shortsword, skill: 15, damage: 1d+2 cut, swung: true}
      - {name: hatchet, kind: thrown, skill: 13, damage: 1d+1 cut, acc: 1, bulk: -2, half_damage: 16, max_range: 27}
      - &punch {name: punch, kind: unarmed, damage: 1d-2 cr}
    armor: &leather [{name: leather jacket, DR: 2, EP: 1, covers: [torso, arm, groin]}]
    wildcards: {Scout!: 0}
    aspects: [Patient as a heron]
  - name: Brann
    side: you
    at: [0, 6]
    hunts: Lurker
    tactic: reckless
    ST: 12
    DX: 11
    HT: 11
    weapons:
      - {name: broadsword, skill: 14, damage: 1d+3 cut, swung: true}
      - *punch
    armor: *leather
  - name: Sentry
    side: smugglers
    at: [7, 2]
    facing: east
    aware: false
    ST: 11
    DX: 11
    HT: 12
    HP: 14
    weapons:
      - {name: spear, skill: 14, damage: 1d+2 imp, reach: [1, 2]}
      - *punch
    armor: [{name: mail shirt, DR: 4, EP: 2, covers: [torso, arm, groin]}]
  - name: Lurker
    side: smugglers
    at: [9, 6]
    tactic: skirmisher
    unseen: -3
    ST: 11
    DX: 13
    HT: 12
    HP: 13
    weapons:
      - {name: javelin, kind: thrown, skill: 13, damage: 1d imp, acc: 3, bulk: -4, half_damage: 16, max_range: 27}
      - {name: cutlass, skill: 15, damage: 1d+2 cut, swung: true}
      - *punch
