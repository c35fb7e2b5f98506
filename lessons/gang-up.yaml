id: gang-up
order: 145
title: Gang up on the giant
scenario: lesson-gang-up
assumes: [defense.dodge, defense.parry, defense.parry.repeat, defense.reach]
teaches: [field.circling, defense.back, defense.side, turn.bystanders]
any_character: true
coach: false
targets: false
map: false
if_over: the goblins
ask:
  maneuver:
    offer: attack hrolf
    intended: attack hrolf
    hint: There is only one choice here.
  defense:
    offer: [parry, dodge]
    intended: [parry, dodge]
    hint: Work out both targets, and take the higher.
steps:
  tam first:
    scene: two on one
    say: Hrolf is a giant, but you have your friend Tam, who draws his parry.
    beat: tam first
    turn: Tam
    next: your blow

  your blow:
    map: true
    beat: the second blow
    turn: Maren
    ask:
      maneuver:
        say:
          - if: has defense.side
            text: The three hexes ahead of him are his front, and the last his back. From the two between, his sides, he defends at {defense.side}.
          - unless: has defense.side
            text: The three hexes ahead of him are his front, and the last his back. The two between, his sides, give no bonus, but are on the way.
        offer: [attack hrolf, step east attack hrolf]
        intended: step east attack hrolf
        hint: He faces Tam, so you are in his front. The step comes free with the attack.
    next: the run

  the run:
    say:
      - if: [hit, saw defense.side]
        text: From the front, that roll would have saved him.
      - if: hit
        unless: saw defense.side
        text: His parry would have stopped that, but Tam had drawn it.
      - if: foe defended
        text: From his side, that roll would have failed.
    scene: eyes on Tam
    beat: the run
    turn: Maren
    ask:
      maneuver:
        offer: [move and attack behind hrolf, move behind hrolf]
        intended: move behind hrolf
        hint: Either gets you there. A running swing is clumsy, and costs you your parry.
    predict:
      before: maneuver
      ask: If you run behind him and swing in the same turn, does he get a defense?
      whether: has field.circling
      because: He saw you go, so it counts as from the side. To leave him no defense, start your turn behind him.
    next: from behind

  from behind:
    scene: at his back
    say: "Tam keeps his eyes busy. Later, Hrolf has {Hrolf: HP} HP left, and you start your turn at his back."
    beat: the blind spot
    turn: Maren
    predict:
      before: injury
      if: has turn.bystanders
      ask: Tam is next, and turns overlap. Will he know what your blow did?
      whether: saw turn.bystanders
      because: Bystanders learn that only when the attacker's next turn starts.
    next:
      - {if: [is Hrolf unconscious, has turn.bystanders], go: overlap}
      - on your own

  overlap:
    beat: timber
    turn: Tam
    next: on your own

  on your own:
    say:
      - if: saw turn.bystanders:spent
        text: Choose on what your character has seen, whatever the GM just said.
      - if: [hit, is Hrolf ok]
        text: He won't stay up for long.
    practice: from where
    next: the goblins

  the goblins:
    say: That night two goblins try your own tricks on you.
    scene: two goblins
    beat: a goblin beside you
    turn: Grub
    predict:
      - before: defense
        if: has defense.reach
        ask: "He is at your side, with reach 1. Your skill is {Maren: skill}. What do you need to parry?"
        answer: "target: parry"
        again: from the side
      - before: defense
        unless: has defense.reach
        ask: "He is at your side. Your skill is {Maren: skill}. What do you need to parry?"
        answer: "target: parry"
        again: from the side
    next:
      - {if: chose retreat, go: recap}
      - at the back

  at the back:
    beat: at the back
    turn: Wart
    next: recap

  recap:
    say:
      - if: chose retreat
        text: His friend was right behind you, where you have no defense.
    practice: from the side
    next: for your game

  for your game:
    say: "For your game: pile onto one foe, and get behind him. When the numbers are theirs, put a wall at your back."
    next: end

questions:
  from the side:
    with: {skill: 11-17}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: ", no shield"}}
    ruling:
      only: defense
      attack: {from: side}
      defender: {weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: A blow comes from your side. Sword skill $skill$and. What do you need to parry?
    answer: defense target
    teach:
      - if: has defense.side
        text: Work out your usual parry. From the side, every defense is at {defense.side}.
      - unless: has defense.side
        text: It is your usual parry. Under these rules the side changes nothing.
  from where:
    cases:
      - with: {from: back, did: starts his turn behind you}
      - with: {from: side, did: "starts in front of you, runs around to your back"}
      - with: {from: side, did: starts his turn at your side}
    ruling:
      only: defense
      attack: {from: $from}
      defender: {weapon: {name: sword, skill: 14}}
    ask: A foe $did and swings. Which may you use, if any?
    answer: allowed
    options: [dodge, parry]
    teach: Only a foe who starts his turn behind you allows no defense. One who runs around counts as at your side.
