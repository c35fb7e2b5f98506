id: reach
order: 160
title: The long end of the spear
scenario: lesson-reach
assumes: [move.step]
coach: false
if_over: recap
teaches: [move.step, maneuver.wait, option.stop_thrust]
terms: [imp, basic damage]
ask:
  defense:
    offer: [parry, dodge]
    intended: [parry, dodge]
    hint: Take the highest target that you have.
steps:
  two yards:
    say:
      - Gorm the raider has an axe, and you have a spear. Reach is the distance at which a weapon can strike. His is one yard, and yours is one or two.
      - The dice in this lesson are scripted.
    beat: two yards
    turn: Maren
    ask:
      maneuver:
        say: He is two yards off, so you can strike from here. The step that comes with an Attack can be taken after the blow.
        offer: [attack, attack then step away]
        intended: attack then step away
        hint: From two yards, his own step brings the axe into reach. From three it doesn't.
    next:
      - {if: [chose attack, saw move.step], go: kept off}
      - let in

  kept off:
    say: A step won't carry an axe across three yards. Gorm comes at a run instead, and that spoils his swing.
    beat: he runs
    turn: Gorm
    next: the charge

  let in:
    say: Now it is Gorm's turn. If a step brings him next to you, he swings at full skill.
    beat: he steps
    turn: Gorm
    next: the charge

  the charge:
    scene: the charge
    say:
      - Now start again, with Gorm six yards off and about to charge.
      - Wait holds your turn until something that you name happens, and then you interrupt it. A Stop Thrust is a Wait with your point set against a charge. It adds {option.stop_thrust} damage for every two full yards that he runs at you.
    beat: the charge
    turn: Maren
    ask:
      maneuver: &plan
        offer: [move and attack, wait until Gorm approaches, stop thrust]
        tempt: [attack]
        intended: stop thrust
        hint: Let him do the running. A Stop Thrust strikes first, at full skill, and harder.
    next:
      - {if: chose wait, go: he comes}
      - met halfway

  met halfway:
    beat: he steps
    turn: Gorm
    next: once more

  once more:
    say: You had the longer weapon, and got nothing for it. Back to six yards. This time make him come to you.
    restart: true
    beat: the charge
    turn: Maren
    ask:
      maneuver: *plan
    next:
      - {if: chose wait, go: he comes}
      - recap

  he comes:
    beat: the charge
    turn: Gorm
    ask:
      maneuver:
        say: It is the middle of his turn, and you get to act.
        offer: [attack, keep waiting]
        intended: attack
        hint: Attack now, before the axe is in reach.
    predict:
      before: damage
      if: saw option.stop_thrust
      ask: "Your spear does {Maren: damage}, and the die will show 2. Count the yards that he ran onto the point. What is the basic damage, before armor or anything else?"
      answer: "last: basic"
      traps: {answer: "last: injury", say: "That is the injury it turns into. Basic damage is just the die, the spear's add and the charge."}
      because: A Stop Thrust adds {option.stop_thrust} for every two full yards.
    next: recap

  recap:
    say:
      - if: [saw option.stop_thrust, is Gorm stunned]
        text: That was a major wound, with his own speed behind it, and the axe never fell.
      - if: [hit, saw option.stop_thrust]
        unless: has injury.major
        text: Under these rules a wound doesn't break a charge. Still, your blow came first and at full skill, and his own speed made it worse.
      - if: hit
        unless: saw option.stop_thrust
        text: You struck first, but a plain Wait gets nothing from his speed. A Stop Thrust would have hit harder.
      - if: saw maneuver.wait:holds
        unless: chose attack
        text: Holding back is allowed, but a Wait that you never use is a turn lost.
      - "For your game: arrange things so that your blow comes first. With the longer weapon, strike and step away. When you expect a charge, say \"I wait, with a Stop Thrust\"."
    next: end
