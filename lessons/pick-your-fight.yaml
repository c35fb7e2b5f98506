id: pick-your-fight
track: core
order: 220
title: Pick your fight
scenario: lesson-pick-your-fight
needs: [field.escape]
coach: false
if_over: recap
teaches: [field.escape, maneuver.surrender, damage.stopped]
steps:
  cobb:
    say:
      - "You have a letter to deliver, and a bully named Cobb wants a toll. He has {Cobb: full HP} HP, a cudgel and skill {Cobb: skill}, just like you."
      - Type 'odds' at any choice to see what it is worth. The dice in this lesson are scripted.
    beat: same blow
    turn: Maren
    ask:
      maneuver:
        say: "Counting misses and his defense, an attack does {dealt: attack} HP on average."
        offer: [attack, all-out attack strong]
        odds: true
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
        text: One crack on the ribs, and Cobb remembers an appointment.
      - "Next day it is his brother Dunn: {Dunn: full HP} HP, a cudgel and skill {Dunn: skill}. On paper it is the same fight. But he clinks when he moves."
    scene: the brother
    beat: same blow
    turn: Maren
    predict:
      before: damage
      if: chose attack
      ask: "Under the cloak is steel, DR {Dunn: DR}. Your cudgel does {Maren: damage}, and the die shows 2 again. How many HP does he lose?"
      answer: "last: injury"
      traps: {answer: "last: basic", say: That would be right for Cobb. Dunn's armor comes off first.}
      because: One line on the sheet turned an even match into a bad one. His cudgel still works on you.
    ask:
      maneuver:
        say: "The same attack now does {dealt: attack} HP on average. The road behind you is open, and leaving the map gets you clean away."
        offer: [attack, all-out attack strong, move flee]
        odds: true
        intended: attack
        hint: Running is wise. If you want to see why, hit him once.
    next: all three

  all three:
    say:
      - if: saw field.escape
        text: Well judged. He had steel under that cloak. Now suppose that you had stayed, and he had whistled.
      - if: [chose strong, hit]
        text: He has steel under that cloak, and it took everything that you had to get through. Then he whistles.
      - if: chose strong
        unless: hit
        text: He has steel under that cloak, and even with everything behind it, your blow didn't get through. Then he whistles.
      - unless: [saw field.escape, chose strong]
        text: Dunn smiles, and whistles.
      - Out come Cobb and a cousin, Egg, who is in steel as well.
    scene: all three
    beat: same blow
    turn: Maren
    ask:
      maneuver:
        say: That is three blows a second against your one, and two of the three men you can barely dent.
        offer: [attack dunn, all-out defense increased dodge, move flee]
        odds: true
        intended: move flee
        hint: Compare what you deal with what you take. Run while you are unhurt and the road is open.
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
    say: "That was one second, and you are down to {Maren: HP} HP. The next will be no kinder."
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
      - One last try. This time you come on Dunn before he has seen you. He can't defend, and there is a footpath around the gate, back the way you came.
    scene: unseen
    beat: same blow
    turn: Maren
    ask:
      maneuver:
        say: "Even a free blow does only {dealt: attack} HP on average. What did you come here to do?"
        offer: [attack, move flee]
        intended: move flee
        hint: You came to deliver a letter. Slip away.
    next: recap

  recap:
    say:
      - if: saw field.escape
        text: No roll, no wound, and the letter arrives. No attack has odds like those.
      - if: chose attack
        text: Clang. Now he knows that you're there, and you are back in the fight you ran from. The footpath needed no roll at all.
      - "For your game: HP and skill alone don't tell you who will win. Ask the GM about armor, numbers and the way out. When the answers are bad, leave early, before you are hurt or surrounded. The surest win is the fight that you don't have."
    next: end
