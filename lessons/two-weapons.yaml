id: two-weapons
track: reference
order: 800
title: Two weapons, and a flurry
scenario: lesson-two-weapons
needs: [attack.dual, attack.rapid_strike, effort.flurry_of_blows]
teaches: [attack.dual, defense.dual, defense.parry.off_hand, attack.off_hand,
  attack.rapid_strike, effort.flurry_of_blows]
coach: false
targets: false
map: false
if_over: recap
steps:
  both hands:
    say: You hold a sword and a knife. A Dual-Weapon Attack strikes once with each, at {attack.dual}. The knife is in your off hand, the clumsy one, for {attack.off_hand} more.
    beat: he stops one
    turn: Maren
    predict:
      before: maneuver
      ask: "With sword skill {Maren: skill}, what will the sword's blow need?"
      answer: "target: attack both hands"
      again: each hand
    ask:
      maneuver:
        offer: [attack, attack both hands]
        intended: attack both hands
        hint: Two blows make him defend twice, if both are on target.
    next: his pair

  his pair:
    say: Now Hask has two clubs. When both blows come at you, each defense is at {defense.dual}.
    scene: his pair
    beat: his pair
    turn: Hask
    predict:
      before: defense
      ask: "With skill {Maren: skill} and no shield, what do you need to parry the first?"
      answer: "target: parry"
      again: against two
    ask:
      defense:
        offer: [dodge, parry]
        intended: [parry, dodge]
        hint:
          - You have two blows to stop, so save a defense for the second.
          - if: has defense.parry.repeat
            text: A second parry in one turn is {defense.parry.repeat}.
    next: flurry

  flurry:
    say: One weapon can strike twice too. That is a Rapid Strike, at {attack.rapid_strike} on each blow. A Flurry of Blows halves the penalty, for {effort.cost} FP a blow.
    scene: one sword
    beat: he stops one
    turn: Maren
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what does each blow of a flurry need?"
      answer: "target: attack rapid strike flurry"
      again: twice with one
    ask:
      maneuver:
        offer: [attack rapid strike, attack rapid strike flurry]
        intended: attack rapid strike flurry
        hint: You are fresh, and can spare the FP.
    next: on your own

  on your own:
    practice: [each hand, twice with one]
    next: recap

  recap:
    say:
      - if: has defense.parry.off_hand
        text: The second weapon can parry too, at {defense.parry.off_hand}.
      - "For your game: two blows pay when your skill is high. Pick two weapons or a Rapid Strike, since one turn can't have both."
    next: end

questions:
  each hand:
    with: {skill: 13-18}
    cases:
      - with: {other: false, hand: good hand}
      - with: {other: true, hand: off hand}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: {dual: true, off_hand: $other}
    ask: Skill $skill, in a Dual-Weapon Attack. What does your $hand need?
    answer: attack target
    teach: Each blow is {attack.dual}, and the off hand's is {attack.off_hand} more.
  against two:
    with: {skill: 12-17}
    ruling:
      only: defense
      defender: {weapon: {name: sword, skill: $skill}}
      attack: {dual: true}
      defense: parry
    ask: Sword skill $skill, no shield. Two reach 1 weapons come at you together. What do you need to parry the first?
    answer: defense target
    teach: Work out your usual parry. Two weapons at once are then {defense.dual}.
  twice with one:
    with: {skill: 13-18}
    cases:
      - with: {how: {rapid_strike: true}, words: a plain Rapid Strike}
      - with: {how: {rapid_strike: true, effort: flurry}, words: a Flurry of Blows}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: $how
    ask: Skill $skill. What does each blow of $words need?
    answer: attack target
    teach: A Rapid Strike is {attack.rapid_strike}, and a flurry is half of that.
