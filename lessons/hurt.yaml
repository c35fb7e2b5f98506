id: hurt
track: tonight
order: 38
title: When it hurts
scenario: lesson-ogre
assumes: [injury.shock, defense.shock, injury.major, injury.stun.fall, injury.death, injury.low_hp]
teaches: [attack.shock, defense.shock, injury.shock.cap, injury.major, injury.knockdown,
  defense.stunned, injury.low_hp, injury.consciousness, injury.consciousness.at_once]
terms: [shock, HT, major wound, stun]
coach: false
targets: false
map: false
if_over: death
ask:
  defense:
    offer: [dodge, parry]
    intended: parry
    hint: Take the higher target.
  maneuver:
    offer: attack
    intended: attack
    hint: There is only one choice here.
steps:
  a bruise:
    say: "An ogre, and a wall at your back. You have {Maren: HP} HP."
    beat: a bruise
    turn: Ogre
    ask:
      defense:
        say:
          - if: [has injury.major, has injury.stun.fall]
            text: "Lose over half your full HP at once, and it is a major wound. Roll your Health (HT) or less, or be stunned: you fall, drop your weapon, can't act, and defend at {defense.stunned}."
          - if: has injury.major
            unless: has injury.stun.fall
            text: "Lose over half your full HP at once, and it is a major wound. Roll Health (HT) or less, or be stunned: no action next turn, and {defense.stunned} to defend."
          - unless: has injury.major
            text: Wounds don't slow you. Only at 0 HP does your Health (HT) come into it.
    next: a shaky swing

  a shaky swing:
    beat: a shaky swing
    turn: Maren
    predict:
      - before: maneuver
        if: has defense.shock
        ask: "Any wound brings shock: the HP just lost, {injury.shock.cap} at most. It comes off your next attack, and your defenses until the turn after. With skill {Maren: skill}, what do you need to hit?"
        answer: "target: attack"
        again: shock
      - before: maneuver
        if: has attack.shock
        unless: has defense.shock
        ask: "Any wound brings shock: the HP just lost, {injury.shock.cap} at most. It comes off your next turn's attack, but not your defenses. With skill {Maren: skill}, what do you need to hit?"
        answer: "target: attack"
        again: shock
    next: the big one

  the big one:
    beat: the big one
    turn: Ogre
    predict:
      before: injury
      ask: "That leaves {Maren: HP} HP. Are you dead?"
      whether: saw injury.certain_death
    ask:
      defense:
        say:
          - if: has injury.low_hp
            text: Under 1/{injury.low_hp} of your HP, your Move and dodge are halved, rounding up.
          - if: has injury.consciousness.at_once
            text: At 0 or less, roll HT or pass out, at once and at the start of each turn.
          - unless: has injury.consciousness.at_once
            text: At 0 or less, roll HT or pass out at the start of each turn.
    next: death

  death:
    say:
      - if: reads injury.death each injury
        text: Death comes later. At minus your HT or less, roll HT or die.
      - unless: reads injury.death each injury
        text: Death comes later. At minus your full HP, roll HT or die.
    practice: below zero
    next: end

questions:
  shock:
    if: has attack.shock
    with: {skill: 11-16, lost: [2, 3, 5, 6]}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}, recent_injury: $lost}
    ask: Skill $skill, and you just lost $lost HP. What do you need to hit?
    answer: attack target
    teach: Shock is the HP just lost, {injury.shock.cap} at most, and comes off your skill.
  below zero:
    with: {HP: 11-14, HT: 9-12, lost: [14, 16, 17, 19, 28, 29, 30]}
    ruling:
      basic_damage: $lost cr
      defender: {HP: $HP, HT: $HT}
      dice: {stun: 5, consciousness: 5, death: 5}
    ask: With $HP HP and HT $HT, you lose $lost HP. Must you roll to stay alive?
    whether: saw injury.death
    teach:
      - if: reads injury.death each injury
        text: At 0 HP or less you roll to stay awake. You roll to stay alive only at minus your HT, or less.
      - unless: reads injury.death each injury
        text: At 0 HP or less you roll to stay awake. You roll to stay alive only on reaching minus your full HP.
