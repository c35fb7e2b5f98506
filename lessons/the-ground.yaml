id: the-ground
track: core
order: 200
title: Choose the ground
scenario: lesson-the-ground
needs: [attack.footing.wading, attack.darkness, defense.unaware]
assumes: [attack.darkness]
teaches: [attack.footing.bad, attack.footing.wading, attack.footing.deep, attack.darkness,
  defense.unaware]
any_character: true
coach: false
targets: false
map: false
if_over: recap
ask:
  defense:
    offer: [parry, dodge]
    intended: best
    hint: Take the higher target.
steps:
  fair fight:
    scene: the road
    say: "Captain Voss has skill {Voss: skill}, and he is quicker than you. First, a fair fight on a dry road at noon."
    beat: his blow
    turn: Voss
    next: the ditch

  the ditch:
    say: "He can do that all day, so start again at a flooded ditch (~). Footing counts against whoever attacks from it: mud {+attack.footing.bad}, shallow water {+attack.footing.wading}, deep water {+attack.footing.deep}."
    practice: footing
    next: the bank

  the bank:
    scene: the bank
    map: true
    beat: his taunt
    turn: Maren
    ask:
      maneuver:
        say: He stops on the far bank, two yards off, and calls you a coward.
        offer: [attack, all-out defense parry]
        intended: all-out defense parry
        hint: Whoever attacks must step into the water.
    next:
      - {if: saw attack.footing.wading, go: stay dry}
      - he wades

  stay dry:
    say: You walked into your own trap. Try again, and let him come.
    restart: true
    beat: his taunt
    turn: Maren
    ask:
      maneuver:
        offer: [all-out defense parry]
        intended: all-out defense parry
        hint: Stay on the bank.
    next: he wades

  he wades:
    beat: his blow
    turn: Voss
    predict:
      if: saw attack.footing.wading
      before: attack roll
      ask: "His skill is {Voss: skill}, and he is in shallow water. What does he need to hit?"
      answer: "last: attack target"
      again: footing
    next: dusk

  dusk:
    say:
      - if: foe missed
        text: The roll that was on target on the road misses from the ditch.
      - Now choose the hour too. The GM sets a penalty to attack in poor light, or at a foe who is hard to see. It adds to the one for footing.
    practice: poor light
    next: ambush

  ambush:
    say: To win, you must still get past his parry. So wait under a willow at dusk, when the light is -2, and let him wade in unaware. He gets no defense, and does nothing until the first attack.
    scene: the willow
    beat: at once
    turn: Maren
    ask:
      maneuver:
        say: You get one surprise.
        offer: [attack, evaluate]
        intended: evaluate
        hint: He doesn't know that you're there, so what does a second cost you?
    next:
      - {if: chose evaluate, go: strike}
      - {if: missed, go: wasted}
      - recap

  wasted:
    say: The dark cuts both ways. You missed by one, and now he knows. Again, with the same dice, and take your time.
    restart: true
    beat: at once
    turn: Maren
    ask:
      maneuver:
        offer: [evaluate]
        intended: evaluate
        hint: Study him first.
    next: strike

  strike:
    beat: in good time
    turn: Maren
    predict:
      before: maneuver
      ask: "Skill {Maren: skill}, light -2, one turn of Evaluate. You are on the bank, and he is in the water. What do you need to hit?"
      answer: "target: attack"
      because: To hit, only the attacker's own footing counts.
      again: poor light
    ask:
      maneuver:
        offer: [attack, all-out attack determined]
        intended: attack
        hint: A plain attack keeps your guard up, in case he doesn't fall.
    next: recap

  recap:
    say:
      - if: [hit, saw defense.unaware]
        text: First blood to you, and all his skill never came into it.
      - "For your game: ask the GM about footing, light and places to hide. Make the enemy cross the bad ground."
    next: end

questions:
  footing:
    with: {skill: 12-17}
    cases:
      - with: {his: bad, yours: good, where: He is in mud and you are on dry ground}
      - with: {his: deep, yours: bad, where: He is in deep water and you are in mud}
      - with: {his: bad, yours: wading, where: He is in mud and you are in shallow water}
    ruling:
      attacker: {weapon: {name: mace, skill: $skill}, footing: $his}
      defender: {footing: $yours}
    ask: $where. At skill $skill, what does he need to hit you?
    answer: attack target
    teach: "Only the attacker's footing counts: mud {+attack.footing.bad}, shallow water {+attack.footing.wading}, deep water {+attack.footing.deep}."
  poor light:
    with: {skill: 14-18, dark: [-1, -2, -3, -5]}
    cases:
      - with: {his: bad, where: mud}
      - with: {his: wading, where: shallow water}
    ruling:
      attacker: {weapon: {name: mace, skill: $skill}, footing: $his}
      attack: {darkness: $dark}
    ask: He has skill $skill and stands in $where. The light is $dark. What does he need to hit?
    answer: attack target
    teach: Take off both the light and his footing. Mud is {+attack.footing.bad}, and shallow water {+attack.footing.wading}.
