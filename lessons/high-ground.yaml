id: high-ground
track: reference
order: 760
title: The high ground
scenario: lesson-high-ground
needs: [height.reach, height.range]
assumes: [height.range, height.reach]
teaches: [height.*, location.leg]
coach: false
targets: false
map: false
if_over: recap
steps:
  the dock:
    say:
      - Hask stands on a loading dock, three feet above you.
      - if: has height.defense
        text: "In melee, the higher fighter adds to every defense, and the lower takes as much off: {row: height.defense 3} at three feet, {row: height.defense 4} at four, and {row: height.defense 5} at five or more."
      - unless: has height.defense
        text: Under these rules, height changes only what you can reach, and the range of a shot.
    beat: from above
    turn: Hask
    predict:
      before: defense
      if: has height.defense
      ask: "With skill {Maren: skill}, against reach 1, what do you need to parry?"
      answer: "target: parry"
      again: guard
    ask:
      defense:
        offer: [dodge, parry]
        intended: parry
        hint: Height treats both alike, so take the higher.
    next:
      - {if: [has height.location, has location.choice], go: his legs}
      - too high

  his legs:
    map: true
    say: The dock is marked ^. From two to five feet below, you have {+height.location.low} at his legs, and as much worse at his head. From above, he has {+height.location} at your head, and it is your legs that are harder to hit.
    beat: from above
    turn: Maren
    predict:
      before: maneuver
      ask: "A leg is usually {location.leg}. With skill {Maren: skill}, what do you need to hit his?"
      answer: "target: attack leg"
      again: high and low
    ask:
      maneuver:
        offer: [attack leg, attack skull]
        intended: attack leg
        best: highest chance
        hint: His legs are right in front of you.
    next: too high

  too high:
    say: More than {height.reach} feet apart in height, there is no melee at all. A long weapon helps, as each yard of reach after the first makes up three feet.
    practice: out of reach
    next: uphill

  uphill:
    say: Shooting up, add a yard of range for each yard of height. Shooting down, take off one for every two, but no more than half the range.
    practice: slope
    next: recap

  recap:
    say: "For your game: ask how high that table or stair is, in feet, and get there first."
    next: end

questions:
  guard:
    if: has height.defense
    with: {skill: 13-17, feet: 3-5}
    ruling:
      only: defense
      attack: {higher: $feet}
      defender: {weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: Sword skill $skill, no shield, against reach 1. What do you need to parry, $feet feet below your foe?
    answer: defense target
    teach: "Work out your usual parry. At $feet feet, the lower fighter takes off {row: height.defense $feet}."
  high and low:
    if: [has height.location, has location.choice]
    with: {skill: 13-17}
    cases:
      - with: {higher: 3, way: above, part: [skull, leg]}
      - with: {higher: -3, way: below, part: [skull, leg]}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: {higher: $higher, location: $part}
    ask: Skill $skill, three feet $way him. The $part is usually {location.$part}. What do you need to hit it?
    answer: attack target
    teach: From below, the legs are {+height.location.low} and the head as much worse. From above, the head is {+height.location} and the legs are -{height.location.low}.
  out of reach:
    cases:
      - with: {name: sword, reach: 1, feet: [4, 5, 7, 8]}
      - with: {name: spear, reach: 2, feet: [7, 8, 10, 11]}
    ruling:
      attacker: {weapon: {name: $name, skill: 14, reach: $reach}}
      attack: {higher: $feet, distance: $reach}
    ask: You are on a wall, $feet feet above him, with a $name of reach $reach. Can you strike him?
    whether: allowed
    teach: Take three feet off for each yard of reach after the first. What is left must be {height.reach} or less.
  slope:
    with: {skill: 13-17}
    cases:
      - with: {yards: 10, higher: -15, height: 5, way: below}
      - with: {yards: 10, higher: 18, height: 6, way: above}
      - with: {yards: 7, higher: -9, height: 3, way: below}
    ruling:
      attacker: {weapon: {name: bow, kind: bow, skill: $skill}}
      attack: {distance: $yards, higher: $higher}
    ask: "Range is {row: attack.range 7} at 7 yards, {row: attack.range 10} at 10 and {row: attack.range 15} at 15. He is $yards yards off, and you are $height yards $way him. What does skill $skill need?"
    answer: attack target
    teach: Going up, add the height to the range. Going down, take off half the height. Then look up the penalty.
