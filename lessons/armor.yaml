id: armor
track: core
order: 180
title: Getting through armor
scenario: lesson-armor
needs: [attack.chinks]
assumes: [attack.chinks, damage.chinks, damage.ep, damage.toughness, wound.crushing]
teaches: [attack.chinks, attack.chinks.other, damage.chinks, damage.toughness]
terms: [chink, Toughness]
coach: false
targets: false
map: false
if_over: recap
steps:
  layers:
    say:
      - "The gate guard wears mail over padding. Layers add up, to DR {Guard: DR}."
      - You can go for a chink, a gap in the armor. On the torso that is {attack.chinks} to hit, and divides DR by {damage.chinks}, rounding down.
    beat: layers
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What do you need to hit a chink?"
      answer: "target: attack chinks"
      again: find the gap
    ask:
      maneuver: &layers
        say: "Your spear does {Maren: damage}."
        offer: [attack chinks, attack]
        intended: attack
        best: most injury dealt
        hint: Compare your worst damage roll with his DR. Is a gap worth so many misses?
    next:
      - {if: [missed, saw attack.chinks], go: too fine}
      - plate

  too fine:
    restart: true
    say: You missed the man while hunting for a gap that you didn't need. Again, with the same dice.
    beat: layers
    turn: Maren
    ask:
      maneuver: *layers
    next: plate

  plate:
    scene: plate
    beat: a gap
    turn: Maren
    ask:
      maneuver: &plate
        say: "Now the Baron, in plate of DR {Baron: DR}. Your dagger does {Maren: damage}, at skill {Maren: skill}. Anywhere but the torso, a chink is {attack.chinks.other} in all."
        offer: [attack, attack chinks, attack arm chinks]
        intended: attack chinks
        best: most injury dealt
        hint: Compare your best damage roll with his DR. A poor chance beats none.
    predict: &through-the-gap
      before: damage
      if: saw damage.chinks
      ask: "{last: basic} impaling, at a chink in DR {Baron: DR}. How many HP does he lose?"
      answer: "last: injury"
      again: through the gap
    next:
      - {unless: hit, go: plate again}
      - the gap

  plate again:
    restart: true
    say:
      - if: saw damage.dr
        text: A scratch on the polish. No ordinary roll of that dagger beats his DR. Again, with the same dice.
      - if: missed
        text: Just wide. The gaps in the torso are the easiest to find. Again, with the same dice.
    beat: a gap
    turn: Maren
    ask:
      maneuver: {<<: *plate, say: []}
    predict: *through-the-gap
    next: the gap

  the gap:
    say:
      - if: has damage.ep
        text: Any weapon may try for a chink. It leaves EP as it is.
      - unless: has damage.ep
        text: Only a point, a bullet or a tight beam may try for a chink.
    practice: find the gap
    next:
      - {if: has damage.toughness, go: tough}
      - recap

  tough:
    scene: tough
    say: Last is Tam, a pit fighter with no armor but Toughness 2. That is hardiness, and comes off a wound last of all, after the multiplier and the check for stun.
    beat: tough
    turn: Maren
    ask:
      maneuver:
        offer: attack
        intended: attack
        hint: There is only one choice here.
    predict:
      before: injury
      ask: "Toughness cut a wound of {last: penetrating} to {last: injury}, and he has {Tam: full HP} HP when whole. Must he roll against stun?"
      whether: saw injury.major
      because: Unlike DR, Toughness comes too late to prevent a major wound.
    next: recap

  recap:
    say: "For your game: go for chinks when your damage can hardly beat the DR, and not before."
    practice: [toughness, through the gap]
    next: end

questions:
  find the gap:
    with: {skill: 14-19, part: [torso, arm]}
    ruling:
      attacker: {weapon: {name: dagger, skill: $skill, damage: 1d imp}}
      defender: {armor: {DR: 6}}
      attack: {location: $part, chinks: true}
    ask: Dagger skill $skill, at a chink in his $part armor. What do you need to hit?
    answer: attack target
    teach: A chink is {attack.chinks} on the torso. Anywhere else it is {attack.chinks.other}, in place of that part's own penalty.
  through the gap:
    with: {basic: 6-9, outer: 4-7, inner: 1-2}
    ruling:
      basic_damage: $basic impaling
      attack: {chinks: true}
      defender: {HP: 20, HT: 20, armor: [{name: plate, DR: $outer}, {name: padding, DR: $inner}]}
    ask: $basic impaling finds a chink in the torso. He wears DR $outer over DR $inner. How many HP?
    answer: injury
    teach: Add the layers and divide by {damage.chinks}, rounding down. What gets past that is x{wound.impaling}.
  toughness:
    if: has damage.toughness
    with: {basic: 5-8, DR: 1-3, toughness: 1-2}
    ruling:
      basic_damage: $basic impaling
      defender: {HP: 20, HT: 20, toughness: $toughness, armor: {DR: $DR}}
    ask: $basic impaling, with DR $DR and Toughness $toughness. How many HP?
    answer: injury
    teach: Take off DR, multiply by {wound.impaling}, and only then take off Toughness.
