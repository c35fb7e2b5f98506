id: wildcard-points
track: tonight
order: 40
title: Spend a point
scenario: lesson-cellar
needs: [wildcard.pool, wildcard.boost, wildcard.nudge, wildcard.save, wildcard.critical]
teaches: [wildcard.boost, wildcard.boost.bonus, wildcard.nudge, wildcard.nudge.bonus,
  wildcard.save, wildcard.critical]
terms: [wildcard, WP, aspect, boost, nudge]
any_character: true
coach: false
targets: false
map: false
if_over: recap
steps:
  a boost:
    scene: by lamplight
    say: "You have {Maren: WP} wildcard points (WP), refilled each game night, and an aspect: a phrase about you, \"{Maren: aspect}\". If it suits a roll, {wildcard.boost} WP beforehand is a boost: {+wildcard.boost.bonus}."
    beat: a boost
    turn: Maren
    ask:
      maneuver:
        offer: [attack boost, attack]
        intended: attack boost
        hint: A boost has to be bought before the dice.
      spend: {intended: accept, hint: Keep your points for his blow.}
    next: a nudge

  a nudge:
    scene: he comes on
    beat: a nudge
    turn: Vesk
    ask:
      defense:
        offer: [dodge, parry]
        intended: parry
        hint: Take the higher target.
      spend:
        say: "After a roll, {wildcard.nudge} WP and an aspect is a nudge: {+wildcard.nudge.bonus}."
        intended: nudge
        hint: A nudge would turn this roll around.
    next: recap

  recap:
    say: A nudge can't touch a critical. But {wildcard.save} WP make a critical failure a plain one, and {wildcard.critical} WP make a success critical.
    practice: nudge
    next: end

questions:
  boost:
    with: {skill: 9-14}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}, wildcards: {Guard!: 0}, aspects: Bold}
      spends: {by: attacker, roll: attack, spend: boost, aspect: Bold}
    ask: Skill $skill, and you boost. What do you need to hit?
    answer: attack target
    teach: A boost, before the roll, is {+wildcard.boost.bonus}. A nudge, after it, is {+wildcard.nudge.bonus}.
  nudge:
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}, wildcards: {Guard!: 0}, aspects: Bold}
      spends: {by: attacker, roll: attack, spend: nudge, aspect: Bold}
      dice: {attack: $roll}
    cases:
      - with: {skill: 12, roll: 13-14}
      - with: {skill: 10, roll: 11-12}
    ask: You needed $skill, and rolled $roll. Does one nudge make it a hit?
    whether: saw attack.sequence:on_target
    teach: A nudge is {+wildcard.nudge.bonus}. The boost's {+wildcard.boost.bonus} has to be bought before the roll.
