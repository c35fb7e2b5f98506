id: head-and-neck
track: reference
order: 520
title: Blows to the head and neck
scenario: lesson-head-and-neck
needs: [location.skull, injury.major]
assumes: [injury.cripple.eye, injury.knockdown.lesser, location.near_miss]
coach: false
if_over: recap
teaches: [location.skull, location.eye, location.face, location.neck, damage.dr.skull, wound.brain,
  wound.neck, wound.neck.cutting, injury.knockdown.brain, injury.knockdown.face, injury.cripple.eye,
  injury.decapitation, location.near_miss, injury.knockdown.lesser]
steps:
  the skull:
    scene: the skull
    say:
      - Hask has just gone all out in each of these scenes, so he has no defense, and he is patched up between them. The dice are scripted.
      - The skull is at {location.skull}, and its bone has DR {damage.dr.skull}. What gets through is multiplied by {wound.brain}, and a major wound there is {injury.knockdown.brain} on the roll against stun.
    beat: the skull
    turn: Maren
    ask:
      maneuver:
        offer: [attack skull, attack]
        intended: attack skull
        hint: Try the skull, where what gets through is x{wound.brain}. In the torso it is x{wound.crushing}.
    predict:
      if: saw location.skull
      before: damage
      ask: "You roll {last: basic} crushing, on a bare head. What is the injury?"
      answer: "last: injury"
      because: The bone's DR comes off first, and then the rest is multiplied.
    next: the face

  the face:
    scene: the face
    say: The face is at {location.face}, and his open helmet doesn't cover it. A club gets no better multiplier there, but a major wound is {injury.knockdown.face} on the roll against stun.
    beat: the face
    turn: Maren
    ask:
      maneuver:
        offer: [attack face, attack skull]
        intended: attack face
        hint: Go where the helmet isn't.
    next:
      - {if: has injury.knockdown.lesser, go: a bloody nose}
      - the eye

  a bloody nose:
    scene: a bloody nose
    say: Even a lesser hit to the skull, eye, face or vitals calls for the roll against stun if it causes shock, though with no penalty for the spot.
    beat: a bloody nose
    turn: Maren
    ask:
      maneuver:
        offer: [attack face, attack]
        intended: attack face
        hint: At the face, the wound needn't be major to force the roll.
    next: a near miss

  a near miss:
    scene: a near miss
    say: Aim at the eye, skull, face, neck, groin or vitals and miss by exactly 1, and you hit the torso instead.
    beat: a near miss
    turn: Maren
    ask:
      maneuver:
        offer: [attack neck]
        intended: attack neck
        hint: Attack the neck, and compare the roll with the target.
    next: the eye

  the eye:
    scene: the eye
    say: An eye is at {location.eye}, and only impaling, piercing and tight-beam attacks can reach it. It counts as the skull without the bone, and very little cripples it.
    beat: the eye
    turn: Maren
    ask:
      maneuver:
        offer: [attack eye, attack]
        intended: attack eye
        hint: Try the eye, and see what even the least damage does there.
    next: the neck

  the neck:
    scene: the neck
    say: The neck is at {location.neck}. Crushing damage there is x{wound.neck}.
    beat: the neck
    turn: Maren
    ask:
      maneuver:
        offer: [attack neck, attack]
        intended: attack neck
        hint: Try the neck, and see whether that makes this blow a major wound.
    next: the headsman

  the headsman:
    scene: the headsman
    say:
      - Cutting damage to the neck is x{wound.neck.cutting}.
      - if: has injury.decapitation
        text: When a cut to the neck or head is fatal, the head comes off.
    beat: the headsman
    turn: Maren
    ask:
      maneuver:
        offer: [attack neck]
        intended: attack neck
        hint: Attack the neck, and follow the rolls that he has to make.
    next: recap

  recap:
    say:
      - "For your game: the head is hard to hit, and ends fights through the roll against stun as much as through HP. Save it for a foe who can't defend, or for when you have skill to burn. And buy a helmet."
    next: end
