id: measured-attacks
track: reference
order: 870
title: Three more ways to strike
scenario: lesson-measured-attacks
needs: [attack.telegraphic, maneuver.committed_attack, maneuver.defensive_attack]
teaches: [attack.telegraphic, defense.telegraphic, maneuver.committed_attack*,
  maneuver.defensive_attack*]
coach: false
targets: false
map: false
if_over: recap
steps:
  wind up:
    say: Your table uses three extra attacks. A Telegraphic Attack is a big, plain swing, at {+attack.telegraphic} to hit. Your foe sees it coming, and defends at {+defense.telegraphic}.
    beat: he parries
    turn: Maren
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what does it need?"
      answer: "target: attack telegraphic"
      again: to hit
    ask:
      maneuver:
        offer: [attack, attack telegraphic]
        intended: attack telegraphic
        hint: It pays most when your skill is low, or your foe can't defend.
    next: commit

  commit:
    say:
      - A Committed Attack is halfway to All-Out. Take Determined, for {+maneuver.committed_attack.determined} to hit, or Strong, for {+maneuver.committed_attack.strong} damage. A second step costs {maneuver.committed_attack.steps} to hit.
      - Afterward you can't retreat, or parry with the weapon that struck. Other defenses are at {maneuver.committed_attack.defense}.
    restart: true
    beat: he parries
    turn: Hask
    ask:
      maneuver:
        offer: [committed attack determined, committed attack strong]
        intended: committed attack determined
        hint: With a low skill, hitting comes first.
      defense:
        offer: [dodge, block]
        tempt: parry
        intended: block
        hint: Your sword is spent, but your shield isn't.
    next: hold back

  hold back:
    say: A Defensive Attack goes the other way. It does {maneuver.defensive_attack} damage, or -1 a die if that is worse. In return you pick Parry or Block, and have {+maneuver.defensive_attack.increased} to it.
    practice: how hard
    next: unarmed

  unarmed:
    say: A defensive kick that misses gives you {+maneuver.defensive_attack.kick} to stay up. A defensive grapple has no damage to lose, so your foe defends at {+maneuver.defensive_attack.grapple}.
    practice: [to hit, afterward]
    next: recap

  recap:
    say: "For your game: telegraph when your foe can't defend, commit when you have a shield, and strike defensively to buy time."
    next: end

questions:
  to hit:
    with: {skill: 9-14}
    cases:
      - with: {how: {telegraphic: true}, words: a Telegraphic Attack}
      - with: {how: {maneuver: committed attack, option: determined}, words: "a Committed Attack, Determined"}
      - with: {how: {maneuver: committed attack, option: strong, two_steps: true}, words: "a Committed Attack, Strong, with two steps"}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: $how
    ask: Skill $skill, and you make $words. What do you need to hit?
    answer: attack target
    teach: Telegraphic is {+attack.telegraphic}. A Committed Attack is {+maneuver.committed_attack.determined} if Determined, and {maneuver.committed_attack.steps} with two steps.
  how hard:
    with: {roll: 4-6}
    cases:
      - with: {how: {maneuver: defensive attack, option: increased parry}, words: a Defensive Attack}
      - with: {how: {maneuver: committed attack, option: strong}, words: "a Committed Attack, Strong"}
    ruling:
      only: damage
      attacker: {weapon: {damage: 1d+1 cr}}
      attack: $how
      dice: {damage: $roll}
    ask: Your club does 1d+1 cr, and you roll $roll. After $words, what number do you tell the GM?
    answer: basic
    teach: Total the die and its add. A Defensive Attack is then {maneuver.defensive_attack}, and a Strong Committed Attack {+maneuver.committed_attack.strong}.
  afterward:
    with: {score: 9-12}
    cases:
      - with: {did: committed attack, option: strong, words: a Committed Attack with your sword}
      - with: {did: defensive attack, option: increased block, words: a Defensive Attack with Increased Block}
    ruling:
      only: defense
      defender: {weapon: {name: sword}, shield: {bonus: 0}, maneuver: $did, option: $option}
      defense: {type: block, score: $score}
    ask: Your Block is usually $score. What is it after $words?
    answer: defense target
    teach: After a Committed Attack it is {maneuver.committed_attack.defense}. After a Defensive Attack, the defense that you picked is {+maneuver.defensive_attack.increased}.
