id: three-defenses
track: tonight
order: 20
title: Dodge, parry or block
scenario: lesson-yard
assumes: [defense.dodge, defense.parry, defense.block, defense.reach, defense.shield,
  defense.parry.once, defense.block.once, turn.defenses_return]
teaches: [defense.dodge, defense.parry, defense.block, defense.reach,
  defense.shield, defense.dodge.repeat, defense.parry.once, defense.parry.repeat,
  defense.block.once, defense.declared]
terms: [Basic Speed, Move, DX, parry, block, reach, Passive Defense, Defense Bonus]
any_character: true
targets: false
map: false
if_over: on your own
ask:
  defense:
    offer: [dodge, parry, block]
    intended: best
    hint: Work out each target, and take the highest that you have left.
steps:
  a dodge:
    scene: one of them
    say: '"Anyone can hit," says Sergeant Odo. "Show me how you stay alive." The highest Basic Speed, a figure on each character sheet, goes first (in a tie, Dexterity: DX).'
    beat: a dodge
    turn: Odo
    ask:
      defense:
        say:
          - if: has defense.reach
            text: "You get one defense against each blow, for free. Dodge is Basic Speed x {defense.dodge}, rounded down. Every defense then takes {defense.reach}, and adds back the attacker's reach: his weapon's length in yards, usually 1."
          - if: reads defense.dodge speed plus
            text: You get one defense against each blow, for free. Dodge is Basic Speed + {defense.dodge}, rounded down. A shield adds its Defense Bonus (DB) to every defense.
          - if: reads defense.dodge move plus
            text: You get one defense against each blow, for free. Dodge is your Move, the yards that you can run in a turn, + {defense.dodge}.
        offer: dodge
        targets: true
        hint: There is only one choice here.
    next: a parry

  a parry:
    scene: two of them
    say:
      - if: has defense.declared
        text: A recruit, Pim, joins him. Against two or more, you choose each defense before they roll, and it is spent even if they miss.
      - unless: has defense.declared
        text: A recruit, Pim, joins him.
    beat: Odo of two
    turn: Odo
    predict:
      - before: defense
        if: has defense.reach
        ask: "A parry, with your weapon, starts from your whole skill: {Maren: skill}. His reach is 1. What do you need to parry?"
        answer: "target: parry"
        again: parry
      - before: defense
        unless: has defense.reach
        ask:
          - if: [reads defense.shield all, is Maren shielded]
            text: "A parry, with your weapon, is half your skill, rounded down, + {defense.parry}. With skill {Maren: skill} and shield bonus {Maren: shield bonus}, what do you need to parry?"
          - if: reads defense.shield all
            unless: is Maren shielded
            text: &plain-parry "A parry, with your weapon, is half your skill, rounded down, + {defense.parry}. With skill {Maren: skill}, what do you need to parry?"
          - {unless: reads defense.shield all, text: *plain-parry}
        answer: "target: parry"
        again: parry
    ask:
      defense:
        offer: [dodge, parry]
        best: highest chance
        again: best defense
    next: a block

  a block:
    beat: Pim of two
    coach: false
    turn: Pim
    ask:
      defense:
        say:
          - if: has defense.dodge.repeat
            text: Until your next turn you get one parry, and one block, with your shield. That starts from your whole Shield skill, plus its bonus (Passive Defense), which helps no other defense. Dodge freely, at {defense.dodge.repeat} for each earlier dodge.
          - if: has defense.parry.repeat
            text: Until your next turn, each earlier parry is {defense.parry.repeat} to the next. You get one block, with your shield, at half your Shield skill + {defense.block}. Dodge freely.
          - unless: [has defense.dodge.repeat, has defense.parry.repeat]
            text: Each round you get one parry, and one block, at half your Shield skill + {defense.block}. Dodge freely.
          - if: [is Maren shielded, has defense.shield]
            text: "Your Shield skill is {Maren: shield skill}, and its bonus {Maren: shield bonus}."
          - if: is Maren shielded
            unless: has defense.shield
            text: "Your Shield skill is {Maren: shield skill}."
        tempt: parry
    next: on your own

  on your own:
    say: '"Now in your head," says Odo.'
    practice: [block, dodge]
    next: end

