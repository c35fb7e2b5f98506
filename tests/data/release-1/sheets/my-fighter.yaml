# A fighter. Everything is optional. 'gurps-tutor sheet FILE' shows what the rules make of it.
format: 1
name: Maren
ST: 11
DX: 12
IQ: 10
HT: 12
HP: 12            # ST if left out. FP is HT, and Will is IQ.
basic_speed: 6    # (DX + HT) / 4 if left out.
encumbrance: 0    # 0 to 4.
# Also: combat paralysis, ambidexterity, high pain threshold, low pain threshold.
traits: [combat reflexes]
skills: {acrobatics: 12}

# The first is in hand. Damage is as on your sheet, with your strength already in it.
weapons:
  - {name: broadsword, skill: 14, damage: 1d+2 cut, reach: 1, swung: true}
  - {name: thrust, mode_of: broadsword, skill: 14, damage: 1d+1 imp}
  # Kinds: melee, unarmed, kick, thrown, bow, crossbow, gun, beam.
  - {name: bow, kind: bow, skill: 12, damage: 1d imp, acc: 2, bulk: -7, reload: 2}
  - {name: punch, kind: unarmed, skill: 12, damage: 1d-2 cr}
shield: {skill: 12, bonus: 2}

# Layers add. One without 'covers' is on everything but the eyes.
armor:
  - {name: leather, DR: 2, EP: 1, covers: [torso, arms]}

# For tables with wildcard points: relative levels, and phrases that say who you are.
wildcards: {Sword!: -1}
aspects: [Never backs down]
