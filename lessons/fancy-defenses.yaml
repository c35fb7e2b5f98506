id: fancy-defenses
track: reference
order: 640
title: Fancy defenses
scenario: lesson-fancy-defenses
assumes: [defense.dodge, defense.reach, defense.retreat.able]
teaches: [defense.parry.unarmed, defense.combat_reflexes, defense.bonus, defense.retreat.able,
  defense.retreat.room, defense.acrobatic, defense.acrobatic.failed, defense.acrobatic.skill,
  defense.sacrificial, defense.reach.long, defense.reach.short, defense.combat_paralysis,
  attack.encumbrance, defense.parry.weapon, defense.parry.swung, defense.parry.repeat.fencing,
  defense.parry.kick, defense.parry.encumbrance, defense.retreat.fencing]
terms: [encumbrance]
coach: false
targets: false
map: false
if_over: recap
ask:
  defense:
    offer: [dodge, parry]
    intended: parry
    hint: Work out both, and take the higher.
steps:
  the knife:
    say:
      - Mistress Ilse has a drill for every odd corner of defense. For the first you have two traits. Combat Reflexes is {+defense.combat_reflexes} to every defense, and Enhanced Block adds to your block alone.
      - if: has defense.reach.short
        text: A knife or a fist is hard to stop, at {defense.reach.short}.
    scene: the knife
    beat: a near thing
    turn: Ilse
    ask:
      defense:
        offer: [dodge, block]
        targets: true
        intended: block
        hint: Both of your traits help a block.
    next: bare hands

  bare hands:
    say: Next, no weapon and no shield.
    scene: bare hands
    beat: a near thing
    turn: Ilse
    ask:
      defense:
        say:
          - Empty hands parry on the better of DX and an unarmed skill.
          - if: has defense.parry.swung
            text: Against a swung weapon that is {defense.parry.swung}, except with Judo or Karate.
          - if: has defense.parry.kick
            text: Boxing parries a kick at {defense.parry.kick}.
          - if: has defense.combat_paralysis
            text: This time you have Combat Paralysis, and freeze up. It is {defense.combat_paralysis} to every defense.
        hint: Parry, to see the bare-handed sum.
    next: on your own

  on your own:
    practice: traits
    next:
      - {if: has defense.retreat, go: the pike}
      - recap

  the pike:
    say:
      - if: has defense.reach.long
        text: A staff against a pike. The longer her reach, the easier the blow is to stop.
      - if: has defense.parry.weapon
        text: A staff against a pike. Some weapons add a Parry figure of their own, and this staff's is +2.
    scene: the long pike
    beat: a near thing
    turn: Ilse
    predict:
      before: defense
      ask: "With skill {Maren: skill}, what do you need to parry?"
      answer: "target: parry"
      again: odd parries
    next:
      - {if: [has defense.retreat.fencing, has defense.parry.repeat], go: the rapier}
      - cornered

  the rapier:
    say: A fencing weapon, such as a rapier, gets {+defense.retreat.fencing} for a retreating parry, and only {defense.parry.repeat.fencing} for each earlier parry. But each level of encumbrance, the load that you carry, is {defense.parry.encumbrance} to parry with it and {attack.encumbrance} to attack.
    practice: fencing
    next: cornered

  cornered:
    say: "She backs you into an alcove. Nobody retreats without room, or while kneeling, sitting or stunned ({cite: defense.retreat.able}). But once a turn you may roll Acrobatics before a dodge, for {+defense.acrobatic} if it works and {defense.acrobatic.failed} if not."
    scene: cornered
    beat: a cartwheel
    turn: Ilse
    ask:
      defense:
        offer: [dodge, acrobatic dodge]
        tempt: dodge retreat
        intended: acrobatic dodge
        hint: With Acrobatics 12, the roll usually works.
    predict:
      if: saw defense.acrobatic
      before: defense roll
      ask: "Your Basic Speed is {Maren: basic speed}. What does your dodge need now?"
      answer: "last: defense target"
      again: acrobatics
    next: a stumble

  a stumble:
    say: '"Again," says Ilse. "In your head."'
    practice: acrobatics
    next: a friend

  a friend:
    say: Last, she swings at Tam, a step from you. He has no armor, and you are in mail. Make a sacrificial dodge, and the blow hits you instead. Fail, and he defends as usual.
    scene: a friend
    beat: at tam
    turn: Ilse
    ask:
      sacrifice:
        intended: sacrificial dodge
        hint: Your mail will stop most of what would wound Tam.
    next: recap

  recap:
    say:
      - if: has defense.sacrificial
        unless: saw defense.sacrificial
        text: You stayed put, and Tam took a blow that your mail would have stopped.
      - unless: [has defense.retreat, has defense.acrobatic, has defense.sacrificial]
        text: The other drills are closed, since these rules have no retreats and no acrobatic or sacrificial dodges.
      - "For your game: work out your own defenses beforehand, traits and all, and write them on your sheet."
    next: end