questions:
  dodge:
    with: {speed: [5.25, 5.5, 5.75, 6.25, 6.5, 7], move: 4-7, bonus: 1-3}
    cases:
      - if: has defense.reach
        with: {you: {basic_speed: $speed}, facts: "Basic Speed $speed, against reach 1"}
      - if: reads defense.dodge speed plus
        with:
          you: {basic_speed: $speed, shield: {bonus: $bonus}}
          facts: Basic Speed $speed, shield bonus $bonus
      - if: reads defense.dodge move plus
        with: {you: {basic_move: $move}, facts: Move $move}
    ruling: {only: defense, defender: $you, defense: dodge}
    ask: $facts. What do you need to dodge?
    answer: defense target
    teach:
      - if: has defense.reach
        text: Dodge is Basic Speed x {defense.dodge}, rounded down, then {defense.reach} plus the reach.
      - if: reads defense.dodge speed plus
        text: Dodge is Basic Speed + {defense.dodge}, rounded down, plus the shield's bonus.
      - if: reads defense.dodge move plus
        text: Dodge is Move + {defense.dodge}.
  parry:
    with: {skill: 11-17, bonus: 1-3}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1", shield: ~}}
      - {if: reads defense.shield all, with: {and: ", shield bonus $bonus", shield: {bonus: $bonus}}}
      - {unless: has defense.shield, with: {and: "", shield: ~}}
    ruling: {only: defense, defender: {weapon: {name: sword, skill: $skill}, shield: $shield}, defense: parry}
    ask: Sword skill $skill$and. What do you need to parry?
    answer: defense target
    teach:
      - if: has defense.reach
        text: Parry is your whole skill, then {defense.reach} plus the reach.
      - if: reads defense.shield all
        text: Parry is half your skill, rounded down, + {defense.parry}, plus the shield's bonus.
      - unless: has defense.shield
        text: Parry is half your skill, rounded down, + {defense.parry}.
  block:
    with: {skill: 11-16, bonus: 1-3}
    cases:
      - {if: has defense.reach, with: {and: ", bonus $bonus, against reach 1"}}
      - {if: reads defense.shield all, with: {and: ", bonus $bonus"}}
      - {unless: has defense.shield, with: {and: ""}}
    ruling: {only: defense, defender: {shield: {skill: $skill, bonus: $bonus}}, defense: block}
    ask: Shield skill $skill$and. What do you need to block?
    answer: defense target
    teach:
      - if: has defense.reach
        text: Block is your whole Shield skill plus the bonus, then {defense.reach} plus the reach.
      - if: reads defense.shield all
        text: Block is half your Shield skill, rounded down, + {defense.block}, plus the bonus.
      - unless: has defense.shield
        text: Block is half your Shield skill, rounded down, + {defense.block}.
  used up:
    cases:
      - with: {used: [block], did: blocked}
      - with: {used: [parry], did: parried}
      - with: {used: [[dodge, dodge]], did: dodged twice}
      - with: {used: [[parry, block]], did: parried and blocked}
    ruling: {only: defense, defender: {weapon: {skill: 14}, shield: {skill: 12}, used: $used}}
    ask: You just $did, and another blow comes. Which may you use?
    answer: allowed
    options: [dodge, parry, block]
    teach:
      - if: has defense.parry.once
        text: You get one parry and one block, and any number of dodges.
      - if: has defense.parry.repeat
        text: You get one block. A second parry is allowed, at {defense.parry.repeat}, and so is any dodge.
  best defense:
    with: {speed: 5-7, skill: 10-17}
    ruling:
      only: defense
      defender: {basic_speed: $speed, weapon: {name: sword, skill: $skill}}
    ask:
      - unless: reads defense.dodge move plus
        text: Basic Speed $speed, sword skill $skill. Which is likelier to work?
      - if: reads defense.dodge move plus
        text: Move $speed, sword skill $skill. Which is likelier to work?
    answer: best
    options: [dodge, parry]
    teach: Work out both targets. The higher is easier to roll under.
