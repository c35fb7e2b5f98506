id: all-out-options
track: reference
order: 560
title: Every way to go all out
scenario: lesson-all-out-options
assumes: [move.all_out, option.strong, option.feint]
teaches: [move.all_out, move.basic, maneuver.beat, option.strong, option.feint, option.beat,
  option.long, attack.deceptive, attack.deceptive.floor, attack.rapid_strike, defense.deceptive]
any_character: true
coach: false
targets: false
map: false
if_over: end
ask:
  spend: {intended: accept, hint: Keep your points for a real fight.}
steps:
  rush:
    scene: three yards
    say: "Sergeant Odo waits three yards off. Your Basic Move is {Maren: move}, and an All-Out Attack may first run half of that, rounded up, at no penalty."
    beat: he holds
    turn: Maren
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what do you need for a Strong attack after that run?"
      answer: "target: all-out attack strong"
      traps:
        - {answer: "target: move and attack", say: That is Move and Attack.}
        - {answer: "target: all-out attack determined", say: That is Determined. You get only one option.}
      again: after a run
    ask:
      maneuver:
        offer: [move and attack, all-out attack strong]
        intended: all-out attack strong
        hint: Move and Attack costs you skill. Going all out costs you every defense.
    next: many dice

  many dice:
    say: Strong is {+option.strong} damage, or one for each die if that is more.
    practice: strong
    next: feint

  feint:
    scene: one yard
    say: '"Now get past my parry." The Feint option makes a feint and then an attack, both in one turn.'
    beat: a light touch
    turn: Maren
    predict:
      before: defense roll
      if: saw defense.feint
      ask: "Odo's skill is {Odo: skill}, and he is a yard away. What does he need to parry now?"
      answer: "last: defense target"
      again: opening
    ask:
      maneuver:
        offer: [feint, all-out attack feint]
        intended: all-out attack feint
        hint: A plain Feint keeps your defenses, but its blow must wait for your next turn.
    next:
      - {if: has option.long, go: long}
      - {if: has attack.deceptive, go: deceptive}
      - recap

  long:
    scene: five yards
    say: Odo backs off to five yards. The Long option adds {option.long|yard} to your reach.
    beat: he holds
    turn: Maren
    ask:
      maneuver:
        offer: [move and attack, all-out attack long]
        tempt: all-out attack strong
        intended: all-out attack long
        hint: Add half your Move to your reach, and see how far short you are.
    next: beat

  beat:
    scene: one yard
    say: A Beat is a feint that rolls ST, to knock his guard aside. All out it gets {+option.beat}, but still strikes no blow.
    beat: he holds
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack beat, beat]
        intended: beat
        hint: He gets a turn before you can use the opening. Will you want your defenses?
    next: muscle

  muscle:
    practice: beat
    next: recap

  deceptive:
    scene: one yard
    say: Two tricks keep your defenses. Each level of Deceptive Attack is {attack.deceptive} to hit and {defense.deceptive} to his defense. Your target must stay at {attack.deceptive.floor} or more.
    beat: a light touch
    turn: Maren
    predict:
      before: maneuver
      ask: "With skill {Maren: skill}, what do you need at two levels?"
      answer: "target: attack deceptive 2"
      traps: {answer: "target: attack deceptive 1", say: That is one level.}
      again: tricks
    ask:
      maneuver:
        offer: [attack deceptive 1, attack deceptive 2]
        tempt: attack deceptive 4
        intended: attack deceptive 2
        hint: Trade only the skill that you can spare.
    next: rapid

  rapid:
    scene: one yard
    say: A Rapid Strike turns one blow into two, each at {attack.rapid_strike}.
    beat: he holds
    turn: Maren
    ask:
      maneuver:
        offer: [attack rapid strike, attack]
        intended: attack rapid strike
        hint: Try it, and see how much skill it eats.
    next: on your own

  on your own:
    practice: tricks
    next: recap

  recap:
    say: "For your game: name the option along with the maneuver. Every All-Out Attack leaves you no defense."
    next: end

questions:
  after a run:
    with: {skill: 11-16}
    cases:
      - with: {did: all-out attack, option: strong, words: "All-Out Attack, Strong"}
      - with: {did: all-out attack, option: determined, words: "All-Out Attack, Determined"}
      - with: {did: move and attack, option: ~, words: Move and Attack}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: {maneuver: $did, option: $option}
    ask: Skill $skill. You run 2 yards with $words. What do you need to hit?
    answer: attack target
    teach: An All-Out Attack runs at no penalty, and Determined adds {option.determined}. Move and Attack is {attack.moving}, and {attack.moving.cap} at most.
  strong:
    cases:
      - with: {damage: 1d, roll: 2-6}
      - with: {damage: 3d, roll: 8-13}
      - with: {damage: 4d, roll: 11-17}
    ruling:
      only: damage
      attacker: {weapon: {damage: $damage cr}}
      attack: {maneuver: all-out attack, option: strong}
      dice: {damage: $roll}
    ask: Strong, with $damage cr. You roll $roll. What number do you tell the GM?
    answer: basic
    teach: Count the dice. Add that many or {option.strong}, whichever is more.
  opening:
    with: {skill: 13-17, won: 1-3}
    ruling:
      only: defense
      attack: {maneuver: all-out attack, option: feint, feint: $won}
      defender: {weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: Your all-out feint wins by $won. He has skill $skill and no shield, against reach 1. What does he need to parry?
    answer: defense target
    teach: Work out his usual parry. It is then {defense.feint} for each point that you won by.
  beat:
    if: has option.beat
    with: {ST: 10-14, skill: 15-17}
    ruling:
      only: feint
      attacker: {ST: $ST, weapon: {name: sword, skill: $skill}}
      attack: {maneuver: beat}
    ask: ST $ST, sword skill $skill. What do you roll against for a plain Beat?
    answer: feint target
    teach: A Beat rolls ST, whatever your skill. All out, it is {+option.beat}.
  tricks:
    if: [has attack.deceptive, has attack.rapid_strike]
    with: {skill: 16-19, levels: 2-3}
    cases:
      - with: {how: {deceptive: $levels}, words: $levels levels of Deceptive Attack}
      - with: {how: {rapid_strike: true}, words: a Rapid Strike}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: $how
    ask: Skill $skill, with $words. What do you need to hit?
    answer: attack target
    teach: Deceptive Attack is {attack.deceptive} a level. A Rapid Strike is {attack.rapid_strike} on each blow.
