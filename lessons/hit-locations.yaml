id: hit-locations
track: core
order: 170
title: Pick your spot
scenario: lesson-hit-locations
needs: [location.choice]
assumes: [damage.limb_limit, injury.cripple.limb, location.arm, location.neck,
  wound.impaling]
coach: false
if_over: recap
teaches: [location.choice, location.vitals, location.arm, damage.limb_limit, wound.vitals,
  injury.cripple.limb, injury.crippled.arm, injury.knockdown.vitals]
steps:
  opening:
    say:
      - "Sergeant Orm wears a thick breastplate and a steel cap, and has his sleeves rolled up. The dice in this lesson are scripted."
      - "A blow goes to the torso unless you name another part, which is a called shot. It costs skill: {location.arm} for an arm, {location.skull} for the skull. In return you may get around armor, multiply the wound, or cripple a limb and put it out of use."
    next: bare arms

  bare arms:
    beat: bare arms
    turn: Maren
    ask:
      maneuver: &bare-arms
        offer: [attack, attack arm, attack skull]
        intended: attack arm
        odds: true
        hint: The arm is bare, it is cheap to hit, and it holds his mace.
    predict:
      - before: maneuver
        ask: "Your skill is {Maren: skill}. What does a cut at his arm need?"
        answer: "target: attack arm"
        traps: {answer: "target: attack skull", say: "That is the skull. An arm is at {location.arm}."}
        because: The penalty comes off your attack roll. His defense stays as it was.
    next:
      - {if: saw injury.crippled.arm, go: crippled}
      - once more

  once more:
    restart: true
    say:
      - if: saw damage.dr
        text: An easy hit, and the steel took most of it.
      - if: [missed, saw location.skull]
        text: A long shot, and there was a steel cap waiting at the end of it.
      - Back to the start, with the same dice. Look for what he has left bare.
    beat: bare arms
    turn: Maren
    ask:
      maneuver: *bare-arms
    next:
      - {if: saw injury.crippled.arm, go: crippled}
      - a novice

  crippled:
    say:
      - if: reads injury.cripple.limb HT
        text: One wound of more than 1/{injury.cripple.limb} of his HT cripples an arm or leg.
      - unless: reads injury.cripple.limb HT
        text: One wound of more than 1/{injury.cripple.limb} of his full HP cripples an arm or leg.
      - Any more than it takes is wasted, so limbs are a poor way to kill. But they are a fine way to win.
    beat: he yields
    turn: Orm
    next: a novice

  a novice:
    scene: a novice
    say: "Another day, and a borrowed axe that you barely know: skill {Maren: skill}. Grusk wears no armor at all. A cut to the neck is at {location.neck}, and does x{wound.neck.cutting} in place of x{wound.cutting}."
    beat: a novice
    turn: Maren
    ask:
      maneuver:
        offer: [attack, attack arm, attack neck]
        intended: attack
        odds: true
        best: most injury dealt
        hint: There is no armor to get around, and you have no skill to spare.
    next: after the novice

  after the novice:
    say:
      - if: hit
        text: Dull, and right. Either called shot would have missed on that roll.
      - if: missed
        text: That roll would have hit the torso.
      - "Penalties bite hardest in the middle of the dice. Going from 10 to 8 takes you from {odds: 10} to {odds: 8}, but going from 16 to 14 only from {odds: 16} to {odds: 14}."
    next: an expert

  an expert:
    scene: an expert
    say: "Now with your own spear, at skill {Maren: skill}. A point can reach the vitals, the heart and lungs, at {location.vitals} for x{wound.vitals} in place of x{wound.impaling}. An eye is at {location.eye}, for x{wound.brain}."
    beat: an expert
    turn: Maren
    ask:
      maneuver:
        offer: [attack, attack vitals, attack eye]
        intended: attack vitals
        odds: true
        best: most injury dealt
        hint: You have a few points of skill to spare, but not enough for the eye.
    next: recap

  recap:
    say:
      - if: [saw wound.vitals, won]
        text: A few points of spare skill bought you the fight in one thrust.
      - if: saw wound.impaling
        text: A bad wound, but he is still on his feet. With the same dice, the vitals would have dropped him.
      - if: [missed, saw location.eye]
        text: Too greedy. With the same dice, the vitals would have dropped him.
      - "For your game: name the spot before you roll. Call a shot when you have skill to spare, or when armor makes the torso a waste of time. Otherwise hit the middle. A crippled arm drops its weapon, and a crippled leg drops its owner."
    next: end
