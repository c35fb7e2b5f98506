id: first-swing
track: tonight
order: 10
coach: false
title: The roll and the attack
scenario: lesson-road
needs: [maneuver.all_out_defense, option.increased]
if_over: ending
ask:
  maneuver:
    offer: [attack, all-out attack determined, all-out defense increased dodge]
    intended: attack
    hint: A plain attack keeps your defense. Type 1, or the word attack.
  defense:
    offer: [dodge, take it]
    intended: dodge
    hint: A dodge costs nothing, so try it. Type 1, or the word dodge.
steps:
  welcome:
    say:
      - You are Maren, a caravan guard with a cudgel, and a bandit named Grusk wants your boots.
      - "Nearly all of GURPS is one roll: throw three ordinary dice, add them up, and try to get a target number or less. Low is good. A target of 10 comes up {odds: 10} of the time, and 14 comes up {odds: 14}."
      - "At first the dice here are scripted: fixed beforehand to show you something, and marked so. The notes down the right name the document or book page behind each rule, and you can skip them. Type help at any time."
    next: first swing

  first swing:
    beat: first swing
    turn: Maren
    ask:
      maneuver:
        say:
          - You are M, facing Grusk. Hit Points (HP) are how much hurt each of you can take. A turn is one second, enough for one maneuver.
          - "Attack is a plain blow, and its target is your cudgel skill, {Maren: skill}. All-out attack adds {option.determined} but leaves you defenseless. All-out defense is no blow at all and a better dodge. Type a number and press Enter."
    next:
      - {if: over, go: ending}
      - {if: chose all-out attack, go: wide open}
      - {if: [chose attack, missed], go: a miss}
      - held back

  a miss:
    say: "You needed {last: attack target} or less and rolled {last: attack roll}, so the cudgel hits only air. That is the whole attack roll. Now it is Grusk's turn."
    next: he misses

  held back:
    say:
      - if: chose all-out defense
        text: Safe enough, but nobody wins a fight that way. Now it is Grusk's turn.
      - unless: chose all-out defense
        text: Not what the lesson had in mind, but the rules ran it all the same. Now it is Grusk's turn.
    next: he misses

  wide open:
    say:
      - if: [chose determined, foe defended]
        text: "The bonus raised your target to {last: attack target}, so your {last: attack roll} was good enough. But a foe may defend against a good blow, and Grusk did."
      - Now for the price of going all out.
    beat: he punishes
    turn: Grusk
    next: second swing

  he misses:
    beat: he misses
    turn: Grusk
    next: second swing

  second swing:
    say:
      - if: foe missed
        text: He rolls just as you do, against his own skill. He missed, so you had no need to defend. Once everyone has had a turn, a new round begins.
      - if: hurt
        text: You had no defense, so his good roll went straight to damage. Save all-out attack for a foe who can't hit back.
    beat: second swing
    turn: Maren
    ask:
      maneuver:
        say: Swing at him, and watch for three rolls in a row.
    predict:
      before: attack roll
      ask: "Your target is {last: attack target}, and this time the dice come up {last: attack roll}. Is that good enough?"
      whether: saw attack.sequence:on_target
      because: At or under the target succeeds.
    next:
      - {if: hit, go: a hit}
      - {unless: over, go: not yet}
      - he is on target

  not yet:
    say: He is still after your boots, and sooner or later you will have to hit him.
    beat: he misses
    turn: Grusk
    next: second swing

  a hit:
    say:
      - Those are the three rolls of every blow. You roll to hit. If that works, he rolls to defend. If that fails, you roll damage, and there high is good.
      - "Your cudgel does {Maren: damage}, where d counts dice and cr means crushing. That came to {last: basic}. His coat's Damage Resistance (DR) soaked up {Grusk: DR}, and he lost {last: injury} HP."
      - if: [has injury.shock, has attack.shock]
        text: A wound also causes shock, which spoils the victim's next turn. Watch his target drop.
    next: he is on target

  he is on target:
    beat: he is on target
    turn: Grusk
    ask:
      defense:
        say:
          - "That one is coming right at you, so you get a roll to defend. It is free, and doesn't use your turn. Your dodge comes from your speed, and needs {target: dodge} or less."
          - if: has defense.reach
            text: These rules also adjust every defense for the weapon coming at you. You will see that as a line about its reach.
    next:
      - {if: saw maneuver.all_out_attack:defense, go: once more}
      - for real

  once more:
    say: You went all out, so you never got to defend. Let us wind back to the start, and this time keep your guard up.
    restart: true
    beat: first swing
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out defense increased dodge]
    next: he is on target

  for real:
    say:
      - if: defended
        text: One good defense roll, and his blow was wasted.
      - "From here the dice are real. At 0 HP or less a fighter starts rolling against Health (HT) to stay awake. Put him down! If any line puzzles you, type why."
    beat: for real
    rounds: 5
    next: ending

  ending:
    say:
      - if: won
        text: Grusk has had enough, and the boots are still yours.
      - if: is Maren surrendered
        text: You hand over the boots. Giving up is always allowed, and sometimes wise.
      - if: is Maren fled
        text: You outrun him, boots and all.
      - if: over
        unless: [won, is Maren surrendered, is Maren fled]
        text: Grusk gets the boots this time. Dice are like that, and a fight is always a gamble.
      - unless: over
        text: The caravan comes around the bend, and that is the end of it.
      - "For your game: add up three dice and get the target or less. On your turn, pick one maneuver. Every blow goes attack, defense, damage, and stops as soon as an attack fails or a defense works."
    next: end
