id: biding-time
track: reference
order: 565
title: Waiting, thinking and giving up
scenario: lesson-biding-time
assumes: [turn.declare, defense.dodge.step]
teaches: [turn.declare, field.end, maneuver.concentrate, defense.dodge.step]
coach: false
targets: false
map: false
ask:
  defense:
    offer: [dodge, parry]
    intended: parry
    hint: Work out both, and take the higher.
steps:
  the trap:
    say: Hask is about to swing. A declared maneuver binds him whatever happens next, and a Wait can make him regret it.
    beat: sprung
    turn: Maren
    ask:
      maneuver:
        offer: [do nothing, wait until Hask attacks]
        intended: wait until Hask attacks
        hint: Both leave you your defenses, but only one lets you interrupt him.
    next: sprung

  sprung:
    beat: sprung
    turn: Hask
    ask:
      maneuver:
        say: Your Wait can now become any maneuver but Aim, Evaluate or Concentrate. Make him waste his blow.
        offer: [attack, move away]
        tempt: evaluate
        intended: move away
        hint: He has declared a blow at one yard. Where could it not land?
    next: out of reach

  out of reach:
    practice: out of reach
    next:
      - {if: has defense.dodge.step, go: hit and run}
      - the lock

  hit and run:
    scene: backed up
    say: Now your back is to the wall, and Hask means to strike and step away. You want to catch him as he goes.
    beat: in and out
    turn: Maren
    ask:
      maneuver:
        offer: wait until Hask moves
        intended: wait until Hask moves
        hint: His step will be your trigger.
    next: after him

  after him:
    beat: in and out
    turn: Hask
    ask:
      defense:
        say: "Once you dodge a foe, you can't step toward him in the same turn ({cite: defense.dodge.step})."
        hint: You will need a step to follow him. Which defense leaves you one?
      maneuver:
        offer: all-out defense increased parry
        tempt: attack
        intended: [attack, all-out defense increased parry]
        hint: He is two yards off, so an Attack needs a step. You have it only if you didn't dodge.
    next: the lock

  the lock:
    scene: the lock
    say: A puzzle lock, with Hask far down the hall. Concentrate spends a turn on a mental task, and leaves you a step and your defenses. This task takes two turns in a row.
    beat: he comes
    turn: Maren
    ask:
      maneuver: &lock
        offer: [do nothing, concentrate]
        intended: concentrate
        hint: Concentrate both turns. Anything else, and you start over.
    next: still at it

  still at it:
    beat: he comes
    turn: Maren
    ask:
      maneuver: *lock
    next: on your own

  on your own:
    say:
      - unless: over
        text: The lock stays shut. It needed both turns.
    practice: still on guard
    next: cornered

  cornered:
    scene: cornered
    say: "Last, a fight that you have lost: {Maren: HP} HP, a wall at your back, and no help coming."
    beat: he swings
    turn: Maren
    predict:
      before: maneuver
      ask: Neither of you is down. If you surrender, is the fight over?
      whether: has field.end
      because: A fight ends when everyone on one side is down, has fled or has given up.
    ask:
      maneuver:
        offer: [all-out defense increased parry, surrender]
        intended: surrender
        hint: A prisoner can escape later.
    next: recap

  recap:
    say: "For your game: give every Wait a clear trigger, and ask how many turns a task takes before you start."
    next: end

questions:
  out of reach:
    cases:
      - with: {weapon: club, reach: 1, longest: 1, yards: 1, away: a yard}
      - with: {weapon: club, reach: 1, longest: 1, yards: 2-3, away: $yards yards}
      - with: {weapon: spear, reach: [[1, 2]], longest: 2, yards: [2, 2, 3], away: $yards yards}
    ruling:
      attacker: {weapon: {name: $weapon, reach: $reach}}
      attack: {distance: $yards}
    ask: He has taken his step, and declared a blow with a $weapon of reach $longest. Your Wait leaves you $away away. Can he still strike?
    whether: allowed
    teach: He can't change what he declared. If you end up beyond his reach, the blow is lost.
  still on guard:
    cases:
      - with: {did: concentrate, option: ~, words: You are concentrating}
      - with: {did: attack, option: ~, words: Your Wait became an Attack}
      - with: {did: all-out attack, option: strong, words: Your Wait became an All-Out Attack}
    ruling:
      only: defense
      defender: {weapon: {skill: 14}, shield: {skill: 12}, maneuver: $did, option: $option}
    ask: $words, and a sword comes. Which may you use, if any?
    answer: allowed
    options: [dodge, parry, block]
    teach: Concentrate allows any defense, at a risk to the task. A Wait has the defenses of whatever it becomes, so none after an All-Out Attack.
