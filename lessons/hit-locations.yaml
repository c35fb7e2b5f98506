id: hit-locations
track: core
order: 170
title: Pick your spot
scenario: lesson-hit-locations
needs: [location.choice]
assumes: [damage.limb_limit, injury.cripple.limb, injury.crippled.arm, location.arm,
  location.vitals, wound.impaling]
teaches: [location.choice, location.vitals, location.arm, damage.limb_limit, wound.vitals,
  injury.cripple.limb, injury.crippled.arm, injury.knockdown.vitals]
coach: false
targets: false
map: false
if_over: recap
steps:
  bare arms:
    say:
      - "Sergeant Orm wears a breastplate of DR {Orm: DR}, and has his sleeves rolled up."
      - A blow goes to the torso unless you name another part before you roll. That is a called shot, and an arm is {location.arm} to hit.
    beat: bare arms
    turn: Maren
    ask:
      maneuver: &bare-arms
        offer: [attack, attack arm]
        intended: attack arm
        hint: "Your sword does {Maren: damage}. Take his DR off that, and see what is left."
    predict:
      - before: maneuver
        ask: "Your skill is {Maren: skill}. What does a cut at his arm need?"
        answer: "target: attack arm"
        because: His defense stays as it was.
        again: called shot
      - &the-limit
        before: damage
        if: saw injury.crippled.arm
        ask:
          - if: reads injury.cripple.limb HT
            text: "A wound of more than 1/{injury.cripple.limb} of his HT cripples an arm. It takes the least that does so, and the rest is wasted. With HT {Orm: HT}, how many HP does your {last: basic} cutting cost him?"
          - unless: reads injury.cripple.limb HT
            text: "A wound of more than 1/{injury.cripple.limb} of his full HP cripples an arm. It takes the least that does so, and the rest is wasted. With {Orm: full HP} HP, how many does your {last: basic} cutting cost him?"
        answer: "last: injury"
        again: arm wound
    next:
      - {if: saw injury.crippled.arm, go: a novice}
      - once more

  once more:
    restart: true
    say: The steel took most of that. Again, with the same dice.
    beat: bare arms
    turn: Maren
    ask:
      maneuver: *bare-arms
    predict: *the-limit
    next: a novice

  a novice:
    scene: a novice
    beat: a novice
    turn: Maren
    ask:
      maneuver:
        say: "Next is Grusk, in no armor. Your skill is {Maren: skill}."
        offer: [attack arm, attack]
        intended: attack
        best: most injury dealt
        hint: There is no armor to get around, and you have no skill to spare.
    next: the cost

  the cost:
    say:
      - if: missed
        text: That roll would have hit the torso.
      - "Penalties bite hardest at middling skill. From 10 to 8 is {odds: 10} to {odds: 8}, but from 16 to 14 only {odds: 16} to {odds: 14}."
    practice: arm wound
    next: an expert

  an expert:
    scene: a leather coat
    beat: one thrust
    turn: Maren
    ask:
      maneuver:
        say: "Now your own spear, at skill {Maren: skill}. A point, but not an edge or a club, can reach the vitals (heart and lungs): {location.vitals} to hit, for x{wound.vitals} in place of x{wound.impaling}."
        offer: [attack, attack vitals]
        intended: attack vitals
        best: most injury dealt
        hint: Weigh a few more misses against a much worse wound.
    predict:
      before: damage
      if: saw wound.vitals
      ask: "That is {last: basic} impaling to the vitals, through a coat of DR {Grusk: DR}. How many HP?"
      answer: "last: injury"
      again: vitals
    next: on your own

  on your own:
    say:
      - if: saw wound.impaling
        text: With the same dice, the vitals would have stunned him.
    practice: called shot
    next: recap

  recap:
    say: "For your game: call a shot to get around armor, or with skill to spare. Otherwise hit the middle."
    next: end

questions:
  called shot:
    with: {skill: 11-17, part: [arm, vitals]}
    ruling:
      attacker: {weapon: {name: spear, skill: $skill, damage: 1d imp}}
      attack: {location: $part}
    ask: Spear skill $skill, at his $part. What do you need to hit?
    answer: attack target
    teach: An arm is {location.arm} to hit, and the vitals {location.vitals}.
  arm wound:
    with: {basic: [4, 8, 9, 10, 11], HP: 10-15, HT: 9-14}
    ruling:
      basic_damage: $basic cr
      attack: {location: arm}
      defender: {HP: $HP, HT: $HT}
    ask: He has $HP HP and HT $HT. His bare arm takes $basic crushing. How many HP does he lose?
    answer: injury
    teach:
      - if: reads injury.cripple.limb HT
        text: "An arm takes no more than cripples it: HT divided by {injury.cripple.limb}, rounded down, and one more. A lesser wound counts in full."
      - unless: reads injury.cripple.limb HT
        text: "An arm takes no more than cripples it: full HP divided by {injury.cripple.limb}, rounded down, and one more. A lesser wound counts in full."
  vitals:
    with: {basic: 4-7, DR: 1-3}
    ruling:
      basic_damage: $basic impaling
      attack: {location: vitals}
      defender: {HP: 20, HT: 20, armor: {DR: $DR}}
    ask: $basic impaling to the vitals, with DR $DR. How many HP?
    answer: injury
    teach: Take off DR. The rest is x{wound.vitals}, in place of x{wound.impaling}.
