# More ways to strike, and limits on defending.
attack.dual:
  name: Dual-Weapon Attack
  value: -4
  cite: B417
  text: One attack may become two, one with each hand, each at {value}. The off hand takes its own penalty too. Two foes must be side by side. The skill 'dual-weapon attack' buys the penalty off. On the tutor's map it is for melee alone.
  roll: attack
  when: dual-weapon attack
  optional: true
  brings: [defense.dual]
  says:
    hands: "{who} needs a weapon or a bare fist in each hand."
    one: "An attack can become a Rapid Strike or a Dual-Weapon Attack, but not both."
    apart: "The two targets of a Dual-Weapon Attack must be side by side."
    trained: Dual-Weapon Attack, trained to {level}
defense.dual:
  name: Defending against two weapons
  label: Two weapons at once
  value: -1
  cite: B417
  text: If both blows of a Dual-Weapon Attack come at you, each defense is at {value}.
  roll: defense
  when: both weapons
effort.flurry_of_blows:
  name: Flurry of Blows
  label: "Flurry of Blows: half the Rapid Strike's penalty"
  cite: B357
  text: For {effort.cost} FP a blow, the penalty for a Rapid Strike is halved. It doesn't go with a Mighty Blow.
  ruling: That a master's is halved again, to -1, isn't fully confirmed.
  roll: attack
  when: flurry of blows
  optional: true
  says:
    rapid: "A Flurry of Blows goes with a Rapid Strike, and not with a Mighty Blow."
attack.innate:
  name: Missile spells and innate attacks
  cite: B201
  page: B240-241
  quoted: true
  text: A fireball or a spit of acid is a ranged attack like any other. It can be dodged or blocked, but not parried, and DR counts. Casting it is outside the tutor.
  ruling: That it can be blocked but not parried isn't fully confirmed.
  optional: true
  says:
    parry: "A {weapon} can be dodged or blocked, but not parried."
attack.missed_kick:
  name: A missed kick
  label: "{score}"
  cite: B370
  text: If a kick misses, roll DX, or Kicking if it is better, or fall. A kick that is defended calls for no roll.
  ruling: That only a miss calls for the roll isn't fully confirmed.
  optional: true
  says:
    applies: "{who} overbalances and falls."
defense.parry.wounds:
  name: A parry that wounds
  label: Skill with {weapon}
  cite: B376
  text: After parrying a punch, kick or grapple with a weapon, roll its skill. A success does its damage to the attacking limb, with no defense.
  optional: true
  brings: [defense.parry.wounds.trained]
  says:
    due: "{who}'s {weapon} may catch {foe}'s {location}."
defense.parry.wounds.trained:
  name: Wounding a martial artist
  label: Against Judo or Karate
  value: -4
  cite: B376
  text: Against Judo or Karate, the roll for a parry to wound is at {value}.
defense.parry.off_hand:
  name: Parrying with the off hand
  label: The {weapon} is in the off hand
  value: -2
  cite: B14
  text: A parry with a weapon in the off hand is at {value}, unless you are ambidextrous.
  ruling: With a weapon in each hand, the tutor parries with the second only when the first can't.
  roll: parry
  when: not bare-handed
  optional: true
  says:
    ambidextrous: The {weapon} is in the off hand, with Ambidexterity
defense.flank:
  name: Shield side and weapon side
  label: The {shield} is on the other side
  cite: B390
  text: From your right, the weapon side, you can't block and a shield adds nothing. From your left, the shield side, you can't parry with a one-handed weapon.
  ruling: The tutor takes everyone as right-handed, and lets bare hands parry on both sides.
  optional: true
  says:
    block: "It comes from {who}'s weapon side, where the shield can't reach."
    parry: "It comes from {who}'s other side, where a one-handed weapon can't reach."
close.defense:
  name: Defending in close combat
  cite: B392
  text: Once a foe is in your hex you can't block, and can parry only bare-handed or with a reach C weapon.
  ruling: After the official FAQ, every defense still works against the attack with which a foe steps in.
  optional: true
  says:
    block: "There is no room to block in close combat."
    parry: "In close combat only bare hands or a reach C weapon can parry."
