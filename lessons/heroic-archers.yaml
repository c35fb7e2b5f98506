id: heroic-archers
track: reference
order: 740
title: An arrow every second
scenario: lesson-heroic-archers
needs: [trait.heroic_archer, trait.fast_draw.arrow, maneuver.aim]
assumes: [trait.heroic_archer, trait.heroic_archer.aim, trait.fast_draw.arrow]
teaches: [trait.heroic_archer*, trait.fast_draw.arrow, trait.fast_draw]
terms: [Bulk]
coach: false
targets: false
map: false
if_over: recap
steps:
  no aim:
    say: "Most archers shoot every third turn, and must Aim to get their bow's Acc. A Heroic Archer adds it without aiming. You are one, and your bow has Acc {Maren: Acc}."
    beat: loosed
    turn: Maren
    ask:
      maneuver:
        offer: shoot hrolf
        intended: shoot hrolf
        hint: Your bow is drawn, and you needn't aim.
    next: nock

  nock:
    say:
      - Loading takes two turns, and you can skip both. A Fast-Draw (Arrow) roll gets the arrow out at once, though a failure drops it.
      - Then a Bow roll at {trait.heroic_archer.quick} draws the string at once, and that quick shot is at {trait.heroic_archer.quick} too.
    beat: loosed
    turn: Maren
    ask:
      maneuver:
        offer: [shoot hrolf, reload]
        intended: [reload, reload, shoot hrolf]
        hint: Reload once for the arrow, and again for the string. Then shoot.
    next: quick

  quick:
    say: If you are a Weapon Master with the bow too, both of those penalties are only {trait.heroic_archer.master}.
    practice: quick shot
    next: slow

  slow:
    say: Aiming still helps. Each turn of it adds one more, up to {+trait.heroic_archer.aim}.
    practice: aimed
    next: recap

  recap:
    say:
      - On the move you lose the Acc, but you ignore Bulk, the penalty for a clumsy weapon.
      - "For your game: write down your three targets, for the arrow, the string and the shot."
    next: end

questions:
  quick shot:
    with: {skill: 14-18, acc: 1-3}
    cases:
      - with: {traits: heroic archer, who: A Heroic Archer}
      - with: {traits: [[heroic archer, weapon master]], who: A Heroic Archer and Weapon Master}
    ruling:
      attacker: {traits: $traits, weapon: {name: bow, kind: bow, skill: $skill, acc: $acc}}
      attack: {distance: 2, quick_shot: true}
    ask: $who has skill $skill, Acc $acc and no range penalty. What does her quick shot need?
    answer: attack target
    teach: Add the Acc. A quick shot is {trait.heroic_archer.quick}, or {trait.heroic_archer.master} for a Weapon Master.
  aimed:
    with: {skill: 12-15, acc: 1-3}
    cases:
      - with: {aim: 1, turns: one turn}
      - with: {aim: 2, turns: two turns}
    ruling:
      attacker: {traits: heroic archer, weapon: {name: bow, kind: bow, skill: $skill, acc: $acc}}
      attack: {distance: 2, aim: $aim}
    ask: A Heroic Archer has skill $skill, Acc $acc and no range penalty. She aims for $turns. What does she need?
    answer: attack target
    teach: Add the Acc once, and one for each turn of Aim, up to {+trait.heroic_archer.aim}.
