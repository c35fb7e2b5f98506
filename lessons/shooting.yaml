id: shooting
track: core
order: 190
title: One bolt
scenario: lesson-shooting
needs: [maneuver.aim, attack.range, attack.speed, focus.defense, focus.hit]
assumes: [attack.aim.longer, attack.range]
coach: false
if_over: recap
teaches: [free.action, maneuver.aim, maneuver.ready, option.determined.ranged, attack.range,
  attack.speed, attack.aim, attack.aim.longer, weapon.reload]
terms: [Acc, blow-through]
steps:
  snap shot:
    say:
      - A raider named Hrolf steps out of the hedge, 15 yards off. You have a loaded crossbow, and every nerve says shoot. Try it.
      - A shot starts from your skill and takes a penalty from the Speed/Range Table, even at a few yards. Type 'rule range' to see it.
      - The dice in this lesson are scripted, and every shot of yours rolls the same.
    beat: charge
    turn: Maren
    ask:
      maneuver:
        say: "Your skill is {Maren: skill}, but from here you need {target: shoot}. Going all out adds only {option.determined.ranged} to a shot."
        offer: [shoot, all-out attack determined]
        intended: shoot
        hint: Neither is good. Shoot, and watch what the range does to your skill.
    next:
      - {if: saw weapon.reload, go: empty}
      - take aim

  empty:
    say: The bolt buries itself in the hedge. Hrolf grins and starts to run.
    beat: charge
    turn: Maren
    ask:
      maneuver:
        say: Loading takes Ready maneuvers, a turn each. Count them against the ground that he covers.
        offer: [draw knife, reload]
        tempt: [shoot]
        intended: draw knife
        hint: He will be on you in two more of his turns, long before the crossbow is loaded.
    next: take aim

  take aim:
    say:
      - if: saw weapon.reload:more
        text: He will arrive while you are still hauling on the string.
      - That was your only shot, and you spent it at the worst moment. Back to the start.
      - The Aim maneuver spends a turn to add the weapon's Accuracy (Acc) to your next shot. A second and a third turn each add a little more.
    restart: true
    beat: charge
    turn: Maren
    ask:
      maneuver:
        offer: [aim, shoot]
        intended: aim
        hint: You have seen how the quick shot ends.
    next:
      - {if: chose aim, go: ten yards}
      - too soon

  ten yards:
    beat: charge
    turn: Maren
    predict:
      before: maneuver
      ask:
        - if: reads attack.speed separate
          text: He is 10 yards off, running 5 yards a second. Look up each on the table, and take both penalties.
        - unless: reads attack.speed separate
          text: He is 10 yards off, running 5 yards a second. Add the two together, and look that up on the table.
        - "Type 'rule range' for the table. With skill {Maren: skill} and a crossbow of Acc 4, what does a shot need?"
      answer: "target: shoot"
      traps: {answer: "Maren: skill", say: "That is your bare skill. Add the Acc, then take off range and speed."}
      because: Speed counts even when he runs straight at you.
    ask:
      maneuver:
        say: "That is on target {chance: shoot} of the time. He needs two more turns to reach you."
        offer: [aim, shoot]
        intended: aim
        hint: You can afford one more second. It adds to your aim, and he shortens the range for you.
    next:
      - {if: chose aim, go: five yards}
      - too soon

  too soon:
    say:
      - if: missed
        text: "Too soon. You needed {last: attack target}, and he had ground left to cover. Once more, and this time hold your nerve for two turns."
      - unless: missed
        text: Try it the patient way, with two turns of Aim from the start.
    next: patience

  patience:
    restart: true
    beat: charge
    rounds: 2
    ask:
      maneuver:
        offer: [aim]
        intended: aim
        hint: Aim on both turns.
    next: five yards

  five yards:
    beat: charge
    turn: Maren
    ask:
      maneuver:
        say: "Five yards. You can count his teeth. A shot needs {target: shoot} now, which comes up {chance: shoot} of the time."
        offer: [shoot, aim]
        intended: shoot
        hint: Next turn he swings, and defending yourself spoils an Aim. Shoot.
    next:
      - {if: chose aim, go: too late}
      - {if: hit, unless: over, go: he falls}
      - recap

  too late:
    beat: on you
    turn: Hrolf
    ask:
      defense:
        offer: [dodge, take it]
        intended: dodge
        hint: A dodge costs you the Aim. Standing still costs blood, and may cost the Aim too.
    next: one too many

  one too many:
    say:
      - if: saw focus.defense
        text: Any defense spoils an Aim, so three seconds of care went for nothing.
      - if: saw focus.hit:lost
        text: The blow shook you off your Aim, so three seconds of care went for nothing.
      - Shoot on the last turn before he can reach you. Back to the start.
    next: patience again

  patience again:
    restart: true
    beat: charge
    rounds: 2
    ask:
      maneuver:
        offer: [aim]
        intended: aim
        hint: Aim on both turns.
    next: last chance

  last chance:
    beat: charge
    turn: Maren
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Now.
    next:
      - {if: hit, unless: over, go: he falls}
      - recap

  he falls:
    beat: he falls
    turn: Hrolf
    next: recap

  recap:
    say:
      - if: won
        text: Hrolf plows into the stubble. The same crossbow and the same roll, two seconds later.
      - "For your game: ask \"How far, and how fast?\" and look at the table before you shoot. Aim while you safely can, and shoot before you have to defend. If your weapon is slow to load, plan on one shot."
    next: end
