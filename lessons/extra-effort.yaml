id: extra-effort
order: 210
title: Digging deep
scenario: lesson-extra-effort
needs: [effort.cost]
assumes: [defense.parry, defense.reach, effort.cost, effort.mighty_blow, fatigue.low_fp,
  fatigue.spent, injury.major, wound.crushing]
coach: false
if_over: recap
teaches: [effort.cost, effort.mighty_blow, effort.feverish, fatigue.low_fp, fatigue.spent]
terms: [FP, Will]
ask:
  maneuver:
    offer: [attack, attack mighty blow]
steps:
  feverish:
    say:
      - "The fighting pit, first bout. You have {Maren: FP} fatigue points (FP), which measure your wind. Extra effort spends {effort.cost} of them to make one attack or defense better. You pay before the roll, whether or not it works."
      - The dice in this lesson are scripted.
    beat: feverish
    turn: Brann
    ask:
      defense:
        say: "A feverish defense adds {effort.feverish}, which takes your parry from {chance: parry} to {chance: parry feverish}. A dodge needs {target: dodge} or less."
        offer: [parry, parry feverish, dodge]
        intended: parry feverish
        hint: You have FP to spare, and a wound would cost you more.
    next: mighty

  mighty:
    say:
      - if: [defended, saw effort.feverish]
        text: Stopped. Without the effort, that roll fails.
      - if: hurt
        text: A feverish parry would have stopped that one.
    beat: mighty
    turn: Maren
    ask:
      maneuver:
        say: A Mighty Blow adds {effort.mighty_blow} to your damage. Unlike an All-Out Attack, it leaves you your defenses.
        intended: attack mighty blow
        hint: A wound of more than {%injury.major} of his full HP is a major wound, and may stun him. The extra damage makes one likelier.
    next: winded

  winded:
    scene: winded
    say:
      - if: [saw effort.mighty_blow, saw injury.major]
        text: The extra damage made that a major wound. A point well spent.
      - if: hit
        unless: saw injury.major
        text: He grunts and stays up. A Mighty Blow would have made that a major wound.
      - "Now the third bout. You have been spending freely, and are down to {Maren: FP} FP. Below 1/{fatigue.low_fp} of your full FP, your Move and Dodge are halved. One more effort will put you there."
    beat: winded
    turn: Brann
    ask:
      maneuver:
        intended: attack mighty blow
        hint: A plain attack is the prudent choice. Spend the point if you want to see what it costs.
      defense:
        offer: [dodge, parry]
        intended: parry
        hint: Fatigue halves your Dodge, but leaves your parry alone.
    predict:
      before: defense
      if: saw fatigue.low_fp
      ask: Take the dodge that you had in the first bout, and allow for your fatigue. What does it need now?
      answer: "target: dodge"
      traps: {answer: "target: parry", say: That is your parry. Fatigue leaves it alone.}
      because: It is halved, rounding up, for as long as your FP stay this low.
    next: empty

  empty:
    scene: empty
    say:
      - if: saw fatigue.low_fp
        text: He parried, so the point bought nothing, and it took half your Dodge with it.
      - if: chose attack
        unless: saw effort.cost
        text: You kept the point, and your Dodge with it. He would have parried a Mighty Blow just the same.
      - "The last bout, and you have {Maren: FP} FP. Now it takes a roll against Will, your strength of mind, to act without collapsing. Any more effort costs HP as well."
    beat: empty
    turn: Maren
    ask:
      maneuver:
        offer: [attack, attack mighty blow, do nothing]
        intended: attack mighty blow
        hint: Only doing nothing spares you the Will roll. If you do swing, try to end it.
    next: recap

  recap:
    say:
      - if: saw fatigue.spent:hurt
        text: You paid for that one in blood. At minus your full FP, you would pass out.
      - if: saw fatigue.spent:due
        text: "You made the Will roll this time. It works {odds: 11} of the time, and comes again every turn that you act."
      - if: chose do nothing
        text: No roll, but no blow either. A fighter this tired has only bad choices.
      - "For your game: spend FP on the rolls that matter, and say so before you roll. Mark 1/{fatigue.low_fp} of your FP on your sheet, and go below it only to end the fight or save your life."
    next: end
