id: shock-and-stun
track: core
order: 110
title: Shock and stun
scenario: lesson-shock-and-stun
needs: [injury.shock]
assumes: [injury.major, injury.shock.bulk, injury.shock.timing, injury.stun.fall,
  injury.stun.recovery, wound.crushing]
coach: false
if_over: recap
teaches: [injury.shock, injury.stun.recovery, injury.knockout, injury.stun.fall]
ask:
  maneuver:
    offer: [attack, all-out defense increased dodge]
    intended: attack
    hint: Hit him before he hits you.
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Take the higher target.
steps:
  opening:
    say:
      - Hask has an iron bar, and is every bit as good as you. Your one edge is that you move first. The dice in this lesson are scripted.
      - "A wound can do two things besides costing HP. Shock is the pain: {attack.shock} to your skills on your next turn for each HP lost, counting {injury.shock.cap} at most. It needs no roll."
      - Stun is worse. It usually comes from a major wound, such as one blow of more than {%injury.major} of your full HP. Then you roll Health (HT) or lose your turn.
    next: first blood

  first blood:
    beat: first blood
    turn: Maren
    ask:
      maneuver:
        say: Strike first, or cover up and see what he does?
    predict: &first-blood
      - before: injury
        unless: saw option.strong
        ask: "That is {last: injury} off a man with {Hask: full HP} HP. Must he roll against stun?"
        whether: saw injury.major
        because: A major wound has to be over the line, and this one is exactly on it.
      - before: shock
        ask: How many points of shock will he have on his turn?
        answer: "last: shock"
        traps: {answer: "last: injury", say: "That is the injury. Shock stops at {injury.shock.cap}."}
        because: It is a point for each HP, up to the limit.
    next:
      - {if: hit, go: he flinches}
      - he starts it

  he starts it:
    say: You have handed him the first blow.
    beat: he starts it
    turn: Hask
    next: you flinch

  you flinch:
    beat: you flinch
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        say: "Your skill is {Maren: skill}, but now an attack needs {target: attack} or less."
        hint: Swing, and watch what shock does to the target.
    next: try again

  try again:
    say:
      - if: [missed, saw attack.shock]
        text: Unhurt, you would have made that roll. Whoever is hit first fights the next second at a penalty.
      - Back to the start. This time, let him be the one who flinches.
    restart: true
    beat: first blood
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
    predict: *first-blood
    next:
      - {if: hit, go: he flinches}
      - one more pip

  he flinches:
    beat: he flinches
    turn: Hask
    next: after shock

  after shock:
    say:
      - if: [foe missed, saw attack.shock]
        text: "With his skill of {Hask: skill}, a roll of {last: attack roll} should have been on target. Your blow was your defense. But shock lasts only that one turn, so keep hitting."
      - if: has defense.shock
        text: Under these rules it drags down his defenses too, from the start of that turn to the start of his next.
      - unless: has defense.shock
        text: It spoils only what he does on his own turn. His defenses are as good as ever.
    next: one more pip

  one more pip:
    restart: true
    say: Now the same opening, with one more pip on the damage die.
    beat: one more pip
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        hint: The same attack again. Compare the injury with his full HP.
    predict:
      before: injury
      ask: "This time it is {last: injury} of his {Hask: full HP}. Must he roll against stun?"
      whether: saw injury.major
      because: One point over the line is enough. It has to come from a single blow, since small wounds don't add up to a major one.
    next:
      - {if: is Hask stunned, go: he reels}
      - recap

  he reels:
    say:
      - A stunned fighter must Do Nothing, and defends at {defense.stunned}.
      - if: has injury.stun.fall
        text: He has also fallen and dropped the bar. At the end of each lost turn he rolls HT to recover.
      - unless: has injury.stun.fall
        text: He loses his next turn outright. At the start of each one after that, he rolls Initiative to recover. Here that is the same as his HT.
    beat: he reels
    turn: Hask
    next: free blow

  free blow:
    beat: free blow
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack determined, all-out defense increased dodge]
        say:
          - if: has injury.stun.fall
            text: His head is clearing, but the penalty to defend lasts until his turn. This is your moment.
          - unless: has injury.stun.fall
            text: He is still reeling, but he may come around on his next turn. This is your moment.
        hint: His defense will hardly ever be worse. A plain attack uses that, and keeps your own.
    next:
      - {if: hit, go: he yields}
      - he rallies

  he yields:
    say:
      - if: chose all-out attack
        unless: has injury.stun.fall
        text: That landed, but it was a gamble. If he recovers he acts at once, and you have no defense.
    beat: he yields
    turn: Hask
    next: recap

  he rallies:
    say: You let the moment pass, and stun doesn't last.
    beat: he rallies
    turn: Hask
    next: recap

  recap:
    say:
      - if: is Hask surrendered
        text: Hask comes to his senses and has had enough. He was your equal, and he never got a swing.
      - if: is Hask ok
        text: Hask is back in a fight that you could have finished.
      - "For your game: land the first hit, and follow it up. Wounds cause shock with no roll. One blow of more than {%injury.major} of full HP also calls for a HT roll against stun, and failing that by {injury.knockout} or more is a knockout. Don't plan on trading blows until someone runs out of HP."
    next: end
