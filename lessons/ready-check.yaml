id: ready-check
track: tonight
order: 90
title: Are you ready?
scenario: lesson-road
steps:
  the check:
    say: No hints this time. A miss brings another try, and too many send you back.
    test:
      - high roll or low roll
      - dodge
      - parry or long weapon
      - block
      - used up or what is left or wide open
      - retreat
      - charge or all-out attack or all-out defense
      - injury
      - shock
      - below zero
      - boost or nudge
    next: the card

  the card:
    say: You passed. Take this card to the table.
    card:
      - {label: Roll, text: "3 dice, target or less. {critical at: 10} or less is critical; {roll.always_fails} or more fails."}
      - {label: Attack, if: has critical.no_defense, text: "Your skill. A critical hit allows no defense."}
      - {label: Running, if: has attack.moving.cap, text: "Move and Attack: {attack.moving}, {attack.moving.cap} at most. Then no parry."}
      - {label: Running, if: [has attack.moving.cap, has defense.retreat], text: No retreat.}
      - {label: All out, if: has option.determined, text: "{+option.determined} to hit, and no defense."}
      - {label: All out, if: has option.increased, text: "Or no attack, and {+option.increased} to one defense."}
      - {label: Dodge, if: reads defense.dodge speed times, text: "Basic Speed x {defense.dodge}."}
      - {label: Dodge, if: reads defense.dodge speed plus, text: "Basic Speed + {defense.dodge}."}
      - {label: Dodge, if: reads defense.dodge move plus, text: "Move + {defense.dodge}."}
      - {label: Dodge, if: has defense.dodge.repeat, text: "Each earlier dodge is {defense.dodge.repeat}."}
      - {label: Parry, if: reads defense.parry whole, text: "Weapon skill{?defense.parry}."}
      - {label: Parry, if: reads defense.parry half, text: "Half weapon skill{?defense.parry}."}
      - {label: Parry, if: has defense.parry.once, text: Once a turn.}
      - {label: Parry, if: has defense.parry.repeat, text: "Each earlier parry is {defense.parry.repeat}."}
      - {label: Parry, if: has defense.parry.missile, text: Not arrows.}
      - {label: Block, if: reads defense.block whole, text: "Shield skill{?defense.block}."}
      - {label: Block, if: reads defense.block half, text: "Half Shield skill{?defense.block}."}
      - {label: Block, if: reads defense.shield block, text: Add its bonus.}
      - {label: Block, if: has defense.block.once, text: Once a turn.}
      - {label: All three, if: has defense.reach, text: "{defense.reach} + his reach."}
      - {label: All three, if: reads defense.shield all, text: Add the shield's bonus.}
      - {label: All three, if: has defense.side, text: "Hit from the side, {defense.side}."}
      - {label: All three, if: has defense.back, text: "From behind, no defense."}
      - {label: Retreat, if: has defense.retreat, text: "Once a turn. Dodge {+defense.retreat.dodge}, parry {+defense.retreat.parry}, block {+defense.retreat.block}."}
      - {label: Damage, text: Take off DR.}
      - {label: Damage, if: has wound.cutting, text: "Then cutting x{wound.cutting}, impaling x{wound.impaling}."}
      - {label: Damage, if: has damage.ep, text: EP blunts.}
      - {label: Hurt, if: has injury.shock.cap, text: "Shock up to -{injury.shock.cap} next turn."}
      - {label: Hurt, if: has injury.major, text: "Over half your HP: roll HT or be stunned."}
      - {label: At 0 HP, text: "Roll HT each turn."}
      - {label: At 0 HP, if: reads injury.death each injury, text: "At minus HT, roll HT or die."}
      - {label: At 0 HP, unless: reads injury.death each injury, text: "At minus full HP, roll HT or die."}
      - {label: WP, if: [has wildcard.boost, has wildcard.nudge], text: "{+wildcard.boost.bonus} before a roll, or {+wildcard.nudge.bonus} after."}
    next: end
