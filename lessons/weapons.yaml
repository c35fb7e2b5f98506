id: weapons
track: reference
order: 555
title: Grips, fumbles and heavy weapons
scenario: lesson-weapons
assumes: [critical.miss, weapon.unbalanced.double, weapon.unbalanced.recover]
coach: false
targets: false
map: false
teaches: [field.close_combat, weapon.unready, weapon.grip, weapon.dropped, weapon.unbalanced,
  critical.miss, critical.effect, attack.close_combat, weapon.unbalanced.double,
  weapon.unbalanced.recover]
terms: [close combat, unready, unbalanced]
steps:
  grip:
    say: Sergeant Odo hands you a long spear. It is held for one reach at a time, and changing grip takes a Ready. You hold it for two yards, and he is at one.
    map: true
    beat: drill
    turn: Maren
    ask:
      maneuver:
        offer: [attack, grip 1]
        tempt: [attack in place]
        intended: attack
        hint: With room behind you, Attack steps back to two yards and strikes. With none, you would have to change grip.
    next: close combat

  close combat:
    scene: dagger
    say:
      - if: has attack.close_combat
        text: A dagger has reach C, so you must step into his hex. That is close combat, where any melee weapon is at {attack.close_combat}.
      - unless: has attack.close_combat
        text: A dagger has reach C, so you must step into his hex. That is close combat, where only reach C weapons work, at full skill.
    beat: drill
    turn: Maren
    predict:
      before: maneuver
      if: has attack.close_combat
      ask: "Your skill is {Maren: skill}. What will you need to hit?"
      answer: "target: attack"
      again: up close
    ask:
      maneuver:
        offer: [attack]
        tempt: [attack in place]
        intended: attack
        hint: Attack takes the step for you.
    next: fumble

  fumble:
    scene: sword
    say: Next, a sword with a greasy hilt. A critical miss rolls on a table of mishaps.
    beat: dropped
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: There is only one choice here.
    next:
      - {if: is Maren unarmed, go: dropped}
      - twisted

  dropped:
    beat: drill
    turn: Maren
    ask:
      maneuver:
        say: Picking it up takes a Ready, crouching or kneeling. Drawing a spare takes a Ready too.
        offer: [pick up sword, draw knife]
        intended: pick up sword
        hint: Either costs this turn. The sword is the better weapon, and the knife keeps you upright.
    next: twisted

  twisted:
    say: "Another mishap leaves a weapon unready: still in your hand, but unable to attack or parry until you take a Ready."
    practice: unready
    next:
      - {if: has weapon.unbalanced, go: axe}
      - recap

  axe:
    scene: axe
    say: An axe is unbalanced, or top-heavy. It can't both attack and parry in one turn, so Odo also hands you a shield.
    beat: reply
    turn: Odo
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: There is only one choice here.
      defense:
        offer: [dodge, block]
        tempt: [parry]
        intended: block
        hint: The shield is there for this.
    next: on your own

  on your own:
    practice: top-heavy
    next:
      - {if: has weapon.unbalanced.recover, go: halberd}
      - recap

  halberd:
    scene: halberd
    say: Last, a halberd. An unbalanced weapon can't attack twice in a turn. Swung from two yards, it takes one Ready to recover, and from three yards, two.
    beat: drill
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        tempt: [all-out attack double]
        intended: attack
        hint: One swing is all you get.
    next: recap

  recap:
    say: "For your game: carry a spare weapon. Every Ready is a second in which you don't attack."
    next: end

questions:
  up close:
    with: {skill: 10-16}
    cases:
      - with: {weapon: dagger, kind: melee}
      - with: {weapon: fist, kind: unarmed}
    ruling:
      attacker: {weapon: {name: $weapon, kind: $kind, skill: $skill, reach: C}}
      attack: {distance: 0}
    ask: You strike with your $weapon in close combat, at skill $skill. What do you need to hit?
    answer: attack target
    teach:
      - if: has attack.close_combat
        text: In close combat a weapon is at {attack.close_combat}, even a dagger. Punches and kicks are not.
      - unless: has attack.close_combat
        text: Fists and reach C weapons take no penalty in close combat.
  unready:
    cases:
      - with: {state: sword is unready and your shield is ready, sword: true, shield: false}
      - with: {state: shield is unready and your sword is ready, sword: false, shield: true}
    ruling:
      only: defense
      defender: {weapon: {name: sword, skill: 14}, shield: {skill: 12}, unready: $sword, shield_unready: $shield}
    ask: Your $state. Which may you use against a club?
    answer: allowed
    options: [dodge, parry, block]
    teach: An unready weapon can't parry, and an unready shield can't block. You can still dodge.
  top-heavy:
    if: has weapon.unbalanced
    cases:
      - with: {did: attack, you: attacked with your axe, weapon: axe, heavy: true}
      - with: {did: move, you: ran up with your axe and made no attack, weapon: axe, heavy: true}
      - with: {did: attack, you: attacked with your sword, weapon: sword, heavy: false}
    ruling:
      only: defense
      defender: {weapon: {name: $weapon, skill: 14, unbalanced: $heavy}, shield: {skill: 12}, maneuver: $did}
    ask: Axes are unbalanced, and swords aren't. You have a shield, and this turn you $you. Which may you use?
    answer: allowed
    options: [dodge, parry, block]
    teach: An unbalanced weapon loses its parry only in a turn when it attacks. You can still dodge or block.
