id: pain-and-stun
track: reference
order: 530
title: Tough foes, tender foes and stunned foes
scenario: lesson-pain-and-stun
assumes: [injury.stun.recovery]
coach: false
if_over: recap
teaches: [injury.shock.low_pain, injury.knockdown.high_pain, injury.knockdown.low_pain,
  injury.shock.bulk, injury.shock.high_pain, injury.stun, injury.stun.recovery]
steps:
  stunned:
    scene: stunned
    say:
      - A short tour of stun. The dice are scripted.
      - unless: has injury.major
        text: No wound stuns under these rules, but the GM can, and a thunderflash has just gone off in Hask's face.
      - if: has injury.major
        text: A thunderflash has just gone off in Hask's face, and the GM rules that he is stunned.
      - A stunned fighter must Do Nothing, and defends at {defense.stunned}.
    beat: stunned
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Hit him while his defense is down.
    predict:
      before: defense roll
      ask: "He tries to parry, with skill {Hask: skill}. What does he need?"
      answer: "last: defense target"
      because: It is his usual parry against this blow, at {defense.stunned}.
    next: coming round

  coming round:
    say:
      - if: reads injury.stun.recovery start of turn
        text: He loses one turn outright. At the start of each one after that he rolls Initiative, here his HT, and acts if he makes it.
      - unless: reads injury.stun.recovery start of turn
        text: At the end of each lost turn he rolls HT. If he makes it he can act on his next turn, and the penalty lasts until then.
    beat: coming round
    turn: Hask
    next:
      - {if: has injury.shock, go: high pain}
      - recap

  high pain:
    scene: high pain
    say: From here on Hask has just gone all out, and has no defense. First give him High Pain Threshold, a trait that means no shock at all and {+injury.knockdown.high_pain} to the roll against stun.
    beat: high pain
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack, and watch him shrug off a major wound.
    next: low pain

  low pain:
    scene: low pain
    say: "Now the same blow on a Hask with Low Pain Threshold: {injury.knockdown.low_pain} to the roll against stun, and double shock, after the limit of {injury.shock.cap}."
    beat: low pain
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack. He will need a very good roll.
    predict:
      before: shock
      ask: "He lost {last: injury} HP. How many points of shock?"
      answer: "last: shock"
      because: Apply the limit first, and then double it.
    next:
      - {if: has injury.shock.bulk, go: sheer bulk}
      - recap

  sheer bulk:
    scene: sheer bulk
    say: "Last, a giant of a Hask, with {Hask: full HP} HP. Each point of shock takes one point of injury for every full {injury.shock.bulk} HP that he has."
    beat: sheer bulk
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack, and compare the shock with the injury.
    next: recap

  recap:
    say:
      - "For your game: when a foe is stunned, hit him before he recovers. When you are, you may still defend, so roll anyway."
      - if: has injury.shock
        text: If you have a pain threshold on your sheet, remind the GM every time you are hurt.
    next: end
