id: guns
track: reference
order: 590
title: Bursts, suppression and bracing
scenario: lesson-guns
needs: [attack.burst]
assumes: [attack.burst, attack.recoil, defense.dodge.burst, attack.bulk, attack.posture.ranged]
teaches: [option.suppression, option.suppression.cap, attack.bulk, attack.braced, attack.burst,
  attack.recoil, location.random, defense.dodge.burst, attack.posture.ranged, attack.posture.down]
terms: [Recoil, pi, Bulk, margin]
targets: false
map: false
if_over: recap
steps:
  burst:
    say:
      - A rail yard, a gunman named Rook, and a submachine gun each. Bullets do piercing damage (pi).
      - A long burst raises your target. Succeed, and one shot hits. Each full multiple of the gun's Recoil, its kick, in your margin (how far under you rolled) is one more, up to the shots fired. This gun has Recoil 2.
    beat: two hits
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: [shoot rook 3 shots, shoot rook 9 shots]
        tempt: shoot rook 20 shots
        intended: shoot rook 9 shots
        hint: Fire as many as the gun can manage in a turn.
    next: count them

  count them:
    practice: hits
    next: incoming

  incoming:
    say: Now he holds the trigger down.
    scene: incoming
    beat: duck
    turn: Rook
    coach: false
    ask:
      defense:
        say: One dodge answers the whole burst. Success avoids one hit, and one more for each point of margin.
        offer: [dodge, dodge drop]
        intended: dodge
        hint: Against a burst, every point of margin is a bullet.
    next: duck them

  duck them:
    practice: avoided
    next: spray

  spray:
    say:
      - Suppression fire is an All-Out Attack of {option.suppression} or more shots. Until your next turn it attacks anyone in or entering one hex and those next to it. Its target is at most {option.suppression.cap} plus the burst's bonus.
      - if: has location.random
        text: Dice pick where each bullet lands.
    scene: spray
    beat: sprayed
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: all-out attack suppression rook
        intended: all-out attack suppression rook
        hint: It is for denying ground. A plain burst is better against one man in the open.
    next: the cap

  the cap:
    practice: suppression
    next: brace

  brace:
    say: Now you lie between the rails.
    scene: prone
    beat: he ducks
    turn: Maren
    coach: false
    ask:
      maneuver:
        say: Brace a gun or crossbow, on a wall or while prone, and an aimed shot gains {attack.braced} more.
        offer: [aim rook, aim rook braced]
        intended: aim rook braced
        hint: Bracing costs nothing extra.
    next: squeeze

  squeeze:
    beat: he ducks
    turn: Maren
    coach: false
    ask:
      maneuver:
        say:
          - if: has attack.posture.ranged
            text: Lying down is {attack.posture.down} to attack, even with a bow. A prone gun or crossbow is spared that.
          - unless: has attack.posture.ranged
            text: Lying down is {attack.posture.down} to a melee attack, but never hurts a shot.
        offer: shoot rook 1 shot
        intended: shoot rook 1 shot
        hint: There is only one choice here.
    next: too close

  too close:
    scene: too close
    beat: he ducks
    turn: Maren
    predict:
      before: maneuver
      ask: "In Rook's hex, a gun's Bulk of -4 replaces range. What does skill {Maren: skill} need?"
      because: Bulk is a gun's clumsiness.
      answer: "target: shoot rook 1 shot"
      again: bulk
    ask:
      maneuver:
        offer: [shoot rook 1 shot, shoot rook 1 shot west 1]
        intended: shoot rook 1 shot west 1
        best: highest chance
        again: bulk
        hint: An attack comes with a step, and Bulk counts only in his hex.
    next: recap

  recap:
    say: "For your game: tell the GM your margin when you fire a burst or dodge one, since it counts the hits."
    next: end

questions:
  hits:
    with: {skill: 12-14, shots: [3, 9, 9], recoil: 2-3, roll: 7-11}
    ruling:
      attacker: {weapon: {name: gun, kind: gun, skill: $skill, damage: 2d pi, rof: 9, recoil: $recoil}}
      attack: {distance: 2, shots: $shots}
      dice: {attack: $roll}
    ask: "You fire $shots shots with Recoil $recoil. You need {last: attack target}, and roll $roll. How many are on target?"
    answer: noted attack.recoil hits
    teach: Divide your margin by the Recoil, round down, and add one. You can't hit more often than you fired.
  avoided:
    with: {roll: 6-9}
    cases:
      - {if: has defense.reach.missile, with: {score: 14-15}}
      - {unless: has defense.reach.missile, with: {score: 9-10}}
    ruling:
      attacker: {weapon: {name: gun, kind: gun, skill: 15, damage: 2d pi, rof: 9, recoil: 2}}
      attack: {distance: 2, shots: 9}
      defense: {type: dodge, score: $score}
      dice: {attack: 7, defense: $roll}
    ask: "Six bullets are on target. Your dodge needs {last: defense target}, and you roll $roll. How many do you avoid?"
    answer: noted defense.dodge.burst avoided
    teach: A successful dodge avoids one hit, plus its margin.
  bulk:
    with: {skill: 11-16, bulk: [-2, -3, -4, -5]}
    cases:
      - with: {yards: 0, where: in your hex}
      - with: {yards: 0, where: in your hex}
      - with: {yards: 1, where: "a yard away, too near for a range penalty"}
    ruling:
      attacker: {weapon: {name: gun, kind: gun, skill: $skill, damage: 2d pi, bulk: $bulk}}
      attack: {distance: $yards}
    ask: Skill $skill, Bulk $bulk. He is $where. What does one shot need?
    answer: attack target
    teach: In his hex, Bulk comes off your skill. From a yard away, it doesn't.
  suppression:
    with: {skill: 10-15}
    cases:
      - with: {shots: 6, bonus: 1}
      - with: {shots: 9, bonus: 2}
      - with: {shots: 15, bonus: 3}
    ruling:
      attacker: {weapon: {name: gun, kind: gun, skill: $skill, damage: 2d pi, rof: 15, recoil: 2}}
      attack: {maneuver: all-out attack, option: suppression, distance: 2, shots: $shots}
    ask: Skill $skill, and no range penalty. You suppress with $shots shots, a burst worth +$bonus. What do you need?
    answer: attack target
    teach: However good you are, suppression needs at most {option.suppression.cap} plus the burst's bonus.
