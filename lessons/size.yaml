id: size
track: reference
order: 700
title: Big foes and small
scenario: lesson-size
needs: [size.target, size.reach]
assumes: [size.target, size.reach, size.relative]
teaches: [size.target, size.reach]
coach: false
targets: false
map: false
if_over: recap
steps:
  the rat:
    say: "Something stirs in the granary. Every creature has a Size Modifier (SM), which you add to any roll to hit it. Yours is {Maren: SM}, like most people's. This rat's is {Rat: SM}."
    beat: swat
    turn: Maren
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what do you need to hit the rat?"
      answer: "target: attack rat"
      again: to hit
    ask:
      maneuver:
        offer: [attack rat, all-out attack determined rat]
        intended: attack rat
        hint: Going all out makes up for its size, but leaves you open to its teeth.
    next: the giant

  the giant:
    scene: giant
    say: "Its owner is a giant, of SM {+Giant: SM}. That doesn't change his roll to hit you, since only the target's size counts. But it adds {row: size.reach 2|yard} to his reach."
    beat: clubbed
    turn: Giant
    ask:
      defense:
        offer: [dodge, parry]
        intended: best
        hint: His size changes neither defense, so take the higher.
    next: hit back

  hit back:
    map: true
    beat: clubbed
    turn: Maren
    predict:
      before: maneuver
      ask: "Step in, with skill {Maren: skill}. What do you need against SM {+Giant: SM}?"
      answer: "target: attack giant"
      again: to hit
    ask:
      maneuver:
        offer: attack giant
        intended: attack giant
        hint: An attack comes with a step, which is all that you need.
    next: on your own

  on your own:
    say: "Reach grows fast: by {row: size.reach 3|yard} at SM +3, {row: size.reach 4} at SM +4, and {row: size.reach 5} at SM +5."
    practice: [long arms, to hit]
    next: recap

  recap:
    say: "For your game: when a monster appears, ask for its SM and its reach before you go near."
    next: end

questions:
  to hit:
    with: {skill: 12-16, own: [0, 0, 1, -1]}
    cases:
      - with: {foe: a goblin, SM: -1, shown: "-1"}
      - with: {foe: a cat, SM: -3, shown: "-3"}
      - with: {foe: a troll, SM: 2, shown: "+2"}
      - with: {foe: a dragon, SM: 4, shown: "+4"}
    ruling:
      attacker: {SM: $own, weapon: {name: sword, skill: $skill}}
      defender: {SM: $SM}
    ask: You have skill $skill and SM $own. What do you need to hit $foe of SM $shown?
    answer: attack target
    teach: Add the target's SM to your skill. Your own doesn't count.
  long arms:
    with: {SM: 2-4, yards: 3-4}
    ruling:
      only: attack
      attacker: {SM: $SM, weapon: {name: club, skill: 12, reach: 1}}
      attack: {distance: $yards}
    ask: A giant of SM +$SM has a club that would have reach 1 in your hands. Can he hit you from $yards yards, without a step?
    whether: allowed
    teach: "Add {row: size.reach $SM|yard} to the club's reach for SM +$SM."
