id: moving
track: reference
order: 550
title: Running, kneeling and carrying
scenario: lesson-moving
needs: [attack.posture.low, move.encumbrance, move.sprint]
assumes: [defense.dodge, turn.opening]
coach: false
teaches: [turn.ties, move.basic, move.encumbrance, move.kneel, move.sprint, move.posture,
  free.drop_prone, maneuver.do_nothing, move.dodging, defense.dodge.encumbrance]
terms: [encumbrance]
steps:
  run:
    say: A tour of getting about, with scripted dice. First, Rook is making off down the towpath. You two are equally quick, so the higher DX goes first.
    beat: chase
    turn: Maren
    ask:
      maneuver:
        say: Basic Move is the yards that you can run in a turn.
        offer: [move east, do nothing]
        intended: move east
        hint: Run east, after him.
    next: sprint

  sprint:
    beat: chase
    turn: Maren
    ask:
      maneuver:
        say: From your second turn of Move in roughly one direction, you are sprinting, and go a little further.
        offer: [move east, move west]
        intended: move east
        hint: Keep going the same way. Turning around earns no sprint.
    next: laden

  laden:
    scene: laden
    say: Now you have the strongbox on your back, and Rook wants it. The weight that you carry is your encumbrance, and it cuts your Move.
    beat: swing
    turn: Maren
    predict:
      before: defense
      ask: Does the load make your dodge worse too?
      whether: has defense.dodge.encumbrance
      unless: has turn.opening
      because:
        - if: has defense.dodge.encumbrance
          text: Each level of encumbrance is {defense.dodge.encumbrance} to Dodge.
        - unless: has defense.dodge.encumbrance
          text: Under these rules Dodge comes from Basic Speed, which a load doesn't change.
    ask:
      defense:
        say:
          - if: has turn.opening
            text: Under these rules Dodge comes from Move, so the load lowers that too.
        offer: [dodge, parry]
        intended: parry
        hint: A load does nothing to your parry.
      maneuver:
        offer: [move west, do nothing]
        intended: move west
        hint: Run, and see how far you get.
    next: giving ground

  giving ground:
    scene: close
    say:
      - if: has move.dodging
        text: The box is gone, and you want room. All-Out Defense allows a step, or half your Move if it is your dodge that you increase.
      - unless: has move.dodging
        text: The box is gone, and you want room. All-Out Defense allows a step, whichever defense you increase.
    beat: swing
    turn: Maren
    ask:
      maneuver:
        offer: [all-out defense increased dodge away, all-out defense increased parry away]
        intended: all-out defense increased dodge away
        hint: Either one backs you off. Watch how far.
    next: kneeling

  kneeling:
    scene: kneeling
    say: You are on one knee, which spoils your attack and slows you badly. You may rise from kneeling in place of a step.
    beat: swing
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. If you rise as your step and then attack, what do you need?"
      answer: "target: attack standing"
      traps: {answer: "target: attack", say: That is from your knees. You are up before you swing.}
      because: You are standing by the time you strike, so there is no penalty.
    ask:
      maneuver:
        offer: [attack standing, attack, move west]
        intended: attack standing
        hint: You don't need the step, so trade it for getting up.
    next: flat

  flat:
    scene: flat
    say: Now you are flat on your face. Change Posture takes a whole turn, and you can't go straight from lying down to standing.
    beat: swing
    turn: Maren
    ask:
      maneuver:
        offer: [kneel, move west]
        tempt: [stand]
        intended: kneel
        hint: Kneel now. Next turn you can rise as your step, and still attack.
    next: for free

  for free:
    scene: close
    say:
      - Free actions don't use your turn. You can say a few words, let go of something or crouch, and still take a maneuver. Try some, then end the turn with Do Nothing.
      - if: has free.drop_prone
        text: Under these rules, dropping prone is free too.
    beat: swing
    turn: Maren
    ask:
      maneuver:
        offer: [do nothing, talk, crouch, drop prone]
        intended: [crouch, do nothing]
        hint: Only Do Nothing is a maneuver. After any of the others, you are asked again.
    next: recap

  recap:
    say: "For your game: write down your Move with and without your pack. Getting up off the ground is slow, so think before you lie down."
    next: end
