id: outnumbered
order: 140
title: Outnumbered
scenario: lesson-outnumbered
assumes: [defense.block, defense.block.once, defense.dodge, defense.parry, defense.reach,
  defense.shield]
if_over: recap
teaches: [defense.choice]
drills: [outnumbered]
ask:
  defense:
    offer: [dodge, parry, block]
    intended: parry
    hint: This is the blow that you were keeping your parry for. If that is spent, take the highest target left.
steps:
  the broom:
    say:
      - Two debt collectors have you against a wall. Little Pip has a broom handle ({Pip:damage}). Gorm, who swings next, has a sledgehammer ({Gorm:damage}). Your coat is DR {Maren:DR}.
      - if: has defense.parry.once
        text: Your parry is far better than your dodge, but you have just one parry for the two of them.
      - unless: has defense.parry.once
        text: Your parry is far better than your dodge, but if you parry both of them, the second is at {defense.parry.repeat}.
      - The dice in this lesson are scripted.
    beat: the broom
    turn: Pip
    ask:
      defense:
        say:
          - if: has defense.declared
            text: Against two or more foes you must name each defense before the attacker rolls.
          - The parry is your best chance against this blow. But who else is about to swing?
        offer: [parry, dodge, take it]
        intended: dodge
        hint: A broom handle can barely get through your coat. Keep the parry for the hammer.
    next: the hammer

  the hammer:
    say:
      - if: chose parry
        text: A lovely parry, of a broom. Now Gorm heaves up the hammer.
      - if: chose dodge
        text: The dodge failed, and your coat didn't care. Now Gorm heaves up the hammer, and your sword is still free.
      - if: chose take it
        text: You trusted your coat, and kept every defense fresh. Now Gorm heaves up the hammer.
    beat: the hammer
    turn: Gorm
    ask:
      defense: {tempt: [parry]}
    next:
      - {unless: defended, go: once more}
      - three of them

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

  three of them:
    say:
      - if: defended
        text: Steel rings, and the hammer slides past. Your best defense went where the danger was.
      - Next week they bring Nan and her cudgel ({Nan:damage}). You snatch up a pot lid for a shield, which gives you one block. Pip swings first, then Nan, then Gorm.
    scene: three of them
    beat: a wild broom
    coach: false
    turn: Pip
    ask:
      defense:
        offer: [parry, block, dodge, take it]
        intended: take it
        hint:
          - Keep the block for Nan and the parry for Gorm.
          - if: has defense.dodge.repeat
            text: Even a dodge has a price, since it makes the next one {defense.dodge.repeat}.
    predict:
      if: has defense.declared
      before: defense
      ask: Suppose that you name your parry, and then Pip misses. Do you get it back for Gorm?
      whether: saw turn.defenses_return
      because: A named defense is spent, hit or miss, so you would meet Gorm without it.
    next: the cudgel

  the cudgel:
    say:
      - unless: has defense.declared
        text: Pip missed, and that cost you nothing. Under these rules you defend only once a blow is on target.
      - if: saw defense.declared:wasted
        unless: chose dodge
        text: Pip hit nothing but air, and he still took a good defense off you. His friends are grateful.
      - if: [saw defense.declared:wasted, chose dodge, has defense.dodge.repeat]
        text: Pip missed, but the dodge still counts, so your next one is at {defense.dodge.repeat}. That is cheaper than a lost parry.
      - if: chose take it
        text: You named nothing, so you wasted nothing. That is a bet to make only against a very feeble blow.
    beat: the cudgel
    turn: Nan
    ask:
      defense:
        intended: block
        hint: Nan is the middling threat, so give her your middling defense, the block, if you still have it.
    predict:
      unless: has defense.declared
      before: defense
      ask: If you block Nan, will you be able to block Gorm too?
      whether: saw turn.defenses_return
      because: You have one block for all three of them. You can dodge as often as you like.
    next: the hammer again

  the hammer again:
    beat: the hammer again
    turn: Gorm
    ask:
      defense:
        say: Here comes the one that matters. What have you got left?
        tempt: [parry, block]
    next: recap

  recap:
    say:
      - if: defended
        text: You had one really good defense, and it was there for the hammer. One good defense is worth having, but it doesn't stretch far.
      - if: hurt
        text: A fresh parry would have stopped that. You have one really good defense, and three foes is too many to spend it carelessly.
      - "For your game: be good at one defense, and keep it for the worst blow that is coming. Meet the lesser blows with a block, a dodge or your armor. Better still, even up the sides before it starts."
    next: end
