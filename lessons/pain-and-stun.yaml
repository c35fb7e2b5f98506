id: pain-and-stun
track: reference
order: 530
title: Tough foes, tender foes and stunned foes
scenario: lesson-pain-and-stun
assumes: [injury.stun.recovery, injury.shock.high_pain, injury.shock.low_pain]
any_character: true
coach: false
targets: false
map: false
if_over: recap
teaches: [injury.shock.low_pain, injury.knockdown.high_pain, injury.knockdown.low_pain,
  injury.shock.bulk, injury.shock.high_pain, injury.stun, injury.stun.recovery]
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
steps:
  stunned:
    scene: dazed
    say: A thunderflash goes off in Hask's face, and the GM rules that he is stunned. He must Do Nothing, and defends at {defense.stunned}.
    beat: dazed
    turn: Maren
    predict:
      if: saw defense.parry
      before: defense roll
      ask: "He has skill {Hask: skill}. What does he need to parry your {Maren: weapon}?"
      answer: "last: defense target"
      again: stunned
    next: coming round

  coming round:
    say:
      - if: reads injury.stun.recovery start of turn
        text: He loses one turn outright. At the start of each one after that he rolls Initiative (his HT, unless his sheet has a figure), and acts if he makes it.
      - unless: reads injury.stun.recovery start of turn
        text: At the end of each lost turn he rolls HT, to shake it off.
    beat: coming round
    turn: Hask
    next: your turn to reel

  your turn to reel:
    practice: stunned
    next:
      - {if: has injury.shock, go: high pain}
      - recap

  high pain:
    scene: hard as nails
    say: "A fresh Hask has gone all out. He has High Pain Threshold: no shock at all, and {+injury.knockdown.high_pain} to the roll against stun."
    beat: hard as nails
    turn: Maren
    predict:
      before: stun roll
      ask: "His HT is {Hask: HT}. What does he need against stun?"
      answer: "last: stun target"
      again: against stun
    next: low pain

  low pain:
    scene: tender
    say: "Now give him Low Pain Threshold: {injury.knockdown.low_pain} against stun, and shock doubled after the limit of {injury.shock.cap}."
    beat: tender
    turn: Maren
    predict:
      before: shock
      ask: How many points of shock?
      answer: "last: shock"
      again: pain
    next: on your own

  on your own:
    practice: [pain, against stun]
    next:
      - {if: has injury.shock.bulk, go: sheer bulk}
      - recap

  sheer bulk:
    say: Big creatures feel less. Each point of shock takes 1 injury for every full {injury.shock.bulk} HP that they have.
    practice: bulk
    next: recap

  recap:
    say:
      - if: has injury.shock
        text: "For your game: if you have a pain threshold, remind the GM every time you are hurt."
      - unless: has injury.shock
        text: "For your game: hit a stunned foe before he recovers."
    next: end

questions:
  stunned:
    with: {skill: 13-18}
    ruling:
      only: defense
      attacker: {weapon: {name: club, reach: 1}}
      defender: {weapon: {name: sword, skill: $skill}, stunned: true}
      defense: parry
    ask: You are stunned, with sword skill $skill. What do you need to parry a club, at reach 1?
    answer: defense target
    teach: Work out your usual parry against that club. Stun is then {defense.stunned}.
  against stun:
    if: has injury.major
    with: {HT: 9-13, level: [High, Low]}
    ruling:
      basic_damage: 7 cr
      defender: {HT: $HT, HP: 12, traits: $level pain threshold}
      dice: {stun: 10}
    ask: With HT $HT and $level Pain Threshold, you take a major wound to the torso. What do you need against stun?
    answer: stun target
    teach: Roll HT, at {+injury.knockdown.high_pain} with High Pain Threshold and {injury.knockdown.low_pain} with Low.
  pain:
    if: has injury.shock
    cases:
      - with: {level: Low, lost: 2-3}
      - with: {level: Low, lost: 5-6}
      - with: {level: High, lost: 2-6}
    ruling:
      basic_damage: $lost cr
      defender: {HP: 12, traits: $level pain threshold}
    ask: With $level Pain Threshold, you lose $lost of your 12 HP. How many points of shock?
    answer: shock
    teach: High Pain Threshold means none. With Low, take the HP lost, {injury.shock.cap} at most, and double it.
  bulk:
    if: has injury.shock.bulk
    with: {HP: [20, 25, 30, 35], lost: 4-9}
    ruling:
      basic_damage: $lost cr
      defender: {HP: $HP}
    ask: A giant with $HP HP loses $lost. How many points of shock?
    answer: shock
    teach: Count the full {injury.shock.bulk}s in its HP. Divide the injury by that, and round down.
