id: shooting
track: core
order: 190
title: One bolt
scenario: lesson-shooting
needs: [maneuver.aim, attack.range, attack.speed, focus.defense, focus.hit]
assumes: [attack.aim.longer, attack.range]
teaches: [free.action, maneuver.aim, maneuver.ready, option.determined.ranged, attack.range,
  attack.speed, attack.aim, attack.aim.longer, weapon.reload, focus.defense, damage.blow_through]
terms: [Acc, blow-through]
coach: false
targets: false
map: false
if_over: recap
steps:
  snap shot:
    scene: the hedge
    say:
      - A raider named Hrolf steps out of the hedge, 15 yards off. You have a loaded crossbow, and every nerve says shoot.
      - A shot takes a penalty for range. Look up 'rule range' for the table, now or at any question.
    beat: one bolt
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What does a shot need at 15 yards?"
      answer: "target: shoot"
      again: range
    ask:
      maneuver:
        say: Going all out adds only {option.determined.ranged} to a shot.
        offer: [shoot, all-out attack determined]
        intended: shoot
        hint: Neither is good. Shoot, and see.
    next:
      - {if: saw weapon.reload, go: empty}
      - take aim

  empty:
    beat: one bolt
    turn: Maren
    ask:
      maneuver:
        say: He is 10 yards off now. Loading or drawing a weapon takes the Ready maneuver. Letting go of one is a free action, and takes no time.
        offer: [reload, draw knife]
        tempt: [shoot]
        intended: draw knife
        hint: He will be on you in two more turns. How many does loading take?
    next: take aim

  take aim:
    say:
      - if: saw weapon.reload:more
        text: He will arrive while you are still hauling on the string.
      - That was your only shot. Back to the start, with the same dice.
      - The Aim maneuver spends a turn to add the weapon's Accuracy (Acc) to your next shot. A second turn adds one more, and so does a third. Any defense spoils it.
    restart: true
    beat: one bolt
    turn: Maren
    ask:
      maneuver:
        offer: [shoot, aim]
        intended: aim
        hint: You have seen how the quick shot ends.
    next:
      - {if: chose aim, go: ten yards}
      - too soon

  ten yards:
    beat: one bolt
    turn: Maren
    predict:
      before: maneuver
      ask:
        - if: reads attack.speed separate
          text: He is 10 yards off, running 5 yards a second. Look up each on the range table, and take both penalties.
        - unless: reads attack.speed separate
          text: He is 10 yards off, running 5 yards a second. Add the two, and look that up on the range table.
        - "With skill {Maren: skill}, Acc 4 and one turn of Aim, what does a shot need?"
      answer: "target: shoot"
      because: Speed counts even when he runs straight at you.
      again: running target
    ask:
      maneuver:
        say: He needs two more turns to reach you.
        offer: [shoot, aim]
        intended: aim
        hint: You can afford one more second, and he shortens the range for you.
    next:
      - {if: chose aim, go: five yards}
      - too soon

  too soon:
    say: Too soon, for he had ground left to cover. Once more, and hold your nerve for two turns.
    next: patience

  patience:
    restart: true
    beat: one bolt
    rounds: 2
    ask:
      maneuver: &hold
        offer: [aim]
        intended: aim
        hint: Aim on both turns.
    next: five yards

  five yards:
    beat: one bolt
    turn: Maren
    ask:
      maneuver:
        say: Five yards. You can count his teeth.
        offer: [shoot, aim]
        intended: shoot
        hint: Next turn he swings, and defending yourself spoils an Aim.
    predict: &blow-through
      before: damage
      if: saw damage.blow_through
      ask: "A point can go out the far side. This blow-through limits a torso wound to {damage.blow_through} x HT. He has HT {Hrolf: HT} and no armor. How many HP does {last: basic} impaling cost him?"
      answer: "last: injury"
      again: blow-through
    next:
      - {if: chose aim, go: too late}
      - recap

  too late:
    beat: on you
    turn: Hrolf
    ask:
      defense:
        offer: [dodge, take it]
        intended: dodge
        hint: A dodge costs you the Aim. Standing still costs blood, and may cost the Aim too.
    next: one too many

  one too many:
    say: Three seconds of care, for nothing. Shoot on the last turn before he can reach you. Back to the start.
    next: patience again

  patience again:
    restart: true
    beat: one bolt
    rounds: 2
    ask:
      maneuver: *hold
    next: last chance

  last chance:
    beat: one bolt
    turn: Maren
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Now.
    predict: *blow-through
    next: recap

  recap:
    say: "For your game: aim while you safely can, and shoot before you must defend."
    practice: [aimed shot, running target]
    next: end

questions:
  range:
    with: {skill: 12-16, yards: [4, 7, 8, 10, 12, 20, 25]}
    ruling:
      attacker: {weapon: {name: crossbow, kind: crossbow, skill: $skill}}
      attack: {distance: $yards}
    ask: Skill $skill, at $yards yards, with no Aim. What do you need to hit?
    answer: attack target
    teach: Look up 'rule range', and take that penalty off your skill. Between two rows, use the farther.
  aimed shot:
    with: {skill: 11-14, acc: 2-4, yards: [7, 10, 15, 20]}
    cases:
      - with: {turns: 1, time: one turn}
      - with: {turns: 2, time: two turns}
      - with: {turns: 3, time: three turns}
    ruling:
      attacker: {weapon: {name: crossbow, kind: crossbow, skill: $skill, acc: $acc}}
      attack: {distance: $yards, aim: $turns}
    ask: Skill $skill, Acc $acc and $time of Aim, at a sentry $yards yards off. What do you need?
    answer: attack target
    teach: Add Acc, and one more each for a second and third turn. Then take off the range penalty, from 'rule range'.
  running target:
    with: {skill: 14-18, yards: [7, 10, 15], speed: [3, 5]}
    ruling:
      attacker: {weapon: {name: crossbow, kind: crossbow, skill: $skill}}
      attack: {distance: $yards, speed: $speed}
    ask: Skill $skill, with no Aim. He is $yards yards off, running $speed yards a second. What do you need?
    answer: attack target
    teach:
      - if: reads attack.speed separate
        text: Look up the range and the speed in 'rule range', and take both penalties.
      - unless: reads attack.speed separate
        text: Add the range and the speed, and look that up in 'rule range'. Between two rows, use the farther.
  blow-through:
    if: has damage.blow_through
    with: {basic: [4, 7, 8, 9], HT: 9-13}
    ruling: {basic_damage: $basic impaling, defender: {HP: 14, HT: $HT}}
    ask: $basic impaling to a bare torso, with HT $HT. How many HP?
    answer: injury
    teach: Impaling is x{wound.impaling}, but a torso takes {damage.blow_through} x HT at most.
