id: slams
track: reference
order: 830
title: Slams, shoves and slipping past
scenario: lesson-slams
needs: [slam.attack, shove.attack, move.evade]
teaches: [slam.*, shove.*, move.evade*, knockback.distance, field.close_combat]
terms: [close combat]
coach: false
targets: false
map: false
if_over: recap
steps:
  who falls:
    say:
      - A slam is a run into a foe. You each roll crushing damage on the other, with (your own full HP x the yards run / {slam.damage}) dice. Less than one die becomes 1d with a minus.
      - If either deals {slam.fall} times as much as the other, the loser falls. Short of that, your foe rolls DX or falls if you at least matched him. If he dodges, you run on {slam.dodged} yards.
    practice: who falls
    next: a slam

  a slam:
    say:
      - "Hask bars the way. Run into his hex, which is close combat, and roll DX to hit. Brawling or Sumo Wrestling will do too, and high skill adds damage ({cite: slam.skill})."
    beat: a slam
    turn: Maren
    predict:
      before: attack roll
      ask: "You have DX {Maren: DX} and Shield {Maren: shield skill}. Unlike other attacks on the run, this one takes no penalty. What do you need?"
      answer: "last: attack target"
      again: to hit
    ask:
      maneuver:
        say: A shield rush is a slam with Shield skill. Add the shield's bonus to your damage, and the shield takes what comes back.
        offer: [slam, shield rush]
        intended: shield rush
        hint: A plain slam hurts you too.
    next: a shove

  a shove:
    say: A shove takes a free hand and a DX roll, and does no injury. Roll the thrust damage from your sheet, at {shove.one_hand} a die if one-handed, and multiply by {shove.attack}. Divide by (his ST - {knockback.distance}) for the whole yards that he goes back.
    practice: shove
    next: slip past

  slip past:
    say:
      - To get past him without a fight, evade through his hex. You both roll DX, and you must make yours by more. That is a Quick Contest.
      - You are at {move.evade.standing} if he stands, {move.evade.kneeling} if he kneels and {+move.evade.lying} if he lies. Add {+move.evade.side} from his side, or {+move.evade.back} from behind.
    scene: the passage
    beat: slip past
    map: true
    turn: Maren
    predict:
      before: any roll
      if: saw move.evade.standing
      ask: "You need {last: contest target}, and roll {last: contest roll}. He needs {last: resist target}, and rolls {last: resist roll}. Does he stop you?"
      whether: saw move.evade:stopped
      because: "You make yours by {last: contest margin}, and he makes his by {last: resist margin}."
    ask:
      maneuver:
        offer: evade
        intended: evade
        hint: Lose or tie, and you stop in his hex.
    next: recap

  recap:
    say: "For your game: slam those who have fewer HP than you, and evade those who have less DX."
    next: end

questions:
  to hit:
    with: {DX: 10-12, skill: 13-15, action: [slam, shield rush]}
    ruling:
      attacker: {DX: $DX, shield: {skill: $skill}}
      attack: {maneuver: move and attack, action: $action, velocity: 4}
    ask: You have DX $DX and Shield $skill, and run in. What does a $action need?
    answer: attack target
    teach: A slam rolls DX, and a shield rush rolls Shield. The run costs nothing.
  who falls:
    cases:
      - with: {ours: 4-6, theirs: 1-2}
      - with: {ours: 3-5, theirs: 3}
      - with: {ours: 3, theirs: 4-5}
    ruling:
      only: damage
      attacker: {HP: 20}
      defender: {HP: 20}
      attack: {action: slam, velocity: 5}
      dice: {damage: $ours, return: $theirs, balance: 5}
    ask: Your slam deals $ours, and $theirs comes back. Does it come down to his DX roll?
    whether: saw slam.fall:due
    teach: He rolls if you dealt at least as much as he did. But at {slam.fall} times as much, he falls with no roll.
  shove:
    with: {roll: 3-6}
    cases:
      - with: {held: ~, hands: both hands}
      - with: {held: {name: sword}, hands: one hand}
    ruling:
      only: damage
      attacker: {thrust: 1d, weapon: $held}
      attack: {action: shove}
      dice: {damage: $roll}
    ask: Your thrust is 1d, and you roll $roll. Shoving with $hands, what is your total?
    answer: basic
    teach: With one hand it is {shove.one_hand} a die. Then multiply by {shove.attack}.
