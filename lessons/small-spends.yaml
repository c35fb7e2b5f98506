id: small-spends
track: reference
order: 650
title: Hints, details and flourishes
scenario: lesson-small-spends
needs: [wildcard.pool]
coach: false
if_over: recap
teaches: [wildcard.aspect, wildcard.effect, wildcard.effect.untrained, wildcard.hint,
  wildcard.detail]
ask:
  maneuver:
    offer: [attack, all-out attack strong]
    intended: attack
    hint: Attack. This spend comes after the roll.
  spend:
    intended: effect
    hint: Buy the effect, and watch what it does to his parry.
steps:
  in the dark:
    say: You have cornered Vesk the smuggler in a warehouse, where you can barely see him. The dice are scripted.
    scene: in the dark
    beat: in the dark
    turn: Maren
    ask:
      maneuver:
        say: Three small spends might help. A hint from the GM costs {wildcard.hint} WP, and fixing an oversight (surely you packed a candle) costs {wildcard.oversight}. Both must suit a wildcard skill of yours. A detail that fits the scene costs {wildcard.detail}.
        offer: [attack, spend hint, oversight, detail]
        intended: [spend hint, detail, attack]
        hint: Buy the hint, do what it suggests, and then attack.
    predict:
      before: maneuver
      ask: If you spend points on the story, can you still attack this turn?
      whether: has wildcard.detail
      because: Story spends cost points, never your turn.
    next: a flourish

  a flourish:
    say: Another night, with the lamps lit. After a successful skill roll, {wildcard.effect} WP buys a small bonus effect, if you have points in the skill or an aspect that suits it.
    scene: a flourish
    beat: a flourish
    turn: Maren
    ask:
      spend: {offer: [accept, effect]}
    next: an oar

  an oar:
    say:
      - if: chose effect
        text: Off balance, he parried at {defense.off_balance} and missed. What an effect does is up to you and the GM.
      - Now suppose that you have no aspect, and only an oar that you never trained with. An effect costs {wildcard.effect.untrained} WP, and a boost can't be had at all.
    scene: an oar
    beat: a flourish
    turn: Maren
    ask:
      maneuver: {tempt: [attack boost]}
      spend: {offer: [accept, effect]}
    next: recap

  recap:
    say: "For your game: when you are stuck, buy a hint. When you forgot something, fix the oversight. When the scene lacks something, add a detail. And after a good roll, ask for a little more."
    next: end
