id: moving-shots
track: reference
order: 600
title: Shooting on the move, and throwing
scenario: lesson-moving-shots
needs: [attack.aim.moving, defense.parry.missile]
assumes: [attack.aim.moving, attack.moving.bow, attack.moving.crossbow, attack.moving.ranged,
  roll.wide_miss.ranged, attack.footing.aimed]
teaches: [roll.wide_miss.ranged, attack.minimum, attack.footing.bad, attack.max_range,
  attack.aim.moving, attack.footing.aimed, attack.moving.walk, attack.moving.run,
  attack.moving.crossbow, attack.moving.bow, attack.moving.ranged, defense.parry.thrown,
  weapon.dropped]
terms: [Bulk]
targets: false
map: false
if_over: recap
steps:
  pistol:
    say:
      - Sable is ten yards off across a meadow, and you have a pistol.
      - if: has attack.moving.walk
        text: A shot with Move and Attack is at {attack.moving.walk} if you walk, up to half your Move, and {attack.moving.run} if you run. Bulk, a weapon's clumsiness, doesn't come into it.
      - if: has attack.moving.ranged
        text: A shot with Move and Attack is at {attack.moving.ranged} at any pace, or at the weapon's Bulk, its clumsiness, if that is worse.
    beat: shot
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: [move and attack sable east 3, move and attack sable east 6]
        intended: move and attack sable east 6
        hint: Range counts from where you stop, so closing in can win back what moving costs.
    next: crossbow

  crossbow:
    say: Now a crossbow. Take a second to aim it.
    scene: crossbow
    beat: shot
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: aim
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
            text: A crossbow multiplies the penalty for moving by {attack.moving.crossbow}, and its Aim is then {+attack.aim.moving} at most. A step doesn't count as moving.
          - unless: has attack.moving.crossbow
            text: This one has Bulk -6, and Move and Attack loses any Aim. A step doesn't count as moving.
        offer: [move and attack sable east 3, shoot sable east 1]
        intended: shoot sable east 1
        best: highest chance
        again: aim and move
        hint: Two yards less range won't pay for a lost Aim.
    next: on your own

  on your own:
    say:
      - if: has attack.moving.bow
        text: A bow multiplies the penalty by {attack.moving.bow}, and keeps no Aim at all.
    practice: on the move
    next: bow

  bow:
    say: Try a bow on the move. An attack that needs less than {attack.minimum} can't be tried, but a shot that misses by {roll.wide_miss} or more is only a miss.
    scene: bow
    beat: wide
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: move and attack sable east 3
        tempt: move and attack sable west 1 off hand
        intended: move and attack sable east 3
        hint: Standing still is far better, but walk this once and see.
    next: mud

  mud:
    say:
      - if: has attack.footing.aimed
        text: Bad footing is {attack.footing.bad} to attack, unless the shot is aimed.
      - unless: has attack.footing.aimed
        text: Bad footing is {attack.footing.bad} to attack, aimed or not.
    practice: mud
    next: knife

  knife:
    say: Every missile has a maximum range. This knife carries nine yards, and she is at ten. Once thrown, it lies in her hex until someone picks it up.
    scene: knife
    beat: shot
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: throw knife at sable east 1
        tempt: throw knife at sable
        intended: throw knife at sable east 1
        hint: Use your step.
    next: hatchet

  hatchet:
    say: Last, you have a sword, and she a hatchet.
    scene: hatchet
    beat: hatchet
    turn: Sable
    coach: false
    predict:
      - before: defense
        if: has defense.parry.thrown
        ask: "A thrown weapon can be parried, at {defense.parry.thrown}. With sword skill {Maren: skill}, what do you need?"
        answer: "target: parry"
        again: thrown
      - before: defense
        if: has defense.reach.missile
        ask: "A thrown weapon can be parried. Like any missile, it is {defense.reach.missile} to defend. With sword skill {Maren: skill}, what do you need?"
        answer: "target: parry"
        again: thrown
      - before: defense
        unless: [has defense.parry.thrown, has defense.reach.missile]
        ask: "A thrown weapon can be parried as usual. With sword skill {Maren: skill}, what do you need?"
        answer: "target: parry"
        again: thrown
    ask:
      defense:
        offer: [dodge, parry]
        intended: parry
        hint: Work out your dodge too, and take the higher.
    next: recap

  recap:
    say: "For your game: step and shoot when you can. A pistol forgives Move and Attack, but a bow or crossbow doesn't."
    next: end

