id: effort-options
track: reference
order: 570
title: Lunges, giant steps and quick recoveries
scenario: lesson-effort-options
needs: [effort.giant_step, effort.great_lunge, effort.rapid_recover]
assumes: [move.step]
coach: false
teaches: [effort.giant_step, effort.great_lunge, effort.rapid_recover, effort.great_lunge.damage]
steps:
  one yard short:
    say:
      - Three more kinds of extra effort, at {effort.cost} fatigue point (FP) each. The dice are scripted.
      - Brann is three yards off, one too many for a step and a cudgel. A Giant Step makes your step two. A Great Lunge adds {effort.great_lunge|yard} of reach, at {effort.great_lunge.damage} damage.
    beat: reach him
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What do you need to hit after a Giant Step?"
      answer: "target: attack giant step"
      traps: {answer: "target: move and attack", say: That is Move and Attack. A Giant Step is still a step.}
      because: It is still a plain Attack, with your full skill and all your defenses.
    ask:
      maneuver:
        offer: [attack giant step, attack great lunge]
        tempt: [attack]
        intended: attack giant step
        hint: The Giant Step keeps your damage. The lunge keeps you a yard further from him.
    next: two yards short

  two yards short:
    scene: four yards
    say: Now he is four yards off. Efforts can be combined, and you pay for each.
    beat: reach him
    turn: Maren
    ask:
      maneuver:
        offer: [attack giant step great lunge, move and attack]
        intended: attack giant step great lunge
        hint: Both efforts together get you there at full skill.
    next: the run

  the run:
    scene: six yards
    say: From six yards you will have to run. After a Move and Attack you can't parry, unless you pay for a Rapid Recover as you defend.
    beat: the run
    turn: Brann
    ask:
      maneuver:
        offer: [move and attack]
        intended: move and attack
        hint: Charge, and save the effort for his reply.
      defense:
        offer: [parry rapid recover, dodge]
        tempt: [parry]
        intended: [parry rapid recover, parry]
        hint: Compare the targets. It costs {effort.cost} FP to have your parry.
    next: recap

  recap:
    say: "For your game: when you are a yard short, {effort.cost} FP gets you there without the penalties of Move and Attack."
    next: end
