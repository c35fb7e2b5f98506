id: first-swing
track: tonight
order: 10
title: Roll to hit
scenario: lesson-road
needs: [critical.no_defense]
teaches: [roll.success, roll.always_fails, roll.critical_*, roll.wide_miss,
  maneuver.attack, attack.sequence, attack.skill, critical.no_defense, damage.dice, damage.add,
  damage.dr, injury.hp]
terms: [(3e), (R), cf., GM, HP, DR, dice notation, cr, maneuver, critical, dodge]
any_character: true
coach: false
map: false
if_over: extremes
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: Attack. Typed words work too, as in "hit him".
steps:
  a miss:
    scene: the road
    say:
      - "You are {Maren: name}, and a bandit named Grusk wants your boots."
      - "Nearly all of GURPS is one roll: add up three dice, and get a target or less. To hit, the target is your weapon skill, {Maren: skill}."
      - if: has defense.reach
        text: "You can skip the sources beside each line: Primer and Sheet are the house rules, B343 a rulebook page, cf. compare, (3e) an older edition, (R) our ruling."
      - unless: has defense.reach
        text: "You can skip the sources beside each line: B343 is a rulebook page, cf. compare, (3e) an older edition, (R) our ruling."
    beat: a miss
    turn: Maren
    next: he misses

  he misses:
    beat: he misses
    turn: Grusk
    next: a plain hit

  a plain hit:
    beat: a plain hit
    turn: Maren
    ask:
      maneuver:
        say: "A miss needs no defense. When you are on target he may try one, such as a dodge. If that fails you roll damage: {Maren: damage}, which is that many dice (d) plus the add, crushing (cr). His armor's Damage Resistance (DR) comes off that, and the rest off his Hit Points (HP)."
    next: he misses again

  he misses again:
    beat: he misses
    turn: Grusk
    next: a critical

  a critical:
    beat: a critical
    turn: Maren
    ask:
      maneuver:
        say: "A turn is one second, and one action, called a maneuver. Tell it to the GM, who runs the game, before you roll. A roll of {critical at:10} or less is a critical success: nobody can defend against it."
    next: extremes

  extremes:
    say:
      - "{roll.always_fails} and {fumble at: 16} always fail. They are critical failures, which can cost you your weapon. So is an attack missed by {roll.wide_miss} or more."
      - "High skill bends this. At target 15, a roll of {critical at: 15} is a critical success too. From 16, so is {critical at: 16}, and {roll.always_fails} is only a plain failure."
    practice: high roll
    next: end

questions:
  high roll:
    with: {skill: 12-17, roll: [17, 17, 18]}
    ruling:
      attacker: {weapon: {skill: $skill, damage: 1d cr}}
      dice: {attack: $roll}
    ask: Your target is $skill, and you roll $roll. What is that?
    answer: attack outcome
    teach: "{roll.always_fails} always fails, and is critical unless your target is 16 or more. {fumble at: 16} is always critical."
  low roll:
    with: {skill: 10-17, roll: 4-6}
    ruling:
      attacker: {weapon: {skill: $skill, damage: 1d cr}}
      dice: {attack: $roll}
    ask: Your target is $skill, and you roll $roll. What is that?
    answer: attack outcome
    teach: "{critical at: 10} or less is always a critical success. So is {critical at: 15} at target 15, and {critical at: 16} at 16 or more."
