id: awkward-blows
track: reference
order: 620
title: Awkward blows
scenario: lesson-awkward-blows
needs: [attack.wild_swing]
assumes: [move.kneel]
teaches: [field.facing, attack.off_hand, attack.unfamiliar, attack.wild_swing,
  attack.wild_swing.cap, attack.posture.down, defense.posture.low, defense.footing, move.kneel,
  attack.footing.bad]
terms: [wild swing]
targets: false
map: false
if_over: recap
ask:
  defense:
    offer: [dodge, parry]
    intended: parry
    hint: Work out both, and take the higher.
steps:
  borrowed:
    say: A bad night at the mill, with Hask. You snatch up a strange club. An unfamiliar weapon is {attack.unfamiliar}, and your off hand, the wrong one, is {attack.off_hand} unless you are ambidextrous.
    scene: borrowed
    beat: he parries
    turn: Maren
    coach: false
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what do you need with this club in your off hand?"
      answer: "target: attack off hand"
      again: wrong hand
    ask:
      maneuver:
        offer: [attack off hand, attack]
        intended: attack
        hint: Use the good hand while you have it.
    next: behind you

  behind you:
    say: Your own cudgel, but he is behind you. The three hexes ahead are your front. A blow anywhere else is a wild swing, at {attack.wild_swing}, with a target of {attack.wild_swing.cap} at most.
    scene: behind you
    beat: he parries
    turn: Maren
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what does a wild swing need?"
      answer: "target: attack wild swing"
      again: wild swing
    ask:
      maneuver:
        say: You may turn whenever you could step, and a plain attack does so for you.
        offer: [attack wild swing, attack]
        intended: attack
        best: highest chance
        again: wild swing
        hint: Swing wild only if turning would show your back to someone worse.
    map: true
    next: kneeling

  kneeling:
    say: You slip to one knee. Kneeling or sitting is {attack.posture.low} to attack, and {defense.posture.low} to defend. You can rise from a knee in place of your step.
    scene: kneeling
    beat: he parries
    turn: Maren
    ask:
      maneuver:
        offer: [attack, attack standing]
        intended: attack standing
        best: highest chance
        hint: He is already in reach, so you have no other use for the step.
    next: flat

  flat:
    say: Now flat on the floor, you attack at {attack.posture.down} and defend at {defense.posture.down}. Getting to your knees takes a whole turn.
    scene: flat
    beat: he parries
    turn: Hask
    coach: false
    predict:
      before: defense
      if: is Maren kneeling
      ask: "Kneeling, with skill {Maren: skill}, what do you need to parry?"
      answer: "target: parry"
      again: low guard
    ask:
      maneuver:
        offer: [attack, kneel]
        intended: kneel
        hint: From a knee, you can stand and strike together next turn.
    next: millrace

  millrace:
    say:
      - Into the millrace. Deep water (=) is {attack.footing.deep} to attack from, and the muddy bank (,) is {attack.footing.bad}.
      - if: has defense.footing
        text: Either one is {defense.footing} to defend.
    scene: millrace
    beat: he parries
    map: true
    turn: Maren
    ask:
      maneuver:
        offer: [attack, step southeast attack]
        intended: step southeast attack
        best: highest chance
        hint: What counts is the hex that you strike from.
    next: on your own

  on your own:
    practice: [wild swing, low guard]
    next: recap

  recap:
    say: "For your game: before you take a penalty, see whether your step can cure it."
    next: end

questions:
  wrong hand:
    with: {skill: 12-17}
    cases:
      - with: {how: {off_hand: true}, words: your own sword in your off hand}
      - with: {how: {unfamiliar: true}, words: an unfamiliar sword in your good hand}
      - with: {how: {off_hand: true, unfamiliar: true}, words: an unfamiliar sword in your off hand}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: $how
    ask: Skill $skill, with $words. What do you need to hit?
    answer: attack target
    teach: The off hand is {attack.off_hand}, and an unfamiliar weapon {attack.unfamiliar}. They add up.
  wild swing:
    with: {skill: 11-17}
    cases:
      - with: {footing: good, and: ""}
      - with: {footing: bad, and: ", in mud"}
    ruling:
      attacker: {footing: $footing, weapon: {name: sword, skill: $skill}}
      attack: {wild_swing: true}
    ask: Skill $skill$and. What does a wild swing need?
    answer: attack target
    teach: A wild swing is {attack.wild_swing}, and mud {attack.footing.bad}. After every penalty, the target is {attack.wild_swing.cap} at most.
  low guard:
    with: {skill: 12-17}
    cases:
      - with: {posture: [kneeling, sitting, prone], footing: good, and: ", against reach 1"}
      - {if: has defense.footing, with: {posture: [standing, kneeling], footing: bad, and: " in mud"}}
    ruling:
      only: defense
      defender: {posture: $posture, footing: $footing, weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: Sword skill $skill, no shield, $posture$and. What do you need to parry?
    answer: defense target
    teach:
      - Work out your usual parry. Kneeling or sitting is then {defense.posture.low}, and lying down {defense.posture.down}.
      - if: has defense.footing
        text: Mud is {defense.footing}.
