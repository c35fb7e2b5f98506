id: damage-dice
track: reference
order: 510
title: Odd damage dice
scenario: lesson-damage-dice
assumes: [damage.divisor, damage.half_range, damage.additional]
coach: false
targets: false
map: false
if_over: recap
teaches: [damage.times, damage.minimum, damage.half_range, damage.divisor, damage.divisor.blunt,
  damage.additional]
terms: [pi, armor divisor]
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
steps:
  least damage:
    scene: least damage
    say:
      - Hask has gone all out, so he has no defense. He is patched up between blows.
      - Basic damage, before armor, is at least 0 if crushing, and at least {damage.minimum} otherwise.
    beat: least damage
    turn: Maren
    predict:
      before: damage
      ask: "Your knife does {Maren: damage}, and you roll {last: dice}. What is the basic damage?"
      answer: "last: basic"
      traps: {answer: "last: injury", say: That is after his armor.}
      because: Armor can still stop all of it.
      again: least
    next: a multiple

  a multiple:
    say: "Big weapons save you a bucket of dice. With an x in the damage, multiply the roll by the number after it."
    practice: multiple
    next:
      - {if: has damage.half_range, go: past half range}
      - on your own

  past half range:
    scene: past half range
    say: "Your pistol does {Maren: damage} (piercing). At or past its 1/2D range of 5 yards, basic damage is halved, rounding down."
    beat: past half range
    turn: Maren
    ask:
      maneuver: &shoot {offer: shoot, intended: shoot}
    predict:
      before: damage
      ask: "He is 5 yards off, and you roll {last: dice}. What is the basic damage?"
      answer: "last: basic"
      again: long shot
    next: a divisor

  a divisor:
    scene: a divisor
    say: "These bullets do {Maren: damage}. The number in parentheses is an armor divisor: divide DR by it, rounding down."
    beat: a divisor
    turn: Maren
    ask:
      maneuver: *shoot
    predict:
      before: damage
      ask: "You roll {last: basic}, against DR {Hask: DR}. How much gets past?"
      answer: "last: penetrating"
      again: divisor
    next: a poor divisor

  a poor divisor:
    say: A divisor under 1 works against you. Dividing by 0.5 doubles DR, and even bare skin counts as DR {damage.divisor.blunt}.
    practice: divisor
    next:
      - {if: has damage.additional, go: poison}
      - on your own

  poison:
    scene: poison
    say: This dagger is poisoned. If it wounds, additional damage goes on last. That costs HP, but doesn't count toward stun or crippling.
    beat: poison
    turn: Maren
    predict:
      before: injury
      ask: "His full HP is {Hask: full HP}. Is that a major wound?"
      whether: saw injury.major
      because: Without the poison, it isn't over half.
    next: recap

  on your own:
    practice: least
    next: recap

  recap:
    say:
      - if: has damage.divisor
        text: "For your game: tell the GM your divisor along with your damage."
      - unless: has damage.divisor
        text: "For your game: finish the sum on your sheet before any armor comes off."
    next: end

questions:
  least:
    with: {less: 2-4, roll: 1-6}
    cases:
      - with: {weapon: knife, type: cut, roll: 1-2}
      - with: {weapon: punch, type: cr, roll: 1-2}
      - with: {weapon: knife, type: cut, less: 2, roll: 4-6}
    ruling:
      only: damage
      attacker: {weapon: {damage: 1d-$less $type}}
      dice: {damage: $roll}
    ask: Your $weapon does 1d-$less $type, and you roll $roll. What is the basic damage?
    answer: basic
    teach: Subtract first. Crushing (cr) then stops at 0, and any other type at {damage.minimum}.
  multiple:
    with: {times: 2-4, roll: 5-11, DR: 3-6}
    ruling:
      only: damage
      attacker: {weapon: {damage: 2dx$times cr}}
      defender: {HP: 50, armor: {DR: $DR}}
      dice: {damage: $roll}
    ask: A swivel gun does 2dx$times cr, and the dice total $roll. How much gets past DR $DR?
    answer: penetrating
    teach: Multiply the dice by the number after the x. Take off DR afterward.
  long shot:
    if: has damage.half_range
    with: {roll: 5-11, range: [20, 30]}
    cases:
      - with: {yards: [30, 40, 50]}
      - with: {yards: $range}
      - with: {yards: [10, 15]}
    ruling:
      only: damage
      attacker: {weapon: {kind: gun, damage: 2d pi, half_damage: $range}}
      defender: {HT: 20, HP: 20}
      attack: {distance: $yards}
      dice: {damage: $roll}
    ask: Your gun does 2d pi, with a 1/2D range of $range yards. At $yards yards, you roll $roll. What is the basic damage?
    answer: basic
    teach: At or past the 1/2D range, halve it and round down. Any nearer, it is whole.
  divisor:
    if: has damage.divisor
    cases:
      - with: {divisor: [2, 3], DR: 5-8, roll: 7-11}
      - with: {divisor: "0.5", DR: ["0", 1, 2, 3], roll: 8-11}
    ruling:
      only: damage
      attacker: {weapon: {kind: gun, damage: 2d($divisor) pi}}
      defender: {HT: 20, HP: 20, armor: {DR: $DR}}
      attack: {distance: 2}
      dice: {damage: $roll}
    ask: Your gun does 2d($divisor) pi, and you roll $roll. How much gets past DR $DR?
    answer: penetrating
    teach: Divide DR by the number in parentheses, round down, and take that off the roll. Against a divisor under 1, DR is at least {damage.divisor.blunt}.
