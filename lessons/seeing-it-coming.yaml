id: seeing-it-coming
track: reference
order: 745
title: Sharp eyes and surprise
scenario: lesson-seeing-it-coming
needs: [trait.night_vision, trait.wide_sight, surprise.partial, attack.darkness]
assumes: [trait.night_vision, trait.wide_sight, surprise.partial, surprise.total]
teaches: [trait.night_vision, trait.wide_sight*, surprise.*, injury.stun.recovery]
coach: false
targets: false
map: false
if_over: recap
steps:
  behind:
    say: "Most people can't defend against a blow from behind. With Peripheral Vision you can ({cite: trait.wide_sight}), at {trait.wide_sight.back}. With 360° Vision there is no such penalty. Either way, a parry back there is a further {trait.wide_sight.parry}."
    beat: backstab
    turn: Hask
    ask:
      defense:
        say: You have Peripheral Vision, and he is at your back.
        offer: [dodge, parry]
        tempt: block
        intended: best
        again: from behind
        hint: A dodge takes one penalty and a parry both. A shield can't get there.
    next: eyes

  eyes:
    say:
      - if: has defense.side
        text: With either trait, a blow from the side loses its usual {defense.side} to your defense.
      - With 360° Vision you can also strike to your side or back, at {trait.wide_sight.attack}.
      - Each level of Night Vision cancels a point of the penalty for poor light. It is no help in total darkness.
    practice: [from behind, dusk]
    next: ambush

  ambush:
    scene: ambush
    say: Hask drops from a wall, and you are surprised. That stuns you until you make an IQ roll, with {+surprise.dawning} for each earlier try. The trait Combat Reflexes gives {+surprise.reflexes}.
    beat: gaping
    turn: Hask
    next: second try

  second try:
    beat: gaping
    turn: Hask
    predict:
      before: any roll
      if: saw surprise.dawning
      ask: "Your IQ is {Maren: IQ}. Suppose your second try is another {last: recovery roll}. Do you shake it off?"
      whether: is Maren ok
    ask:
      maneuver:
        offer: attack
        intended: attack
        hint: You have your wits back.
    next:
      - {unless: saw surprise.dawning, go: second try}
      - recap

  recap:
    say:
      - "If you expected no trouble at all, the surprise is total ({cite: surprise.total}). You freeze for 1d turns first, and the roll never gets easier. Combat Reflexes spares you that."
      - "For your game: when an ambush begins, tell the GM at once about Combat Reflexes or unusual eyes."
    next: end

questions:
  from behind:
    with: {skill: 13-16, speed: [6, 7], guard: [dodge, parry], eyes: [Peripheral Vision, 360° Vision]}
    ruling:
      only: defense
      attack: {from: back}
      defender: {traits: $eyes, basic_speed: $speed, weapon: {name: sword, skill: $skill}}
      defense: $guard
    ask: You have Basic Speed $speed, sword skill $skill, no shield, and $eyes. What do you need to $guard a blow from behind, at reach 1?
    answer: defense target
    teach: Work out your usual $guard. From behind, Peripheral Vision is {trait.wide_sight.back}, and 360° Vision is free. A parry is a further {trait.wide_sight.parry} with either.
  dusk:
    with: {skill: 12-16, dark: [-3, -4, -5, -6], level: 2-5}
    ruling:
      attacker: {traits: night vision $level, weapon: {name: sword, skill: $skill}}
      attack: {darkness: $dark}
    ask: Skill $skill, with Night Vision $level, in gloom worth $dark. What do you need to hit?
    answer: attack target
    teach: Each level cancels a point of the penalty. Spare levels give no bonus.
