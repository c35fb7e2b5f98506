id: under-fire
track: core
order: 195
title: Under fire
scenario: lesson-under-fire
needs: [defense.parry.missile, defense.block.firearm, attack.low_target]
assumes: [attack.range, defense.block, defense.dodge, defense.reach, defense.reach.missile,
  defense.shield]
if_over: recap
teaches: [maneuver.change_posture, attack.posture.low, attack.low_target, defense.block.firearm,
  defense.posture.down]
terms: [posture, melee, retreat, prone]
steps:
  arrow:
    say:
      - A bare causeway, and ten yards along it a bandit named Sable is drawing a bow. You have a sword and a shield. Half your habits from melee are about to fail you, so try whatever you like.
      - if: has defense.reach.missile
        text: Under these rules, every defense against something thrown or shot is at {+defense.reach.missile}.
      - The dice in this lesson are scripted.
    beat: arrow
    turn: Sable
    ask:
      defense:
        offer: [dodge, block]
        tempt: [parry, dodge retreat]
        intended: block
        best: highest chance
        hint: You can't parry an arrow or retreat from one, but a shield works.
    next: bullet

  bullet:
    say:
      - if: [chose block, defended]
        text: Thunk. Arrows can be blocked or dodged, but never parried.
      - unless: chose block
        text: Arrows can be blocked or dodged, but never parried. Your shield would have stopped that one.
      - Now suppose that she had a pistol.
    scene: pistol
    beat: bullet
    turn: Sable
    predict:
      before: defense
      ask: Your shield is ready. Can you block the bullet?
      whether: saw defense.block
      because: Bullets and beams can only be dodged. You aren't outrunning the ball, just spoiling her shot.
    ask:
      defense:
        say:
          - if: has defense.drop
            text: Against a missile you may dodge and drop, once a turn. The dive adds {defense.drop} and leaves you prone, flat on your face.
          - unless: has defense.drop
            text: These rules give no bonus for diving to the ground. A plain dodge is all there is.
        offer: [dodge, dodge drop, take it]
        tempt: [block]
        intended: [dodge drop, dodge]
        hint: Dodge, and drop as well if the menu offers it.
    next: get low

  get low:
    say:
      - if: [chose drop, defended]
        text: The ball hums over you. Without the dive, that roll would have failed.
      - if: [has defense.drop, hurt, chose dodge]
        text: With a drop, that same roll would have saved you.
      - You can also make her miss. Start again, with a second's warning. A shot at the body of anyone who isn't standing is at {+attack.low_target}.
    scene: in the open
    beat: a breath
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: [kneel, change posture prone, do nothing]
        intended: change posture prone
        hint: Kneeling and lying prone are equally hard to hit. Try one, and watch her target.
    next: she fires

  she fires:
    beat: second barrel
    turn: Sable
    ask:
      defense:
        offer: [dodge, take it]
        intended: dodge
        hint: Dodge, and hope.
    next: the price

  the price:
    say:
      - if: [foe missed, saw attack.low_target]
        text: "She needed {last: attack target} and rolled {last: attack roll}. Had you been standing, that was on target."
      - unless: foe missed
        text: "She rolled {last: attack roll}. Against a low target, that would have missed."
      - There is a price. Kneeling is {+defense.posture.low} to every defense, and lying down is {+defense.posture.down}. Suppose that you are still flat when she walks up with a cudgel.
    scene: caught flat
    beat: cudgel
    turn: Sable
    ask:
      defense:
        offer: [block, parry, dodge]
        intended: block
        best: highest chance
        hint: All three suffer alike, so the shield is still your best.
    next: recap

  recap:
    say:
      - if: [chose block, hurt]
        text: On your feet, you would have blocked that.
      - Getting up from prone takes a turn to kneel, and then your next turn's step. A crouch is the cheap way to get low. It is a free action, makes you just as hard to shoot, and costs no defense, though your own blows are at {+attack.posture.low}.
      - "For your game: block or dodge arrows, and dodge bullets. Crouch while the enemy is far off, and rise before anyone reaches you."
      - if: has defense.drop
        text: When a bullet is on target and nobody is close, say "I dodge and drop".
    next: end
