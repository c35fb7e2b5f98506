id: retreat
track: tonight
order: 30
title: Give ground
scenario: lesson-alley
needs: [defense.retreat]
assumes: [option.double]
if_over: recap
ask:
  maneuver:
    offer: [attack, all-out attack determined, all-out defense increased dodge]
    intended: attack
    hint: Attack. If he is a yard too far off, the step that comes with it closes the gap.
  defense:
    offer: [dodge retreat, parry retreat, dodge, parry]
    intended: dodge retreat
    hint: A retreat adds {defense.retreat.dodge} to a dodge and {defense.retreat.parry} to a parry. Compare the targets in the menu.
steps:
  heavy blow:
    say:
      - "A blind alley, a thug named Hask, and no shield. On the map, # is a wall."
      - As you defend against a blow, you may also retreat a yard. It is free, once a turn, and adds {defense.retreat.dodge} to a dodge or {defense.retreat.parry} to a parry. It is easy to forget, and it saves lives.
      - The dice in this lesson are scripted.
    beat: heavy blow
    turn: Hask
    ask:
      defense:
        say: "Standing your ground, a dodge works {chance: dodge} of the time and a parry {chance: parry}."
        best: highest chance
    predict:
      before: defense
      ask: "Your plain dodge needs {target: dodge} or less. What does a dodge with a retreat need?"
      answer: "target: dodge retreat"
      traps: {answer: "target: parry retreat", say: "That is a parry with a retreat. A dodge gains {defense.retreat.dodge}."}
    next:
      - {if: [chose dodge, chose retreat], go: clean away}
      - once more

  once more:
    say:
      - if: defended
        text: That worked, but try it the best way too. Back to the start, with the same dice.
      - if: chose retreat
        unless: defended
        text: Right idea, but a dodge with a retreat had the best chance. Back to the start, with the same dice.
      - unless: [chose retreat, defended]
        text: That hurt, and a retreating dodge would have saved you. Back to the start, with the same dice.
    restart: true
    beat: heavy blow
    turn: Hask
    next:
      - {if: [chose dodge, chose retreat], go: clean away}
      - step back in

  clean away:
    say: "The bar whistles past. You rolled {last: defense roll} against a target of {last: defense target}, and {defense.retreat.dodge} of that came from the retreat. But look at the map, because your back is now against the wall."
    next: step back in

  step back in:
    beat: he parries
    turn: Maren
    ask:
      maneuver:
        say: A retreat needs an empty hex behind you. An attack comes with a free step, so going after him also wins back room for the next one.
    next: two blows

  two blows:
    say: Hask loses his temper and swings twice.
    beat: two blows
    turn: Hask
    ask:
      defense:
        say:
          - You can retreat from only one blow each turn, and it won't take you out of reach of the second.
        tempt: [dodge retreat]
        intended: [dodge retreat, parry]
        hint: Dodge and retreat from the first if there is room, then take the highest target for the second.
    next:
      - {if: chose retreat, go: gave ground}
      - stood fast

  gave ground:
    say:
      - if: saw defense.retreat:lasts
        text: Under these rules one retreat goes on helping against that same foe until your next turn.
      - unless: saw defense.retreat:lasts
        text: Under these rules a retreat helps that one roll only, so against two blows you must choose which gets it.
    next: the opening

  stood fast:
    say:
      - if: saw maneuver.all_out_attack:defense
        text: After your own all-out attack you had no defense, so there was nothing to retreat with.
      - unless: saw maneuver.all_out_attack:defense
        text: You faced that without a retreat. Whether by choice or for want of room, it is the hard way.
    next: the opening

  the opening:
    say:
      - if: saw option.double
        text: He went all out, so he can't defend. Make it count.
    beat: the opening
    turn: Maren
    next: recap

  recap:
    say:
      - if: saw injury.major
        text: One wound that big is a major wound, which calls for a Health (HT) roll against being stunned. Fights often end that suddenly.
      - "For your game: when a blow comes, say \"I retreat\", and take the defense that is then highest. It works once a turn, only in melee, and only with room behind you, so stay off the walls."
    next: end