questions:
  on the move:
    with: {skill: 15-18, pace: [walk, run]}
    cases:
      - {if: has attack.moving.walk, with: {name: pistol, kind: gun, bulk: -2, and: ""}}
      - {if: has attack.moving.crossbow, with: {name: crossbow, kind: crossbow, bulk: -6, and: ""}}
      - {if: has attack.moving.bow, with: {name: bow, kind: bow, bulk: -7, and: ""}}
      - {if: has attack.moving.ranged, with: {name: pistol, kind: gun, bulk: [-1, -3], and: " of Bulk $bulk"}}
      - {if: has attack.moving.ranged, with: {name: bow, kind: bow, bulk: [-6, -7], and: " of Bulk $bulk"}}
    ruling:
      attacker: {weapon: {name: $name, kind: $kind, skill: $skill, bulk: $bulk}}
      attack: {maneuver: move and attack, pace: $pace, distance: 2}
    ask: Skill $skill, and no range penalty. You $pace and shoot a $name$and. What do you need?
    answer: attack target
    teach:
      - if: has attack.moving.walk
        text: Walking is {attack.moving.walk} and running {attack.moving.run}. Multiply that by {attack.moving.crossbow} for a crossbow, or {attack.moving.bow} for a bow.
      - if: has attack.moving.ranged
        text: Take {attack.moving.ranged} or the Bulk, whichever is worse.
  aim and move:
    with: {skill: 12-16, acc: 3-5}
    cases:
      - with: {how: {aim: 1, distance: 2}, words: step and shoot}
      - with: {how: {aim: 1, distance: 2, maneuver: move and attack, pace: walk}, words: walk and shoot with Move and Attack}
    ruling:
      attacker: {weapon: {name: crossbow, kind: crossbow, skill: $skill, acc: $acc, bulk: -6}}
      attack: $how
    ask: Crossbow skill $skill, Acc $acc, Bulk -6, and no range penalty. You aim for a turn, then $words. What do you need?
    answer: attack target
    teach:
      - if: has attack.moving.crossbow
        text: A step keeps the whole Acc. Walking keeps {attack.aim.moving} of it, and costs {attack.moving.walk} x {attack.moving.crossbow}.
      - unless: has attack.moving.crossbow
        text: A step keeps the whole Acc. Move and Attack keeps none, and costs the Bulk.
  mud:
    with: {skill: 11-15, acc: 1-3}
    cases:
      - with: {aim: 1, words: aim for a turn}
      - with: {aim: 0, words: don't aim}
    ruling:
      attacker: {footing: bad, weapon: {name: bow, kind: bow, skill: $skill, acc: $acc}}
      attack: {aim: $aim, distance: 2}
    ask: Bow skill $skill, Acc $acc, in mud, and no range penalty. You $words. What do you need?
    answer: attack target
    teach:
      - if: has attack.footing.aimed
        text: Mud is {attack.footing.bad}. Aiming cancels that, and adds Acc as well.
      - unless: has attack.footing.aimed
        text: Mud is {attack.footing.bad} either way. Aiming adds Acc.
  thrown:
    with: {skill: 11-17}
    ruling:
      only: defense
      attacker: {weapon: {name: hatchet, kind: thrown}}
      attack: {distance: 4}
      defender: {weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: Sword skill $skill, no shield. What do you need to parry a thrown hatchet?
    answer: defense target
    teach:
      - if: has defense.reach.missile
        text: Parry is your whole skill, and anything thrown or shot is {defense.reach.missile}.
      - unless: has defense.reach.missile
        text: Parry is half your skill, rounded down, + {defense.parry}.
      - if: has defense.parry.thrown
        text: A thrown weapon is then {defense.parry.thrown}.
