id: the-ground
track: core
order: 200
title: Choose the ground
scenario: lesson-the-ground
needs: [attack.footing.wading, attack.darkness, defense.unaware]
assumes: [attack.darkness]
coach: false
if_over: recap
teaches: [attack.footing.wading, attack.footing.deep, attack.darkness, defense.unaware]
ask:
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Neither is good. This is what outmatched feels like.
steps:
  fair fight:
    say:
      - "Captain Voss has skill {Voss: skill} to your {Maren: skill}, and he is quicker too. First, see how a fair fight goes, on a dry road at noon."
      - The dice in this lesson are scripted. He rolls the same for every attack, and so do you. Only the setting will change.
    beat: swing
    turn: Voss
    next: the ditch

  the ditch:
    say:
      - "He needed {last: attack target}, and he can do that all day. So don't fight fair. Start again, and meet him at a flooded ditch, the ~ on the map."
      - Footing counts against whoever attacks from it. Mud is {+attack.footing.bad}, shallow water {+attack.footing.wading} and deep water {+attack.footing.deep}. He stops on the far bank and calls you a coward.
    scene: ditch
    beat: taunt
    turn: Maren
    ask:
      maneuver:
        say: He is two yards off, so whoever attacks must step into the water.
        offer: [attack, all-out defense increased parry]
        intended: all-out defense increased parry
        hint: Let him call you what he likes. Stay dry and guard yourself.
    next:
      - {if: saw attack.footing.wading, go: wet feet}
      - he wades

  wet feet:
    say: Now you are the one in the ditch, and he is on dry land.
    beat: swing
    turn: Voss
    next: stay dry

  stay dry:
    say: You gave him your own trap. Try again, and let him come.
    restart: true
    beat: taunt
    turn: Maren
    ask:
      maneuver:
        offer: [all-out defense increased parry]
        intended: all-out defense increased parry
        hint: Stay on the bank.
    next: he wades

  he wades:
    beat: swing
    turn: Voss
    predict:
      if: saw attack.footing.wading
      before: attack roll
      ask: "His skill is {Voss: skill}, and he is wading. What does he need to hit?"
      answer: "last: attack target"
      traps: {answer: "Voss: skill", say: That was on the dry road. The water drags at his legs.}
      because: It is the attacker's own hex that counts. Strike from the bank, and you pay nothing.
    next: dusk

  dusk:
    say:
      - if: foe missed
        text: The roll that hit you on the road misses from the ditch.
      - Now choose the hour too. The GM sets a penalty for poor light, here -2 for both of you. But you are tucked under a black willow, and the GM makes it 3 worse for him.
    scene: dusk
    beat: swing
    turn: Voss
    next: ambush

  ambush:
    say:
      - "The best fighter in the county needed {last: attack target}. That helps you survive, but to win you must still get past his parry."
      - So arrange one thing more. You were under the willow an hour early, and he wades in without knowing it. An unaware foe gets no defense, and does nothing until the first attack.
    scene: ambush
    beat: ambush
    turn: Maren
    ask:
      maneuver:
        say: "In this light an attack needs {target: attack}, and you get one surprise. Evaluate spends a turn studying him, for {+attack.evaluate} on your next blow."
        offer: [attack, evaluate, all-out attack determined]
        intended: evaluate
        hint: He doesn't know that you're there, so a second spent on Evaluate costs nothing.
    next:
      - {if: chose evaluate, go: strike}
      - {if: missed, go: wasted}
      - {if: hit, unless: over, go: he falls}
      - recap

  wasted:
    say: The dark cuts both ways. You missed by one, and now he knows. Try again, and take your time.
    restart: true
    beat: ambush
    turn: Maren
    ask:
      maneuver:
        offer: [evaluate]
        intended: evaluate
        hint: Study him first.
    next: strike

  strike:
    beat: ambush
    turn: Maren
    ask:
      maneuver:
        say: "An attack needs {target: attack} now. Going all out needs {target: all-out attack determined}, but leaves you no defense if he stays up."
        offer: [attack, all-out attack determined]
        intended: attack
        hint: Either lands with these dice. A plain attack keeps your guard up in case he doesn't fall.
    next:
      - {if: hit, unless: over, go: he falls}
      - recap

  he falls:
    beat: ambush
    turn: Voss
    next: recap

  recap:
    say:
      - if: won
        text: Voss goes down in the reeds, and you haul him out by the collar. The damage roll was lucky. Getting to make it was not.
      - "For your game: when you are outmatched, do your fighting before the first round. Ask the GM about footing, light and places to hide. Make the enemy cross the bad ground, guard yourself until he does, and see that the first blow is yours."
    next: end
