id: criticals
track: reference
order: 630
title: Criticals
scenario: lesson-criticals
needs: [critical.no_defense]
assumes: [critical.head_blow, critical.hit, critical.miss, critical.defense_failed,
  roll.critical_failure, roll.critical_success]
teaches: [defense.off_balance, critical.hit, critical.head_blow, critical.commonest,
  critical.defense, critical.defense_failed, roll.wide_miss.defense, defense.stunned,
  critical.miss, critical.effect, location.face, weapon.dropped]
terms: [unready]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is one choice. Watch the dice.
  defense:
    offer: [dodge, parry, block]
    intended: parry
    hint: Any of them will do. Watch the dice.
steps:
  a critical:
    say: A tourney against Sir Bors, with the strangest dice that you will ever see. A critical hit or miss rolls on a table in the book. If nobody reads out the row, the tutor takes the commonest result.
    beat: a plain critical
    turn: Maren
    next:
      - {if: has critical.head_blow, go: head blow}
      - body blow

  head blow:
    say: Skull, eye and face have their own table. The face is {location.face} to hit.
    scene: head blow
    beat: doubled
    turn: Maren
    predict: &doubled
      before: damage
      ask: "Your weapon does {Maren: damage}, and you roll {last: dice}. What number do you tell the GM?"
      because: The add is doubled along with the dice, before armor.
      answer: "last: basic"
      again: multiplied
    ask:
      maneuver: {offer: attack face, intended: attack face}
    next: wide

  body blow:
    say: Swing again. This time the row will be read.
    scene: head blow
    beat: doubled
    turn: Maren
    predict: *doubled
    next: wide

  wide:
    say: A night bout, with a borrowed flail. A hopeless swing is a risky one.
    scene: in the dark
    beat: wide
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack determined]
        hint: A miss by {roll.wide_miss} is critical. Determined narrows it by {option.determined}, but attack to see the mishap.
    next:
      - {if: saw defense.off_balance, go: off balance}
      - a four

  off balance:
    practice: off balance
    next: a four

  a four:
    say: Morning. Defenses can be critical as well.
    scene: perfect defense
    beat: a four
    turn: Bors
    next: eighteen

  eighteen:
    say:
      - if: has critical.defense
        text: That holds for any melee defense. Next bout.
      - unless: has critical.defense
        text: A critical defense stops the blow, and does no more. Next bout.
    scene: awful defense
    beat: eighteen
    turn: Bors
    ask:
      defense:
        say: "Three sixes are coming. A botched dodge drops you prone, and a parry is a critical miss. A block leaves the shield unready: useless until a Ready."
        hint: A critical miss most often drops your weapon. Which could you best do without?
    next: hopeless

  hopeless:
    say: Last bout. You are stunned, which is {defense.stunned} to defend.
    scene: reeling
    beat: hopeless
    turn: Bors
    ask:
      defense:
        say:
          - if: has roll.wide_miss.defense
            text: Dodge anyway. A defense missed by {roll.wide_miss} or more is only a failure.
          - unless: has roll.wide_miss.defense
            text: A defense missed by {roll.wide_miss} or more is critical too.
        offer: dodge
        intended: dodge
        hint: There is one choice. Watch the dice.
    next: on your own

  on your own:
    practice: wild defense
    next: recap

  recap:
    say: "For your game: when you roll very low or very high, tell the GM your target. If you own the tables, gurps-tutor settings --critical-tables yes lets you read the rows in."
    next: end

questions:
  multiplied:
    with: {add: 1-3, roll: 2-5, effect: [double damage, double damage, triple damage, maximum damage]}
    ruling:
      attacker: {weapon: {skill: 14, damage: 1d+$add cr}}
      defender: {HP: 60, HT: 20}
      critical: $effect
      dice: {attack: 4, critical: 10, damage: $roll}
    ask: Your club does 1d+$add cr, and you roll $roll. The critical's row says $effect. What number do you tell the GM?
    answer: basic
    teach: Double or triple the dice and their add together, before armor. For maximum damage, count each die as a six.
  off balance:
    with: {skill: 12-17}
    ruling:
      only: defense
      defender: {off_balance: true, weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: You are off balance, with sword skill $skill and no shield, against reach 1. What do you need to parry?
    answer: defense target
    teach: Work out your usual parry. Off balance is then {defense.off_balance}, until your next turn.
  wild defense:
    with: {roll: [4, 14, 15, 16, 16, 17]}
    cases:
      - {if: has defense.reach, with: {score: 12-14}}
      - {unless: has defense.reach, with: {score: 8-10}}
    ruling:
      only: defense
      defender: {stunned: true}
      defense: {type: dodge, score: $score}
      dice: {defense: $roll}
    ask: "Your dodge needs {last: defense target}, and you roll $roll. What is that?"
    answer: defense outcome
    teach:
      - "At a target this low, {critical at: 5} or less is a critical success, and {fumble at: 5} or more a critical failure."
      - if: has roll.wide_miss.defense
        text: Any other miss is a plain failure, however wide.
      - unless: has roll.wide_miss.defense
        text: So is a miss by {roll.wide_miss} or more.
