id: interruptions
track: reference
order: 610
title: What spoils an Aim
scenario: lesson-interruptions
needs: [focus.defense, focus.hit]
assumes: [focus.concentrate, focus.defense, focus.hit]
coach: false
if_over: recap
teaches: [focus.defense, focus.hit, focus.concentrate]
terms: [Will]
ask:
  maneuver:
    offer: [aim]
    intended: aim
    hint: Aim, and see what he does about it.
steps:
  aim:
    say: Aim and Concentrate build up over several turns, and Pike has a stick and no manners. Start by aiming at him. The dice in this lesson are scripted.
    beat: poke
    turn: Pike
    ask:
      defense:
        say: Any defense ends an Aim, with no roll. If you stand still and are hurt, you roll against Will, your strength of mind, to keep it.
        offer: [dodge, take it]
        intended: dodge
        hint: Keep your skin or gamble for your Aim. Against a real weapon, dodge.
    next: armor

  armor:
    say: Again, but in steel that his stick can't get through.
    scene: mail
    beat: poke
    turn: Pike
    predict:
      before: defense
      ask: Suppose that you take the blow, and it does no injury. Must you still roll Will to keep your Aim?
      whether: reads focus.hit any
      because:
        - if: reads focus.hit any
          text: Under these rules any hit calls for the roll, even a harmless one.
        - unless: reads focus.hit any
          text: Under these rules only an injury calls for the roll.
    ask:
      defense:
        offer: [take it, dodge]
        intended: take it
        hint: Trust the steel. A dodge is sure to spoil the Aim.
    next: concentrate

  concentrate:
    say: Concentrate is the maneuver for mental work. Back in leather, you need three turns of it to recall a password.
    scene: the word
    beat: poke
    turn: Pike
    ask:
      maneuver:
        offer: [concentrate]
        intended: concentrate
        hint: Concentrate, and see what he does about it.
      defense:
        say:
          - if: has focus.concentrate
            text: Concentration is sturdier than an Aim. After a defense, you keep it by rolling Will at {+focus.concentrate}.
          - unless: has focus.concentrate
            text: These rules treat Concentrate and Evaluate just like Aim. A defense ends them, and a hit calls for a Will roll.
        offer: [dodge, take it]
        intended: dodge
        hint: You can start the task again, and a wound lasts longer.
    next: dithering

  dithering:
    say: You can also spoil an Aim all by yourself. Pike has stopped for breath.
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
        offer: [shoot, all-out defense increased dodge]
        intended: shoot
        hint: Use it or lose it.
    next: recap

  recap:
    say: "For your game: aim and concentrate where nobody can reach you, or behind a friend. When a blow does come, decide whether the turns that you have banked are worth a wound."
    next: end
