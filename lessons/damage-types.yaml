id: damage-types
track: reference
order: 515
title: The other damage types
scenario: lesson-damage-types
needs: [wound.piercing]
coach: false
targets: false
map: false
if_over: recap
teaches: [wound.small_piercing, wound.piercing, wound.large_piercing, wound.huge_piercing,
  wound.burning, wound.tight_beam_burning, wound.corrosion, wound.toxic, wound.vitals.beam,
  wound.limb, damage.blow_through, damage.blow_through.vital, wound.face]
terms: [pi]
ask:
  maneuver:
    offer: shoot
    intended: shoot
    hint: There is only one choice here.
steps:
  small piercing:
    scene: small piercing
    say:
      - Hask has gone all out, so he has no defense. He is patched up between blows.
      - "Bullets do piercing damage (pi), in four sizes: pi- is x{wound.small_piercing}, pi is x{wound.piercing}, pi+ is x{wound.large_piercing} and pi++ is x{wound.huge_piercing}. Round down, but never below 1."
    beat: small piercing
    turn: Maren
    predict:
      before: damage
      ask: "You roll {last: basic} pi-, and he has no armor. How many HP does he lose?"
      answer: "last: injury"
      again: bullet
    next: large piercing

  large piercing:
    scene: large piercing
    say: The spot can replace that figure. At the vitals any piercing is x{wound.vitals}. In a limb, hand or foot, pi+, pi++ and impaling fall to x{wound.limb}.
    beat: large piercing
    turn: Maren
    ask:
      maneuver: {offer: shoot arm, intended: shoot arm}
    predict:
      if: saw wound.limb
      before: damage
      ask: "You roll {last: basic} pi+. How many HP?"
      answer: "last: injury"
      because: In the torso it would have been x{wound.large_piercing}.
      again: placed shot
    next: bullets

  bullets:
    practice: [bullet, placed shot]
    next:
      - {if: has damage.blow_through, go: huge piercing}
      - burning

  huge piercing:
    scene: a big target
    say: A bullet or a point can go out the other side. This blow-through limits the wound to {damage.blow_through} x HT in the torso or groin, and {damage.blow_through.vital} x HT in the vitals, face or neck.
    beat: a big target
    turn: Maren
    predict:
      if: saw damage.blow_through
      before: damage
      ask: "You roll {last: basic} pi++ to the torso. He has {Hask: full HP} HP and HT {Hask: HT}. How many HP does he lose?"
      answer: "last: injury"
      again: clean through
    next: burning

  burning:
    scene: tight beam
    say: Burning (burn) is x{wound.burning}, and too broad for the vitals. A laser's tight-beam burning (tbb) is x{wound.tight_beam_burning}, or x{wound.vitals.beam} at the vitals.
    beat: a thin beam
    turn: Maren
    ask:
      maneuver: {offer: shoot vitals, intended: shoot vitals}
    predict:
      if: saw wound.vitals.beam
      before: damage
      ask: "Your laser does {last: basic} tbb. How many HP?"
      answer: "last: injury"
      again: fire and acid
    next: acid and poison

  acid and poison:
    say:
      - if: has wound.face
        text: Poison does toxic damage (tox), at x{wound.toxic}. Acid does corrosion (cor), at x{wound.corrosion}, or x{wound.face} to the face and x{wound.neck} to the neck.
      - unless: has wound.face
        text: Poison does toxic damage (tox), at x{wound.toxic}. Acid does corrosion (cor), at x{wound.corrosion}, or x{wound.neck} to the neck.
    practice: fire and acid
    next: recap

  recap:
    say: "For your game: tell the GM both the type and the spot."
    next: end

questions:
  bullet:
    with: {basic: 5-7, DR: 2-3, type: [pi-, pi, pi+, pi++]}
    ruling: {basic_damage: $basic $type, defender: {HT: 20, HP: 20, armor: {DR: $DR}}}
    ask: A bullet does $basic $type to the torso, against DR $DR. How many HP?
    answer: injury
    teach: "Take off DR. Then multiply, rounding down: pi- x{wound.small_piercing}, pi x{wound.piercing}, pi+ x{wound.large_piercing}, pi++ x{wound.huge_piercing}."
  placed shot:
    with: {basic: 2-5}
    cases:
      - with: {spot: arm, type: [pi+, pi++]}
      - with: {spot: vitals, type: [pi-, pi, pi+]}
    ruling:
      basic_damage: $basic $type
      attack: {location: $spot}
      defender: {HT: 12, HP: 12}
    ask: A bullet does $basic $type to the $spot, with no armor. How many HP?
    answer: injury
    teach: The spot's figure replaces the bullet's. Any piercing is x{wound.vitals} at the vitals, and pi+ and pi++ are x{wound.limb} in a limb.
  clean through:
    if: has damage.blow_through
    with: {HT: 10-13}
    cases:
      - with: {spot: torso, basic: 7-10}
      - with: {spot: torso, basic: 3-5}
      - with: {spot: vitals, basic: 8-12}
    ruling:
      basic_damage: $basic pi++
      attack: {location: $spot}
      defender: {HT: $HT, HP: 30}
    ask: A musket ball does $basic pi++ to the $spot of a foe with HT $HT and no armor. How many HP?
    answer: injury
    teach: Multiply by {wound.huge_piercing} in the torso, and stop at {damage.blow_through} x HT. At the vitals multiply by {wound.vitals}, and stop at {damage.blow_through.vital} x HT.
  fire and acid:
    with: {basic: 3-7}
    cases:
      - with: {spot: torso, type: [burn, tbb, tox, cor]}
      - with: {spot: vitals, type: tbb}
      - with: {spot: [face, neck], type: cor}
    ruling:
      basic_damage: $basic $type
      attack: {location: $spot}
      defender: {HT: 20, HP: 20}
    ask: You take $basic $type to the $spot, with no armor. How many HP?
    answer: injury
    teach:
      - "In the torso burn is x{wound.burning}, tbb x{wound.tight_beam_burning}, tox x{wound.toxic} and cor x{wound.corrosion}. At the vitals tbb is x{wound.vitals.beam}, and at the neck cor is x{wound.neck}, rounding down."
      - if: has wound.face
        text: At the face cor is x{wound.face}.