close.shield:
  name: A shield in close combat
  label: The {shield} is in the way
  cite: B392
  text: After the turn of stepping in, your shield's bonus is a penalty to your attacks in close combat.
  ruling: This isn't fully confirmed, and the tutor applies it to attacks alone.
  roll: attack
  when: already close
  optional: true
close.ready:
  name: Readying in close combat
  label: DX
  cite: B391
  text: In close combat a Ready takes a DX roll, or the turn is wasted. If you are grappled it needs a free hand, and a failure drops the weapon.
  ruling: This isn't fully confirmed.
  optional: true
  says:
    applies: "In the crush, {who} can't manage it."
    hand: "{who} has no free hand for that."
    dropped: "{who} drops the {weapon}."
close.tangle:
  name: Striking into a close combat
  value: -2
  cite: B392
  text: An attack on someone who shares a hex with another is at {value}. If it misses or is dodged, it may hit the other, as a stray shot would.
  ruling: This isn't fully confirmed.
  roll: attack
  when: into a close combat
  optional: true

attack.telegraphic:
  name: Telegraphic Attack
  value: 4
  cite: MA113
  text: A melee attack may take {+value} to hit, and give {+defense.telegraphic} to the foe's defense. The bonus doesn't widen the critical range. It gains nothing from Evaluate or a feint, and can't be deceptive.
  ruling: Its limits aren't fully confirmed.
  roll: attack
  when: telegraphic
  optional: true
  enabled: false
  brings: [defense.telegraphic]
  says:
    deceptive: "An attack can't be both telegraphic and deceptive."
defense.telegraphic:
  name: Defending against a Telegraphic Attack
  label: The attack is telegraphed
  value: 2
  cite: MA113
  text: A Telegraphic Attack is defended at {+value}.
  roll: defense
  when: telegraphic
  enabled: false
maneuver.committed_attack:
  name: Committed Attack
  cite: MA99
  text: Halfway to an All-Out Attack, in melee. You take Determined or Strong, and may step once or twice. Until your next turn you can't retreat or defend with the limb that struck, and other defenses are at {maneuver.committed_attack.defense}.
  optional: true
  enabled: false
  brings: [maneuver.committed_attack.*]
  says:
    spent: "After that Committed Attack, {who} can't {what}."
maneuver.committed_attack.determined:
  name: Committed Attack, Determined
  value: 2
  cite: MA99
  text: A Committed Attack may take {+value} to hit.
  roll: attack
  when: [committed attack, determined]
  enabled: false
  says: &unannounced
    declared: ""
maneuver.committed_attack.strong:
  name: Committed Attack, Strong
  value: 1
  cite: MA99
  text: A Committed Attack may take {+value} damage, or 1 for each two dice if that is more.
  roll: damage
  when: [committed attack, strong]
  enabled: false
  says: *unannounced
maneuver.committed_attack.steps:
  name: Committed Attack, two steps
  value: -2
  cite: MA99
  text: A Committed Attack that takes two steps is at {value}.
  roll: attack
  when: two steps
  enabled: false
maneuver.committed_attack.defense:
  name: Defending after a Committed Attack
  value: -2
  cite: MA99
  text: After a Committed Attack, the defenses that are left are at {value}.
  roll: defense
  when: committed attack
  enabled: false
maneuver.defensive_attack:
  name: Defensive Attack
  value: -2
  cite: MA100
  text: A melee attack with a step, at {value} damage or -1 a die, whichever is worse. Until your next turn you have a better parry or a better block, as you choose.
  roll: damage
  when: defensive attack
  optional: true
  enabled: false
  brings: [maneuver.defensive_attack.*]
maneuver.defensive_attack.increased:
  name: Defensive Attack's guard
  value: 1
  cite: MA100
  text: After a Defensive Attack the defense that you chose is at {+value}. With an unbalanced weapon, Increased Parry lets you parry at all, with no bonus.
  roll: defense
  when: [defensive attack, increased]
  enabled: false
  says: *unannounced
maneuver.defensive_attack.kick:
  name: A defensive kick
  value: 2
  cite: MA100
  text: After a Defensive Attack, the roll to stay up after a missed kick is at {+value}.
  enabled: false
maneuver.defensive_attack.grapple:
  name: A defensive grapple
  value: 1
  cite: MA100
  text: A grapple made as a Defensive Attack is defended at {+value}.
  roll: defense
  when: [foe defensive attack, grapple]
  enabled: false
