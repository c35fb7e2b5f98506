id: one-second
order: 100
title: One second at a time
scenario: lesson-one-second
assumes: [move.step, turn.order, turn.defenses_return, injury.shock.timing]
teaches: [turn.order, turn.defenses_return, field.map, attack.reach, injury.shock.timing,
  turn.opening]
any_character: true
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
  defense:
    offer: [parry, dodge]
    tempt: [parry]
    intended: [parry, dodge]
    hint: Parry if your last maneuver allows it. If it doesn't, dodge.
steps:
  four yards:
    scene: the path
    say:
      - A smuggler named Rook bars the cliff path. A round is one turn each, from the highest Basic Speed down. Each hex takes a point of Move.
      - if: has turn.opening
        text: In the first round only, whoever starts the fight goes first.
    map: true
    beat: closing in
    turn: Maren
    ask:
      maneuver:
        say: Your maneuver binds you through his turn too. Get to him, and keep your parry.
        offer: [move and attack, move toward Rook]
        tempt: [attack]
        intended: move toward Rook
        hint: One step won't get you there, and a running swing costs you your parry.
    next: his second

  his second:
    say:
      - if: chose move and attack
        text: That swing is over, but you are still in a Move and Attack, with no parry.
    beat: a rap
    turn: Rook
    next: your second

  your second:
    say:
      - if: reads turn.defenses_return own turn
        text: A spent parry, block or retreat comes back when your own turn starts.
      - if: reads turn.defenses_return round
        text: A spent parry or block comes back when a new round starts.
      - if: [hurt, has injury.shock.timing]
        text: Shock waits for that moment too, and lasts until your turn after.
    beat: shaken
    turn: Maren
    next: his next second

  his next second:
    beat: his next second
    turn: Rook
    next:
      - {if: has injury.shock.timing, unless: hurt, go: steady}
      - on your own

  steady:
    beat: steady
    turn: Maren
    predict:
      before: maneuver
      ask: "Your turn again, with no new wound. Your skill is {Maren: skill}. What do you need to hit?"
      answer: "target: attack"
      because: Shock lasts one turn, though the HP are still gone.
      again: old wound
    next: on your own

  on your own:
    practice: who is first
    next: the beacon

  the beacon:
    scene: the lookout
    say: Up on the cliff, Tam needs one second to light the beacon and warn the gang. You get one turn first. He is two yards off, and a weapon strikes only at its reach.
    map: true
    beat: one turn
    turn: Maren
    ask:
      maneuver: &beacon
        offer: [move toward Tam, move and attack, attack]
        intended: attack
        hint: Which maneuver covers one yard and still strikes at full skill?
    next:
      - {if: hit, go: he yields}
      - once more

  once more:
    say: That won't stop him. An Attack includes a step, at no penalty. Back one second, with the same dice.
    restart: true
    beat: one turn
    turn: Maren
    ask:
      maneuver: *beacon
    next:
      - {if: hit, go: he yields}
      - recap

  he yields:
    beat: Tam yields
    turn: Tam
    next: recap

  recap:
    say:
      - if: won
        text: The beacon stays dark.
      - unless: won
        text: A plain Attack would have stopped him.
    practice: in reach
    next: for your game

  for your game:
    say: "For your game: make every second count. If a step will get you there, Attack."
    next: end

questions:
  who is first:
    with: {Rook: [5.25, 5.75, 6.25], Tam: [5, 5.5, 6, 6.5], DX: [10, 11, 13, 14], Bram: [5.75, 6.25]}
    ruling:
      only: order
      fighters:
        - {name: Rook, basic_speed: $Rook, DX: 12}
        - {name: Tam, basic_speed: $Tam, DX: 15}
        - {name: Bram, basic_speed: $Bram, DX: $DX}
    ask: "Rook has Basic Speed $Rook and DX 12, Tam $Tam and DX 15, Bram $Bram and DX $DX. Who is first in round two?"
    answer: first
    teach: The highest Basic Speed goes first, fractions included. DX only breaks a tie.
  in reach:
    cases:
      - with: {reach: 1, far: 2, left: 1, words: "1"}
      - with: {reach: 1, far: 3, left: 2, words: "1"}
      - with: {reach: [[1, 2]], far: 3, left: 2, words: 1 or 2}
      - with: {reach: [[1, 2]], far: 4, left: 3, words: 1 or 2}
    ruling:
      attacker: {weapon: {name: weapon, reach: $reach}}
      attack: {distance: $left}
    ask: Your weapon has reach $words, and he is $far yards off. Can a plain Attack get to him?
    whether: allowed
    teach: Take off one yard for your step. What is left must be within your reach.
  old wound:
    if: has injury.shock.timing
    with: {skill: 11-16, old: 2-4, new: 1-3}
    cases:
      - with: {lost: 0, since: nothing}
      - with: {lost: $new, since: $new more}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}, recent_injury: $lost}
    ask: Skill $skill. You lost $old HP before your last turn, and $since since. What do you need to hit now?
    answer: attack target
    teach: Only the HP lost since your last turn began count as shock. Older wounds don't.
  fresh again:
    cases:
      - with: {used: ~, did: "parried and blocked, and then a new round and your own turn began"}
      - with: {used: [block], did: "parried last round, took your turn, and have just blocked"}
      - if: has defense.parry.once
        with: {used: [parry], did: "blocked last round, took your turn, and have just parried"}
    ruling: {only: defense, defender: {weapon: {skill: 14}, shield: {skill: 12}, used: $used}}
    ask: You $did. A sword comes. Which may you use?
    answer: allowed
    options: [dodge, parry, block]
    teach:
      - if: reads turn.defenses_return own turn
        text: Whatever you spent comes back when your own turn starts. Count only what you have used since.
      - if: reads turn.defenses_return round
        text: Whatever you spent comes back when a new round starts. Count only what you have used since.
