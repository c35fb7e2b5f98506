id: wildcard-points
track: tonight
order: 40
coach: false
title: Spend a point
scenario: lesson-cellar
needs: [wildcard.pool, critical.no_defense]
if_over: recap
ask:
  maneuver:
    offer: [attack, attack boost, all-out defense increased dodge]
    intended: attack
    hint: A plain attack will do. Keep your points for when you have seen the dice.
  defense:
    offer: [dodge, parry]
    add: [boost]
    intended: parry
    hint: Take the higher target. If they are level, either will do.
steps:
  in the dark:
    say:
      - You have followed a smuggler, Vesk, into a dark cellar. Luckily you are the hero.
      - A wildcard skill is a whole profession in one word, such as Guard! Each gives you wildcard points (WP) to bend the dice with, and more at a higher level. Some spends also need an aspect, a phrase on your sheet about who you are. Yours is "Never backs down".
      - The dice in this lesson are scripted, to show you four ways to spend on a roll.
    beat: in the dark
    turn: Maren
    ask:
      maneuver:
        say: "That is the first spend, the boost: {wildcard.boost} WP before you roll. In this gloom your attack is on target {chance: attack} of the time, or {chance: attack boost} with a boost."
        intended: attack boost
        hint: Choose attack boost. A boost does most when the target is near the middle of the dice, as it is now.
    predict:
      before: maneuver
      ask: "Your skill is {Maren: skill}, and the dark makes your target {target: attack}. A boost adds {wildcard.boost.bonus}. What would a boosted attack need?"
      answer: "target: attack boost"
      because: A boost is one more line in the sum.
    next:
      - {if: chose boost, go: boosted}
      - unboosted

  boosted:
    say: "You paid before seeing the dice, which is the gamble of a boost. Points left: {Maren: WP}."
    next: by a hair

  unboosted:
    say:
      - if: missed
        text: You kept your points and missed. A boost has to be bought before the dice, so it is too late now.
      - unless: missed
        text: You kept your points. Just remember that a boost has to be bought before the dice.
    next: by a hair

  by a hair:
    beat: by a hair
    turn: Vesk
    ask:
      spend:
        say: "Second, the nudge: {wildcard.nudge} WP after you roll, for {+wildcard.nudge.bonus} where a boost gives {+wildcard.boost.bonus}. You see the dice before you pay."
        intended: nudge
        hint: A nudge would turn this roll around, and Vesk has no points to nudge it back.
    next: after the blow

  after the blow:
    say:
      - if: chose nudge
        text: One nudge, and the blow never landed. Keep {wildcard.nudge} WP back for moments like that.
      - if: hurt
        unless: chose nudge
        text: You kept your points and took the wound. Points are there to be spent.
      - unless: [hurt, chose nudge]
        text: "Had your defense just failed, you could have tried the second spend, the nudge: {wildcard.nudge} WP after you roll, for {+wildcard.nudge.bonus}."
    next: swing again

  swing again:
    beat: a fumble
    turn: Maren
    ask:
      spend:
        say:
          - if: [saw roll.critical_failure, missed]
            text: "Three sixes is the worst roll there is: a critical failure, which brings a mishap as well as a miss. A nudge can't touch it. Third, then, the save: {wildcard.save} WP and a word of explanation make it a plain miss."
        intended: save
        hint: Take the save. A mishap, such as a dropped cudgel, can cost you your next turn too.
    next:
      - {if: saw weapon.dropped, go: dropped it}
      - {unless: saw roll.critical_failure, go: no fumble}
      - he misses

  no fumble:
    say: "You were spared a disaster there. If you ever roll three sixes, a critical failure, remember the third spend, the save: {wildcard.save} WP and a word of explanation make it a plain miss."
    next: he misses

  dropped it:
    say: "There goes your cudgel, and getting it back takes a turn. The spend called a save, at {wildcard.save} WP, would have made that critical failure a plain miss. It is worth keeping the points for."
    beat: he misses
    turn: Vesk
    next: pick it up

  pick it up:
    turn: Maren
    ask:
      maneuver:
        offer: [pick up cudgel]
        intended: pick up cudgel
        hint: You can't attack until the cudgel is back in your hand.
    next: he misses

  he misses:
    beat: he misses
    turn: Vesk
    next: the big one

  the big one:
    beat: the big one
    turn: Maren
    ask:
      maneuver:
        offer: [attack, attack boost, all-out defense increased dodge, rise]
        intended: [rise, attack]
        say:
          - if: [is Maren crouching, has attack.posture.low]
            text: You are still crouching from picking it up, which spoils a swing. Rising is free.
          - if: is Maren armed
            text: Points refill at the start of each game session, or when the GM says so, as this one has. They never carry over, so hoarding gains you nothing. Go for him.
      spend:
        say:
          - if: saw attack.skill
            unless: [missed, foe defended]
            text: "A success, but he may yet parry. Fourth, the critical: {wildcard.critical} WP and a good reason make it a critical success, and against that there is no defense."
        offer: [accept, critical]
        intended: critical
        hint: It costs {wildcard.critical} WP, but it leaves him no defense.
    next: recap

  recap:
    say:
      - if: chose critical
        text: No defense roll at all. That is worth the price when one blow has to land.
      - if: foe defended
        text: He parried. A critical would have left him no roll to make.
      - unless: [chose critical, foe defended]
        text: "There is a fourth spend, the critical: {wildcard.critical} WP turn a success into a critical success, which allows no defense."
      - "For your game: boost before a roll, nudge after a near miss, save after a disaster, and buy a critical when it really matters. The GM has the last word on each. To try the spends that change the story, play the free fight called toll-bridge."
    next: end
