id: small-spends
track: reference
order: 650
title: Hints, flourishes, saves and criticals
scenario: lesson-small-spends
needs: [wildcard.pool, wildcard.save, wildcard.critical]
any_character: true
coach: false
targets: false
map: false
if_over: recap
teaches: [wildcard.aspect, wildcard.effect, wildcard.effect.untrained, wildcard.hint,
  wildcard.detail, wildcard.save, wildcard.critical]
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: Attack. This spend comes after the roll.
steps:
  in the dark:
    say: "You have cornered Vesk the smuggler in a dark warehouse. For practice, you start each scene with {Maren: WP} WP."
    scene: in the dark
    beat: by feel
    turn: Maren
    ask:
      maneuver:
        say: A hint from the GM costs {wildcard.hint} WP, if it suits a wildcard skill of yours. Adding a small detail to the scene costs {wildcard.detail}. Neither uses your turn.
        offer: [attack, spend hint, detail]
        intended: [spend hint, detail, attack]
        hint: Buy the hint, do what it suggests, and then attack.
      spend: {intended: accept, hint: Keep your points for now.}
    next: a flourish

  a flourish:
    say: After a successful skill roll, {wildcard.effect} WP buys a small bonus effect.
    scene: a flourish
    beat: a shove
    turn: Maren
    ask:
      spend:
        offer: [accept, effect]
        intended: effect
        hint: Buy the effect, and see what the GM makes of it.
    next: untrained

  untrained:
    say:
      - if: chose effect
        text: Off balance, he parried at {defense.off_balance}. What an effect does is up to you and the GM.
      - "With neither points in the skill nor an aspect that suits, an effect costs {wildcard.effect.untrained}. With no aspect, you can't boost or nudge at all ({cite: wildcard.aspect})."
    practice: effect
    next: a fumble

  a fumble:
    scene: lamps lit
    say: Now your hands are slick with sweat.
    beat: a fumble
    turn: Maren
    ask:
      spend: &save
        say: For {wildcard.save} WP, a save makes that a plain failure. You must say how you avoid the worst.
        offer: [accept, save]
        intended: save
        hint: You miss either way, but a critical miss can cost you your weapon.
    next:
      - {if: is Maren unarmed, go: a second chance}
      - the big one

  a second chance:
    say: That cost you your weapon. Back to the start, with the same dice.
    restart: true
    beat: a fumble
    turn: Maren
    ask:
      spend: *save
    next: the big one

  the big one:
    scene: lamps lit
    say: Last, Vesk is about to shout for his crew.
    beat: the big one
    turn: Maren
    ask:
      spend:
        say: For {wildcard.critical} WP a success becomes critical, if you convince the GM that it matters.
        offer: [accept, critical]
        intended: critical
        hint: A critical hit allows no defense.
    next:
      - {if: foe defended, go: once more}
      - on your own

  once more:
    say: He parried, which he can't do against a critical hit. Back to the start, with the same dice.
    restart: true
    beat: the big one
    turn: Maren
    ask:
      spend:
        offer: [accept, critical]
        intended: critical
        hint: A critical hit allows no defense.
    next: on your own

  on your own:
    practice: [price, may you]
    next: recap

  recap:
    say: "For your game: keep enough in hand for a save, and spend the rest."
    next: end

questions:
  effect:
    if: has wildcard.effect
    cases:
      - with: {have: points in the skill and no aspect that suits, rule: wildcard.effect}
      - with: {have: no points in the skill but an aspect that suits, rule: wildcard.effect}
      - with: {have: no points in the skill and no aspect that suits, rule: wildcard.effect.untrained}
    ask: You hit with an oar. You have $have. How many WP is a bonus effect?
    answer: $rule
    teach: It is {wildcard.effect} WP with either points in the skill or an aspect that suits, and {wildcard.effect.untrained} with neither.
  price:
    if: [has wildcard.hint, has wildcard.detail]
    cases:
      - with: {want: get a hint from the GM, rule: wildcard.hint}
      - with: {want: add a small detail to the scene, rule: wildcard.detail}
      - with: {want: make a critical failure a plain one, rule: wildcard.save}
      - with: {want: make a success critical, rule: wildcard.critical}
    ask: How many WP does it take to $want?
    answer: $rule
    teach: A hint is {wildcard.hint} WP and a small detail {wildcard.detail}. A save is {wildcard.save}, and a critical {wildcard.critical}.
  may you:
    with: {skill: 11-14}
    cases:
      - with: {spend: save, roll: 18, WP: 1-3}
      - with: {spend: save, roll: 15-16, WP: 3-4}
      - with: {spend: critical, roll: 7-10, WP: 2-4}
      - with: {spend: critical, roll: 15-16, WP: 3-4}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}, wildcards: {Guard!: 4}, current_WP: $WP}
      spends: {by: attacker, roll: attack, spend: $spend, reason: It matters}
      dice: {attack: $roll}
    ask: You needed $skill to hit, and rolled $roll. With $WP WP and a good story, can you buy a $spend?
    whether: allowed
    teach: A save takes a critical failure and {wildcard.save} WP. A critical takes a success and {wildcard.critical} WP.
