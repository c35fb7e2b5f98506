id: outnumbered
order: 140
title: Outnumbered
scenario: lesson-outnumbered
assumes: [defense.block, defense.block.once, defense.dodge, defense.parry, defense.reach,
  defense.shield, wound.crushing]
teaches: [defense.choice]
drills: [outnumbered]
coach: false
targets: false
map: false
if_over: recap
ask:
  defense:
    offer: [dodge, parry, block]
    intended: parry
    hint: Nobody swings after him, so use the best that you have left.
steps:
  the broom:
    say: "Two debt collectors have you against a wall. Little Pip has a broom handle ({Pip: damage}). Gorm, who swings next, has a sledgehammer ({Gorm: damage}). Your coat is DR {Maren: DR}."
    beat: the broom
    turn: Pip
    ask:
      defense:
        say: "Your sword skill is {Maren: skill}, and your Basic Speed {Maren: basic speed}. You may also just take a blow. Lose as few HP as you can to the pair."
        offer: [parry, dodge, take it]
        intended: dodge
        hint: How much of each blow can get through your coat? You have only one fresh parry.
    next: the hammer

  the hammer:
    say:
      - if: chose parry
        text: A lovely parry, of a broom.
      - unless: chose parry
        text: Your coat didn't care.
    beat: the hammer
    turn: Gorm
    ask:
      defense: {tempt: [parry]}
    next:
      - {unless: defended, go: once more}
      - weighing

  once more:
    say: A fresh parry would have turned that. Back to the start, with the same dice.
    restart: true
    beat: the broom
    turn: Pip
    ask:
      defense:
        offer: [parry, dodge, take it]
        intended: dodge
        hint: Anything but the parry. You need that for Gorm.
    next: the hammer

  weighing:
    say: On average, a blow costs its injury times the chance that your defense fails. So share your defenses out by the injury at stake. The best goes to the worst blow, and the next best to the next.
    practice: the worst blow
    next: three of them

  three of them:
    say: "Next week they bring Nan. Pip swings first ({Pip: damage}), then Nan ({Nan: damage}), then Gorm ({Gorm: damage}). You snatch up a pot lid for a shield."
    scene: three of them
    beat: a wild broom
    turn: Pip
    ask:
      defense:
        say: Plan for all three before you choose.
        offer: [parry, block, dodge, take it]
        targets: true
        intended: take it
        hint:
          - Two of these blows are dangerous, and you have two good defenses.
          - if: has defense.dodge.repeat
            text: Even a dodge has a price, since it makes the next one {defense.dodge.repeat}.
    next: the cudgel

  the cudgel:
    say:
      - unless: has defense.declared
        text: A miss costs you no defense.
      - if: saw defense.declared:wasted
        unless: chose dodge
        text: Pip hit nothing but air, and he still took a good defense off you.
      - if: [saw defense.declared:wasted, chose dodge, has defense.dodge.repeat]
        text: Your next dodge is at {defense.dodge.repeat}, which is cheaper than a lost parry.
      - if: chose take it
        text: You named nothing, so you wasted nothing. Bet that way only on a very feeble blow.
    beat: the cudgel
    turn: Nan
    ask:
      defense:
        say:
          - unless: has defense.declared
            text: "Your targets: parry {target: parry}, block {target: block}, dodge {target: dodge}. Gorm is still to come."
        intended: block
        hint: Nan is the middling threat, so give her your middling defense, if you still have it.
    next: the hammer again

  the hammer again:
    beat: the hammer again
    turn: Gorm
    ask:
      defense:
        tempt: [parry, block]
    next: recap

  recap:
    say:
      - if: hurt
        text: A fresh parry would have stopped that.
    practice: [what to save, what is left]
    next: for your game

  for your game:
    say: "For your game: see who has yet to swing before you defend. The outnumbered drill has more of these."
    next: end

questions:
  the worst blow:
    with: {DR: 1-4}
    cases:
      - with: {weapon: club, damage: 1d+1 cr, most: 6}
      - with: {weapon: maul, damage: 2d+1 cr, most: 12}
      - with: {weapon: sword, damage: 1d+2 cut, most: 6}
    ruling:
      only: damage
      attacker: {weapon: {damage: $damage}}
      defender: {HT: 20, HP: 20, armor: {DR: $DR}}
      dice: {damage: $most}
    ask: A $weapon does $damage, and you have DR $DR. How many HP do you lose to its highest roll?
    answer: injury
    teach:
      - Count each die as 6, add the rest, and take off DR.
      - if: has wound.cutting
        text: Then a cut is x{wound.cutting}, rounded down.
  what to save:
    with: {sword: 13-17, shield: 10-15}
    cases:
      - {if: has defense.shield, with: {and: ", with a bonus of 2"}}
      - {unless: has defense.shield, with: {and: ""}}
    ruling:
      only: defense
      defender: {weapon: {name: sword, skill: $sword}, shield: {skill: $shield, bonus: 2}}
    ask: Sword skill $sword. Shield skill $shield$and. An axe swings first, then a stick. Which do you use on the axe?
    answer: best
    options: [parry, block]
    teach: Work out both targets. The higher goes to the worse blow, whether that comes first or last.
  what is left:
    with: {speed: 5-7, skill: 12-17}
    cases:
      - if: has defense.dodge.repeat
        with: {used: [dodge], guard: dodge, facts: "Basic Speed $speed, against reach 1. You have dodged once"}
      - if: has defense.dodge.repeat
        with: {used: [[dodge, dodge]], guard: dodge, facts: "Basic Speed $speed, against reach 1. You have dodged twice"}
      - if: has defense.parry.repeat
        with: {used: [parry], guard: parry, facts: "Sword skill $skill, no shield. You have parried once"}
      - if: reads defense.dodge speed plus
        with: {used: [dodge], guard: dodge, facts: "Basic Speed $speed, no shield. You have dodged once"}
      - if: reads defense.dodge move plus
        with: {used: [dodge], guard: dodge, facts: "Move $speed. You have dodged once"}
    ruling:
      only: defense
      defender: {basic_speed: $speed, weapon: {name: sword, skill: $skill}, used: $used}
      defense: $guard
    ask: $facts this turn. What do you need to $guard again?
    answer: defense target
    teach:
      - if: has defense.dodge.repeat
        text: Work out your usual dodge. Each earlier one is {defense.dodge.repeat}.
      - if: has defense.parry.repeat
        text: Each earlier parry is {defense.parry.repeat} to the next. A dodge never gets worse.
      - unless: [has defense.dodge.repeat, has defense.parry.repeat]
        text: It is your usual dodge, however often you use it.
