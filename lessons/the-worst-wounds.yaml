id: the-worst-wounds
track: reference
order: 540
title: The worst wounds
scenario: lesson-the-worst-wounds
assumes: [injury.certain_death, injury.death, injury.destroyed]
coach: false
if_over: recap
teaches: [injury.destroyed, injury.consciousness.deep, injury.consciousness.rest, injury.dying]
steps:
  two lines at once:
    scene: two lines at once
    say:
      - "Hask has just gone all out in each of these scenes, so he has no defense. He starts the first two already at {Hask: HP} HP. The dice are scripted."
      - if: has injury.destroyed
        text: Each wound that leaves him at minus his HT or less calls for one death check, a HT roll to stay alive, however far past the line it goes.
      - unless: has injury.destroyed
        text: A death check, a HT roll to stay alive, is due at minus his full HP and at each further multiple. One blow can cross several lines, and he rolls for each.
    beat: two lines at once
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack, and count the death checks.
    next: a narrow failure

  a narrow failure:
    scene: a narrow failure
    say:
      - if: has injury.dying
        text: "Failing a death check by no more than {injury.dying} leaves him dying: out of the fight, but not yet dead."
      - unless: has injury.dying
        text: Under these rules a death check has no near misses. Fail it by any amount, and he is dead.
    beat: a narrow failure
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack, and look at the margin of his roll.
    next: no roll at all

  no roll at all:
    scene: no roll at all
    say:
      - if: has injury.destroyed
        text: Below -{injury.certain_death} x HT, death is certain. Below -{injury.destroyed} x HT, there is no body left to bury.
      - unless: has injury.destroyed
        text: At -{injury.certain_death} x his full HP, death is certain.
      - You have found a cannon.
    beat: no roll at all
    turn: Maren
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Shoot, and stand well back.
    predict:
      before: injury
      ask: "His HT and full HP are both {Hask: HT}. Does he get a death check?"
      whether: saw injury.death:due
      because: That far down, no roll can save anyone.
    next:
      - {if: [has injury.consciousness.deep, has injury.consciousness.rest], go: hanging on}
      - recap

  hanging on:
    scene: hanging on
    say: "Now you are the one at {Maren: HP} HP, of {Maren: full HP}. The roll to stay conscious is at {injury.consciousness.deep} for each full multiple of your HP below zero. There is no roll while you Do Nothing and don't defend."
    beat: hanging on
    turn: Maren
    ask:
      maneuver:
        offer: [attack, do nothing]
        intended: attack
        hint: Attacking takes the roll. Doing nothing keeps you awake, until you have to defend.
    next: recap

  recap:
    say:
      - if: has injury.destroyed
        text: "For your game: write down minus your HT, where death checks start, and -{injury.certain_death} x HT, where they stop mattering. Between the two, even a scratch means another check."
      - unless: has injury.destroyed
        text: "For your game: write down the multiples of your HP below zero. Each is a death check the first time you reach it, until -{injury.certain_death} x HP, which is the end."
    next: end
