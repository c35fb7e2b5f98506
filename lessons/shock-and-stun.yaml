id: shock-and-stun
track: core
order: 110
title: Shock and stun
scenario: lesson-shock-and-stun
needs: [injury.shock]
assumes: [injury.major, injury.shock.bulk, injury.shock.timing, injury.stun.fall,
  injury.stun.recovery, wound.crushing]
teaches: [injury.shock, injury.stun.recovery, injury.knockout, injury.stun.fall]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Work out both targets, and take the higher.
steps:
  first blood:
    say: Shock and stun work on your foes too. Hask is every bit as good as you, and your one edge is that you move first.
    beat: first blood
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out defense increased dodge]
        hint: Whoever is hit first swings next at a penalty.
    predict: &first-blood
      before: injury
      unless: saw option.strong
      ask: Must he roll against stun?
      whether: saw injury.major
      because: A major wound is over {%injury.major} of full HP, in one blow. This is exactly on the line.
    next:
      - {if: hit, go: he flinches}
      - he starts it

  he starts it:
    say: You have handed him the first blow.
    beat: he starts it
    turn: Hask
    next: try again

  try again:
    say:
      - if: hurt
        text: Now it is you who would swing in shock.
      - Back to the start. This time, let him be the one who flinches.
    restart: true
    beat: first blood
    turn: Maren
    predict: *first-blood
    next:
      - {if: hit, go: he flinches}
      - one more pip

  he flinches:
    beat: he flinches
    turn: Hask
    predict:
      before: attack roll
      ask: "He swings back, with skill {Hask: skill}. What does he need?"
      answer: "last: attack target"
      again: two wounds
    next: after shock

  after shock:
    say:
      - if: [foe missed, saw attack.shock]
        text: Unhurt, he would have been on target. Your blow was your defense.
      - All the wounds between his turns add up toward shock, but never toward a major wound.
    practice: two wounds
    next: one more pip

  one more pip:
    restart: true
    say: Now the same opening, with one more pip on the damage die.
    beat: one more pip
    turn: Maren
    predict:
      before: injury
      ask: "Failing the roll against stun by {injury.knockout} or more is a knockout. His HT is {Hask: HT}, and he will roll {last: stun roll}. Is he knocked out?"
      whether: saw injury.knockout
    next:
      - {if: is Hask stunned, go: how long}
      - recap

  how long:
    practice: knockout
    next: he reels

  he reels:
    say:
      - if: reads injury.stun.recovery end of turn
        text: Hask must Do Nothing. At the end of each lost turn he rolls HT to recover.
      - if: reads injury.stun.recovery start of turn
        text: Hask loses his next turn. At the start of each one after, he rolls to recover, and may act at once. The roll is against Initiative, or HT if his sheet has none.
    beat: he reels
    turn: Hask
    next: free blow

  free blow:
    beat: a light follow-up
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack determined, all-out defense increased dodge]
        hint: His defense will hardly ever be worse, but he may act on his next turn.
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
    say: "For your game: land the first hit, and follow it up before he recovers."
    next: end

questions:
  two wounds:
    with: {skill: 11-16}
    cases:
      - with: {one: 1, two: 1, lost: 2}
      - with: {one: 2, two: 1, lost: 3}
      - with: {one: 2, two: 3, lost: 5}
      - with: {one: 3, two: 3, lost: 6}
    ruling:
      attacker: {weapon: {name: club, skill: $skill}, recent_injury: $lost}
    ask: A thug with skill $skill loses $one HP to you, then $two to your friend. What does he need to hit on his turn?
    answer: attack target
    teach: Add up the HP lost since his last turn. That much comes off his skill, {injury.shock.cap} at most.
  one blow:
    with: {wound: 5-8}
    cases:
      - with: {HP: 12, now: 8}
      - with: {HP: 14, now: 9}
      - with: {HP: 11, now: 9}
    ruling:
      basic_damage: $wound cr
      defender: {HP: $HP, current_HP: $now}
    ask: A thug is down to $now of his $HP HP, and loses $wound more. Is that a major wound?
    whether: saw injury.major
    teach: It takes over {%injury.major} of his full HP in one blow. Earlier wounds don't count.
  knockout:
    with: {HT: 9-12, roll: 14-16}
    ruling:
      basic_damage: 7 cr
      defender: {HP: 12, HT: $HT}
      dice: {stun: $roll}
    ask: A thug with HT $HT rolls $roll against stun. Is he knocked out?
    whether: saw injury.knockout
    teach: Take his HT from the roll. {injury.knockout} or more is a knockout, and a smaller failure only stuns.
