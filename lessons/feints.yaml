id: feints
order: 150
title: Getting past a shield
scenario: lesson-feints
assumes: [feint.resist, maneuver.beat]
coach: false
if_over: recap
teaches: [maneuver.evaluate, maneuver.feint, maneuver.ruse, feint.score, feint.resist, feint.margin,
  feint.lasts, attack.evaluate, defense.feint]
terms: [Evaluate, feint, ST, IQ]
steps:
  the wall:
    say:
      - Dunstan fills the gatehouse door. He has a huge shield and orders to stall you, so he takes All-Out Defense every turn.
      - Evaluate spends a turn studying a foe, for {+attack.evaluate} on your attack next turn. Up to {maneuver.evaluate} turns in a row add up.
      - The dice in this lesson are scripted.
    beat: the door
    turn: Maren
    ask:
      maneuver:
        say: "Your attack is on target {chance: attack} of the time, but gets past him only {works: attack} of the time. See whether a better roll helps."
        offer: [evaluate, attack, all-out attack determined]
        intended: evaluate
        hint: Try Evaluate, and watch whose roll it changes.
    next:
      - {if: chose evaluate, go: studied}
      - the trick

  studied:
    beat: the door
    turn: Maren
    ask:
      maneuver:
        say: "After that study your target is {target: attack}, and you get past him {works: attack} of the time."
        offer: [attack, all-out attack determined]
        intended: attack
        hint: Attack now, while you have the bonus.
    next: the trick

  the trick:
    say:
      - if: foe defended
        text: "Thud. He needed {last: defense target} or less, and a bonus to your roll doesn't lower that. Evaluate is for when hitting is the hard part."
      - A Feint goes after his defense. You spend a turn on a false attack, and you both roll against skill. If you succeed by more than he does, each point of the difference is {defense.feint} to his defense when you attack next turn.
    beat: the door
    turn: Maren
    ask:
      maneuver: &trick
        offer: [attack, feint, evaluate]
        intended: feint
        hint: Feint. You are the more skilled, so the contest favors you.
    next:
      - {if: saw feint.margin, go: the opening}
      - once more

  once more:
    say: His shield is right where it was. He can keep this up all day, unless you make him move it.
    beat: the door
    turn: Maren
    ask:
      maneuver: *trick
    next:
      - {if: saw feint.margin, go: the opening}
      - other ways

  the opening:
    beat: the door
    turn: Maren
    ask:
      maneuver:
        say: "An attack now gets past him {works: attack} of the time. The opening lasts for this turn only."
        offer: [attack, evaluate]
        intended: attack
        hint: Attack. Anything else lets him recover.
    predict:
      before: defense roll
      ask: Dunstan blocks again. Start from his usual block and apply your feint. What does he need now?
      answer: "last: defense target"
      traps: {answer: "last: attack target", say: That is your own target. A feint leaves it alone and lowers his.}
      because: Each point that you won by is {defense.feint} to his defense.
    next: other ways

  other ways:
    say:
      - if: hit
        text: He rolled the same as ever, and this time it wasn't enough.
      - if: saw feint.lasts:lapsed
        text: The shield swings back, and your feint is wasted. It has to be followed at once.
    next:
      - {if: has maneuver.ruse, go: wits}
      - recap

  wits:
    scene: borrowed
    say:
      - These rules have two more tricks that work the same way. A Ruse fools him, and rolls your IQ (wits). A Beat knocks his guard aside, and rolls your ST (strength).
      - "Suppose that you had only a borrowed mace, at skill {Maren: skill}. Type sheet to see what else you have."
    beat: the door
    turn: Maren
    ask:
      maneuver:
        offer: [feint, ruse, beat]
        intended: ruse
        hint: Your IQ is the highest of the three. He resists each with his skill, unless his matching attribute is better.
    next: recap

  recap:
    say:
      - if: chose ruse
        text: '"Behind you, Dunstan!" Your wits were the best that you had, and he looked.'
      - if: chose beat
        text: That shifted him a little. Your IQ is higher than your ST, so a Ruse would have won by more.
      - if: [chose feint, has maneuver.ruse]
        text: A clumsy feint fools nobody. With the same dice, a Ruse would have opened him up.
      - "For your game: when you keep hitting and they keep defending, feint if you have the skill to win it, and attack on your very next turn. It pays to be good with one weapon, since that skill drives your attack, your parry and your feint."
    next: end
