id: moving
track: reference
order: 550
title: Running, kneeling and carrying
scenario: lesson-moving
needs: [attack.posture.low, move.encumbrance, move.sprint]
assumes: [defense.dodge, turn.opening, move.encumbrance, move.posture, move.dodging]
coach: false
targets: false
map: false
teaches: [turn.ties, move.basic, move.encumbrance, move.kneel, move.sprint, move.posture,
  free.drop_prone, maneuver.do_nothing, move.dodging, defense.dodge.encumbrance]
terms: [encumbrance]
steps:
  run:
    say: "Rook is making off with your strongbox, and you are equally quick. Your Basic Move is {Maren: move}: the yards that you run in a turn."
    beat: chase
    turn: Maren
    ask:
      maneuver:
        offer: move east
        intended: move east
        hint: Run east, after him.
    next: sprint

  sprint:
    map: true
    beat: chase
    turn: Maren
    ask:
      maneuver:
        say: "A second turn of Move the same way is a sprint: {%move.sprint} further."
        offer: [move east, move west]
        intended: move east
        hint: Turning around earns no sprint.
    next: laden

  laden:
    say: He drops the box, and you shoulder it. Its weight is encumbrance, and each level of that takes a fifth off your Move. Round the result down.
    practice: load
    next: a laden dodge

  a laden dodge:
    say:
      - if: has defense.dodge.encumbrance
        text: Each level is also {defense.dodge.encumbrance} to Dodge.
      - if: has turn.opening
        text: Dodge comes from Move, so the load lowers that too.
      - unless: [has defense.dodge.encumbrance, has turn.opening]
        text: Dodge comes from Basic Speed, which a load doesn't change.
    practice: laden dodge
    next:
      - {if: has move.dodging, go: giving ground}
      - kneeling

  giving ground:
    scene: close
    say: Rook turns on you. All-Out Defense allows a step, or half your Move if you increase your dodge. Get as far away as you can.
    beat: swing
    turn: Maren
    ask:
      maneuver:
        offer: [all-out defense increased parry away, all-out defense increased dodge away]
        intended: all-out defense increased dodge away
        hint: Only one of them allows more than a step.
    next: kneeling

  kneeling:
    scene: kneeling
    say: Rook has you on one knee, where you attack at {attack.posture.low} and cover a third of your Move. You may rise from kneeling in place of a step.
    beat: swing
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. If you rise as your step and then attack, what do you need?"
      answer: "target: attack standing"
      traps: {answer: "target: attack", say: That is from your knees. You are up before you swing.}
      again: on your knees
    ask:
      maneuver:
        offer: [attack, attack standing, move west]
        intended: attack standing
        hint: You don't need the step, so trade it for getting up.
    next: flat

  flat:
    scene: flat
    say: Now you are prone, and can crawl only a yard. Change Posture takes a whole turn. Start getting up.
    beat: swing
    turn: Maren
    ask:
      maneuver:
        offer: [kneel, move west]
        tempt: [stand]
        intended: kneel
        hint: You can't go straight from lying down to standing. Next turn you can rise as your step.
    next: for free

  for free:
    scene: close
    say:
      - if: has free.drop_prone
        text: You are up again. Talking, crouching, dropping an item and dropping prone are free, and don't use your turn. Try one, then end the turn with Do Nothing.
      - unless: has free.drop_prone
        text: You are up again. Talking, crouching and dropping an item are free, and don't use your turn. Try one, then end the turn with Do Nothing.
    beat: swing
    turn: Maren
    ask:
      maneuver:
        offer: [do nothing, talk, crouch, drop prone]
        intended: [crouch, do nothing]
        hint: Only Do Nothing is a maneuver. After any of the others, you are asked again.
    next: recap

  recap:
    say: "For your game: write down your Move with and without your pack."
    next: end

questions:
  load:
    with: {move: 5-7, level: 1-3}
    ruling:
      only: defense
      defender: {basic_move: $move, encumbrance: $level}
    ask: Basic Move $move, at encumbrance level $level. How many yards can you run?
    answer: move
    teach: Level 1 leaves four fifths of Basic Move, level 2 three fifths, and level 3 two fifths. Round down.
  laden dodge:
    with: {speed: 5-7, level: 1-3}
    ruling:
      only: defense
      attacker: {weapon: {name: club, reach: 1}}
      defender: {basic_speed: $speed, encumbrance: $level}
      defense: dodge
    ask: Basic Speed and Basic Move $speed, at encumbrance level $level. What do you need to dodge a club, at reach 1?
    answer: defense target
    teach:
      - if: has defense.dodge.encumbrance
        text: Work out your usual Dodge from Basic Speed. Each level is then {defense.dodge.encumbrance}.
      - if: has turn.opening
        text: Take a fifth off your Move for each level, and round down. Work out Dodge from that.
      - unless: [has defense.dodge.encumbrance, has turn.opening]
        text: Ignore the load, and work out your usual dodge against that club.
  on your knees:
    with: {skill: 11-16}
    cases:
      - with: {posture: kneeling, you: stay on one knee}
      - with: {posture: standing, you: rise from one knee as your step}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}, posture: $posture}
    ask: With sword skill $skill, you $you and attack. What do you need?
    answer: attack target
    teach: Kneeling is {attack.posture.low}. Rise as your step, and you strike standing, with no penalty.
