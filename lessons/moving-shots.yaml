id: moving-shots
track: reference
order: 600
title: Shooting on the move, and throwing
scenario: lesson-moving-shots
needs: [attack.aim.moving, defense.parry.missile]
assumes: [attack.aim.moving, attack.moving.bow, attack.moving.crossbow, attack.moving.ranged,
  roll.wide_miss.ranged]
coach: false
if_over: recap
teaches: [roll.wide_miss.ranged, attack.minimum, attack.footing.bad, attack.max_range,
  attack.aim.moving, attack.footing.aimed, attack.moving.walk, attack.moving.run,
  attack.moving.crossbow, attack.moving.bow, attack.moving.ranged, defense.parry.thrown]
terms: [Bulk]
steps:
  pistol:
    say:
      - Sable is ten yards off across a meadow, and you have a pistol. The dice in this lesson are scripted.
      - if: has attack.moving.walk
        text: A shot with Move and Attack is at {+attack.moving.walk} if you walk, which is up to half your Move, and {+attack.moving.run} if you run.
      - if: has attack.moving.ranged
        text: A shot with Move and Attack is at {+attack.moving.ranged}, or the weapon's Bulk if that is worse. Bulk is its clumsiness, and your pace doesn't matter.
    beat: shot
    turn: Maren
    ask:
      maneuver:
        offer: [move and attack sable east 3, move and attack sable east 6]
        intended: move and attack sable east 6
        hint: Closing the range can win back what moving costs. Compare the targets.
    next: crossbow

  crossbow:
    say: Now a crossbow. Take a second to aim it.
    scene: crossbow
    beat: shot
    turn: Maren
    ask:
      maneuver: &aim
        offer: [aim]
        intended: aim
        hint: Aim first. The choice comes next turn.
    next: aimed

  aimed:
    beat: shot
    turn: Maren
    ask:
      maneuver:
        say:
          - if: has attack.moving.crossbow
            text: A crossbow multiplies the penalty for moving by {attack.moving.crossbow}, and on the move an Aim is worth {attack.aim.moving} at most.
          - unless: has attack.moving.crossbow
            text: Move and Attack throws your whole Aim away, and a crossbow is bulky.
          - The one step that comes with a plain attack costs nothing.
        offer: [shoot sable east 1, move and attack sable east 3]
        intended: shoot sable east 1
        hint: Step and shoot, and you keep the whole Aim.
    next: bow

  bow:
    say:
      - if: has attack.moving.bow
        text: A bow is worse still. It multiplies the penalty for moving by {attack.moving.bow}, and keeps no Aim at all.
      - unless: has attack.moving.bow
        text: A bow is bulkier still.
      - An attack that needs less than {attack.minimum} can't be tried. There is one mercy. Missing by {roll.wide_miss} or more makes a blow a critical failure, but not a shot.
    scene: bow
    beat: wide
    turn: Maren
    ask:
      maneuver:
        offer: [move and attack sable east 3, shoot]
        tempt: [move and attack sable west 1 off hand]
        intended: move and attack sable east 3
        hint: Standing still is far better, but walk this once and see.
    next: mud

  mud:
    say: Now you are ankle deep in mud, which is {+attack.footing.bad} to attack from.
    scene: mud
    beat: shot
    turn: Maren
    ask:
      maneuver: *aim
    next: steady

  steady:
    beat: shot
    turn: Maren
    predict:
      before: maneuver
      ask: You have aimed. Does that cancel the penalty for the mud?
      whether: has attack.footing.aimed
      because:
        - if: has attack.footing.aimed
          text: Under these rules an aimed shot ignores footing.
        - unless: has attack.footing.aimed
          text: That is a house rule of the Primer's. Here you get the bow's Accuracy, and the mud still counts.
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Shoot now, or the Aim is lost.
    next: knife

  knife:
    say: Every missile has a maximum range. This throwing knife carries nine yards, and she is at ten.
    scene: knife
    beat: shot
    turn: Maren
    ask:
      maneuver:
        offer: [throw knife at sable east 1]
        tempt: [throw knife at sable]
        intended: throw knife at sable east 1
        hint: Use your step.
    next: hatchet

  hatchet:
    say:
      - She answers with a hatchet. Unlike an arrow, a thrown weapon can be parried.
      - if: has defense.parry.thrown
        text: That parry is at {+defense.parry.thrown}.
    scene: hatchet
    beat: hatchet
    turn: Sable
    ask:
      defense:
        offer: [parry, dodge]
        intended: parry
        hint: Compare the targets. The sword is allowed this time.
    next: recap

  recap:
    say: "For your game: step and shoot when you can. A pistol forgives Move and Attack, but a bow or crossbow doesn't, and little or none of your Aim comes with you."
    next: end
