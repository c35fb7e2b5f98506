id: odd-bodies
track: reference
order: 710
title: Bodies that aren't flesh
scenario: lesson-odd-bodies
needs: [body.unliving, body.homogenous, body.no_brain, body.no_vitals, body.missing, location.choice]
assumes: [body.no_brain, body.no_vitals, body.missing, wound.impaling]
teaches: [body.unliving, body.homogenous, body.no_brain, body.no_vitals, body.missing,
  damage.dr.skull]
terms: [pi]
coach: false
targets: false
map: false
if_over: recap
steps:
  the corpse:
    say:
      - "A corpse climbs out of its tomb. It is Unliving, so holes hardly matter. After DR, multiply a bullet's piercing damage (pi) by {row: body.unliving 2}, and round down. Impaling is x{row: body.unliving 4}, in place of x{wound.impaling}. Cuts and crushing work as usual."
      - It also has No Vitals, so a hit there counts as one to the torso.
    beat: shot
    turn: Maren
    predict:
      before: damage
      ask: "The bullet does {last: basic}, and there is no DR. How many HP does the corpse lose?"
      answer: "last: injury"
      again: dead flesh
    ask:
      maneuver:
        offer: [shoot corpse, shoot corpse vitals]
        intended: shoot corpse
        best: most injury dealt
        hint: Aiming at the vitals costs accuracy, and here it buys nothing.
    next: the statue

  the statue:
    scene: statue
    say: "A headless wooden statue steps down. It is Homogenous, or solid all through: bullets are x{row: body.homogenous 2} and impaling x{row: body.homogenous 4}, wherever they hit. Your halberd can stab or chop."
    beat: chopped
    turn: Maren
    ask:
      maneuver:
        offer: [attack point, attack blade]
        tempt: attack blade skull
        intended: attack blade
        best: most injury dealt
        again: solid
        hint: A cut keeps its usual multiplier.
    next: on your own

  on your own:
    say: With No Brain, a hit to the skull or eye counts as one to the face, so it loses its big multiplier. With No Head, No Neck or No Eyes, you can't aim at that part at all.
    practice: [no soft spot, solid]
    next: recap

  recap:
    say: "For your game: against something that isn't alive, put away the point and reach for an edge. Ask before you aim for the heart."
    next: end

questions:
  dead flesh:
    with: {damage: 6-14}
    cases:
      - with: {type: pi, what: A bullet}
      - with: {type: pi, what: A bullet}
      - with: {type: imp, what: A spear}
    ruling:
      basic_damage: $damage $type
      defender: {HP: 30, traits: unliving}
    ask: $what does $damage $type to an Unliving torso, with no DR. How many HP does it lose?
    answer: injury
    teach: "Against the Unliving, pi is x{row: body.unliving 2} and imp is x{row: body.unliving 4}. Round down."
  solid:
    with: {damage: 10-16, DR: 2-4, type: [pi, imp, cut]}
    ruling:
      basic_damage: $damage $type
      defender: {HP: 50, DR: $DR, traits: homogenous}
    ask: A Homogenous statue with DR $DR takes $damage $type. How many HP does it lose?
    answer: injury
    teach: "Take off DR first. Then pi is x{row: body.homogenous 2}, imp x{row: body.homogenous 4} and cut x{wound.cutting}. Round down."
  no soft spot:
    with: {damage: 4-8}
    cases:
      - with: {traits: [[unliving, no vitals]], part: vitals, type: imp, has: is Unliving with No Vitals, and: no DR}
      - with: {traits: no brain, part: skull, type: cr, has: has No Brain, and: "the bone's DR {damage.dr.skull}"}
    ruling:
      basic_damage: $damage $type
      attack: {location: $part}
      defender: {HP: 30, traits: $traits}
    ask: A monster $has. You do $damage $type to its $part, against $and. How many HP does it lose?
    answer: injury
    teach: "With No Vitals or No Brain, those parts get no multiplier of their own. Crushing is x{wound.crushing}, and impaling on the Unliving x{row: body.unliving 4}."
