id: outmatched
order: 130
title: Outmatched
scenario: lesson-outmatched
coach: false
if_over: the edge
teaches: [injury.stun]
terms: [crippling, stun]
ask:
  maneuver:
    offer: [all-out attack determined, all-out defense increased parry, attack]
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Take the higher target. All-Out Defense helps only the defense that you named.
steps:
  the gamble:
    say:
      - "Captain Voss has caught you in the tavern passage. His skill is {Voss: skill} and yours is {Maren: skill}. Behind him, your friend Bram has picked up a stool."
      - It is tempting to stake everything on one great blow before Voss gets going. Look at the odds, then try it if you like.
      - The dice in this lesson are scripted.
    beat: steel
    turn: Voss
    predict:
      before: defense roll
      if: saw option.determined
      ask: Going all out added {option.determined} to your target. Now Voss parries. What does he need?
      answer: "last: defense target"
      traps: {answer: "last: attack target", say: That was your target. His comes from his own skill.}
      because: It is his usual parry. Your bonus took nothing off it, and his parry was your real problem.
    ask:
      maneuver:
        say: "All out, you get past him {works: all-out attack determined} of the time, and can expect to lose {taken: all-out attack determined} HP to his reply. On All-Out Defense you can expect to lose {taken: all-out defense increased parry}."
        odds: true
        intended: all-out attack determined
        hint: The gamble is worth seeing once, here where it is free. All-Out Defense is the sound choice.
    next:
      - {if: [chose all-out defense, defended], go: help comes}
      - once more

  once more:
    say:
      - if: chose all-out attack
        text: You bought a bonus to a roll that you would probably have made anyway, and paid with every defense you had.
      - if: [chose attack, hurt]
        text: Better than going all out, since you kept your defenses. But trading blows suits the better fighter.
      - if: [chose all-out defense, hurt]
        text: The right maneuver, but its bonus goes only to the defense that you named.
      - Back to the start, with the same dice. You don't have to beat Voss. You have to be standing when Bram gets here.
    restart: true
    beat: steel
    turn: Voss
    ask:
      maneuver:
        best: least injury taken
        intended: all-out defense increased parry
        hint: All-Out Defense adds {option.increased} to the parry. Then be sure to parry.
    next:
      - {if: [chose all-out defense, defended], go: help comes}
      - the edge

  help comes:
    say: Steel rings, and you are still in one piece. A turn spent defending is well spent when time is on your side.
    beat: help comes
    turn: Bram
    next: the edge

  the edge:
    scene: the edge
    say:
      - if: hurt
        text: All-Out Defense and a parry would have turned that blade. Suppose that you had held him off.
      - Skip ahead to the moment after Bram's stool comes down. Voss is stunned, which means that he defends at {defense.stunned} and will do nothing on his next turn.
    beat: the edge
    turn: Maren
    ask:
      maneuver:
        say: "Here is the edge that you were waiting for. Going all out now, you can expect to lose {taken: all-out attack strong} HP. Strong adds {option.strong} to your damage, and Double strikes twice."
        offer: [all-out defense increased parry, attack, all-out attack strong, all-out attack double]
        odds: true
        intended: all-out attack double
        hint: Giving up your defenses is free when nobody can attack you. Double gives you two blows.
    next: recap

  recap:
    say:
      - if: chose all-out attack
        text: That is the time for it. You gave up defenses that you weren't going to need.
      - if: chose attack
        text: Sound, but you kept defenses that nobody was going to test. Going all out was free.
      - if: chose all-out defense
        text: You guarded against a man who couldn't attack, and stun wears off. That was the moment to go all out.
      - "For your game: a better fighter will usually stop your great blow and punish you for it. Cover up and play for time until something tips the fight, as Bram's stool did. Go all out when nobody can hit you back."
    next: end
