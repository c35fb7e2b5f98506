id: grappled
track: reference
order: 840
title: Grabbed, and breaking free
scenario: lesson-grappled
needs: [grapple.attack]
teaches: [grapple.attack, grapple.held*, grapple.break_free, grapple.break_free.hands,
  grapple.break_free.stunned, field.close_combat]
terms: [close combat]
coach: false
targets: false
map: false
if_over: recap
steps:
  the grab:
    say: Hask steps into your hex, which is close combat, and grabs at you. That is a grapple. You defend as usual. If you fail you take no damage, but he has hold of you.
    beat: the grab
    turn: Hask
    ask:
      defense:
        offer: [dodge, parry]
        intended: parry
        hint: Take your best defense. A grapple is easier to stop than to get out of.
    next: held

  held:
    say: While he holds your torso, your attacks are at {grapple.held}. Dodge is at {grapple.held.dodge}, and Parry and Block at {grapple.held.guard}. You can't retreat or walk off.
    practice: [held attack, held defense]
    next: get out

  get out:
    say:
      - To break free, use your attack on a Quick Contest of ST. You both roll, and you must make yours by more, or miss by less.
      - He has {+grapple.break_free.hands} for holding with two hands, and {grapple.break_free.stunned} if he is stunned.
    beat: get out
    turn: Maren
    predict:
      before: any roll
      if: saw grapple.break_free.hands
      ask: "You need {last: contest target}, and roll {last: contest roll}. He needs {last: resist target}, and rolls {last: resist roll}. Does he keep hold?"
      whether: saw grapple.break_free:held
      because: "You make yours by {last: contest margin}, and he makes his by {last: resist margin}."
    ask:
      maneuver:
        offer: [break free, attack knife]
        tempt: move away
        intended: break free
        hint: A reach C weapon still works, at {grapple.held}. Breaking free goes by ST, which takes no penalty.
    next: on your own

  on your own:
    practice: his grip
    next: recap

  recap:
    say: "For your game: two hands are hard to break. Carry a knife, or have a friend stun the holder."
    next: end

questions:
  held attack:
    with: {skill: 12-17}
    ruling:
      attacker: {weapon: {name: knife, skill: $skill, reach: C}}
      hold: defender
    ask: You are held, with knife skill $skill. What do you need to hit?
    answer: attack target
    teach: Held by the torso, you attack at {grapple.held}.
  held defense:
    with: {score: 8-12}
    cases:
      - with: {guard: dodge, words: Dodge}
      - with: {guard: parry, words: Parry with a knife}
    ruling:
      only: defense
      attacker: {weapon: {name: knife, reach: C}}
      defender: {weapon: {name: knife, reach: C}}
      hold: attacker
      defense: {type: $guard, score: $score}
    ask: Your $words is usually $score. What is it while you are held?
    answer: defense target
    teach: While you are held, Dodge is at {grapple.held.dodge} and Parry at {grapple.held.guard}.
  his grip:
    with: {ST: 10-14}
    cases:
      - with: {hands: 2, dazed: false, words: holds you with two hands}
      - with: {hands: 1, dazed: false, words: holds you with one hand}
      - with: {hands: 2, dazed: true, words: "holds you with two hands, but is stunned"}
    ruling:
      defender: {ST: $ST, stunned: $dazed}
      attack: {action: break free}
      hold: {by: defender, hands: $hands}
      dice: {contest: 10}
    ask: A foe with ST $ST $words. What does he roll against to keep hold?
    answer: resist target
    teach: Start from his ST. Two hands are {+grapple.break_free.hands}, and being stunned is {grapple.break_free.stunned}.
