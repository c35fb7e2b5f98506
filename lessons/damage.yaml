id: damage
track: tonight
order: 35
title: From the dice to the wound
scenario: lesson-damage
assumes: [damage.ep]
teaches: [wound.crushing, wound.cutting, wound.impaling, damage.ep, damage.toughness,
  defense.combat_reflexes, defense.dodge.encumbrance]
terms: [EP, Toughness, encumbrance]
any_character: true
coach: false
map: false
if_over: on your own
ask:
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
steps:
  a clean cut:
    scene: the stair
    say:
      - if: has wound.cutting
        text: "Grusk is back, in DR {Grusk: DR}. Whatever gets past DR is multiplied by its type, rounding down: crushing x{wound.crushing}, cutting x{wound.cutting}, impaling x{wound.impaling}. If none gets past, no harm is done."
      - unless: has wound.cutting
        text: "Grusk is back, in DR {Grusk: DR}. Whatever gets past DR comes off his HP."
    beat: a clean cut
    turn: Maren
    predict:
      before: damage
      unless: saw option.strong
      ask: "Your weapon does {Maren: damage}, and you roll {last: dice}. You tell the GM the total, before armor. What is it?"
      answer: "last: basic"
      traps:
        - {answer: "last: injury", say: "You gave what he loses, which the GM works out."}
        - {answer: "last: penetrating", say: "You took off the armor, which the GM does."}
      because: Say its type too.
      again: tell the GM
    next: on your own

  on your own:
    practice: injury
    next:
      - {if: has damage.ep, go: edge protection}
      - your sheet

  edge protection:
    say: "Some armor also has Edge Protection (EP). With EP 2, the first 2 points past DR count as crushing, and only the rest are multiplied."
    practice: edge
    next: your sheet

  your sheet:
    say:
      - if: has defense.combat_reflexes
        text: "Check your own sheet for traits. Combat Reflexes is {+defense.combat_reflexes} to every defense."
      - if: has defense.dodge.encumbrance
        text: "Each level of encumbrance, or load (Light is 1, Medium 2), is {defense.dodge.encumbrance} to dodge."
      - if: has damage.toughness
        text: "Toughness comes off a wound, last of all ({cite: damage.toughness})."
    next: end

questions:
  tell the GM:
    with: {add: 1-3, roll: 2-6, DR: 1-3}
    ruling:
      only: damage
      attacker: {weapon: {damage: 1d+$add cut}}
      defender: {armor: {DR: $DR}}
      dice: {damage: $roll}
    ask: Your sword does 1d+$add cut, and you roll $roll. He has DR $DR. What number do you tell the GM?
    answer: basic
    teach: Tell the GM your dice and their add, before any armor.
  injury:
    with: {basic: 5-9, DR: 2-4, type: [cutting, impaling]}
    ruling: {basic_damage: $basic $type, defender: {HT: 20, HP: 20, armor: {DR: $DR}}}
    ask: You take $basic $type, with DR $DR. How many HP do you lose?
    answer: injury
    teach:
      - if: has wound.cutting
        text: "Take off DR first. Then multiply, rounding down: cutting x{wound.cutting}, impaling x{wound.impaling}."
      - unless: has wound.cutting
        text: Take off DR, and lose the rest.
  edge:
    if: has damage.ep
    with: {basic: 6-8, DR: 1-2, EP: 1-3}
    ruling: {basic_damage: $basic impaling, defender: {HT: 20, HP: 20, armor: {DR: $DR, EP: $EP}}}
    ask: $basic impaling, with DR $DR and EP $EP. How many HP?
    answer: injury
    teach: Take off DR. Of what is left, the first EP points count x{wound.crushing}, and the rest x{wound.impaling}.
