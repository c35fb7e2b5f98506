id: head-and-neck
track: reference
order: 520
title: Blows to the head and neck
scenario: lesson-head-and-neck
needs: [location.skull, injury.major]
assumes: [injury.cripple.eye, injury.knockdown.lesser, location.near_miss]
any_character: true
targets: false
map: false
if_over: the eye
teaches: [location.skull, location.eye, location.face, location.neck, damage.dr.skull, wound.brain,
  wound.neck, wound.neck.cutting, injury.knockdown.brain, injury.knockdown.face, injury.cripple.eye,
  injury.decapitation, location.near_miss, injury.knockdown.lesser]
steps:
  the skull:
    scene: bareheaded
    say:
      - Hask has gone all out, so he has no defense. He is patched up between blows.
      - The skull is {location.skull} to hit, and its bone has DR {damage.dr.skull}. What gets past is x{wound.brain}, in place of the usual multiplier.
    beat: bareheaded
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: attack skull
        intended: attack skull
        hint: There is only one choice here.
    predict:
      - if: saw location.skull
        before: damage
        ask: "You do {last: basic} damage to his bare head. How many HP does he lose?"
        answer: "last: injury"
        again: wound
      - if: saw injury.knockdown.brain
        before: stun roll
        ask: "At the skull, that is {injury.knockdown.brain} to the roll against stun. With HT {Hask: HT}, what is his target?"
        answer: "last: stun target"
        again: stun
    next: the face

  the face:
    scene: helmet and mail
    beat: helmet and mail
    turn: Maren
    ask:
      maneuver:
        say: "The face is {location.face} to hit, and wounds like the torso. Hask now wears mail and an open helmet, each DR {Hask: DR}."
        offer: [attack, attack skull, attack face]
        intended: attack face
        best: most injury dealt
        hint: An open helmet leaves something bare.
    predict:
      if: saw injury.knockdown.face
      before: stun roll
      ask: "At the face, that is {injury.knockdown.face} to the roll against stun. With HT {Hask: HT}, what is his target?"
      answer: "last: stun target"
      again: stun
    next:
      - {if: has injury.knockdown.lesser, go: a bloody nose}
      - the eye

  a bloody nose:
    say: "A lesser wound to the skull, eye, face or vitals calls for that roll too, if it causes shock, but with no penalty ({cite: injury.knockdown.lesser})."
    practice: stun
    next: the eye

  the eye:
    say:
      - if: reads injury.cripple.eye HT
        text: An eye is {location.eye} to hit, and only a point, a bullet or a laser will do. It is the skull without the bone, and a wound over 1/{injury.cripple.eye} of HT cripples it.
      - unless: reads injury.cripple.eye HT
        text: An eye is {location.eye} to hit, and only a point, a bullet or a laser will do. It is the skull without the bone, and a wound over 1/{injury.cripple.eye} of full HP cripples it.
    practice: eye
    next: the neck

  the neck:
    say:
      - The neck is {location.neck} to hit. Crushing there is x{wound.neck}, and cutting x{wound.neck.cutting}.
      - if: has injury.decapitation
        text: "A cut to the neck or head that kills takes the head off ({cite: injury.decapitation})."
    practice: [to hit, wound]
    next:
      - {if: has location.near_miss, go: a near miss}
      - recap

  a near miss:
    scene: bareheaded
    say: Miss the eye, skull, face, neck, groin or vitals by exactly 1, and you hit the torso instead.
    beat: off by one
    turn: Maren
    coach: false
    ask:
      maneuver:
        offer: [attack neck, attack face]
        intended: attack neck
        hint: Pick either, and compare the roll with the target.
    next: recap

  recap:
    say: "For your game: save the head for a foe who can't defend. And buy a helmet."
    next: end

questions:
  to hit:
    with: {skill: 13-18, spot: [skull, face, neck, eye]}
    ruling:
      attacker: {weapon: {name: spear, skill: $skill, damage: 1d imp}}
      attack: {location: $spot}
    ask: With spear skill $skill, what do you need to hit the $spot?
    answer: attack target
    teach: The face is {location.face}, the neck {location.neck}, the skull {location.skull} and an eye {location.eye}.
  wound:
    with: {basic: 3-7, type: [crushing, cutting]}
    cases:
      - with: {spot: skull}
      - with: {spot: neck}
    ruling:
      basic_damage: $basic $type
      attack: {location: $spot}
      defender: {HT: 20, HP: 20}
    ask: You do $basic $type to a bare $spot. How many HP does he lose?
    answer: injury
    teach: At the skull, take off DR {damage.dr.skull} and multiply by {wound.brain}. At the neck, crushing is x{wound.neck} and cutting x{wound.neck.cutting}, rounding down.
  eye:
    with: {basic: 2-5}
    ruling:
      basic_damage: $basic impaling
      attack: {location: eye}
      defender: {HT: 12, HP: 12}
    ask: A rapier does $basic impaling to an eye. How many HP?
    answer: injury
    teach: An eye has no DR, and its x{wound.brain} replaces the multiplier for impaling.
  stun:
    with: {HT: 12-15}
    cases:
      - with: {spot: skull, basic: 4, HT: 14-16}
      - with: {spot: face, basic: 7-8}
      - {if: has injury.knockdown.lesser, with: {spot: face, basic: 2-4}}
    ruling:
      basic_damage: $basic cr
      attack: {location: $spot}
      defender: {HT: $HT, HP: 12}
      dice: {stun: 10}
    ask: "With 12 HP and HT $HT, you lose {last: injury} HP to a blow on the $spot. What do you need against stun?"
    answer: stun target
    teach:
      - "Over half your HP is a major wound: roll HT, at {injury.knockdown.brain} for the skull or an eye and {injury.knockdown.face} for the face."
      - if: has injury.knockdown.lesser
        text: For a lesser wound there, roll plain HT.
