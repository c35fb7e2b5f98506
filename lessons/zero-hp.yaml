id: zero-hp
track: core
order: 120
title: Zero HP and below
scenario: lesson-zero-hp
assumes: [defense.dodge, defense.reach, injury.certain_death, injury.death,
  injury.low_hp, injury.shock, wound.crushing]
coach: false
if_over: recap
teaches: [injury.death, injury.certain_death]
ask:
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Take the higher target. Every blow that you stop is a set of rolls you needn't make.
steps:
  a nick:
    say:
      - "It has been a bad night. You are down to {Maren: HP} of your {Maren: full HP} HP, and the ogre is still swinging. The dice in this lesson are scripted."
      - if: has injury.low_hp
        text: Below 1/{injury.low_hp} of your full HP, your Move (the yards that you can run in a turn) and Dodge are halved. You are exactly on that line, which isn't below it.
      - unless: has injury.low_hp
        text: Under these rules wounds don't slow you down. You fight at your best until your HP reach 0.
    beat: a nick
    turn: Ogre
    ask:
      defense:
        say: "Your dodge needs {target: dodge} or less, and your parry {target: parry}."
    next: bad shape

  bad shape:
    scene: bad shape
    say:
      - if: has injury.low_hp
        text: "Only a graze, but it takes you under the line. A few seconds later the sting has faded, you have {Maren: HP} HP, and here he comes again."
      - unless: has injury.low_hp
        text: "Only a graze. A few seconds later you have {Maren: HP} HP, and here he comes again."
    beat: bad shape
    turn: Ogre
    ask:
      defense:
        best: highest chance
    predict:
      before: defense
      if: has injury.low_hp
      ask: What does your dodge need now? Round up.
      answer: "target: dodge"
      traps: {answer: "target: parry", say: "That is your parry, which isn't halved."}
      because: Dodge is halved, but parry and block are not. Badly hurt, lean on those.
    next: how it went

  how it went:
    say:
      - if: defended
        text: The parry holds. A dodge would have failed on that roll, and left you at 0 HP. Suppose that it had.
      - if: hurt
        text: A parry would have stopped that one. Now you are at 0 HP.
      - Zero isn't dead, or even down. But at 0 or less you roll Health (HT) at the start of each turn, and one failure puts you out.
      - if: has injury.consciousness.at_once
        text: You also roll at once for every wound that leaves you there.
      - if: has injury.consciousness.rest
        text: You are spared the roll only while you Do Nothing and don't defend.
    next: at zero

  at zero:
    scene: at zero
    beat: at zero
    turn: Maren
    ask:
      maneuver:
        say: "With HT {Maren: HT} you make that roll {odds: 12} of the time, so you can't count on many more turns. One wild blow, or keep your guard?"
        offer: [attack, all-out attack determined, all-out defense increased parry]
        intended: attack
        hint: Your skill is high already, and his next hit could kill you. Keep a defense.
    next: the big one

  the big one:
    beat: the big one
    turn: Ogre
    predict: &death
      before: injury
      ask: "That leaves you at {Maren: HP} HP. Are you dead, with no roll?"
      whether: saw injury.certain_death
      because:
        - if: reads injury.death each injury
          text: At minus your HT or less you make a death check, which is a HT roll to stay alive. Every further wound calls for another.
        - unless: reads injury.death each injury
          text: At minus your full HP you make a death check, which is a HT roll to stay alive. There is another at each further multiple of your HP.
    next:
      - {if: hurt, go: it landed}
      - what if

  what if:
    scene: no guard
    say: That one never touched you, so there was nothing more to roll. Here is the same blow, had you gone all out and kept no defense.
    beat: the big one
    turn: Ogre
    predict: *death
    next: recap

  it landed:
    say:
      - if: saw maneuver.all_out_attack:defense
        text: Going all out left you no defense. A parry would have stopped that blow, and everything that came after it.
      - unless: saw maneuver.all_out_attack:defense
        text: A parry would have stopped that blow, and everything that came after it.
    next: recap

  recap:
    say:
      - if: saw injury.death:lives
        text: "You live, this time. That roll comes up {odds: 12} of the time, which is poor odds to stake a character on."
      - if: reads injury.death each injury
        text: "For your game: mark three lines on your sheet. Under 1/{injury.low_hp} of your HP you slow down, at 0 you roll to stay awake, and at minus your HT you roll to stay alive. Below -{injury.certain_death} x HT there is no roll."
      - if: has injury.low_hp
        unless: reads injury.death each injury
        text: "For your game: mark three lines on your sheet. Under 1/{injury.low_hp} of your HP you slow down, at 0 you roll to stay awake, and at minus your full HP you roll to stay alive. At -{injury.certain_death} x HP there is no roll."
      - unless: has injury.low_hp
        text: "For your game: mark two lines on your sheet. At 0 HP you roll to stay awake, and at minus your full HP you roll to stay alive. At -{injury.certain_death} x HP there is no roll."
      - HP won't keep you safe. Not being hit will.
    next: end
