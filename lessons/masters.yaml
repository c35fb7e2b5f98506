id: masters
track: reference
order: 730
title: Masters and quick hands
scenario: lesson-masters
needs: [trait.fast_draw, trait.extra_attack, trait.master]
assumes: [trait.fast_draw, trait.extra_attack, trait.master.damage, trait.master.parry]
teaches: [trait.fast_draw, trait.fast_draw.reflexes, trait.extra_attack, trait.master*]
coach: false
targets: false
map: false
if_over: recap
steps:
  the draw:
    say: Hask comes at you while you hold only a knife. Drawing your sword takes a turn, but you have the Fast-Draw skill. Make that roll, and you can still act. Fail, and the turn is spent as usual. The trait Combat Reflexes adds {trait.fast_draw.reflexes} to the roll.
    beat: drawn
    turn: Maren
    ask:
      maneuver:
        offer: [attack, draw sword]
        intended: [draw sword, attack]
        hint: Draw without a step, and the roll is made for you. Then strike.
    next: two blows

  two blows:
    scene: extra
    say: Each level of Extra Attack adds one blow to your attack, at full skill, and you keep your defenses. You now have one level.
    beat: flurry
    turn: Maren
    ask:
      maneuver:
        offer: attack
        intended: attack
        hint: A plain attack brings both blows.
    next: mastery

  mastery:
    say: "A Weapon Master hits harder with the chosen weapon: {+row: trait.master.damage 1} for each die of damage if skill is one above DX, and {+row: trait.master.damage 2} if it is higher still."
    practice: harder
    next:
      - {if: [has attack.rapid_strike, has trait.master.parry], go: faster}
      - no faster

  faster:
    say:
      - A master is faster too, and so is someone Trained by a Master. A Rapid Strike, two blows in place of one, is {trait.master} on each, where others take {attack.rapid_strike}.
      - Each earlier parry in a turn is {defense.parry.repeat} to the next. A master halves that.
    practice: [rapid, second parry]
    next: recap

  no faster:
    say: "In the published game, a master also strikes twice and parries again more easily ({cite: trait.master}). These rules leave that out."
    next: recap

  recap:
    say: "For your game: check whether the damage on your sheet already counts Weapon Master, so that you don't add it twice."
    next: end

questions:
  harder:
    with: {DX: 13-14, skill: 15-16}
    cases:
      - with: {dice: 1d, roll: 2-6}
      - with: {dice: 2d, roll: 5-9}
    ruling:
      attacker: {DX: $DX, traits: weapon master, weapon: {name: sword, skill: $skill, damage: $dice cut}}
      defender: {HP: 60, maneuver: all-out attack, option: strong}
      dice: {attack: 10, damage: $roll}
    ask: A Weapon Master has DX $DX and skill $skill. Her sword does $dice, and she rolls $roll. What is the basic damage?
    answer: basic
    teach: "Add {row: trait.master.damage 1} a die for skill one above DX, or {row: trait.master.damage 2} a die for more."
  rapid:
    if: has attack.rapid_strike
    with: {skill: 14-19}
    ruling:
      attacker: {traits: trained by a master, weapon: {name: sword, skill: $skill}}
      attack: {rapid_strike: true}
    ask: Skill $skill, Trained by a Master. What does each blow of a Rapid Strike need?
    answer: attack target
    teach: A master's Rapid Strike is {trait.master} on each blow.
  second parry:
    if: has trait.master.parry
    with: {score: 11-14}
    cases:
      - with: {used: [[parry]], nth: second}
      - with: {used: [[parry, parry]], nth: third}
    ruling:
      only: defense
      defender: {traits: weapon master, used: $used, weapon: {name: sword, skill: 16}}
      defense: {type: parry, score: $score}
    ask: A Weapon Master's first parry needs $score. What does her $nth need?
    answer: defense target
    teach: Count {defense.parry.repeat} for each earlier parry, and halve it.
