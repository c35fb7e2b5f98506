id: awkward-blows
track: reference
order: 620
title: Awkward blows
scenario: lesson-awkward-blows
needs: [attack.wild_swing]
coach: false
if_over: recap
teaches: [field.facing, attack.off_hand, attack.unfamiliar, attack.wild_swing,
  attack.wild_swing.cap, attack.posture.down, defense.posture.low, defense.footing]
terms: [wild swing]
ask:
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Take the higher target.
steps:
  borrowed:
    say:
      - A bad night at the mill, with Hask. The dice in this lesson are scripted.
      - You snatch up a club of a make that you have never used. An unfamiliar weapon is {+attack.unfamiliar}, and your off hand, the wrong one, is {+attack.off_hand} unless you are ambidextrous.
    scene: borrowed
    beat: parried
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What do you need with this club in your off hand?"
      answer: "target: attack off hand"
      traps: {answer: "target: attack", say: That is with your good hand.}
      because: Penalties add up.
    ask:
      maneuver:
        offer: [attack, attack off hand]
        intended: attack
        hint: Use the good hand while you have it.
    next: behind you

  behind you:
    say:
      - Now you have your own cudgel, but he is behind you. The three hexes ahead of you are your front. A blow anywhere else is a wild swing, at {+attack.wild_swing} and never better than {attack.wild_swing.cap}.
      - You may turn whenever you could step, and a plain 'attack' does so for you.
    scene: behind you
    beat: lands
    turn: Maren
    ask:
      maneuver:
        offer: [attack wild swing, attack]
        intended: attack wild swing
        hint: Turning is better, unless it would show your back to someone worse. Swing wild this once to see it.
    next: kneeling

  kneeling:
    say: You have slipped to one knee. Blows struck crouching, kneeling or sitting are at {+attack.posture.low}, and kneeling or sitting is {+defense.posture.low} to defend. You can rise from a knee in place of your step.
    scene: kneeling
    beat: parried
    turn: Hask
    ask:
      maneuver:
        offer: [attack standing, attack]
        intended: attack standing
        hint: He is already in reach, so spend the step on standing up.
    next: flat

  flat:
    say: Flat on the floor, you attack at {+attack.posture.down} and defend at {+defense.posture.down}. There is no quick way up, since you must spend a turn getting to your knees.
    scene: flat
    beat: parried
    turn: Hask
    ask:
      maneuver:
        offer: [attack, kneel]
        intended: kneel
        hint: Kneel now, and next turn you can stand and strike together.
    next: millrace

  millrace:
    say:
      - And now you are in the millrace. Deep water (=) is {+attack.footing.deep} to attack from. The muddy bank (,) is {+attack.footing.bad}.
      - if: has defense.footing
        text: Either one is {+defense.footing} to defend.
    scene: millrace
    beat: parried
    turn: Hask
    ask:
      maneuver:
        offer: [step southeast attack, attack]
        intended: step southeast attack
        hint: What counts is the hex that you strike from, so step first.
    next: recap

  recap:
    say: "For your game: before you take a penalty, see whether your step can cure it. A step can turn you around, get you off your knees or put you on better ground, and you still attack."
    next: end
