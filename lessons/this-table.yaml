id: this-table
order: 240
title: If you know the book
scenario: lesson-this-table
needs: [defense.parry.once]
assumes: [damage.ep, defense.declared, defense.dodge, defense.feint, defense.parry,
  defense.parry.once, defense.parry.weapon, defense.reach, defense.retreat, defense.shock,
  injury.major, injury.shock, location.choice, turn.defenses_return, turn.opening, wound.crushing,
  wound.cutting, wound.impaling, wound.vitals]
teaches: [defense.parry, defense.parry.once, defense.dodge, defense.dodge.repeat, defense.reach,
  defense.shock, defense.feint, wound.vitals]
terms: [shock, retreat]
coach: false
targets: false
map: false
if_over: recap
ask:
  defense:
    offer: [parry, dodge]
    intended: [parry, dodge]
    hint: Take the highest target that is left.
steps:
  two blows:
    say:
      - This one is for people who know the published game. If you don't, skip it.
      - "Your rival Dask has read the house rules, and hopes that you haven't. You have a staff at skill {Maren: skill}, with the usual +2 in its Parry column."
    beat: two blows
    turn: Dask
    ask:
      defense:
        say: "The book allows a second parry, at {in book: defense.parry.repeat}. See if this table does."
        tempt: [parry]
    predict:
      - before: defense
        ask:
          - if: has defense.reach
            text: "The book gives you a parry of {in book: target: parry}. Here the Parry column counts for nothing. What is yours, against reach 1?"
          - unless: has defense.reach
            text: "The book gives you a parry of {in book: target: parry}. Here the Parry column counts for nothing. What is yours?"
        answer: "target: parry"
        traps: {answer: "in book: target: parry", say: That is the book's figure.}
        again: parry
      - before: defense
        ask:
          - if: has defense.reach
            text: "With Basic Speed {Maren: basic speed}, the book gives you a dodge of {in book: target: dodge}. What is it here, against reach 1?"
          - unless: has defense.reach
            text: "Your Basic Speed is {Maren: basic speed}, but a limp makes your Move {Maren: move}. The book gives you a dodge of {in book: target: dodge}. What is it here?"
        answer: "target: dodge"
        traps: {answer: "in book: target: dodge", say: That is the book's figure.}
        because:
          - if: has defense.dodge.repeat
            text: And each earlier dodge that turn is {defense.dodge.repeat}, where the book charges nothing.
          - unless: has defense.reach
            text: Dodge here comes from Move, not from Basic Speed.
        again: dodge
    next:
      - {if: has wound.vitals, go: the vitals}
      - the thrust

  the vitals:
    say:
      - One parry a turn is all that you get. A retreat still works, but only for the one roll.
      - A rematch, and this time you bring a spear.
    scene: the rematch
    beat: the thrust
    turn: Maren
    ask:
      maneuver:
        offer: [attack, attack vitals]
        intended: attack vitals
        hint: The vitals are an even better target here than in the book.
    predict:
      if: saw wound.vitals
      before: damage
      ask: "{last: basic} impaling to the vitals, with DR {Dask: DR}. The book would multiply by {in book: wound.vitals}. How many HP does he lose here?"
      answer: "last: injury"
      again: stab
    next: in shock

  in shock:
    say:
      - unless: saw wound.vitals
        text: "The vitals would have been x{wound.vitals}, not the book's x{in book: wound.vitals}."
      - Third bout, with the staff again. His mace has cracked your ribs, for 3 points of shock.
    scene: in shock
    beat: one blow
    turn: Dask
    ask:
      defense:
        offer: [parry, parry retreat, dodge]
        intended: parry retreat
        hint: A retreat wins back some of what the shock has taken.
    predict:
      before: defense
      ask: "By the book, shock never touches a defense. What is your parry here, at skill {Maren: skill} against reach 1?"
      answer: "target: parry"
      traps: {answer: "in book: target: parry", say: That is the book's figure.}
      because: So the first hit matters even more than you are used to.
      again: parry in shock
    next: recap

  the thrust:
    say:
      - One parry a round is all that you get. And there is no retreat, the book's step back for a better defense.
      - A rematch, and this time you bring a spear.
    scene: the spear
    beat: the thrust
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack strong]
        tempt: [attack vitals]
        intended: attack
        hint: Try for the vitals if you like, and then make a plain attack.
    predict:
      before: damage
      ask: "{last: basic} impaling, with DR {Dask: DR}. The book would multiply what gets through by {in book: wound.impaling}. How many HP does he lose here?"
      answer: "last: injury"
      because: There are no multipliers or hit locations, and a wound brings no penalty.
      again: stab
    next: recap

  recap:
    say:
      - if: has defense.declared
        text: "Against several foes, you name each defense before the attack is rolled. Each point that a feint wins by is {defense.feint} to defend, not {in book: defense.feint}. And armor has EP as well as DR."
      - unless: has defense.declared
        text: Whoever declares first opens the fight, though faster fighters may cut in to get ready or defend. A feint is as in the book, {defense.feint} to defend for each point that it wins by.
      - "For your game: don't copy your defenses from an old sheet. Work them out afresh."
    practice: [parry, dodge]
    next: end

questions:
  parry:
    with: {skill: 11-17, reach: 1-2}
    cases:
      - {if: has defense.reach, with: {and: ", against reach $reach"}}
      - {unless: has defense.reach, with: {and: ""}}
    ruling:
      only: defense
      attacker: {weapon: {name: spear, reach: $reach}}
      defender: {weapon: {name: staff, skill: $skill, parry: 2}}
      defense: parry
    ask: Staff skill $skill, with +2 in its Parry column$and. What do you need to parry?
    answer: defense target
    teach:
      - if: has defense.reach
        text: Parry is your whole skill, then {defense.reach} plus the reach. Ignore the Parry column.
      - unless: has defense.reach
        text: Parry is half your skill, rounded down, + {defense.parry}. Ignore the Parry column.
  dodge:
    with: {speed: [6, 6.25, 6.5, 7], move: 3-5}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: ", Move $move"}}
    ruling:
      only: defense
      defender: {basic_speed: $speed, basic_move: $move, used: [dodge]}
      defense: dodge
    ask: Basic Speed $speed$and. You have just dodged once. What do you need to dodge again?
    answer: defense target
    teach:
      - if: has defense.reach
        text: Dodge is Basic Speed x {defense.dodge}, rounded down, then {defense.reach} plus the reach. Each earlier dodge is {defense.dodge.repeat}.
      - unless: has defense.reach
        text: Dodge is Move + {defense.dodge}, however often you dodge.
  parry in shock:
    if: has defense.shock
    with: {skill: 13-17, shock: 1-4}
    ruling:
      only: defense
      defender: {weapon: {name: staff, skill: $skill}, shock: $shock}
      defense: parry
    ask: Skill $skill and shock -$shock, against reach 1. What do you need to parry?
    answer: defense target
    teach: Parry is your whole skill, then {defense.reach} plus the reach. Shock comes off that too.
  stab:
    with: {basic: 4-7, DR: 1-3}
    cases:
      - {if: has wound.vitals, with: {part: vitals}}
      - {unless: has wound.vitals, with: {part: torso}}
    ruling:
      basic_damage: $basic impaling
      attack: {location: $part}
      defender: {HP: 20, HT: 20, armor: {DR: $DR}}
    ask: $basic impaling to the $part, with DR $DR. How many HP?
    answer: injury
    teach:
      - if: has wound.vitals
        text: Take off DR. At the vitals, the rest is x{wound.vitals}.
      - unless: has wound.vitals
        text: Take off DR, and lose the rest. Nothing is multiplied.
