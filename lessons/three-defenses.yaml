id: three-defenses
track: tonight
order: 20
title: Dodge, parry or block
scenario: lesson-yard
assumes: [defense.parry, defense.reach, defense.shield, option.double]
if_over: recap
ask:
  maneuver:
    offer: [attack, all-out attack determined, all-out defense increased parry]
    intended: attack
    hint: A plain attack leaves all three of your defenses ready.
  defense:
    offer: [dodge, parry, block]
    intended: parry
    hint: Take the highest target. To see where one comes from, type why parry, why dodge or why block.
steps:
  one blow:
    say:
      - Sergeant Odo hands you a wooden sword and a shield. "Anyone can hit," he says. "Show me how you stay alive."
      - There are three defenses. A dodge gets you out of the way, and comes from your speed. A parry turns the blow with your weapon, and comes from your skill with it. A block catches it on a shield, and comes from Shield skill.
      - The dice in this lesson are scripted.
    beat: one blow
    turn: Odo
    ask:
      defense:
        say: "You get one of the three against each blow. A higher target is easier to roll under: dodge works {chance: dodge} of the time here, parry {chance: parry} and block {chance: block}."
        best: highest chance
    predict:
      - before: defense
        if: has defense.reach
        ask: "Under these rules a parry is your whole weapon skill, and then his sword's reach counts against you: {defense.reach}, plus one for its one yard. Your skill is {Maren: skill}. What do you need to parry?"
        answer: "target: parry"
      - before: defense
        unless: [has defense.reach, has defense.shield]
        ask: "A parry is half your weapon skill, plus {defense.parry}. Your skill is {Maren: skill}. What do you need to parry?"
        answer: "target: parry"
      - before: defense
        if: has defense.shield
        unless: has defense.reach
        ask: "A parry is half your weapon skill, plus {defense.parry}, and your shield adds {Maren: shield bonus} to every defense. Your skill is {Maren: skill}. What do you need to parry?"
        answer: "target: parry"
    next:
      - {if: chose parry, go: best one}
      - {unless: defended, go: once more}
      - lucky

  once more:
    say: '"Ouch," says Odo. "Your sword arm is the best thing you have. Again!" Back to the start, with the same dice.'
    restart: true
    beat: one blow
    turn: Odo
    next:
      - {if: chose parry, go: best one}
      - your turn

  best one:
    say:
      - Of the three, the parry starts highest, because the sword is what you are best at.
      - if: has defense.reach
        text: These rules parry at your whole skill, less a figure for the reach of his weapon. The published game starts from half your skill, so check before you play at another table.
      - unless: has defense.reach
        text: A parry starts from half your weapon skill, so every two points of skill make it one better.
    next: your turn

  lucky:
    say: That worked. Still, of the three it was the parry that started highest, and a choice is judged by its odds, not by how the dice fell.
    next: your turn

  your turn:
    beat: he parries
    turn: Maren
    ask:
      maneuver:
        say: Defending didn't use your turn. Take a swing, and watch him do the same sum.
    next: two blows

  two blows:
    say: Odo grins and goes all out, for two blows in one second.
    beat: two blows
    turn: Odo
    ask:
      defense:
        say:
          - if: reads defense.parry.once parry or block
            text: Here is the first. You get one parry or one block between the two, but you can dodge as often as you like.
          - if: [reads defense.parry.once parry and block, has defense.block.once]
            text: Here is the first. You can't parry both blows, or block both, but you can dodge as often as you like.
          - if: reads defense.parry.once parry and block
            unless: has defense.block.once
            text: Here is the first. You can't parry both blows, but you can dodge or block as often as you like.
          - if: [has defense.parry.repeat, has defense.block.once]
            unless: has defense.parry.once
            text: Here is the first. You have just one block to share between the two, and a second parry is at {defense.parry.repeat}. You can dodge as often as you like.
          - unless: [has defense.parry.once, has defense.parry.repeat]
            text: Here is the first. You can parry or dodge as often as you like.
          - if: has defense.parry.repeat
            unless: [has defense.parry.once, has defense.block.once]
            text: Here is the first. A second parry is at {defense.parry.repeat}, but you can dodge or block as often as you like.
          - if: has defense.dodge.repeat
            text: Each dodge makes the next one {defense.dodge.repeat}, though.
        intended: [parry, block, dodge]
        tempt: [parry, block]
        hint: Use your best defense on one blow, and the best that is left on the other.
    next:
      - {if: defended, unless: hurt, go: both stopped}
      - bruised

  both stopped:
    say: Not a scratch. With a second blow coming, it matters what you have left after the first.
    next: the opening

  bruised:
    say:
      - if: saw maneuver.all_out_attack:defense
        text: You had gone all out yourself, so you had no defense against either blow.
      - if: hurt
        unless: saw maneuver.all_out_attack:defense
        text: That will bruise. Many blows at once wear a defense down, which is why being outnumbered is so dangerous.
      - if: [hurt, has injury.shock, has attack.shock, has defense.shock]
        text: And under these rules, shock from a wound lowers your defenses as well as your attack.
    next: the opening

  the opening:
    say:
      - if: saw option.double
        text: Now he pays for it. After an all-out attack, a fighter has no defense at all until their next turn.
    beat: the opening
    turn: Maren
    next: recap

  recap:
    say:
      - if: hit
        text: '"Good," Odo wheezes. "That is what I get for showing off."'
      - "For your game: write your dodge, parry and block at the top of your sheet, and use the highest that you have left. Defending never costs your turn. Type sheet to see Maren's."
    next: end
