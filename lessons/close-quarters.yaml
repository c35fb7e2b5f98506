id: close-quarters
track: reference
order: 810
title: No room to fight
scenario: lesson-close-quarters
needs: [close.defense, close.shield, close.ready, close.tangle, defense.flank]
teaches: [close.*, defense.flank]
terms: [close combat]
coach: false
targets: false
map: false
if_over: recap
steps:
  in your hex:
    say:
      - Hask is in your hex, with a knife. That is close combat, where nobody can block. A weapon can strike or parry there only if it has reach C, for close.
      - On the turn that he stepped in, all your defenses still worked. Now he stabs again.
    beat: he stabs
    turn: Hask
    ask:
      defense:
        offer: dodge
        tempt: [parry, block]
        intended: dodge
        hint: Your sword has reach 1, and there is no room for it.
    next: your own knife

  your own knife:
    say: You could drop the sword and draw your own knife. But a Ready in close combat takes a DX roll, and a failure wastes the turn.
    beat: you draw
    turn: Maren
    ask:
      maneuver:
        offer: [draw knife, step away attack]
        intended: draw knife
        hint: Draw and stay, or step back to where your sword works.
    next: the shield

  the shield:
    say: "Say you stay, knife in hand. Your shield still helps a dodge, but its bonus of {Maren: shield bonus} now comes off your attacks."
    practice: shield in the way
    next: a friend helps

  a friend helps:
    say: A friend who strikes at Hask from outside the hex is at {close.tangle}. If the blow misses or is dodged, it may hit you.
    practice: from outside
    next: two sides

  two sides:
    say:
      - Even with room, each arm guards its own side. On your right, your shield can't block or add its bonus. On your left, a one-handed weapon can't parry.
      - Hask comes from your right.
    scene: on your right
    beat: he stabs
    map: true
    turn: Hask
    ask:
      defense:
        offer: [dodge, parry]
        tempt: block
        intended: parry
        hint: The right is your sword's side.
    next: on your own

  on your own:
    practice: what is left
    next: recap

  recap:
    say: "For your game: with a long weapon, step out of close combat. With a knife, step in."
    next: end

questions:
  shield in the way:
    with: {skill: 11-16, bonus: 1-3}
    ruling:
      attacker: {weapon: {name: knife, skill: $skill, reach: C}, shield: {bonus: $bonus}}
      attack: {close: true}
    ask: Knife skill $skill, and a shield with a bonus of $bonus. Still in close combat, what do you need to hit?
    answer: attack target
    teach: Take the shield's bonus off your skill, on every turn after the one in which you step in.
  from outside:
    with: {skill: 11-16}
    ruling:
      attacker: {weapon: {name: spear, skill: $skill}}
      attack: {into_close_combat: true}
    ask: With skill $skill, what does your friend need?
    answer: attack target
    teach: Striking into a close combat is {close.tangle}.
  what is left:
    cases:
      - with: {how: {from: left}, arm: {name: sword}, words: You have a sword and a shield. A knife comes from your left.}
      - with: {how: {from: right}, arm: {name: sword}, words: You have a sword and a shield. A knife comes from your right.}
      - with: {how: {close: true}, arm: {name: sword}, words: You have a sword and a shield. Your foe stays in close combat and stabs again.}
      - with: {how: {close: true}, arm: {name: knife, reach: C}, words: You have a reach C knife and a shield. Your foe stays in close combat and stabs again.}
    ruling:
      only: defense
      attacker: {weapon: {name: knife, reach: [C, 1]}}
      defender: {weapon: $arm, shield: {bonus: 2}}
      attack: $how
    ask: $words Which may you use?
    answer: allowed
    options: [dodge, parry, block]
    teach: A dodge works in each case. The left is the shield's side, and the right the weapon's. In close combat there is no block, and a parry takes reach C.
