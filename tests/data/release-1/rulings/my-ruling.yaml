# One blow, for 'gurps-tutor check FILE'. It goes as far as its dice do.
format: 1
rules: combined   # Or simple, primer, book, or the path of a house file.

# Each is a fighter, or the path of a YAML or GCS sheet.
attacker:
  name: Orc
  weapon: {name: axe, skill: 13, damage: 2d cut}
defender:
  name: Maren
  basic_speed: 6
  HP: 12
  armor: [{DR: 2}]

# Also: maneuver, option, distance, from, darkness, aim, feint and more.
attack: {location: arm}

# Leave it out for no defense.
defense: {type: dodge, options: [retreat]}

modifiers:
  - {roll: attack, value: -1, reason: smoke}

# Totals as rolled. Damage is the dice alone, before adds.
dice: {attack: 9, defense: 13, damage: 5}
