id: fists-and-feet
track: reference
order: 815
title: The risks of fists and feet
scenario: lesson-fists-and-feet
needs: [attack.missed_kick, defense.parry.wounds]
teaches: [attack.missed_kick, defense.parry.wounds*]
terms: [close combat]
coach: false
targets: false
map: false
if_over: recap
steps:
  a kick:
    say: A tavern brawl. A kick reaches farther than a punch, and hits harder. But if it misses, you roll DX or fall. A kick that is dodged or parried calls for no roll.
    beat: you miss
    turn: Maren
    predict:
      before: maneuver
      ask: "You have DX {Maren: DX} and kick at skill {Maren: skill}. If you miss, what will you need to stay up?"
      answer: "Maren: DX"
      again: staying up
    ask:
      maneuver:
        offer: [attack punch, attack kick]
        intended: attack kick
        hint: The punch is safer. Kick, to see what a miss costs.
    next: steel

  steel:
    say: Now you have a sword. Hask steps into your hex, for close combat, and swings a fist. If your weapon parries a bare limb, roll your skill at once. A success does the weapon's damage to that limb, with no defense.
    scene: steel
    beat: he punches
    turn: Hask
    ask:
      defense:
        offer: [dodge, parry]
        intended: parry
        hint: Either may stop the punch. Only one can hurt him.
    next: trained

  trained:
    say: Against someone who uses Judo or Karate, that roll is at {defense.parry.wounds.trained}.
    practice: [the edge, must you roll]
    next: recap

  recap:
    say: "For your game: if you have the weapon, parry. If you have only fists, strike when your foe can't."
    next: end

questions:
  staying up:
    with: {DX: 10-14, skill: 8-9}
    ruling:
      attacker: {DX: $DX, weapon: {kind: kick, skill: $skill}}
      dice: {attack: 13}
    ask: You have DX $DX, and miss with a kick at skill $skill. What do you need to stay up?
    answer: balance target
    teach: The roll is against DX, whatever the kick needed.
  must you roll:
    with: {skill: 10-12}
    cases:
      - with: {roll: 13-15}
      - with: {roll: 7-10}
    ruling:
      attacker: {weapon: {kind: kick, skill: $skill}}
      defense: dodge
      dice: {attack: $roll, defense: 7, balance: 15}
    ask: Your kick needs $skill, and you roll $roll. Your foe dodges anything that is on target. Must you roll to stay up?
    whether: saw attack.missed_kick
    teach: Only a failed attack roll calls for it. A kick that is defended doesn't.
  the edge:
    with: {skill: 12-17}
    cases:
      - with: {skills: {brawling: 13}, words: a brawler's punch}
      - with: {skills: {karate: 13}, words: a Karate punch}
    ruling:
      only: defense
      attacker: {skills: $skills, weapon: {kind: unarmed, skill: 13}}
      defender: {weapon: {name: sword, skill: $skill, damage: 1d+1 cut}}
      defense: parry
      dice: {defense: 7}
    ask: With sword skill $skill, you parry $words. What do you need to wound the arm?
    answer: counter target
    teach: Roll against your whole skill, at {defense.parry.wounds.trained} against Judo or Karate.
