id: guns
track: reference
order: 590
title: Bursts, suppression and bracing
scenario: lesson-guns
needs: [attack.burst]
coach: false
if_over: recap
teaches: [option.suppression, option.suppression.cap, attack.bulk, attack.braced, attack.burst,
  attack.recoil, location.random, defense.dodge.burst, attack.posture.ranged]
terms: [Recoil, pi, Bulk, margin]
steps:
  burst:
    say:
      - A rail yard, a gunman named Rook, and a submachine gun each. The dice in this lesson are scripted.
      - A long burst raises your target. It hits once if you succeed, and once more for each full multiple of the gun's Recoil in your margin, up to the shots fired. This gun has Recoil 2.
    beat: burst
    turn: Maren
    ask:
      maneuver:
        offer: [shoot rook 9 shots, shoot rook 3 shots]
        tempt: [shoot rook 20 shots]
        intended: shoot rook 9 shots
        hint: Nine shots is this gun's rate of fire, the most that it can manage in a turn.
    next: incoming

  incoming:
    say: Now it is his turn to hold the trigger down. One dodge answers the whole burst. A success avoids one hit, and one more for each point of its margin.
    scene: incoming
    beat: incoming
    turn: Rook
    ask:
      defense:
        offer: [dodge, dodge drop]
        intended: dodge
        hint: Against a burst, every point of margin is a bullet.
    next: spray

  spray:
    say:
      - Suppression fire is an All-Out Attack of {option.suppression} or more shots. Until your next turn it attacks anyone in or entering a hex and those next to it, but its target is at most {option.suppression.cap} plus the burst's bonus.
      - if: has location.random
        text: You don't pick where the bullets land. The dice do.
    scene: spray
    beat: burst
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack suppression rook]
        intended: all-out attack suppression rook
        hint: It is meant for denying ground, and a plain burst for hitting one man in the open.
    next: brace

  brace:
    say: Rest a gun or crossbow on a wall, or on the ground while prone, and an aimed shot gains {attack.braced} more. That is bracing. You are lying between the rails.
    scene: prone
    beat: single
    turn: Maren
    ask:
      maneuver:
        offer: [aim rook braced, aim rook]
        intended: aim rook braced
        hint: Bracing costs nothing extra.
    next: squeeze

  squeeze:
    beat: single
    turn: Maren
    ask:
      maneuver:
        say:
          - if: has attack.posture.ranged
            text: These rules count your posture against shots too, but a gun or crossbow fires from prone at no penalty.
          - unless: has attack.posture.ranged
            text: Under these rules your own posture never hurts a shot.
        offer: [shoot rook 1 shot, all-out attack determined rook 1 shot]
        intended: shoot rook 1 shot
        hint: Going all out adds only {option.determined.ranged}, and costs your dodge.
    next: too close

  too close:
    say: Rook has run right into your hex. There a gun's Bulk, its clumsiness, takes the place of the range penalty. This one has Bulk -4.
    scene: too close
    beat: single
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What does one shot from here need?"
      answer: "target: shoot rook 1 shot"
      traps: {answer: "Maren: skill", say: That leaves out the Bulk. Here he is inside the muzzle.}
      because: An attack comes with a step, so step back first if you can.
    ask:
      maneuver:
        offer: [shoot rook 1 shot west 1, shoot rook 1 shot]
        intended: shoot rook 1 shot west 1
        hint: One yard of room gets rid of the Bulk.
    next: recap

  recap:
    say: "For your game: say how many shots you fire, and tell the GM your margin, since it counts the hits. Do the same when you dodge a burst. Brace when you aim, and keep a yard between you and the target."
    next: end
