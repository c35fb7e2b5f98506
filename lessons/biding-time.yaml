id: biding-time
track: reference
order: 565
title: Waiting, thinking and giving up
scenario: lesson-biding-time
coach: false
teaches: [turn.declare, field.end, maneuver.concentrate, defense.dodge.step]
ask:
  defense:
    offer: [dodge, parry]
    intended: parry
    hint: Take the higher target.
steps:
  the trap:
    say: Some maneuvers strike no blow. The dice are scripted. Wait names a trigger, and lets you act in the middle of a foe's turn if it happens. Hask is about to swing.
    beat: he swings
    turn: Maren
    ask:
      maneuver:
        offer: [wait until Hask attacks, do nothing]
        intended: wait until Hask attacks
        hint: Both leave you your defenses, but only Wait lets you interrupt him.
    next: sprung

  sprung:
    beat: he swings
    turn: Hask
    ask:
      maneuver:
        say: He has declared his attack, and is bound by it whatever you do now. A Wait can't become a maneuver that takes the full turn, such as Evaluate.
        offer: [move away, attack]
        tempt: [evaluate]
        intended: move away
        hint: Move out of reach, and his blow has nowhere to land.
    next:
      - {if: has defense.dodge.step, go: hit and run}
      - the lock

  hit and run:
    scene: again
    say: This time Hask means to strike and step away. Wait for him to move.
    beat: hit and run
    turn: Maren
    ask:
      maneuver:
        offer: [wait until Hask moves]
        intended: wait until Hask moves
        hint: His step will be your trigger.
    next: after him

  after him:
    beat: hit and run
    turn: Hask
    ask:
      defense:
        say: Under these rules, once you dodge a foe you can't step toward him in the same turn.
        offer: [dodge, parry]
        intended: dodge
        hint: Dodge to see the rule. A parry would leave you free to follow him.
      maneuver:
        offer: [all-out defense increased parry]
        tempt: [attack]
        intended: [attack, all-out defense increased parry]
        hint: He is two yards off, so an Attack needs a step toward him. You can take it only if you didn't dodge.
    next: the lock

  the lock:
    scene: the lock
    say: Concentrate spends the turn on a mental task. Working out this puzzle lock takes two turns in a row, and Hask is still far down the hall.
    beat: he comes
    turn: Maren
    ask:
      maneuver: &lock
        offer: [concentrate, do nothing]
        intended: concentrate
        hint: Concentrate both turns. Anything else and you start over.
    next: still at it

  still at it:
    beat: he comes
    turn: Maren
    ask:
      maneuver: *lock
    next: cornered

  cornered:
    scene: cornered
    say: "Last, a fight that you have lost. You are down to {Maren: HP} HP with a wall at your back. On your turn you may surrender."
    beat: he swings
    turn: Maren
    predict:
      before: maneuver
      ask: Neither of you is down. If you surrender, is the fight over?
      whether: has field.end
      because: A fight ends when everyone on one side is down, has fled or has given up.
    ask:
      maneuver:
        offer: [surrender, all-out defense increased parry]
        intended: surrender
        hint: No help is coming, and a prisoner can escape later.
    next: recap

  recap:
    say: "For your game: give every Wait a clear trigger, ask how many turns a task takes before you start it, and remember that you can give up before you go down."
    next: end