questions:
  traits:
    with: {DX: 10-13, skill: 11-15}
    cases:
      - with: {trait: Combat Reflexes}
      - {if: has defense.combat_paralysis, with: {trait: Combat Paralysis}}
    ruling:
      only: defense
      attacker: {weapon: {name: punch, kind: unarmed}}
      defender: {DX: $DX, skills: {brawling: $skill}, traits: $trait}
      defense: parry
    ask: You have empty hands, DX $DX, Brawling $skill and $trait. What do you need to parry a punch?
    answer: defense target
    teach:
      - if: has defense.reach.short
        text: Start from the better of DX and Brawling. A fist is {defense.reach.short}, Combat Reflexes {+defense.combat_reflexes} and Combat Paralysis {defense.combat_paralysis}.
      - unless: has defense.reach.short
        text: Halve the better of DX and Brawling, round down, and add {defense.parry}. Combat Reflexes is {+defense.combat_reflexes}.
  odd parries:
    with: {skill: 11-16}
    cases:
      - if: has defense.reach.long
        with: {reach: 2-4, parry: 0, words: against a pike at reach $reach}
      - unless: has defense.reach.long
        if: has defense.parry.weapon
        with: {reach: 1, parry: [1, 2], words: with a Parry figure of +$parry}
      - unless: [has defense.reach.long, has defense.parry.weapon]
        with: {reach: 1, parry: 0, words: against a sword}
    ruling:
      only: defense
      attacker: {weapon: {name: pike, reach: $reach}}
      defender: {weapon: {skill: $skill, parry: $parry}}
      defense: parry
    ask: Skill $skill, $words. What do you need to parry?
    answer: defense target
    teach:
      - if: has defense.reach.long
        text: Parry is your whole skill, then {defense.reach} plus the reach.
      - unless: has defense.reach.long
        text: Parry is half your skill, rounded down, + {defense.parry}.
      - if: has defense.parry.weapon
        text: Then add the weapon's Parry figure.
  fencing:
    if: [has defense.retreat.fencing, has defense.parry.repeat.fencing]
    with: {skill: 12-17}
    cases:
      - with: {load: 0, used: ~, options: retreat, words: "You retreat"}
      - with: {load: 0, used: parry, options: ~, words: "You have parried once this turn"}
      - with: {load: 1-2, used: ~, options: retreat, words: "You retreat, at encumbrance level $load"}
    ruling:
      only: defense
      defender: {encumbrance: $load, used: $used, weapon: {name: rapier, skill: $skill, fencing: true}}
      defense: {type: parry, options: $options}
    ask: Rapier skill $skill, no shield. $words. What do you need to parry?
    answer: defense target
    teach: Start from half your skill, rounded down, + {defense.parry}. A fencer's retreat is {+defense.retreat.fencing}, each earlier parry {defense.parry.repeat.fencing}, and each level of encumbrance {defense.parry.encumbrance}.
  acrobatics:
    if: has defense.acrobatic
    with: {speed: 5-7, skill: 11-13, roll: [9, 10, 14, 14, 15]}
    ruling:
      only: defense
      defender: {basic_speed: $speed, skills: {acrobatics: $skill}}
      defense: {type: dodge, options: acrobatic}
      dice: {acrobatics: $roll}
    ask: "Your plain dodge needs {target: dodge}. You try Acrobatics $skill first, and roll $roll. What does the dodge need now?"
    answer: defense target
    teach: Make the Acrobatics roll, and the dodge is {+defense.acrobatic}. Miss it, and the dodge is {defense.acrobatic.failed}.
