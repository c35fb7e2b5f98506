id: under-fire
track: core
order: 195
title: Under fire
scenario: lesson-under-fire
needs: [defense.parry.missile, defense.block.firearm, attack.low_target]
assumes: [attack.range, defense.block, defense.dodge, defense.reach, defense.reach.missile,
  defense.shield]
teaches: [maneuver.change_posture, attack.posture.low, attack.low_target, defense.block.firearm,
  defense.posture.low, defense.posture.down]
terms: [posture, melee, retreat, prone]
coach: false
targets: false
map: false
if_over: recap
steps:
  bullet:
    scene: pistol
    say: A bare causeway, and ten yards along it a bandit named Sable has a pistol. You have a sword and a shield, but this isn't melee (hand to hand). No retreat, or step back, helps against a shot.
    beat: bullet
    turn: Sable
    predict:
      before: defense
      ask: Your shield would stop an arrow. Can it block a bullet?
      whether: saw defense.block
      because: Bullets and beams can only be dodged. You aren't outrunning the ball, just spoiling her shot.
    ask:
      defense:
        offer: [dodge, dodge drop, take it]
        intended: [dodge drop, dodge]
        hint:
          - if: has defense.drop
            text: Dropping adds {defense.drop} to a dodge against a shot.
          - unless: has defense.drop
            text: A dodge is all there is.
    next: get low

  get low:
    say:
      - if: [has defense.drop, hurt, chose dodge]
        text: With a drop, that same roll would have saved you.
      - Again, with a second's warning. Change Posture lets you stand, kneel or lie prone (flat). A shot at the body of anyone not standing is {+attack.low_target}.
    scene: in the open
    beat: a breath
    turn: Maren
    ask:
      maneuver:
        offer: [kneel, change posture prone, do nothing]
        intended: change posture prone
        hint: Kneeling and lying prone are equally hard to hit.
    next: she fires

  she fires:
    beat: second barrel
    turn: Sable
    predict:
      before: attack roll
      if: saw attack.low_target
      ask: "Her skill is {Sable: skill}, at 10 yards ('rule range' has the table). What does she need to hit you now?"
      answer: "last: attack target"
      again: low target
    ask:
      defense:
        offer: [dodge, take it]
        intended: dodge
        hint: Dodge, and hope.
    next: the price

  the price:
    say:
      - if: [foe missed, saw attack.low_target]
        text: Had you been standing, that was on target.
      - unless: foe missed
        text: Against a low target, that would have missed.
      - There is a price. Kneeling is {+defense.posture.low} to every defense, and lying down {+defense.posture.down}. Suppose that she walks up with a cudgel, and finds you flat.
    scene: caught flat
    beat: cudgel
    turn: Sable
    predict:
      before: defense
      ask:
        - if: has defense.reach
          text: "Shield skill {Maren: shield skill}, bonus {Maren: shield bonus}, prone, against reach 1. What do you need to block?"
        - if: has defense.shield
          unless: has defense.reach
          text: "Shield skill {Maren: shield skill}, bonus {Maren: shield bonus}, prone. What do you need to block?"
        - unless: [has defense.shield, has defense.reach]
          text: "Shield skill {Maren: shield skill}, prone. What do you need to block?"
      answer: "target: block"
      again: low defense
    ask:
      defense:
        offer: [dodge, parry, block]
        intended: block
        hint: All three suffer alike, so take the one that is best when you stand.
    next: crouching

  crouching:
    say:
      - if: [chose block, hurt]
        text: On your feet, you would have blocked that.
      - A crouch is free, just as hard to shoot, and costs no defense. But your own blows are {+attack.posture.low}, as when kneeling.
    practice: [low defense, low blow]
    next: recap

  recap:
    say: "For your game: getting up from prone takes a turn to kneel, and then a step. So crouch while the enemy is far off, and rise before anyone reaches you."
    next: end

questions:
  low target:
    with: {skill: 12-17, yards: [5, 7, 10, 15], posture: [crouching, kneeling, prone]}
    ruling:
      attacker: {weapon: {name: pistol, kind: gun, skill: $skill}}
      defender: {posture: $posture}
      attack: {distance: $yards}
    ask: She shoots at skill $skill from $yards yards, and you are $posture. What does she need?
    answer: attack target
    teach: Take off the range penalty, from 'rule range'. Anyone not standing is a further {+attack.low_target}.
  low defense:
    with: {skill: 12-17, posture: [crouching, kneeling, prone]}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: ", no shield"}}
    ruling:
      only: defense
      defender: {weapon: {name: sword, skill: $skill}, posture: $posture}
      defense: parry
    ask: Sword skill $skill$and. You are $posture. What do you need to parry?
    answer: defense target
    teach: Work out your parry as usual. Kneeling is then {+defense.posture.low} and lying down {+defense.posture.down}, but a crouch costs nothing.
  low blow:
    with: {skill: 11-16, posture: [crouching, kneeling]}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}, posture: $posture}
    ask: Sword skill $skill, and you are $posture. What do you need to hit?
    answer: attack target
    teach: A blow struck crouching or kneeling is {+attack.posture.low}.
  what comes:
    cases:
      - with: {comes: A bullet, kind: gun}
      - with: {comes: An arrow, kind: bow}
    ruling:
      only: defense
      attacker: {weapon: {kind: $kind}}
      defender: {weapon: {skill: 14}, shield: {skill: 12}}
    ask: $comes comes, and you have a sword and a shield. Which may you use?
    answer: allowed
    options: [dodge, parry, block]
    teach: An arrow can be dodged or blocked. A bullet can only be dodged.
