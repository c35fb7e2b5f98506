id: reach
order: 160
title: The long end of the spear
scenario: lesson-reach
assumes: [move.step]
teaches: [move.step, maneuver.wait, option.stop_thrust]
terms: [imp, basic damage]
coach: false
targets: false
map: false
if_over: recap
ask:
  defense:
    offer: [parry, dodge]
    intended: [parry, dodge]
    hint: Work out both targets, and take the higher.
steps:
  two yards:
    say: Gorm the raider has an axe, with reach 1. Your spear has reach 1 or 2, and he is two yards off.
    map: true
    beat: two yards
    turn: Maren
    ask:
      maneuver:
        say: The step in an Attack can come before the blow or after it. His Attack has a step too.
        offer: [attack, attack then step away]
        intended: attack then step away
        hint: From how far can one step bring his axe to you?
    next:
      - {if: [chose attack, saw move.step], go: kept off}
      - let in

  kept off:
    beat: he runs
    turn: Gorm
    next: on your own

  let in:
    beat: he steps
    turn: Gorm
    next: on your own

  on your own:
    say:
      - if: saw attack.moving
        text: From three yards he had to run, and that spoiled his swing.
      - unless: saw attack.moving
        text: One step, and he swung at full skill. From three yards he would have had to run.
    practice: keeping him off
    next: the charge

  the charge:
    scene: the charge
    say: Now Gorm is six yards off, and about to charge.
    beat: the charge
    turn: Maren
    ask:
      maneuver: &plan
        say: Wait holds your turn until something that you name happens, and then you interrupt it. A Stop Thrust is a Wait with your point set, for {+option.stop_thrust} damage for every two full yards that he runs at you.
        offer: [move and attack, wait until Gorm approaches, stop thrust]
        intended: stop thrust
        hint: Let him do the running, and make him pay for it.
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
      maneuver:
        offer: [wait until Gorm approaches, stop thrust]
        intended: stop thrust
        hint: Both strike first, but only one uses his speed.
    next:
      - {if: chose wait, go: he comes}
      - recap

  he comes:
    beat: the charge
    turn: Gorm
    ask:
      maneuver:
        offer: [attack, keep waiting]
        intended: attack
        hint: Your spear can get to him now, and his axe can't get to you.
    predict:
      before: damage
      if: saw option.stop_thrust
      ask: "Your spear does {Maren: damage} (impaling), and you roll {last: dice}. Count the yards that he ran. What is the basic damage, the total before armor or multiplying?"
      answer: "last: basic"
      traps: {answer: "last: injury", say: "That is the injury it turns into. Basic damage is just the die, the spear's add and the charge."}
      again: stop thrust
    next: recap

  recap:
    say:
      - if: [saw option.stop_thrust, is Gorm stunned]
        text: The axe never fell.
      - if: [hit, saw option.stop_thrust]
        unless: has injury.major
        text: Under these rules a wound doesn't break a charge, but your blow came first.
      - if: hit
        unless: saw option.stop_thrust
        text: You struck first, but a plain Wait gets nothing from his speed.
      - if: saw maneuver.wait:holds
        unless: chose attack
        text: A Wait that you never use is a turn lost.
    practice: stop thrust
    next: for your game

  for your game:
    say: "For your game: with the longer weapon, strike and step away. When you expect a charge, say \"I wait, with a Stop Thrust.\""
    next: end

questions:
  keeping him off:
    cases:
      - with: {reach: 1, words: "1", from: 2 yards, left: 2}
      - with: {reach: 1, words: "1", from: 1 yard, left: 1}
      - with: {reach: [[1, 2]], words: 1 or 2, from: 2 yards, left: 2}
      - with: {reach: [[1, 2]], words: 1 or 2, from: 3 yards, left: 3}
    ruling:
      attacker: {weapon: {name: weapon, reach: $reach}}
      attack: {distance: $left}
    ask: You strike from $from, then step away. Your foe has reach $words. Can his plain Attack get to you?
    whether: allowed
    teach: Your step adds a yard, and his takes it off again. What is left must be within his reach.
  stop thrust:
    with: {add: 1-3, roll: 1-6, yards: 3-7}
    ruling:
      only: damage
      attacker: {weapon: {name: spear, damage: 1d+$add imp}}
      attack: {charge: $yards}
      dice: {damage: $roll}
    ask: A foe runs $yards yards onto your Stop Thrust. It does 1d+$add imp (impaling), and you roll $roll. What is the basic damage, before armor?
    answer: basic
    teach: Take the die and its add, then {+option.stop_thrust} for every two full yards. An odd yard counts for nothing.
