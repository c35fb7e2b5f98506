id: damage-types
track: reference
order: 515
title: The other damage types
scenario: lesson-damage-types
needs: [wound.piercing]
coach: false
if_over: recap
teaches: [wound.small_piercing, wound.piercing, wound.large_piercing, wound.huge_piercing,
  wound.burning, wound.tight_beam_burning, wound.corrosion, wound.toxic, wound.vitals.beam,
  wound.limb, damage.blow_through, damage.blow_through.vital, wound.face]
terms: [pi]
steps:
  small piercing:
    scene: small piercing
    say:
      - Hask has just gone all out in each of these scenes, so he has no defense, and he is patched up between them. The dice are scripted.
      - Bullets do piercing damage, which comes in four sizes. Small piercing (pi-) multiplies what penetrates by {wound.small_piercing}, rounding down, but never to less than 1.
    beat: small piercing
    turn: Maren
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Shoot, and watch what the multiplier does to the wound.
    predict:
      before: damage
      ask: "You roll {last: basic}, and he has no armor. What is the injury?"
      answer: "last: injury"
      because: Multiply, then round down.
    next: piercing

  piercing:
    scene: piercing
    say: Plain piercing (pi) is x{wound.piercing}. At the vitals every size of piercing is x{wound.vitals}, so a small bullet wants good aim.
    beat: piercing
    turn: Maren
    ask:
      maneuver:
        offer: [shoot, shoot vitals]
        intended: shoot
        hint: Try either. The same roll is x{wound.piercing} in the torso and x{wound.vitals} in the vitals.
    next: large piercing

  large piercing:
    scene: large piercing
    say: Large piercing (pi+) is x{wound.large_piercing}. In a limb, hand or foot that becomes x{wound.limb}, as it does for huge piercing and impaling.
    beat: large piercing
    turn: Maren
    ask:
      maneuver:
        offer: [shoot leg, shoot]
        intended: shoot leg
        hint: Try the leg, and see which multiplier it gets.
    next: huge piercing

  huge piercing:
    scene: huge piercing
    say:
      - Huge piercing (pi++) is x{wound.huge_piercing}.
      - if: has damage.blow_through
        text: But a bullet or a point can go out the other side. This blow-through limits the wound to {damage.blow_through} x HT in the torso or groin, and {damage.blow_through.vital} x HT in the vitals, face or neck.
    beat: huge piercing
    turn: Maren
    ask:
      maneuver:
        offer: [shoot, shoot vitals]
        intended: shoot
        hint: Try either, and compare the wound with his HT.
    next: burning

  burning:
    scene: burning
    say: Burning (burn) is x{wound.burning}. A flame is too broad to be aimed at the vitals.
    beat: burning
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack. Picking the vitals only shows you the rule.
        tempt: [attack vitals]
    next: tight beam

  tight beam:
    scene: tight beam
    say: A laser does tight-beam burning (tbb), at x{wound.tight_beam_burning}. It is narrow enough for the vitals, where it is x{wound.vitals.beam}.
    beat: tight beam
    turn: Maren
    ask:
      maneuver:
        offer: [shoot vitals, shoot]
        intended: shoot vitals
        hint: "The vitals are at {location.vitals}, and your skill is {Maren: skill}. Try them."
    next: corrosion

  corrosion:
    scene: corrosion
    say:
      - "Acid does corrosion (cor): x{wound.corrosion}, or x{wound.neck} at the neck."
      - if: has wound.face
        text: At the face it is x{wound.face}.
    beat: corrosion
    turn: Maren
    ask:
      maneuver:
        offer: [attack face, attack neck, attack]
        intended: attack face
        hint: Try any of them, and watch the wounding line.
    next: toxic

  toxic:
    scene: toxic
    say: Poison and disease do toxic damage (tox), at x{wound.toxic}.
    beat: toxic
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack, and compare what penetrates with the injury.
    next: recap

  recap:
    say:
      - "For your game: the letters after the dice tell you what to multiply by, once DR is off. The four sizes of piercing run x{wound.small_piercing}, x{wound.piercing}, x{wound.large_piercing} and x{wound.huge_piercing}. Where the blow lands can replace that figure, so tell the GM both the type and the spot."
    next: end
