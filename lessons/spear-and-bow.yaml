id: spear-and-bow
track: tonight
order: 36
title: Spears and arrows
scenario: lesson-ford
needs: [maneuver.move_and_attack, defense.parry.missile]
assumes: [defense.reach]
teaches: [defense.reach.missile, defense.parry.missile, defense.drop, maneuver.move,
  maneuver.move_and_attack, attack.moving, attack.moving.cap]
terms: [reach, hex, Move, Move and Attack, prone]
any_character: true
targets: false
map: false
if_over: on your own
ask:
  defense:
    offer: [dodge, parry, block]
    intended: best
    hint: Take the highest target that the rules allow.
steps:
  a thrust:
    say:
      - if: has defense.reach
        text: "Lotte's spear has reach 2: she strikes from 2 yards, beyond a sword's reach of 1."
      - unless: has defense.reach
        text: "Lotte's spear has reach 2: she strikes from 2 yards, beyond a sword's reach of 1. That changes no defense."
    beat: a thrust
    turn: Lotte
    predict:
      before: defense
      if: has defense.reach
      ask: "Your skill is {Maren: skill}. What do you need to parry?"
      answer: "target: parry"
      again: long weapon
    next: an arrow

  an arrow:
    scene: the archer
    beat: an arrow
    turn: Finch
    ask:
      defense:
        say:
          - if: has defense.reach.missile
            text: "You can't parry an arrow, or retreat from it. Dodge or block, at {defense.reach.missile}. Against shots only, a dodge drop gains {+defense.drop} and leaves you prone: on the ground, and {defense.posture.down} to defend."
          - if: has defense.drop
            unless: has defense.reach.missile
            text: "You can't parry an arrow, or retreat from it. Dodge or block as usual. Against shots only, a dodge drop gains {+defense.drop} and leaves you prone: on the ground, and {defense.posture.down} to defend."
          - unless: has defense.drop
            text: You can't parry an arrow. Dodge or block as usual.
        offer: [dodge, block, dodge drop]
        intended: [block, dodge]
        tempt: parry
    next: a charge

  a charge:
    scene: the charge
    say:
      - Finch must reload. That takes a whole maneuver, Ready, as drawing a weapon does.
      - "He is 4 hexes away, and a hex is a yard. Attack includes only a one-yard step. The Move maneuver runs up to your Move score, {Maren: move}."
    map: true
    beat: a charge
    turn: Maren
    predict:
      before: maneuver
      ask: "Move and Attack runs and strikes, at {attack.moving}, with a target of {attack.moving.cap} at most. With skill {Maren: skill}, what do you need?"
      answer: "target: move and attack"
      again: charge
    ask:
      maneuver:
        offer: [move and attack, move toward Finch]
        intended: move and attack
        hint: Only Move and Attack strikes this turn. Move is safer.
    next: on your own

  on your own:
    say:
      - if: has defense.retreat
        unless: chose move and attack
        text: Safer. After Move and Attack you can't parry or retreat until your next turn.
      - unless: [has defense.retreat, chose move and attack]
        text: Safer. After Move and Attack you can't parry until your next turn.
    practice: what is left
    next: end

questions:
  long weapon:
    if: has defense.reach
    with: {skill: 11-16, reach: 2}
    ruling:
      only: defense
      attacker: {weapon: {name: spear, reach: $reach}}
      defender: {weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: Sword skill $skill, against reach $reach. What do you need to parry?
    answer: defense target
    teach: Parry is your whole skill, then {defense.reach} plus the reach.
  charge:
    with: {skill: 10-16}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: {maneuver: move and attack}
    ask: Skill $skill, with Move and Attack. What do you need to hit?
    answer: attack target
    teach: It is {attack.moving}, and then {attack.moving.cap} at most.
  what is left:
    cases:
      - with: {comes: An arrow comes, kind: bow, did: attack}
      - with: {comes: "After your Move and Attack, a sword comes", kind: melee, did: move and attack}
      - with: {comes: "Suppose that you made a plain Attack. A sword comes", kind: melee, did: attack}
    ruling:
      only: defense
      attacker: {weapon: {kind: $kind}}
      defender: {weapon: {skill: 14}, shield: {skill: 12}, maneuver: $did}
    ask: $comes. Which may you use?
    answer: allowed
    options: [dodge, parry, block, dodge retreat]
    teach: Against an arrow, or after your own Move and Attack, you can only dodge or block where you stand.
