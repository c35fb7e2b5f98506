id: story-points
order: 230
title: Bend the story
scenario: lesson-story-points
needs: [wildcard.pool]
teaches: [wildcard.refresh, wildcard.pool, wildcard.oversight, wildcard.unlikely_detail,
  wildcard.compel, wildcard.resist, wildcard.help, wildcard.hinder, wildcard.surplus,
  wildcard.approval]
terms: [compel]
drills: [spend]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: [attack, all-out defense dodge]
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
  the pool:
    scene: late in the session
    say: Your WP come from wildcard skills, the ones with a ! on your sheet. Each gives {wildcard.pool}, plus half its relative level (the +2 in DX+2). Add them up, and only then round down.
    practice: pool
    next: help

  help:
    say: "A highwayman named Rook stops you and young Tam. You have {Maren: WP} WP left. With an aspect, such as \"{Maren: aspect}\", you can spend on anyone's roll."
    beat: help
    turn: Tam
    ask:
      spend:
        say: Shout "Lower!", or let him miss?
    next: hinder

  hinder:
    say: On a foe's roll a spend works in reverse, which is called hindering.
    beat: hinder
    turn: Rook
    ask:
      spend:
        say: Flap your cloak in his face, or let Tam take his chances?
    next: when to spend

  when to spend:
    say: Boost now, wait to nudge, or keep the point? A boost does more but is paid even if you didn't need it, while a nudge is paid only when you see that it works. Keep your last point if a worse blow is coming.
    practice: hinder
    next: the insult

  the insult:
    say: Now the GM turns an aspect against you. This is a compel.
    beat: the insult
    turn: Maren
    ask:
      compel:
        intended: accept
        hint: Accept if you can afford the trouble. Resisting costs as much as accepting would pay.
      maneuver:
        offer: [all-out attack determined, all-out attack strong, attack]
        intended: [attack, all-out attack determined]
        hint:
          - if: saw wildcard.compel:accepted
            text: You took the points, so it has to be an All-Out Attack. Either kind will do.
          - unless: saw wildcard.compel:accepted
            text: You paid to keep your head, so make a plain attack and keep your defenses.
    next: a refresh

  a refresh:
    say: The pool refills at each game session, and whenever the GM calls a refresh. Spare points never carry over to the next session.
    practice: new session
    next: the price

  the price:
    beat: the price
    turn: Rook
    next: the story

  the story:
    say:
      - if: hurt
        unless: chose parry
        text: That was the price of having no defense.
    beat: the story
    turn: Maren
    predict:
      before: maneuver
      ask: The GM may veto any spend. If that happens, do you still pay?
      whether: saw wildcard.oversight
      because: So it never hurts to ask.
    ask:
      maneuver:
        say: Story spends don't use your turn. {wildcard.oversight} WP fixes an oversight, such as something that you forgot to pack. A crossbow, say? {wildcard.unlikely_detail} WP add an unlikely detail. You are a published poet, and Rook looks like a reader.
        offer: [attack, unlikely detail]
        tempt: [oversight]
        intended: [unlikely detail, attack]
        hint: Try the crossbow if you like, since asking is free. Then try the unlikely detail.
    next: recap

  recap:
    say:
      - if: is Rook surrendered
        text: One detail did what your cudgel couldn't. He would like your autograph.
      - unless: is Rook surrendered
        text: Rook fights on. The unlikely detail would have ended it, for he knows your poems by heart.
      - "For your game: watch everyone's rolls, and pitch details freely. If you end a session with over {%wildcard.surplus} of your pool, tell the GM."
    next: end

questions:
  pool:
    with: {first: ["-1", "+1", "+2"], second: ["-1", "+1", "+2", "+3"]}
    ruling:
      only: pool
      fighters: [{name: Maren, wildcards: {Sword!: $first, Thief!: $second}}]
    ask: You have Sword! at DX$first and Thief! at DX$second. How many WP is a full pool?
    answer: pool
    teach: Each skill gives {wildcard.pool} plus half its relative level. Keep the halves until you have added both, and then round down.
  new session:
    with: {level: ["+1", "+2", "+3", "+4"], left: 1-2}
    ruling:
      only: pool
      fighters: [{name: Maren, wildcards: {Sword!: $level}}]
    ask: Your one wildcard skill is at DX$level. You ended last session with $left WP. How many do you start this one with?
    answer: pool
    teach: "Leftovers are lost, and you start with a full pool: {wildcard.pool} plus half the relative level, rounded down."
  hinder:
    with: {skill: 11-16}
    ruling:
      attacker: {weapon: {name: mace, skill: $skill}}
      defender: {wildcards: {Guard!: 0}, aspects: Bold}
      spends: {by: defender, roll: attack, spend: boost, aspect: Bold}
    ask: A foe has skill $skill, and you hinder him with a boost. What does he need to hit?
    answer: attack target
    teach: On a foe's roll, a boost takes away {wildcard.boost.bonus}, and a nudge {wildcard.nudge.bonus}.
  story spend:
    cases:
      - with: {wish: "You forgot to say that you packed rope, as anyone with your skills would", rule: wildcard.oversight}
      - with: {wish: "The jailer, against all odds, is your old schoolmate", rule: wildcard.unlikely_detail}
    ask: $wish. How many WP does that cost?
    answer: $rule
    teach: Fixing an oversight costs {wildcard.oversight} WP, and an unlikely detail {wildcard.unlikely_detail}.
