id: zero-hp
track: core
order: 120
title: Zero HP and below
scenario: lesson-zero-hp
assumes: [defense.dodge, defense.reach, injury.certain_death, injury.death,
  injury.low_hp, injury.shock, wound.crushing]
teaches: [injury.death, injury.certain_death]
targets: false
map: false
if_over: the lines
ask:
  defense:
    offer: [parry, dodge]
    intended: parry
    hint:
      - Work out both targets, and take the higher.
      - if: has injury.low_hp
        text: Your wounds halve only the dodge.
steps:
  bad shape:
    scene: bad shape
    say: "A bad night. You have {Maren: HP} of your {Maren: full HP} HP left, and the ogre is still swinging."
    beat: bad shape
    turn: Ogre
    predict:
      - before: defense
        if: [has injury.low_hp, has defense.reach]
        ask: "Your dodge is halved, rounding up, after counting his reach of 1. Your Basic Speed is {Maren: basic speed}. What do you need to dodge?"
        answer: "target: dodge"
        again: slowed
      - before: defense
        if: has injury.low_hp
        unless: has defense.reach
        ask: "Your dodge is halved, rounding up. Your Basic Speed is {Maren: basic speed}. What do you need to dodge?"
        answer: "target: dodge"
        again: slowed
    ask:
      defense:
        say: "Your sword skill is {Maren: skill}."
        best: highest chance
        again: slowed
    next: far gone

  far gone:
    scene: far gone
    say:
      - if: has injury.low_hp
        text: Wounds never halve a parry or a block, so lean on those.
      - "Later, it is worse: {Maren: HP} HP."
    beat: at zero
    turn: Maren
    ask:
      maneuver:
        say: One failed roll and you are out, so you have few turns left. Make this one count?
        offer: [attack, all-out attack determined, all-out defense increased parry]
        intended: attack
        hint: Your skill is high already, and his next hit could kill you.
    next: the big one

  the big one:
    beat: over the line
    turn: Ogre
    predict: &death
      before: injury
      ask: "Your HT is {Maren: HT}. Must you roll to stay alive?"
      whether: saw injury.death
    next:
      - {if: hurt, go: it landed}
      - what if

  what if:
    scene: far gone and open
    say: Nothing more to roll. Here is the same blow, had you gone all out.
    beat: over the line
    turn: Ogre
    predict: *death
    next: the lines

  it landed:
    say: A parry would have spared you all that.
    next: the lines

  the lines:
    say:
      - if: reads injury.death each injury
        text: At minus your HT or less, every new wound calls for that roll, even a scratch.
      - unless: reads injury.death each injury
        text: That roll comes on first reaching minus your full HP, and again at each further multiple of it. Wounds in between call for none.
    practice: another wound
    next: the last line

  the last line:
    say:
      - if: reads injury.certain_death below HT
        text: Below -{injury.certain_death} x HT there is no roll. You are dead.
      - unless: reads injury.certain_death below HT
        text: At -{injury.certain_death} x your full HP there is no roll. You are dead.
    practice: [no roll, the death line]
    next: recap

  recap:
    say: "For your game: write both lines on your sheet. HP won't keep you safe, but not being hit will."
    next: end

questions:
  slowed:
    if: has injury.low_hp
    with: {speed: [5, 5.5, 6, 6.5, 7], now: [2, 3, 3, 4]}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: ", no shield"}}
    ruling:
      only: defense
      defender: {basic_speed: $speed, HP: 12, current_HP: $now}
      defense: dodge
    ask: You have $now of 12 HP. Basic Speed $speed$and. What do you need to dodge?
    answer: defense target
    teach: Work out your usual dodge against this blow. Under 1/{injury.low_hp} of your HP, but not exactly on it, halve that and round up.
  another wound:
    with: {HT: 11-12, lost: 2-4}
    cases:
      - with: {now: -3}
      - with: {now: -13}
      - with: {now: -19}
    ruling:
      basic_damage: $lost cr
      defender: {HP: 10, HT: $HT, current_HP: $now}
      dice: {consciousness: 5, death: 5}
    ask: Bram has HT $HT, and 10 HP when unhurt. He is alive at $now, and loses $lost more. Must he roll to stay alive?
    whether: saw injury.death
    teach:
      - if: reads injury.death each injury
        text: He rolls after any wound that leaves him at minus his HT or less.
      - unless: reads injury.death each injury
        text: He rolls only when a wound takes him to or past a new multiple of his full HP below zero.
  the death line:
    with: {HP: [9, 13, 14, 15], HT: 10-12}
    ruling:
      basic_damage: 8 cr
      defender: {HP: $HP, HT: $HT, current_HP: -8}
      dice: {stun: 5, consciousness: 5, death: 5}
    ask: With $HP HP and HT $HT, at what HP do you first roll to stay alive?
    answer: noted injury.death:due limit
    teach:
      - if: reads injury.death each injury
        text: It is minus your HT, so the answer is below zero.
      - unless: reads injury.death each injury
        text: It is minus your full HP, so the answer is below zero.
  no roll:
    with: {HP: [9, 13, 14, 15], HT: 10-12}
    ruling:
      basic_damage: 90 cr
      defender: {HP: $HP, HT: $HT}
      dice: {stun: 5, consciousness: 5, death: 5}
    ask:
      - if: reads injury.certain_death below HT
        text: With $HP HP and HT $HT, below what HP are you dead with no roll?
      - unless: reads injury.certain_death below HT
        text: With $HP HP and HT $HT, at what HP are you dead with no roll?
    answer: noted injury.certain_death limit
    teach:
      - if: reads injury.certain_death below HT
        text: Multiply your HT by -{injury.certain_death}.
      - unless: reads injury.certain_death below HT
        text: Multiply your full HP by -{injury.certain_death}.
