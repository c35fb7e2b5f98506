id: weapons
track: reference
order: 555
title: Grips, fumbles and heavy weapons
scenario: lesson-weapons
assumes: [critical.miss, weapon.unbalanced.double, weapon.unbalanced.recover]
coach: false
teaches: [field.close_combat, weapon.unready, weapon.grip, weapon.dropped, weapon.unbalanced,
  critical.miss, critical.effect, attack.close_combat, weapon.unbalanced.double,
  weapon.unbalanced.recover]
terms: [close combat, unready, unbalanced]
steps:
  grip:
    say: Sergeant Odo walks you along the rack of practice weapons. The dice are scripted. This long spear is held for one reach at a time, and changing grip takes a Ready. You have it at two yards, and he is at one.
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
      - This dagger has reach C, for close. To use it you must step into his hex, which is called close combat.
      - if: has attack.close_combat
        text: Any melee weapon is at {attack.close_combat} there, even a dagger.
    beat: drill
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What will you need to roll, once you have stepped in?"
      answer: "target: attack"
      because:
        - if: has attack.close_combat
          text: The dagger can be used there, but it still takes the penalty.
        - unless: has attack.close_combat
          text: Under these rules a reach C weapon takes no penalty there.
    ask:
      maneuver:
        offer: [attack]
        tempt: [attack in place]
        intended: attack
        hint: Attack takes the step for you.
    next: fumble

  fumble:
    scene: sword
    say: Next, a sword with a greasy hilt. A critical miss, the worst kind of failure, can cost you your weapon.
    beat: dropped
    turn: Maren
    ask:
      maneuver: &swing
        offer: [attack]
        intended: attack
        hint: Swing, and see what happens.
    next:
      - {if: is Maren unarmed, go: dropped}
      - twisted

  dropped:
    beat: drill
    turn: Maren
    ask:
      maneuver:
        say: It lies in your hex. Picking it up takes a Ready, crouching or kneeling. Drawing a spare takes a Ready too.
        offer: [pick up sword, draw knife]
        intended: pick up sword
        hint: Either costs this turn. The sword is the better weapon, and the knife keeps you upright.
    next: twisted

  twisted:
    scene: sword
    say: A critical miss can also leave the weapon in your hand but unready, so that it can neither attack nor parry.
    beat: twisted
    turn: Maren
    ask:
      maneuver: *swing
    next: recover

  recover:
    beat: drill
    turn: Maren
    ask:
      maneuver:
        offer: [recover, all-out defense increased dodge]
        tempt: [attack]
        intended: [recover, attack]
        hint: Recover is the Ready that brings it back into line.
    next:
      - {if: has weapon.unbalanced, go: axe}
      - recap

  axe:
    scene: axe
    say: An axe is unbalanced, or top-heavy. It can't both attack and parry in one turn, which is why Odo also hands you a shield.
    beat: reply
    turn: Odo
    predict:
      before: defense
      if: chose attack
      ask: You swung the axe, and here comes his answer. Can you still block?
      whether: has defense.block
      because: The swing cost you only the axe's parry. Without the shield, you would be left with a dodge.
    ask:
      maneuver:
        offer: [attack, all-out defense increased parry]
        intended: attack
        hint: Attack, and trust the shield.
      defense:
        offer: [block, dodge]
        tempt: [parry]
        intended: block
        hint: The shield is there for this.
    next:
      - {if: has weapon.unbalanced.recover, go: halberd}
      - recap

  halberd:
    scene: halberd
    say: Last, a halberd. An unbalanced weapon can't attack twice in a turn, and one swung from two yards or more is unready afterward.
    beat: drill
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        tempt: [all-out attack double]
        intended: attack
        hint: One swing is all you get. Next turn goes on a Ready.
    next: recap

  recap:
    say:
      - "For your game: know your weapon's reach, and carry a spare. Every Ready is a second in which you don't attack."
      - if: has weapon.unbalanced
        text: If your weapon is unbalanced, pair it with a shield.
    next: end
