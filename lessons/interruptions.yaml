id: interruptions
track: reference
order: 610
title: What spoils an Aim
scenario: lesson-interruptions
needs: [focus.defense, focus.hit]
assumes: [focus.concentrate, focus.defense, focus.hit]
teaches: [focus.defense, focus.hit, focus.concentrate, maneuver.concentrate]
terms: [Will]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: aim
    intended: aim
    hint: Aim, and see what he does about it.
  defense:
    offer: [dodge, dodge retreat, take it]
steps:
  aim:
    say: You have a crossbow. Pike, a yard away, has a stick and no manners.
    beat: poke
    turn: Pike
    ask:
      defense:
        say: Any defense ends an Aim. Take the blow instead, and if it hurts, roll Will, your strength of mind, to keep aiming.
        intended: dodge
        hint: Keep your skin, or gamble for your Aim. Against a real weapon, dodge.
    next: armor

  armor:
    say: Again, but in steel that his stick can't get through. Try to keep your Aim.
    scene: mail
    beat: a steady mind
    turn: Pike
    ask:
      defense:
        say:
          - if: reads focus.hit any
            text: Even a harmless hit calls for the Will roll.
          - unless: reads focus.hit any
            text: A harmless hit calls for no Will roll.
        intended: take it
        hint: A dodge is sure to spoil the Aim. Can he hurt you?
    next: on your own

  on your own:
    practice: a jolt
    next: concentrate

  concentrate:
    say: Back in leather, you need three turns to recall a password. Concentrate is the maneuver for such mental work.
    scene: the word
    beat: poke
    turn: Pike
    ask:
      maneuver:
        offer: concentrate
        intended: concentrate
        hint: Concentrate, and see what he does about it.
      defense:
        say:
          - if: has focus.concentrate
            text: Concentration is sturdier than an Aim. After a defense, roll Will at {focus.concentrate} to keep it.
          - unless: has focus.concentrate
            text: Concentrate and Evaluate break just like Aim. A defense ends them, and a hit calls for a Will roll.
        intended: dodge
        hint: You can start the task again, and a wound lasts longer.
    next: dithering

  dithering:
    say: Pike stops for breath. Now only you can spoil your Aim.
    scene: dithering
    beat: idle
    turn: Maren
    next: use it

  use it:
    beat: idle
    turn: Maren
    ask:
      maneuver:
        say: An Aim lasts only if your very next turn is a shot at that foe, or more aiming.
        offer: [all-out defense increased dodge, shoot]
        intended: shoot
        hint: Use it or lose it.
    next: once more

  once more:
    practice: what is left
    next: recap

  recap:
    say: "For your game: aim and concentrate where nobody can reach you, or behind a friend."
    next: end

questions:
  what is left:
    with: {skill: 10-14, acc: 2-4}
    cases:
      - with: {aim: 0, words: dodge a blow}
      - with: {aim: 0, words: spend a turn on All-Out Defense}
      - with: {aim: 1, words: stand still as a blow misses you}
    ruling:
      attacker: {weapon: {name: crossbow, kind: crossbow, skill: $skill, acc: $acc}}
      attack: {aim: $aim, distance: 2}
    ask: Skill $skill, Acc $acc, and no range penalty. You aim for a turn, and then $words. What does your shot need?
    answer: attack target
    teach: Any defense ends the Aim, and so does a turn spent on something else. Otherwise you add Acc.
  a jolt:
    with: {skill: 10-14, acc: 2-4, will: 10-12}
    cases:
      - with: {lost: 1-2, harm: costs $lost HP, roll: 7-10, aim: 1}
      - with: {lost: 1-2, harm: costs $lost HP, roll: 13-15, aim: 0}
      - {if: reads focus.hit any, with: {lost: 0, harm: does no harm, roll: 13-15, aim: 0}}
      - {unless: reads focus.hit any, with: {lost: 0, harm: does no harm, roll: 13-15, aim: 1}}
    ruling:
      attacker: {recent_injury: $lost, weapon: {name: crossbow, kind: crossbow, skill: $skill, acc: $acc}}
      attack: {aim: $aim, distance: 2}
    ask: Skill $skill, Acc $acc, Will $will, and no range penalty. You aim for a turn, and take a blow that $harm. If you must roll Will, you get $roll. What does your shot need?
    answer: attack target
    teach:
      - if: reads focus.hit any
        text: After any hit, you add Acc only if you make the Will roll.
      - unless: reads focus.hit any
        text: After an injury, you add Acc only if you make the Will roll. A harmless hit calls for none.
      - if: has attack.shock
        text: Shock counts either way.
