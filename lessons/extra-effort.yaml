id: extra-effort
order: 210
title: Digging deep
scenario: lesson-extra-effort
needs: [effort.cost]
assumes: [defense.dodge, defense.parry, defense.reach, effort.cost, effort.mighty_blow,
  fatigue.low_fp, fatigue.spent, injury.major, wound.crushing]
teaches: [effort.cost, effort.mighty_blow, effort.feverish, fatigue.low_fp, fatigue.spent]
terms: [FP, Will]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: [attack, attack mighty blow]
steps:
  feverish:
    say: "The fighting pit. You have {Maren: FP} fatigue points (FP), which measure your wind. Extra effort spends {effort.cost} to better one attack or defense. You pay before the roll, whether or not it works."
    beat: feverish
    turn: Brann
    predict:
      before: defense
      ask:
        - if: has defense.reach
          text: "A feverish defense is {+effort.feverish}. With skill {Maren: skill}, against reach 1, what does a feverish parry need?"
        - unless: has defense.reach
          text: "A feverish defense is {+effort.feverish}. With skill {Maren: skill}, what does a feverish parry need?"
      answer: "target: parry feverish"
      again: feverish
    ask:
      defense:
        offer: [dodge, parry, parry feverish]
        intended: parry feverish
        hint: You have FP to spare, and a wound would cost you more.
    next: mighty

  mighty:
    say:
      - if: [defended, saw effort.feverish]
        unless: chose retreat
        text: Without the effort, that roll fails.
      - if: hurt
        text: A feverish parry would have stopped that one.
    beat: mighty
    turn: Maren
    ask:
      maneuver:
        say: A Mighty Blow is {+effort.mighty_blow} damage. Unlike an All-Out Attack, it leaves you your defenses.
        intended: attack mighty blow
        hint: The extra damage makes a major wound likelier.
    predict:
      before: damage
      if: saw effort.mighty_blow
      ask: "Your cudgel does {Maren: damage}, and you roll {last: dice}. What number do you tell the GM?"
      answer: "last: basic"
      again: mighty blow
    next: winded

  winded:
    scene: winded
    say:
      - if: hit
        unless: saw injury.major
        text: A Mighty Blow would have made that a major wound.
      - "Two bouts later, you are down to {Maren: FP} FP of 12. Below 1/{fatigue.low_fp} of your FP, your Move and Dodge are halved, rounding up."
    beat: winded
    turn: Brann
    ask:
      maneuver:
        intended: attack mighty blow
        hint: A plain attack is prudent. Spend the point if you want to see what it costs.
      defense:
        offer: [dodge, parry]
        intended: parry
        hint: Fatigue leaves your parry alone.
    predict:
      before: defense
      if: saw fatigue.low_fp
      ask:
        - if: has defense.reach
          text: "Basic Speed {Maren: basic speed}, against reach 1. Work out your dodge, and halve it last. What do you need?"
        - unless: has defense.reach
          text: "Basic Speed {Maren: basic speed}. What do you need to dodge now?"
      answer: "target: dodge"
      again: tired dodge
    next: empty

  empty:
    scene: empty
    say:
      - if: saw fatigue.low_fp
        text: That point bought nothing, and took half your Dodge with it.
      - if: chose attack
        unless: saw effort.cost
        text: You kept the point, and your Dodge with it.
      - "The last bout, at {Maren: FP} FP. Each turn that you act, roll against Will, your strength of mind, or collapse. More effort costs HP as well, and at minus your full FP you pass out."
    beat: last gasp
    turn: Maren
    ask:
      maneuver:
        offer: [attack, attack mighty blow, do nothing]
        intended: attack mighty blow
        hint: Only doing nothing spares you the Will roll. A fighter this tired has no good choices.
    next: on your own

  on your own:
    practice: tired dodge
    next: recap

  recap:
    say: "For your game: mark 1/{fatigue.low_fp} of your FP on your sheet. Go below it only to end the fight or save your life."
    next: end

questions:
  feverish:
    with: {skill: 11-17}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: ", no shield"}}
    ruling:
      only: defense
      defender: {weapon: {name: sword, skill: $skill}}
      defense: {type: parry, options: feverish}
    ask: Sword skill $skill$and. What does a feverish parry need?
    answer: defense target
    teach: Work out your parry as usual, and add {effort.feverish}.
  mighty blow:
    with: {add: 1-3, roll: 1-6}
    ruling:
      only: damage
      attacker: {weapon: {name: cudgel, damage: 1d+$add cr}}
      attack: {effort: mighty blow}
      dice: {damage: $roll}
    ask: A Mighty Blow, with a cudgel that does 1d+$add cr. You roll $roll. What number do you tell the GM?
    answer: basic
    teach: Add up the die, the weapon's add, and {effort.mighty_blow} for the Mighty Blow.
  tired dodge:
    with: {speed: [5, 5.5, 6, 6.5, 7], FP: 10-13, left: [1, 2, 3, 3, 5]}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: ", no shield"}}
    ruling:
      only: defense
      defender: {basic_speed: $speed, FP: $FP, current_FP: $left}
      defense: dodge
    ask: You have $left FP of $FP. Basic Speed $speed$and. What do you need to dodge?
    answer: defense target
    teach:
      - if: has defense.reach
        text: Work out your dodge, with the reach in it. Below 1/{fatigue.low_fp} of your FP, halve that, rounding up.
      - unless: has defense.reach
        text: Work out your dodge as usual. Below 1/{fatigue.low_fp} of your FP, halve that, rounding up.
