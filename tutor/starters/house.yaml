# A house file. Try it with: gurps-tutor check --rules FILE
# Keep it for every command with: gurps-tutor settings --rules FILE
format: 1
name: Thursday table

# What is changed: book, simple, primer, combined, or the path of another house file.
extends: primer

# Your own document. Every change cites it, unless it has a cite of its own.
cite: Table notes

# The Sheet's wildcard points, on or off.
wildcard_points: on

# Changes, by id. 'gurps-tutor rule WORDS' shows a rule's id and what can be changed about it.
rules:
  # Another figure, in full or on its own.
  defense.retreat.parry: {value: 2, cite: "Table notes, p. 3"}
  wound.vitals: 3

  # An optional rule, on or off.
  attack.deceptive: on
  damage.blow_through: off

  # The other reading of a ruling. Here are all five, of which this table takes one.
  defense.retreat: {method: against that foe}    # the Primer's: one roll
  # damage.ep: {method: all or nothing}          # split
  # attack.speed: {method: summed}               # separate
  # defense.parry.once: {method: parry or block} # parry and block
  # injury.shock.timing: {method: at once}       # next turn

# Modifiers of your own. One with 'when' applies by itself. One without is named in a ruling, or
# under 'modifiers' on a fighter.
modifiers:
  high ground: {roll: attack, value: 1, cite: "Table notes, p. 2"}
  kicked when down: {roll: attack, value: 2, when: [melee, foe prone]}

# Options, which a player declares with an attack or a defense. Each may cost FP, WP or both.
options:
  reckless blow:
    effects: [{roll: damage, value: 2}, {roll: dodge, value: -2}]
    FP: 1

# Rules that are only words, for the handout.
notes:
  cocked dice: A die that leaves the table is rolled again.

# Critical tables of your own: hit, head_blow and miss. Each needs every total from 3 to 18.
critical_tables:
  cite: Table notes, p. 4
  hit:
    3-5: double damage
    6-8: half DR
    9-14: normal damage
    15-18: maximum damage
