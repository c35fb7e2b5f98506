id: story-points
order: 230
title: Bend the story
scenario: lesson-story-points
needs: [wildcard.pool]
coach: false
if_over: recap
teaches: [wildcard.refresh, wildcard.pool, wildcard.oversight, wildcard.unlikely_detail,
  wildcard.compel, wildcard.resist, wildcard.help, wildcard.hinder, wildcard.surplus,
  wildcard.approval]
terms: [compel]
drills: [spend]
ask:
  maneuver:
    offer: [attack, all-out defense increased dodge]
    intended: attack
    hint: A plain attack keeps your defenses.
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Take the higher target.
  spend:
    intended: nudge
    hint: A nudge turns this roll around.
steps:
  help:
    say:
      - A highwayman named Rook stops you and young Tam on the moor. Wildcard points (WP) aren't just for your own dice. They can help a friend, trip a foe or change the story.
      - Any spend on someone else's roll needs an aspect, a phrase on your sheet about who you are. "Looks after her own" will do nicely.
      - The dice in this lesson are scripted.
    beat: help
    turn: Tam
    ask:
      spend:
        say: Tam is off by a hair. Shout "Lower!" and nudge his roll by {+wildcard.nudge.bonus}, or accept the miss.
    next: hinder

  hinder:
    say:
      - if: chose nudge
        text: Your nudge, his hit. To help before the dice instead, type boost tam.
      - unless: chose nudge
        text: You kept your points, and Tam's turn came to nothing.
    beat: hinder
    turn: Rook
    ask:
      spend:
        say: This is called hindering. Flap your cloak in his face, or let Tam take his chances.
    predict:
      before: spend
      ask: Rook made that roll with nothing to spare. Can a nudge of yours make him miss?
      whether: has wildcard.hinder
      because: On a foe's roll a spend works in reverse, so a nudge takes away {wildcard.nudge.bonus}.
    next: the insult

  the insult:
    say:
      - if: chose nudge
        text: Tam never even had to defend.
      - unless: chose nudge
        text: Tam paid for the points that you kept.
      - Now the GM turns an aspect against you. This is a compel. Accept the trouble and you are paid in points. Resist, and you pay as many instead.
    beat: the insult
    turn: Maren
    ask:
      compel:
        intended: accept
        hint: Accept if you can afford the trouble. Resisting costs as much as accepting would pay.
      maneuver:
        say:
          - if: saw wildcard.compel:accepted
            text: You took the points, so it has to be an All-Out Attack. Only the kind is up to you.
        offer: [all-out attack determined, all-out attack strong, attack]
        intended: [attack, all-out attack determined]
        hint:
          - if: saw wildcard.compel:accepted
            text: Determined helps you hit, and Strong hits harder. Neither leaves you a defense.
          - unless: saw wildcard.compel:accepted
            text: You paid to keep your head, so make a plain attack and keep your defenses.
    next: the price

  the price:
    say:
      - if: saw wildcard.compel:accepted
        text: "You are up to {Maren: WP} WP, and wide open. A compel pays because the trouble is real."
      - if: saw wildcard.resist
        text: "You paid to keep the choice, and that leaves you {Maren: WP} WP."
    beat: the price
    turn: Rook
    next: the story

  the story:
    beat: the story
    turn: Maren
    ask:
      maneuver:
        say:
          - Story spends don't use your turn. For {wildcard.oversight} WP you can fix an oversight, such as something that you forgot to pack. A loaded crossbow, say?
          - Or for {wildcard.unlikely_detail} WP, add an unlikely detail. You are a published poet, and Rook has the look of a reader.
        offer: [attack, unlikely detail]
        tempt: [oversight]
        intended: [unlikely detail, attack]
        hint: Try the crossbow if you like, since asking is free. Then try the unlikely detail.
    predict:
      before: maneuver
      ask: The GM may veto any spend. If that happens, do you still pay for it?
      whether: saw wildcard.oversight
      because: A spend that is turned down costs nothing, so it never hurts to ask.
    next: recap

  recap:
    say:
      - if: is Rook surrendered
        text: One detail did what your cudgel couldn't. He would like your autograph.
      - unless: is Rook surrendered
        text: Rook fights on. The unlikely detail would have ended it, for he knows your poems by heart.
      - if: saw wildcard.surplus
        text: "If the session ended here, you would have {Maren: WP} WP going to waste. That is the kind of surplus that the GM wants to hear about."
      - "For your game: watch everyone's rolls, since your points can turn those too. Take a compel when you can afford the trouble, and pitch details freely. Points don't carry over, so spend them, and mention a big leftover to the GM. The lesson called small-spends has the rest."
    next: end
