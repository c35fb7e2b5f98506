id: all-out-options
track: reference
order: 560
title: Every way to go all out
scenario: lesson-all-out-options
assumes: [option.double]
coach: false
teaches: [move.all_out, maneuver.beat, option.feint, option.beat, option.long, attack.deceptive,
  attack.deceptive.floor, attack.rapid_strike, defense.deceptive]
steps:
  rush:
    say: A sparring bout with Sergeant Odo, and scripted dice. An All-Out Attack may cover half your Move, and takes one option. Determined is {+option.determined} to hit. Strong is {+option.strong} damage, or more with many dice.
    beat: spar
    turn: Maren
    predict:
      before: maneuver
      ask: "Odo is three yards off, and your skill is {Maren: skill}. What do you need for a Strong attack?"
      answer: "target: all-out attack strong"
      traps:
        - {answer: "target: move and attack", say: That is Move and Attack. An All-Out Attack takes no penalty for its run.}
        - {answer: "target: all-out attack determined", say: That is Determined. You get only one option.}
      because: The run costs you nothing on the roll. You pay with your defenses.
    ask:
      maneuver:
        offer: [all-out attack determined, all-out attack strong]
        intended: all-out attack strong
        hint: Your skill is already good, so take the damage.
    next: twice

  twice:
    scene: close
    say: Double strikes twice. The Feint option makes a feint and then an attack, both in this one turn.
    beat: spar
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack double, all-out attack feint]
        intended: all-out attack feint
        hint: Double makes him defend twice. Feint lowers his one defense, if you win the contest.
    next:
      - {if: has option.long, go: long}
      - {if: has attack.deceptive, go: deceptive}
      - two defenses

  long:
    scene: far
    say: Odo is five yards off, one more than half your Move and your reach together. Long adds {option.long|yard} to your reach.
    beat: spar
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack long]
        tempt: [all-out attack strong]
        intended: all-out attack long
        hint: Only Long gets there.
    next: beat

  beat:
    scene: close
    say: A Beat knocks his guard aside with ST, to lower his defense next turn. Made all out, it gets {+option.beat}, but it is still not a blow.
    beat: spar
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack beat, beat]
        intended: beat
        hint: He gets a turn before you can use the opening, and a plain Beat keeps your defenses for it.
    next: two defenses

  deceptive:
    scene: close
    say: Two more options don't need you to go all out. A Deceptive Attack takes {attack.deceptive} to hit for each {defense.deceptive} to his defense, so long as your target stays at {attack.deceptive.floor} or more.
    beat: spar
    turn: Maren
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}. What do you need with two levels of Deceptive Attack?"
      answer: "target: attack deceptive 2"
      traps: {answer: "target: attack deceptive 1", say: That is one level.}
      because: Each level is {attack.deceptive} to you.
    ask:
      maneuver:
        offer: [attack deceptive 1, attack deceptive 2]
        tempt: [attack deceptive 4]
        intended: attack deceptive 2
        hint: It trades skill that you can spare for a worse defense.
    next: rapid

  rapid:
    scene: close
    say: A Rapid Strike turns one blow into two, each at {attack.rapid_strike}, and you keep your defenses.
    beat: spar
    turn: Maren
    ask:
      maneuver:
        offer: [attack rapid strike, attack]
        intended: attack rapid strike
        hint: Try it, and see how much skill it eats.
    next: two defenses

  two defenses:
    scene: close
    say: All-Out Defense has options too. Increased adds {option.increased} to one defense. Double Defense lets you try a second, different defense when the first fails.
    beat: his blow
    turn: Odo
    ask:
      maneuver:
        offer: [all-out defense double, all-out defense increased parry]
        intended: all-out defense double
        hint: Try Double Defense, to see the second chance.
      defense:
        offer: [parry, dodge]
        intended: [parry, dodge]
        hint: Lead with your best defense, and keep the other as the backup.
    next: recap

  recap:
    say: "For your game: name the option when you name the maneuver. Whichever All-Out Attack you pick, you have no defense until your next turn."
    next: end
