id: retreat
track: tonight
order: 30
title: Give ground
scenario: lesson-alley
needs: [defense.retreat]
teaches: [defense.retreat, defense.retreat.dodge, defense.retreat.parry, defense.retreat.block,
  defense.side, defense.back]
terms: [retreat, melee]
any_character: true
targets: false
map: false
if_over: recap
ask:
  defense:
    offer: [dodge, parry, dodge retreat, parry retreat]
    intended: best
    best: highest chance
    hint: A retreat adds {defense.retreat.dodge} to a dodge and {defense.retreat.parry} to a parry. Take the highest.
steps:
  heavy blow:
    scene: he strikes first
    say: "An alley, and a thug named Hask. Once a turn, in melee (hand to hand), you may retreat a yard as you defend, if there is room: {+defense.retreat.dodge} to dodge, {+defense.retreat.parry} to parry, {+defense.retreat.block} to block."
    beat: just in time
    turn: Hask
    predict:
      before: defense
      ask: "Your dodge needs {target: dodge}, and your parry {target: parry}. What does a retreating dodge need?"
      answer: "target: dodge retreat"
      traps: {answer: "target: parry retreat", say: That is a retreating parry.}
      again: retreat
    next:
      - {if: chose retreat, go: recap}
      - once more

  once more:
    say: A retreat is free, and it saves lives. Back to the start, with the same dice.
    restart: true
    beat: just in time
    turn: Hask
    next: recap

  recap:
    say:
      - if: reads defense.retreat one roll
        text: It helps that one roll only.
      - if: has defense.side
        text: "Keep foes in front. A blow from your side is {defense.side} to defend, and from behind you get no defense ({cite: defense.back})."
    practice: retreat
    next: end

questions:
  retreat:
    with: {speed: 5-7, skill: 11-16, guard: [dodge, parry, block]}
    ruling:
      only: defense
      defender: {basic_speed: $speed, weapon: {name: sword, skill: $skill}, shield: {skill: $skill}}
      defense: {type: $guard, options: retreat}
    ask: "Your $guard needs {target: $guard}. What if you retreat?"
    answer: defense target
    teach: A retreat is {+defense.retreat.dodge} to dodge, {+defense.retreat.parry} to parry and {+defense.retreat.block} to block.
