id: going-all-out
track: tonight
order: 37
title: Going all out
scenario: lesson-yard
needs: [option.determined, option.strong, option.double, option.increased, option.double_defense]
teaches: [maneuver.all_out_attack, maneuver.all_out_defense, option.determined, option.strong,
  option.double, option.increased, option.double_defense]
terms: [All-Out Attack, All-Out Defense]
any_character: true
coach: false
targets: false
map: false
if_over: end
steps:
  all out:
    scene: your move
    say: "Odo again. All-Out Attack allows half your Move, and one of: determined ({+option.determined} to hit), strong ({+option.strong} damage) or double (two blows). The price: no defense until your next turn."
    beat: all out
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack determined, all-out attack strong, all-out attack double]
        intended: all-out attack determined
        hint: Any will do. Watch what it costs you.
    next: the price

  the price:
    beat: the price
    turn: Odo
    ask:
      defense: {intended: dodge, hint: "You kept your guard, so use it."}
    next: covering up

  covering up:
    scene: your move
    say: '"Ouch. Now cover up." All-Out Defense makes no attack. Until your next turn it gives {+option.increased} to one defense (increased), or a second, different defense whenever the first fails (double).'
    turn: Maren
    ask:
      maneuver:
        offer: [all-out defense increased parry, all-out defense double]
        intended: all-out defense increased parry
        hint: Add to the defense that you are best at.
    next: his blow

  his blow:
    beat: covering up
    turn: Odo
    predict:
      before: defense
      ask:
        - if: has defense.reach
          text: "With skill {Maren: skill}, against reach 1, what do you need to parry now?"
        - if: [reads defense.shield all, is Maren shielded]
          text: "With skill {Maren: skill} and shield bonus {Maren: shield bonus}, what do you need to parry now?"
        - if: reads defense.shield all
          unless: is Maren shielded
          text: &plain "With skill {Maren: skill}, what do you need to parry now?"
        - {unless: has defense.shield, text: *plain}
      answer: "target: parry"
      again: all-out defense
    ask:
      defense:
        offer: [dodge, parry, block]
        intended: [parry, dodge]
        hint: Use the defense that you raised.
    next: end

questions:
  all-out attack:
    with: {skill: 9-14}
    cases:
      - with: {option: determined}
      - with: {option: strong}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      attack: {maneuver: all-out attack, option: $option}
    ask: Skill $skill, with All-Out Attack, $option. What do you need to hit?
    answer: attack target
    teach: Determined is {+option.determined} to hit. Strong is {+option.strong} damage, and nothing to hit.
  all-out defense:
    with: {skill: 11-16, raised: [parry, parry, dodge]}
    cases:
      - {if: has defense.reach, with: {and: ", against reach 1"}}
      - {unless: has defense.reach, with: {and: ", no shield"}}
    ruling:
      only: defense
      defender: {weapon: {name: sword, skill: $skill}, maneuver: all-out defense, option: increased $raised}
      defense: parry
    ask: All-Out Defense raises your $raised. Sword skill $skill$and. What do you need to parry?
    answer: defense target
    teach: All-Out Defense is {+option.increased} to the one defense that you named.
  wide open:
    cases:
      - with: {did: All-Out Attack, option: determined}
      - with: {did: Attack, option: ~}
    ruling: {only: defense, defender: {weapon: {skill: 14}, shield: {skill: 12}, maneuver: $did, option: $option}}
    ask: After your $did, a sword comes. Which may you use, if any?
    answer: allowed
    options: [dodge, parry, block]
    teach: All-Out Attack leaves no defense until your next turn. A plain Attack leaves them all.
