id: hard-to-put-down
track: reference
order: 720
title: Hard to put down
scenario: lesson-hard-to-put-down
needs: [trait.hard_to_kill, trait.hard_to_subdue, trait.fit, trait.luck, trait.berserk]
assumes: [trait.luck]
teaches: [trait.hard_to_kill, trait.hard_to_subdue, trait.fit, trait.very_fit, trait.luck, trait.berserk*]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
steps:
  fit:
    say: Some traits keep a fighter going. Fit is {+trait.fit} to every HT roll, and Very Fit {+trait.very_fit}. Each level of Hard to Subdue is {+trait.hard_to_subdue} to stay conscious.
    beat: hanging on
    turn: Maren
    predict:
      before: any roll
      if: saw trait.hard_to_subdue
      ask: "You are at {Maren: HP} HP, with HT {Maren: HT}, Fit and one level of Hard to Subdue. What do you need to stay conscious?"
      answer: "last: consciousness target"
      again: health
    next: left for dead

  left for dead:
    scene: nearly dead
    say: "Now it is Hask who is far gone, with HT {Hask: HT}. Each level of his Hard to Kill is {+trait.hard_to_kill} to a death check. If only that bonus saves him, he collapses and looks dead."
    beat: felled
    turn: Maren
    predict:
      before: injury
      if: saw trait.hard_to_kill
      ask: "His death check needs {last: death target}. Suppose he rolls {last: death roll}. Does he stay on his feet?"
      whether: is Hask ok
    next: luck

  luck:
    scene: lucky
    say: Now you have Luck. After one bad roll, you may roll {trait.luck} more times and keep the best. At a table it comes back in an hour of real time, so save it for a roll that matters.
    beat: lucky
    turn: Hask
    ask:
      defense:
        offer: parry
        intended: parry
        hint: If it fails, you will be offered your Luck.
    next: berserk

  berserk:
    scene: raging
    say:
      - A fighter with Berserk who loses over 1/{trait.berserk} of their HP in a second must make a self-control roll, or fly into a rage. You have just failed yours.
      - Wounds no longer shake or slow you, and you have {+trait.berserk.health} to stay conscious and alive. But you must go all out.
    beat: rage
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack determined, all-out attack strong]
        tempt: all-out defense increased dodge
        intended: all-out attack strong
        hint: Either will do. Neither leaves you a defense.
    next: on your own

  on your own:
    practice: provoked
    next: recap

  recap:
    say: "For your game: add up your rolls to stay conscious and alive beforehand, and write them beside your HT."
    next: end

questions:
  health:
    with: {HT: 10-12, fit: [Fit, Very Fit], subdue: 1-3, kill: 1-2}
    ruling:
      basic_damage: 4 cr
      defender: {HP: 12, HT: $HT, current_HP: -9, traits: [$fit, hard to subdue $subdue, hard to kill $kill]}
      dice: {consciousness: 5, death: 5}
    ask: You have HT $HT, $fit, Hard to Subdue $subdue and Hard to Kill $kill. What does a death check need?
    answer: death target
    teach: Fit is {+trait.fit} and Very Fit {+trait.very_fit} to any HT roll. Hard to Kill is for staying alive, and Hard to Subdue only for staying conscious.
  provoked:
    with: {HP: [12, 14, 16], lost: 3-5}
    ruling:
      basic_damage: $lost cr
      defender: {HP: $HP, traits: berserk}
      dice: {self-control: 8}
    ask: You have Berserk and $HP HP, and a blow costs you $lost. Must you roll for self-control?
    whether: saw trait.berserk
    teach: Only if you lose more than 1/{trait.berserk} of your full HP.
