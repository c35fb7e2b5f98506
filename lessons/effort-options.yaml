id: effort-options
track: reference
order: 570
title: Lunges, giant steps and quick recoveries
scenario: lesson-effort-options
needs: [effort.giant_step, effort.great_lunge, effort.rapid_recover]
assumes: [move.step]
teaches: [effort.giant_step, effort.great_lunge, effort.rapid_recover, effort.great_lunge.damage]
any_character: true
targets: false
map: false
if_over: recap
ask:
  spend: {intended: accept, hint: Keep your points for a real fight.}
steps:
  one yard short:
    say:
      - Three more kinds of extra effort, at {effort.cost} FP each. Brann is three yards off, and a step leaves you a yard short.
      - A Giant Step makes your step two. A Great Lunge adds {effort.great_lunge|yard} of reach, at {effort.great_lunge.damage} damage.
    beat: he parries
    turn: Maren
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what do you need to hit after a Giant Step?"
      answer: "target: attack giant step"
      traps: {answer: "target: move and attack", say: That is Move and Attack. A Giant Step is still a step.}
      because: It is a plain Attack, with your full skill and all your defenses.
      again: closing in
    ask:
      maneuver:
        offer: [attack great lunge, attack giant step]
        tempt: attack
        intended: attack giant step
        best: most injury dealt
        again: lunge
        hint: Both get there at full skill. Only one costs damage.
    next: two yards short

  two yards short:
    scene: four yards
    say: Now he is four yards off. Efforts combine, and you pay for each.
    beat: a light blow
    turn: Maren
    coach: false
    predict:
      before: damage
      if: saw effort.great_lunge.damage
      ask: "Your weapon does {Maren: damage}, and you roll {last: dice}. What number do you tell the GM?"
      answer: "last: basic"
      again: lunge
    ask:
      maneuver:
        offer: [move and attack, attack giant step great lunge]
        tempt: attack giant step
        intended: attack giant step great lunge
        hint: You are two yards short, and each effort buys one.
    next: the run

  the run:
    scene: six yards
    say: From six yards, you will have to run.
    beat: the reply
    turn: Brann
    ask:
      maneuver:
        offer: move and attack
        intended: move and attack
        hint: Charge, and save the effort for his reply.
      defense:
        say: Rapid Recover buys back your parry.
        offer: [dodge, parry rapid recover]
        tempt: parry
        intended: [parry rapid recover, parry]
        best: highest chance
        hint: Work out your dodge and your parry. Is the difference worth {effort.cost} FP?
    next: on your own

  on your own:
    practice: recover
    next: recap

  recap:
    say: "For your game: when you are a yard short, {effort.cost} FP gets you there at full skill."
    next: end

questions:
  closing in:
    with: {skill: 11-16}
    cases:
      - with: {how: {distance: 2, effort: great lunge}, words: Attack with a Great Lunge}
      - with: {how: {maneuver: attack}, words: Attack with a Giant Step}
      - with: {how: {maneuver: move and attack}, words: Move and Attack}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: $how
    ask: Skill $skill, and you $words. What do you need to hit?
    answer: attack target
    teach: A Giant Step or Great Lunge keeps your full skill. Move and Attack is {attack.moving}, and {attack.moving.cap} at most.
  lunge:
    with: {add: 1-3, roll: 2-6}
    ruling:
      only: damage
      attacker: {weapon: {damage: 1d+$add cr}}
      attack: {distance: 2, effort: great lunge}
      dice: {damage: $roll}
    ask: Your club does 1d+$add cr, and you roll $roll. After a Great Lunge, what number do you tell the GM?
    answer: basic
    teach: Total the dice and their add. A Great Lunge is then {effort.great_lunge.damage}.
  recover:
    cases:
      - with: {did: Move and Attack, option: ~}
      - with: {did: All-Out Attack, option: strong}
    ruling: {only: defense, defender: {weapon: {skill: 14}, maneuver: $did, option: $option}}
    ask: After your $did, a sword comes. Which may you use, if any?
    answer: allowed
    options: [dodge, dodge retreat, parry, parry rapid recover]
    teach: After Move and Attack you may dodge, or pay to parry, but never retreat. Nothing buys a defense after All-Out Attack.
