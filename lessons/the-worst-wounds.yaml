id: the-worst-wounds
track: reference
order: 540
title: The worst wounds
scenario: lesson-the-worst-wounds
assumes: [injury.certain_death, injury.death, injury.destroyed]
coach: false
targets: false
map: false
if_over: recap
teaches: [injury.destroyed, injury.consciousness.deep, injury.consciousness.rest, injury.dying]
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
steps:
  far gone:
    scene: far gone
    say:
      - "Hask is at {Hask: HP} HP, of {Hask: full HP}, with HT {Hask: HT}. He has gone all out, so he has no defense."
      - if: reads injury.death each injury
        text: Each wound that leaves him at minus his HT or less calls for one death check, a HT roll to stay alive.
      - unless: reads injury.death each injury
        text: A death check, a HT roll to stay alive, is due on first reaching each multiple of minus his full HP. One blow can call for several.
    beat: far gone
    turn: Maren
    predict:
      before: injury
      ask: Is a death check due?
      whether: saw injury.death:due
      again: death check
    next: on your own

  on your own:
    practice: death check
    next: a narrow failure

  a narrow failure:
    scene: on the brink
    say:
      - if: has injury.dying
        text: "Failing by {injury.dying} or less leaves you dying: out of the fight, but not yet dead."
      - "Wind back to Hask at {Hask: HP} HP."
    beat: on the brink
    turn: Maren
    predict:
      before: injury
      if: saw injury.death:due
      ask: "Suppose he fails his death check by only {last: death margin}. Is he dead?"
      whether: is Hask dead
      because:
        - unless: has injury.dying
          text: Under these rules any failure kills.
    next: no roll at all

  no roll at all:
    say:
      - if: reads injury.certain_death below HT
        text: Below -{injury.certain_death} x HT, death is certain, with no roll.
      - unless: reads injury.certain_death below HT
        text: At -{injury.certain_death} x full HP, death is certain, with no roll.
    practice: certain death
    next:
      - {if: has injury.destroyed, go: nothing left}
      - {if: [has injury.consciousness.deep, has injury.consciousness.rest], go: hanging on}
      - recap

  nothing left:
    say: Below -{injury.destroyed} x HT, there is no body left to bury.
    practice: no body
    next: recap

  hanging on:
    scene: hanging on
    say: "Now you are at {Maren: HP} HP, of {Maren: full HP}. The roll to stay conscious is {injury.consciousness.deep} for each full multiple of your HP below zero. There is no roll while you Do Nothing and don't defend."
    beat: hanging on
    turn: Maren
    ask:
      maneuver:
        offer: [attack, do nothing]
        hint: Attacking takes the roll. Doing nothing keeps you awake, until you have to defend.
    next: recap

  recap:
    say: "For your game: write down where your death checks start, and where death is certain."
    next: end

questions:
  death check:
    with: {HP: 12, HT: 10-11}
    cases:
      - with: {now: [-2, -3, -4], lost: 2-4}
      - with: {now: [-8, -9], lost: 4-6}
      - with: {now: [-14, -15, -16], lost: 1-4}
    ruling:
      basic_damage: $lost cr
      defender: {HP: $HP, HT: $HT, current_HP: $now}
      dice: {stun: 5, consciousness: 5, death: 5}
    ask: You have HT $HT and are at $now HP, of $HP. You lose $lost more. Is a death check due?
    whether: saw injury.death:due
    teach:
      - if: reads injury.death each injury
        text: Any wound that leaves you at minus your HT or less calls for one, even a scratch.
      - unless: reads injury.death each injury
        text: One is due only when a wound takes you to a new multiple of minus your full HP.
  certain death:
    with: {HP: [9, 13, 14, 15], HT: 10-12}
    ruling:
      basic_damage: 100 cr
      defender: {HP: $HP, HT: $HT}
    ask:
      - if: reads injury.certain_death below HT
        text: You have $HP HP and HT $HT. Below what HP is death certain?
      - unless: reads injury.certain_death below HT
        text: You have $HP HP and HT $HT. At what HP is death certain?
    answer: noted injury.certain_death limit
    teach:
      - if: reads injury.certain_death below HT
        text: Multiply your HT by -{injury.certain_death}. The answer is below zero, so type the minus sign.
      - unless: reads injury.certain_death below HT
        text: Multiply your full HP by -{injury.certain_death}. The answer is below zero, so type the minus sign.
  no body:
    if: has injury.destroyed
    with: {HP: 10-14, HT: 10-12}
    cases:
      - with: {lost: [80, 90, 100]}
      - with: {lost: [140, 150, 160]}
    ruling:
      basic_damage: $lost cr
      defender: {HP: $HP, HT: $HT}
    ask: A cannonball costs $lost HP to a man with $HP HP and HT $HT. Is his body destroyed?
    whether: saw injury.destroyed
    teach: Take the injury off his HP. The body is destroyed only below -{injury.destroyed} x HT.
