id: criticals
track: reference
order: 630
title: Criticals
scenario: lesson-criticals
needs: [critical.no_defense]
assumes: [critical.head_blow, critical.hit, critical.miss, roll.critical_failure,
  roll.critical_success]
coach: false
if_over: recap
teaches: [defense.off_balance, critical.hit, critical.head_blow, critical.commonest,
  critical.defense, critical.defense_failed, roll.wide_miss.defense, defense.stunned]
terms: [unready]
ask:
  maneuver:
    offer: [attack, all-out attack strong]
    intended: attack
    hint: A plain attack will do. Watch the dice.
  defense:
    offer: [dodge, parry, block]
    intended: parry
    hint: Any of them will do. Watch the dice.
steps:
  a six:
    say:
      - A day at the tourney against Sir Bors, with the strangest dice that you will ever see. They are scripted.
      - The very lowest totals are a critical success, and a high target widens that range. Your skill is {Maren:skill}.
    beat: a six
    turn: Maren
    predict:
      before: attack roll
      ask: You are about to roll a 6. At this target, is that a critical success?
      whether: saw critical.no_defense
      because: At a target this high, even that is critical. Type rule critical success to see the ranges.
    next:
      - {if: has critical.head_blow, go: head blow}
      - body blow

  head blow:
    say:
      - &table A critical hit allows no defense, and rolls on a table in the book. The tutor can't ship that table, so unless someone reads out the row, it takes the commonest result.
      - The head has a table of its own. Go for his face, and this time the script will pick an effect.
    scene: head blow
    beat: doubled
    turn: Maren
    ask:
      maneuver:
        offer: [attack face, attack]
        intended: attack face
        hint: Only the skull, eye and face use the head blow table.
    next: seventeen

  body blow:
    say:
      - *table
      - Swing again, and this time the script will pick an effect.
    scene: head blow
    beat: doubled
    turn: Maren
    next: seventeen

  seventeen:
    say: Years of practice later, your skill is {Maren:skill}. Surely you can't miss.
    scene: the master
    beat: seventeen
    turn: Maren
    predict:
      before: attack roll
      ask: You are about to roll a 17, which is under your target. Do you hit?
      whether: hit
      because: A total of {roll.always_fails} or more always fails. Your high target only keeps it from being a critical failure.
    next: wide

  wide:
    say: A night bout, with a borrowed flail. In melee, an attack that misses by {roll.wide_miss} or more is a critical failure too, so a hopeless swing is a risky one.
    scene: in the dark
    beat: wide
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack determined]
        hint: Attack to see the fumble. Determined raises the target by {option.determined}, and narrows the miss by as much.
    next:
      - {if: saw defense.off_balance, go: he pounces}
      - a four

  he pounces:
    say: That was a critical miss, which has its own table. The script picked off balance, so you defend at {defense.off_balance} until your next turn.
    beat: he pounces
    turn: Bors
    ask:
      defense: {intended: block, hint: Take the highest target.}
    next: a four

  a four:
    say: Morning. Defenses can be critical as well.
    scene: perfect defense
    beat: a four
    turn: Bors
    next: eighteen

  eighteen:
    say:
      - if: saw critical.defense
        text: In melee, a critical defense gives the attacker a critical miss.
      - unless: has critical.defense
        text: Under these rules a critical defense stops the blow, and does no more.
      - Now for three sixes. A fumbled dodge puts you on the ground, a fumbled block leaves your shield unready, and a fumbled parry is a critical miss. Pick your disaster.
    scene: awful defense
    beat: eighteen
    turn: Bors
    next: hopeless

  hopeless:
    say: Last bout. You are stunned, which is {defense.stunned} to defend, and you are about to miss your dodge by a mile.
    scene: reeling
    beat: hopeless
    turn: Bors
    ask:
      defense:
        offer: [dodge, take it]
        intended: dodge
        hint: Dodge, to see what so wide a miss does under these rules.
    next: recap

  recap:
    say:
      - if: has roll.wide_miss.defense
        text: Under these rules a defense that misses by {roll.wide_miss} or more is only a failure. The penalties stack so high that the tutor rules it that way.
      - unless: has roll.wide_miss.defense
        text: A defense that misses by {roll.wide_miss} or more is a critical failure, like a melee attack.
      - "For your game: speak up when you roll very low or very high, and tell the GM your target, since the critical ranges depend on it. If you own the tables, gurps-tutor settings --critical-tables yes lets you read the rows in."
    next: end
