id: one-second
order: 100
title: One second at a time
scenario: lesson-one-second
assumes: [move.step]
coach: false
if_over: the beacon
teaches: [turn.order, turn.defenses_return, field.map, attack.reach, injury.shock.timing,
  turn.opening]
ask:
  defense:
    offer: [parry, dodge]
    tempt: [parry]
    intended: [parry, dodge]
    hint: Parry if your last maneuver allows it. If it doesn't, dodge.
steps:
  five yards:
    say:
      - A smuggler named Rook stands between you and the cliff path, five yards off. Each hex on the map is a yard.
      - A turn is one second, and turns overlap. The quickest fighter starts first, and a round is one turn each. In your turn you do one thing, called a maneuver.
      - if: has turn.opening
        text: In the first round only, whoever starts the fight goes first. Here that is you.
      - The dice in this lesson are scripted.
    beat: five yards
    turn: Maren
    predict:
      before: maneuver
      ask: "Move and Attack lets you run and swing in the same second, at {attack.moving} and with a target never above {attack.moving.cap}. Your skill is {Maren: skill}. What would you need to roll?"
      answer: "target: move and attack"
      traps: {answer: "Maren: skill", say: That is a plain Attack. Running spoils the swing.}
      because: The penalty comes off first, and then the cap takes whatever is still above it.
    ask:
      maneuver:
        say: Move covers the ground and does nothing else. A plain Attack comes with only a step.
        offer: [move toward Rook, move and attack]
        tempt: [attack]
        intended: move toward Rook
        hint: "Move and Attack is on target only {chance: move and attack} of the time, and costs you your parry. Move keeps it."
    next:
      - {if: chose move and attack, go: off balance}
      - on guard

  off balance:
    say: Your choice doesn't end with the swing. It binds you until your next turn, and Rook acts before then.
    beat: his second
    turn: Rook
    ask:
      defense:
        say: You are still in that Move and Attack. Try a parry, if you like.
    next: your second

  on guard:
    say: Rook's turn starts while yours runs on. Your maneuver holds until your next turn, and it decides which defenses you have.
    beat: his second
    turn: Rook
    next: your second

  your second:
    say:
      - if: defended
        text: Defending is a reaction, and costs you no turn.
      - if: hurt
        text: A parry would have stopped that. Before you pick a maneuver, ask what it leaves you to defend with.
    beat: your second
    turn: Maren
    ask:
      maneuver:
        say: A new turn, and a new maneuver.
        offer: [attack, move and attack]
        intended: attack
        hint: You have no ground to cover now, so a plain Attack costs you nothing.
    next: the beacon

  the beacon:
    scene: the beacon
    say:
      - if: missed
        text: That swing went wide. Save Move and Attack for when a step won't get you there.
      - Cut to the clifftop. Tam, the lookout, is two yards away with a torch. He needs one second to light the beacon, and then the whole gang is warned. You get one turn first.
    beat: the beacon
    turn: Tam
    ask:
      maneuver: &beacon
        offer: [move toward Tam, move and attack, attack]
        intended: attack
        hint: Your club reaches one yard, and the step that comes with an Attack covers the other.
    next:
      - {if: won, go: recap}
      - once more

  once more:
    say: You haven't stopped him, and all your hit points are no help with that. Back one second, with the same dice.
    restart: true
    beat: the beacon
    turn: Tam
    ask:
      maneuver: *beacon
    next: recap

  recap:
    say:
      - if: won
        text: The beacon stays dark. One useful turn decided it, and Tam never got his.
      - unless: won
        text: A plain Attack would have done it, with a step to close the gap and your full skill for the blow.
      - "For your game: make every second count, because hit points won't buy back a wasted one. Pick one maneuver and say it before you touch the dice. If a step will get you there, Attack."
    next: end
