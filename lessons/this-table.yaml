id: this-table
order: 240
title: If you know the book
scenario: lesson-this-table
needs: [defense.parry.once]
assumes: [damage.ep, defense.declared, defense.dodge, defense.feint, defense.parry,
  defense.parry.once, defense.parry.weapon, defense.reach, defense.retreat, defense.shock,
  injury.major, injury.shock, location.choice, turn.defenses_return, turn.opening, wound.crushing,
  wound.cutting, wound.impaling, wound.vitals]
coach: false
if_over: recap
terms: [shock, major wound]
ask:
  defense:
    offer: [parry, dodge]
    intended: [parry, dodge]
    hint: Take the highest target that is left. Type why parry to see the sum.
steps:
  two blows:
    say:
      - This one is for people who know the published game. If you are new to GURPS, skip it, because you have nothing to unlearn.
      - Your rival Dask has read the house rules, and hopes that you haven't. You have a staff at skill {Maren:skill}, with the usual +2 in its Parry column. The dice in this lesson are scripted.
    beat: two blows
    turn: Dask
    ask:
      defense:
        say: He is swinging twice. On the second blow, see what becomes of the book's repeated parry at {in book:defense.parry.repeat}.
        tempt: [parry, dodge retreat]
    predict:
      - before: defense
        ask:
          - if: has defense.reach
            text: "The book gives you a parry of {in book: target: parry}. Here a parry is your whole skill, and every defense takes {defense.reach}, plus the yards of reach that the blow comes from. What is your parry against his mace, at one yard?"
          - unless: has defense.reach
            text: "The book gives you a parry of {in book: target: parry}. Here a parry is half your skill plus {defense.parry}, and that is the whole rule. What is yours?"
        answer: "target: parry"
        traps: {answer: "in book: target: parry", say: That is the book's figure.}
        because: A weapon's Parry column counts for nothing at this table, even a staff's.
      - before: defense
        ask:
          - if: has defense.reach
            text: "The book gives you a dodge of {in book: target: dodge}. Here it starts from Basic Speed, {Maren: basic speed}, times {defense.dodge}. What is your dodge against that mace?"
          - unless: has defense.reach
            text: "Your Basic Speed is {Maren: basic speed}, but an old limp makes your Move one less. The book gives you a dodge of {in book: target: dodge}. What is it here?"
        answer: "target: dodge"
        traps: {answer: "in book: target: dodge", say: That is the book's figure.}
        because:
          - if: has defense.reach
            text: The reach figure applies to dodges too. And each dodge makes your next one that turn {defense.dodge.repeat}, where the book charges nothing.
          - unless: has defense.reach
            text: Dodge here comes from Move, not from Basic Speed.
    next:
      - {if: has wound.vitals, go: the vitals}
      - the thrust

  the vitals:
    say:
      - One parry a turn is all that you get, however skilled you are. A retreat still works, but only for the one roll.
      - A rematch, and this time you bring a spear.
    scene: the spear
    beat: the thrust
    turn: Maren
    ask:
      maneuver:
        offer: [attack vitals, attack]
        intended: attack vitals
        hint: Go for the vitals. They are an even better target here than in the book.
    predict:
      if: saw wound.vitals
      before: damage
      ask: "You roll {last: basic} damage, and {last: penetrating} gets through his coat. The book would multiply that by {in book: wound.vitals}, and this table goes one better. What is the injury?"
      answer: "last: injury"
      because: Impaling and piercing wounds to the vitals are x{wound.vitals} here. Guard your own.
    next: in shock

  in shock:
    say:
      - unless: saw wound.vitals
        text: "Had you struck the vitals, the multiplier would have been x{wound.vitals}, not the book's x{in book: wound.vitals}."
      - Third bout, with the staff again. His mace has cracked your ribs, and you are suffering 3 points of shock.
    scene: in shock
    beat: one blow
    turn: Dask
    ask:
      defense:
        offer: [parry, parry retreat, dodge]
        intended: parry retreat
        hint: A retreat wins back some of what the shock has taken.
    predict:
      before: defense
      ask: "By the book your parry would still be {in book: target: parry}, since shock never touches a defense there. What is it here, at skill {Maren: skill} against the same mace?"
      answer: "target: parry"
      traps: {answer: "in book: target: parry", say: That is the book's figure.}
      because: "Shock comes off every defense at this table, so the first hit matters even more than you are used to."
    next: recap

  the thrust:
    say:
      - One parry a round is all that you get, however skilled you are. And there is no retreating.
      - A rematch, and this time you bring a spear.
    scene: the spear
    beat: the thrust
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack strong]
        tempt: [attack vitals]
        intended: attack
        hint: Try for the vitals if you like, and then make a plain attack.
    predict:
      before: damage
      ask: "You roll {last: basic} impaling damage, against DR {Dask: DR}. The book would multiply what gets through by {in book: wound.impaling}. What is the injury here?"
      answer: "last: injury"
      because: Whatever gets past DR comes straight off HP. There are no multipliers, hit locations, shock or major wounds.
    next: recap

  recap:
    say:
      - if: has defense.declared
        text: Also new here is that, against several foes, you name each defense before the attack is rolled. Each point that a feint wins by is {defense.feint} to the defense, and armor has Edge Protection as well as DR.
      - unless: has defense.declared
        text: Also new here is that whoever declares first opens the fight, though faster fighters may cut in to get ready or defend.
      - "For your game: don't copy your defenses from an old sheet. Work them out afresh, and plan on a single parry. When habit and the table disagree, type rule and a word to look it up."
    next: end
