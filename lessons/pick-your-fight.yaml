id: pick-your-fight
track: core
order: 220
title: Pick your fight
scenario: lesson-pick-your-fight
needs: [field.escape]
assumes: [injury.low_hp]
teaches: [field.escape, maneuver.surrender, damage.stopped]
coach: false
targets: false
map: false
if_over: recap
steps:
  cobb:
    say: "You have a letter to deliver, and a bully named Cobb wants a toll. He has {Cobb: full HP} HP, a cudgel and skill {Cobb: skill}, just like you."
    beat: same blow
    turn: Maren
    ask:
      maneuver:
        say: "Counting misses and defenses, a plain attack deals {dealt: attack} HP on average, and you take {taken: attack} in return. Ask for 'odds' at any choice for such figures."
        offer: [attack, all-out attack strong]
        intended: attack
        hint: A plain attack hurts him and keeps your guard up.
    next:
      - {if: hit, go: he yields}
      - dunn

  he yields:
    beat: he yields
    turn: Cobb
    next: dunn

  dunn:
    say:
      - if: saw maneuver.surrender
        text: Cobb remembers an appointment. You may surrender too, on any turn.
      - Next day it is his brother Dunn, with the same HP, cudgel and skill. But he clinks when he moves.
    scene: the brother
    beat: same blow
    turn: Maren
    predict:
      before: damage
      if: chose attack
      ask: "Under the cloak is steel, DR {Dunn: DR}. Your cudgel does {Maren: damage}, and you roll {last: dice} again. How many HP does he lose?"
      answer: "last: injury"
      traps: {answer: "last: basic", say: That would be right for Cobb. Dunn's armor comes off first.}
      because: One line on his sheet turned an even match into a bad one.
      again: best blow
    ask:
      maneuver:
        say: The road behind you is open, and leaving the map gets you clean away.
        offer: [attack, all-out attack strong, move flee]
        intended: attack
        hint: Running is wise. If you want to see why, hit him once.
    next: size him up

  size him up:
    say:
      - if: saw field.escape
        text: Well judged. He had steel under that cloak.
      - if: chose strong
        text: He has steel under that cloak, and even your all wasn't enough.
      - So set your best blow against a foe's armor before you start.
    practice: best blow
    next: all three

  all three:
    say: Suppose that you stay, and Dunn whistles. Out come Cobb and a cousin, Egg, who is in steel as well.
    scene: all three
    beat: same blow
    turn: Maren
    ask:
      maneuver:
        offer: [attack dunn, all-out defense dodge, move flee]
        odds: true
        intended: move flee
        hint: Compare what you deal with what you take. Is either way of staying worth it?
    next:
      - {if: saw field.escape, go: got away}
      - beating

  beating:
    beat: beating
    turn: Egg
    ask:
      defense:
        offer: [dodge, parry]
        intended: dodge
        hint: Defend as well as you can, and think about that open road.
    next: second thoughts

  second thoughts:
    say: "That was one second, and you have {Maren: HP} HP left. The next will be no kinder."
    beat: same blow
    turn: Maren
    ask:
      maneuver:
        offer: [move flee]
        intended: move flee
        hint: Run.
    next: got away

  got away:
    say:
      - if: saw field.escape
        text: You are away, and so is the letter. That is a win.
      - if: has injury.low_hp
        text: Leave early, for bad wounds slow you.
    practice: too late to run
    next: unseen

  unseen:
    say: One last try. You come on Dunn before he has seen you, so he can't defend. A footpath behind you goes around the gate.
    scene: unseen
    beat: same blow
    turn: Maren
    ask:
      maneuver:
        offer: [attack, move flee]
        intended: move flee
        hint: What did you come here to do?
    next: recap

  recap:
    say:
      - if: saw field.escape
        text: No roll, no wound, and the letter arrives. No attack has odds like those.
      - if: chose attack
        text: Clang. Now he knows that you're there. The footpath needed no roll at all.
      - "For your game: ask the GM about armor, numbers and the way out. When the answers are bad, leave."
    next: end

questions:
  best blow:
    with: {add: 1-3, DR: [4, 5, 6, 7, 10]}
    ruling:
      only: damage
      attacker: {weapon: {name: cudgel, damage: 1d+$add cr}}
      defender: {HP: 12, armor: {DR: $DR}}
      dice: {damage: 6}
    ask: Your cudgel does 1d+$add cr, and he has DR $DR. If you roll a 6, how many HP does he lose?
    answer: injury
    teach: Add up your damage and take off his DR. If nothing is left, he loses nothing.
  their blow:
    with: {add: 1-3, roll: 2-4, DR: 2-7}
    ruling:
      only: damage
      attacker: {weapon: {name: cudgel, damage: 1d+$add cr}}
      defender: {HP: 12, armor: {DR: $DR}}
      dice: {damage: $roll}
    ask: You have 12 HP and DR $DR. His cudgel does 1d+$add cr, and he rolls $roll. How many HP have you left?
    answer: HP
    teach: Only what is left after DR comes off your HP. If DR stops it all, you lose nothing.
  too late to run:
    if: has injury.low_hp
    with: {move: 5-7, HP: 10-13, left: 1-3}
    ruling:
      only: defense
      defender: {basic_move: $move, HP: $HP, current_HP: $left}
    ask: Your Move is $move when whole, and you are down to $left HP of $HP. How many yards can you run in a turn?
    answer: move
    teach: Below 1/{injury.low_hp} of your HP, Move is halved, rounding up.
