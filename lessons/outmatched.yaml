id: outmatched
order: 130
title: Outmatched
scenario: lesson-outmatched
teaches: [injury.stun]
terms: [crippling, stun]
any_character: true
targets: false
map: false
if_over: the edge
ask:
  maneuver:
    offer: [all-out attack determined, all-out defense increased parry, attack]
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Work out both targets. All-Out Defense helps only the defense that you named.
steps:
  the gamble:
    scene: cornered
    say:
      - "Captain Voss has caught you in the tavern passage. His skill is {Voss: skill} and yours is {Maren: skill}. Far behind him, your friend Bram has picked up a stool."
      - if: has injury.cripple.limb
        text: That saber could cripple you, leaving an arm or a leg useless.
    coach: false
    beat: his answer
    turn: Voss
    predict:
      before: defense roll
      if: saw option.determined
      ask: "Voss parries, with skill {Voss: skill}. What does he need?"
      answer: "last: defense target"
      traps: {answer: "last: attack target", say: That was your target. His comes from his own skill.}
      because: Your bonus took nothing off his parry, and that was your real problem.
      again: his parry
    ask:
      maneuver:
        say: Stake everything on one great blow? Here it is free to try.
        intended: all-out attack determined
        hint: The gamble is worth seeing once. Watch whose roll its bonus changes.
    next:
      - {if: [chose all-out defense, defended], go: help comes}
      - once more

  once more:
    say:
      - if: [chose attack, hurt]
        text: You kept your defenses, but trading blows suits the better fighter.
      - if: [chose all-out defense, hurt]
        text: The right maneuver, but its bonus goes only to the defense that you named.
      - Back to the start, with the same dice. You only have to be standing when Bram gets here.
    restart: true
    beat: his answer
    turn: Voss
    ask:
      maneuver:
        best: least injury taken
        intended: all-out defense increased parry
        hint: You will hardly get past his parry. What helps yours?
    next:
      - {if: [chose all-out defense, defended], go: help comes}
      - the edge

  help comes:
    say: Still in one piece. Defending pays when time is on your side.
    next: the edge

  the edge:
    scene: reeling
    say:
      - if: hurt
        text: All-Out Defense and a parry would have turned that blade. Suppose that you had held him off.
      - "Down comes Bram's stool, and Voss is stunned: he defends at {defense.stunned}, and must Do Nothing on his next turn."
    beat: two chances
    turn: Voss
    predict:
      before: defense roll
      ask: "What does Voss need to parry now, with skill {Voss: skill}?"
      answer: "last: defense target"
      again: stunned
    ask:
      maneuver:
        offer: [all-out defense increased parry, attack, all-out attack strong, all-out attack double]
        best: most injury dealt
        intended: all-out attack double
        hint: Nobody can attack you before your next turn, and his first parry is his only good defense.
    next: recap

  recap:
    say:
      - if: [chose double, hit]
        text: The first blow drew his parry, and the second got in.
      - if: foe defended
        unless: chose double
        text: Even stunned, he can stop one blow. A second would have got in.
      - if: chose all-out defense
        text: You guarded against a man who couldn't attack, and stun wears off.
    practice: his parry
    next: for your game

  for your game:
    say: "For your game: against a better fighter, play for time. Go all out when nobody can hit you back."
    next: end

questions:
  his parry:
    with: {skill: 15-20, yours: 11-14}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: " and no shield"}}
    ruling:
      only: defense
      attacker: {weapon: {name: sword, skill: $yours}}
      attack: {maneuver: all-out attack, option: determined}
      defender: {weapon: {name: saber, skill: $skill}}
      defense: parry
    ask: You go all out, determined, with skill $yours. A fresh foe has skill $skill$and. What does he need to parry?
    answer: defense target
    teach: Work out his usual parry. Neither your skill nor your bonus changes it.
  stunned:
    with: {skill: 14-20}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: " and no shield"}}
    ruling:
      only: defense
      defender: {weapon: {name: saber, skill: $skill}, stunned: true}
      defense: parry
    ask: A foe is stunned, but on his feet. He has skill $skill$and. What does he need to parry?
    answer: defense target
    teach: Work out his usual parry, then apply {defense.stunned} for the stun.
