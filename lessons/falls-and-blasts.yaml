id: falls-and-blasts
track: reference
order: 860
title: Fireballs, blasts and falls
scenario: lesson-falls-and-blasts
needs: [attack.innate, blast.damage, fall.damage]
assumes: [fall.damage, wound.fatigue]
teaches: [attack.innate, wound.fatigue, blast.*, fall.*]
coach: false
targets: false
map: false
if_over: recap
steps:
  a fireball:
    say: Oswin the wizard hurls a fireball. A missile spell is a ranged attack like any other. You can dodge or block it, but not parry, and your DR counts.
    beat: a fireball
    turn: Oswin
    ask:
      defense:
        offer: [dodge, block]
        tempt: parry
        intended: block
        hint: Treat it as you would an arrow.
    next:
      - {if: has wound.fatigue, go: tiring}
      - a blast

  tiring:
    say: Some spells do fatigue damage. What gets past DR comes off FP instead of HP. Each point that takes you below 0 FP costs 1 HP as well.
    practice: fatigue
    next: a blast

  a blast:
    say: An explosion does its full damage to whoever it strikes. Anyone else divides it by {blast.damage} x their distance in yards, and rounds down.
    practice: nearby
    next: close to it

  close to it:
    say:
      - if: has blast.large_area
        text: A blast finds the gaps in armor. Your DR is the average of your torso's and your weakest part's, rounded up.
      - Lie on a bomb, and you take the most that its dice can roll. If it goes off inside you, you take {blast.inside} times the damage, with no DR.
    practice: on top of it
    next: a fall

  a fall:
    say:
      - "A fall does crushing damage. The number of dice is your full HP x your velocity / 100, doubled on hard ground. 'rule fall.damage' gives the velocity for each height ({cite: fall.damage})."
      - If you jumped, a successful Acrobatics roll takes {fall.controlled} yards off the height.
    practice: jump
    next: in armor

  in armor:
    say: Armor counts in a fall. But even if it stops everything, each full {fall.armor} points still cost 1 HP.
    practice: clatter
    next: recap

  recap:
    say: "For your game: put even two yards between you and a blast, and most of it is gone."
    next: end

questions:
  fatigue:
    if: has wound.fatigue
    with: {DR: 1-2}
    cases:
      - with: {FP: 9-10, damage: 5-7}
      - with: {FP: 1-2, damage: 6-8}
    ruling:
      basic_damage: $damage fat
      defender: {HP: 14, DR: $DR, current_FP: $FP}
    ask: You have DR $DR and $FP FP left. A spell does $damage fatigue damage. How many HP do you lose?
    answer: injury
    teach: Take off DR, and the rest comes off FP. You lose HP only for the part that goes below 0 FP.
  nearby:
    with: {damage: 18-30, yards: 2-3}
    ruling:
      basic_damage: $damage cr
      blast: {yards: $yards, dice: 6}
    ask: A blast rolls $damage, and you are $yards yards away. How much reaches you?
    answer: basic
    teach: Multiply the yards by {blast.damage}. Divide the damage by that, and round down.
  on top of it:
    with: {dice: [2d, 3d], DR: [3, 4, 5]}
    ruling:
      attacker: {weapon: {damage: "$dice cr"}}
      defender: {HP: 40, armor: [{DR: $DR, covers: torso}]}
      blast: {contact: true}
      dice: {damage: 7}
    ask: You lie on a $dice bomb, with DR $DR on your torso and none elsewhere. How much gets past your armor?
    answer: penetrating
    teach:
      - Count every die as a 6, and take off your DR.
      - if: has blast.large_area
        text: With a bare part, that is half your torso's DR, rounded up.
  jump:
    with: {yards: 7-12}
    ruling:
      fall: {yards: $yards, controlled: true}
    ask: You jump down $yards yards, and make your Acrobatics roll. How many yards does it count as?
    answer: noted fall.damage yards
    teach: Acrobatics takes off {fall.controlled} yards.
  clatter:
    with: {damage: [4, 6, 8, 9, 10, 11, 12]}
    ruling:
      defender: {DR: 12}
      fall: {yards: 5}
      dice: {damage: $damage}
    ask: You fall in armor of DR 12, and the dice come to $damage. How many HP do you lose?
    answer: injury
    teach: The armor stops it all. Divide by {fall.armor}, and round down.
