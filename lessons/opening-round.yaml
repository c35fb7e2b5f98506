id: opening-round
order: 105
title: Who starts it
scenario: lesson-opening-round
needs: [turn.opening]
assumes: [turn.order]
teaches: [turn.opening, maneuver.ready]
coach: false
targets: false
map: false
if_over: you start
steps:
  he starts:
    say:
      - You have a tankard in your hand and a sword at your hip when Hask decides that you cheated at cards.
      - "Whoever declares first starts the fight. But anyone with a higher Basic Speed may cut in. His is {Hask: basic speed}, and yours is {Maren: basic speed}."
    beat: he starts
    turn: Hask
    ask:
      maneuver:
        say: Cutting in uses up your turn for this round. It allows an All-Out Defense, a free action such as a shout, or Ready, the maneuver that draws a weapon.
        offer: [draw sword, all-out defense increased dodge, pass]
        tempt: [attack]
        intended: draw sword
        hint: You parry with whatever is in your hand, and you are no expert with a tankard.
      defense:
        offer: [parry, dodge]
        intended: parry
        hint: Work out both. A parry is only as good as your skill with what you are holding.
    predict:
      before: defense
      ask: "Your skill with the {Maren: weapon} is {Maren: skill}. What do you need to parry?"
      answer: "target: parry"
      traps: {answer: "Maren: skill", say: That is your bare skill. The parry is worked out from it.}
      again: caught drinking
    next: your turn

  your turn:
    say:
      - if: saw turn.opening:cut_in
        text: That was your first round. From the second on, everyone goes by Basic Speed, so you are first.
      - if: saw turn.opening:declined
        text: You passed, so you still have your turn in the first round. The price was meeting his blow as you were.
      - unless: chose ready
        text: Your sword is still in its sheath.
    beat: your turn
    turn: Maren
    ask:
      maneuver:
        offer: [attack, draw sword, all-out defense increased dodge]
        intended: [draw sword, attack]
        hint: If your sword is out, use it. If not, drawing it takes this whole turn.
    next: you start

  you start:
    scene: you start
    say: "Another night, your sword is out and you declare first. But Hask is sober, with Basic Speed {Hask: basic speed} to your {Maren: basic speed}."
    beat: you start
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack determined]
        intended: attack
        hint: He can't cut in with an attack. But who goes first in the next round?
    next: recap

  recap:
    say:
      - if: saw turn.opening:cut_in
        text: Covering up cost him his turn. Being quicker, he goes first in the second round.
      - if: chose all-out attack
        text: And you will have no defense when he does.
    practice: [cutting in, caught drinking]
    next: for your game

  for your game:
    say: "For your game: when someone starts a fight, compare Basic Speeds at once."
    next: end

questions:
  cutting in:
    with: {Hask: [5.5, 6, 6.25], Bram: [5.25, 5.5, 6, 6.25], Odo: [5, 5.75, 6.5]}
    ruling:
      only: order
      # Hask's DX wins him a tie, as declaring first does.
      fighters:
        - {name: Hask, basic_speed: $Hask, DX: 14}
        - {name: Bram, basic_speed: $Bram}
        - {name: Odo, basic_speed: $Odo}
    ask: Hask, with Basic Speed $Hask, declares an attack. Bram ($Bram) and Odo ($Odo) will cut in if they may. Who acts first?
    answer: first
    teach: Only a higher Basic Speed than the declarer's may cut in, fastest first. An equal one may not.
  caught drinking:
    with: {mug: 7-10, sword: 12-17}
    cases:
      - with: {did: cut in to draw, skill: $sword, maneuver: ready, option: ~}
      - with: {did: cut in with All-Out Defense for your parry, skill: $mug, maneuver: all-out defense, option: increased parry}
      - with: {did: pass, skill: $mug, maneuver: do nothing, option: ~}
    ruling:
      only: defense
      defender: {weapon: {skill: $skill}, maneuver: $maneuver, option: $option}
      defense: parry
    ask:
      - unless: has defense.reach
        text: You hold a tankard (skill $mug) and wear a sword (skill $sword). Hask swings, and you $did. What do you need to parry?
      - if: has defense.reach
        text: You hold a tankard (skill $mug) and wear a sword (skill $sword). Hask swings at reach 1, and you $did. What do you need to parry?
    answer: defense target
    teach: Work out the parry from your skill with what is in your hand when the blow arrives. All-Out Defense adds {option.increased}.
