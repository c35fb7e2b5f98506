id: wrestling
track: reference
order: 850
title: Takedown, pin and choke
scenario: lesson-wrestling
needs: [grapple.attack, location.neck]
teaches: [grapple.attack, grapple.location, grapple.size, grapple.takedown, grapple.pin*,
  grapple.choke*, grapple.skill, grapple.break_free.pin, grapple.break_free.pinned,
  field.close_combat]
terms: [close combat]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    hint: Grapple, then takedown, then pin. Each takes a turn.
steps:
  take hold:
    say: You want Hask alive. First grapple him, by stepping into his hex, which is close combat, and rolling DX or Wrestling. A hit gives you a hold.
    beat: you win
    turn: Maren
    ask:
      maneuver: {offer: grapple, tempt: takedown, intended: grapple}
    next: throw him

  throw him:
    say: A takedown is a Quick Contest. Each rolls the best of ST, DX and Wrestling. Whoever does worse against their own target falls, even if it is you.
    beat: you win
    turn: Maren
    ask:
      maneuver: {offer: takedown, tempt: pin, intended: takedown}
    next: pin him

  pin him:
    say: To pin him, you must make a ST roll while he fails one. Whoever has more free hands gets {+grapple.pin.hands}. Wrestling above your DX adds to your ST.
    beat: you win
    turn: Maren
    predict:
      before: any roll
      if: saw grapple.skill
      ask: "You need {last: contest target}, and roll {last: contest roll}. He needs {last: resist target}, and rolls {last: resist roll}. Does he avoid the pin?"
      whether: saw grapple.pin:fails
    ask:
      maneuver: {offer: pin, tempt: choke, intended: pin}
    next: size

  size:
    say:
      - A pinned foe may try to break free only once in {grapple.break_free.pinned} turns, and the pin is an extra {+grapple.break_free.pin} to your ST against that.
      - Each point of Size Modifier (SM) that you have over him is {+grapple.size} to grapple, and {+grapple.pin.size} to pin.
    practice: pin
    next: the neck

  the neck:
    say: A choke needs a hold on the neck. Grappling a part takes half its usual penalty, rounded against you. The neck is usually {location.neck}.
    practice: grab a part
    next: choke

  choke:
    say: Then roll a Quick Contest of your ST, at {grapple.choke.weak} with one hand, against the better of his ST and HT. What you win by is crushing damage to the neck. Once that hurts him, he loses {grapple.choke.breath} FP a turn until he is free.
    practice: choke
    next: recap

  recap:
    say: "For your game: a pin takes three turns, so try it when your foe has no friend nearby."
    next: end

questions:
  pin:
    with: {ST: 10-14}
    cases:
      - with: {SM: 1, held: ~, words: "are 1 SM bigger than your foe. You are both empty-handed"}
      - with: {SM: 0, held: {name: sword}, words: "two free hands. Your foe is your size, and still holds a sword"}
    ruling:
      attacker: {ST: $ST, SM: $SM}
      defender: {weapon: $held}
      attack: {action: pin}
    ask: You have ST $ST, and $words. What do you roll against to pin?
    answer: contest target
    teach: Start from ST. Each SM that you have over him is {+grapple.pin.size}, and more free hands are {+grapple.pin.hands}.
  grab a part:
    with: {skill: 12-16}
    ruling:
      attacker: {skills: {wrestling: $skill}}
      attack: {action: grapple, location: neck}
    ask: With Wrestling $skill, what do you need to grapple the neck?
    answer: attack target
    teach: Halve the neck's {location.neck}, and round to the bigger penalty.
  choke:
    with: {ST: 12-14, roll: 7-9, HT: 11-12, his: 10-11}
    ruling:
      attacker: {ST: $ST}
      defender: {ST: 10, HT: $HT}
      attack: {action: choke}
      dice: {contest: $roll, resist: $his}
    ask: With two hands, you roll $roll against ST $ST. He rolls $his against HT $HT. What is the basic damage?
    answer: noted grapple.choke margin
    teach: Find how much each of you made the roll by, and take his from yours.
