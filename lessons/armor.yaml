id: armor
track: core
order: 180
title: Getting through armor
scenario: lesson-armor
needs: [attack.chinks]
assumes: [attack.chinks, damage.ep, wound.crushing]
coach: false
if_over: recap
teaches: [attack.chinks, attack.chinks.other, damage.chinks, damage.toughness]
terms: [chink, Toughness]
steps:
  layers:
    say:
      - "The gate guard wears mail over padding. Layers add up, so he has DR {Guard: DR}. The dice in this lesson are scripted."
      - if: has damage.ep
        text: "He also has Edge Protection (EP) {Guard: EP}, which stops a point or an edge but not the shove behind it. Of what gets past DR, the first {Guard: EP} points count as crushing, at x{wound.crushing}. Only the rest gets your spear's x{wound.impaling}."
      - You can aim for a chink, a gap in the armor. That is {attack.chinks} to hit on the torso, and divides DR by {damage.chinks}.
    beat: layers
    turn: Maren
    ask:
      maneuver: &layers
        offer: [attack, attack chinks]
        intended: attack
        odds: true
        best: most injury dealt
        hint: Your spear gets through this armor on every roll. A gap isn't worth so many misses.
    predict: &through-layers
      before: damage
      ask:
        - if: has damage.ep
          text: "The thrust does {last: basic} impaling, against DR {Guard: DR} and EP {Guard: EP}. What is the injury?"
        - unless: has damage.ep
          text: "The thrust does {last: basic} impaling, against DR {Guard: DR}. What is the injury?"
      answer: "last: injury"
      because:
        - if: has damage.ep
          text: "DR leaves {last: penetrating}. Up to {Guard: EP} of that is a bruise at x{wound.crushing}, and the rest goes in at x{wound.impaling}."
        - unless: has damage.ep
          text: "Both layers come off first, leaving {last: penetrating} to go in at x{wound.impaling}."
    next:
      - {if: [missed, saw attack.chinks], go: too fine}
      - {if: has damage.toughness, go: tough}
      - plate

  too fine:
    restart: true
    say: You missed the man while hunting for a gap that you didn't need. Again, with the same dice.
    beat: layers
    turn: Maren
    ask:
      maneuver: *layers
    predict: *through-layers
    next:
      - {if: has damage.toughness, go: tough}
      - plate

  tough:
    scene: tough
    say: Past the gate is Tam, a pit fighter with no armor but two points of Toughness. That comes off a wound last of all, after the multiplier and the check for stun. You pick up a cudgel.
    beat: tough
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Hit him, and watch where Toughness comes in the sum.
    predict:
      before: injury
      ask: "Toughness cut a wound of {last: penetrating} to {last: injury}, and he has {Tam: full HP} HP when whole. Must he roll against stun?"
      whether: saw injury.major
      because: Whether a wound is over {%injury.major} of his HP is judged before Toughness. It saves HP, but unlike DR it can't save him from stun.
    next: plate

  plate:
    scene: plate
    say: "Last is the Baron, in full plate of DR {Baron: DR}. You are down to your dagger, at skill {Maren: skill} for {Maren: damage}. A chink anywhere but the torso is at {attack.chinks.other}, in place of that part's own penalty."
    beat: plate
    turn: Maren
    ask:
      maneuver: &plate
        offer: [attack, attack chinks, attack arm chinks]
        intended: attack chinks
        odds: true
        best: most injury dealt
        hint: Compare your best possible roll with his DR. A poor chance beats none.
    next:
      - {unless: hit, go: plate again}
      - recap

  plate again:
    restart: true
    say:
      - if: saw damage.dr
        text: A fine hit, and a scratch on the polish. No ordinary roll of that dagger beats his DR.
      - if: missed
        text: Just wide. The gaps in the torso are the easiest to find.
      - Once more, with the same dice.
    beat: plate
    turn: Maren
    ask:
      maneuver: *plate
    next: recap

  recap:
    say:
      - if: saw damage.chinks
        text: In between the plates, and the Baron bleeds like anyone else.
      - "For your game: add up the layers on the part that is hit. Go for chinks when your damage can hardly beat the DR, and not before."
      - if: has damage.ep
        text: Any weapon may try for one. A chink leaves EP as it is, and EP does nothing against a club. The order is DR, EP, multiplier, Toughness.
      - unless: has damage.ep
        text: Only an impaling, piercing (bullet) or tight-beam burning (laser) attack may try for one.
    next: end
