id: feints
order: 150
title: Getting past a shield
scenario: lesson-feints
assumes: [feint.resist, feint.margin, feint.lasts, maneuver.beat]
teaches: [maneuver.evaluate, maneuver.feint, maneuver.ruse, maneuver.beat, feint.score,
  feint.resist, feint.margin, feint.lasts, attack.evaluate, defense.feint]
terms: [Evaluate, feint, ST, IQ]
coach: false
targets: false
map: false
if_over: recap
steps:
  the wall:
    scene: the gatehouse
    say: Dunstan fills the gatehouse door, with a huge shield and orders to stall you.
    beat: the door
    turn: Maren
    ask:
      maneuver:
        say: Evaluate spends a turn studying a foe, for {+attack.evaluate} to hit him next turn. Up to {maneuver.evaluate} turns in a row add up. See if a better roll helps.
        offer: [evaluate, attack, all-out attack determined]
        intended: evaluate
        hint: Try Evaluate, and watch whose roll it changes.
    next:
      - {if: chose evaluate, go: studied}
      - the trick

  studied:
    beat: the door
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What do you need to hit now?"
      answer: "target: attack"
      again: studied
    ask:
      maneuver:
        offer: attack
        intended: attack
        hint: Attack now, while you have the bonus.
    next: the trick

  the trick:
    say:
      - if: foe defended
        text: Thud. No bonus to your roll will lower his block.
    beat: the door
    turn: Maren
    ask:
      maneuver:
        say: A Feint is a false attack. You both roll against skill. Each point that you succeed by, beyond what he succeeds by, is {defense.feint} to his defense next turn.
        offer: [attack, feint, evaluate]
        intended: feint
        hint: Hitting isn't the hard part here. His block is.
    next:
      - {if: saw feint.margin, go: the opening}
      - once more

  once more:
    say: He can keep this up all day, unless you make him move that shield.
    beat: the door
    turn: Maren
    ask:
      maneuver:
        offer: feint
        intended: feint
        hint: There is only one choice here.
    next:
      - {if: saw feint.margin, go: the opening}
      - on your own

  the opening:
    beat: the door
    turn: Maren
    ask:
      maneuver:
        offer: [evaluate, attack]
        intended: attack
        hint: The opening lasts for this turn only.
    next: on your own

  on your own:
    say:
      - if: hit
        text: The same roll as ever, and this time it wasn't enough.
      - if: saw feint.lasts:lapsed
        text: The shield swings back. A feint has to be followed at once.
    practice: [the contest, fooled]
    next: resisting

  resisting:
    say:
      - if: has maneuver.ruse
        text: A Ruse works the same way with your wits (IQ), and a Beat with your strength (ST). He resists with his skill or, if higher, his DX against a Feint, IQ against a Ruse and ST against a Beat.
      - unless: has maneuver.ruse
        text: A foe resists with the best of weapon skill, Shield skill and DX. Strength (ST) and wits (IQ) play no part.
    practice: resisting
    next:
      - {if: has maneuver.ruse, go: wits}
      - recap

  wits:
    scene: a borrowed mace
    beat: the door
    turn: Maren
    ask:
      maneuver:
        say: "Suppose that you had only a borrowed mace, at skill {Maren: skill}. Your IQ is {Maren: IQ}, and your ST {Maren: ST}."
        offer: [feint, ruse, beat]
        intended: ruse
        hint: His skill resists all three, so roll the highest figure that you have.
    next: recap

  recap:
    say:
      - if: chose ruse
        text: '"Behind you, Dunstan!" And he looks.'
      - if: chose beat
        text: Your IQ is higher than your ST, so a Ruse would have won by more.
      - if: [chose feint, has maneuver.ruse]
        text: A clumsy feint fools nobody. With the same dice, a Ruse would have opened him up.
      - "For your game: when you keep hitting and they keep defending, feint, and attack on your very next turn."
    next: end

questions:
  studied:
    with: {skill: 9-14, turns: 2-4}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: {evaluate: $turns}
    ask: Skill $skill, after $turns turns of Evaluate in a row. What do you need to hit?
    answer: attack target
    teach: Each turn is {+attack.evaluate}, and only {maneuver.evaluate} of them count.
  the contest:
    with: {skill: 14-17, roll: 7-10, his: 11-13, resist: 10-14}
    ruling:
      only: feint
      attacker: {weapon: {name: sword, skill: $skill}}
      defender: {weapon: {name: club, skill: $his}}
      dice: {feint: $roll, resist: $resist}
    ask: You feint with skill $skill, and roll $roll. He resists with $his, and rolls $resist. By how much do you win?
    answer: noted feint.margin margin
    teach: Count how far under your skill you rolled. If he succeeded too, take off how far under he rolled. If he failed, take off nothing.
  fooled:
    with: {skill: 13-17, won: 1-4}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: " and no shield"}}
    ruling:
      only: defense
      attack: {feint: $won}
      defender: {weapon: {name: sword, skill: $skill}}
      defense: parry
    ask: You win a feint by $won, and attack. He has skill $skill$and. What does he need to parry?
    answer: defense target
    teach: Work out his usual parry. Each point that you won by is {defense.feint}.
  resisting:
    with: {skill: 10-13, DX: 10-14, IQ: 9-14, ST: 10-15, shield: 10-15}
    cases:
      - if: has maneuver.ruse
        with: {trick: [Feint, Ruse, Beat], has: ~, facts: "DX $DX, IQ $IQ and ST $ST"}
      - unless: has maneuver.ruse
        with: {trick: Feint, has: {skill: $shield}, facts: "Shield skill $shield and DX $DX"}
    ruling:
      only: feint
      attacker: {weapon: {name: sword, skill: 14}}
      attack: {maneuver: $trick}
      defender: {DX: $DX, IQ: $IQ, ST: $ST, weapon: {name: club, skill: $skill}, shield: $has}
      dice: {feint: 8}
    ask: A guard has club skill $skill, $facts. What does he need to resist your $trick?
    answer: resist target
    teach:
      - if: has maneuver.ruse
        text: He takes his skill or, if higher, DX against a Feint, IQ against a Ruse and ST against a Beat.
      - unless: has maneuver.ruse
        text: He takes the highest of weapon skill, Shield skill and DX.
