# What a house file's changes must respect, beyond each entry's own 'optional'. Ids may be patterns.

# Rules that could have no effect without another.
needs:
  effort.cost: [effort.*]
  location.choice: [location.*, damage.dr.skull, damage.limb_*, injury.cripple.*, wound.brain,
    wound.vitals*, wound.neck*, wound.face, wound.limb]
  injury.shock: [injury.shock.*, attack.shock, defense.shock]
  injury.major: [injury.knockdown.*, injury.stun.fall]
  defense.retreat: [defense.retreat.*]
  defense.reach: [defense.reach.*]
  defense.parry.repeat: [defense.parry.repeat.fencing, trait.master.parry]
  wound.cutting: [damage.ep]
  wildcard.pool: [wildcard.*]
  attack.rapid_strike: [effort.flurry_of_blows]
  knockback.distance: [shove.attack]

# Figures are whole numbers from -100 to 100, but for these.
fractions: [wound.*, move.sprint, defense.dodge, damage.chinks, damage.blow_through*, injury.major,
  injury.cripple.*, wildcard.pool, wildcard.surplus]
above_zero: [roll.*, move.step, move.sprint, maneuver.evaluate, option.long, option.suppression,
  effort.great_lunge, fatigue.low_fp, damage.chinks, damage.blow_through*, wound.*, injury.major,
  injury.shock.bulk, injury.knockout, injury.cripple.*, injury.low_hp, injury.certain_death,
  injury.destroyed, wildcard.*.bonus, damage.blunt_trauma*, slam.damage, slam.fall, shove.attack,
  fall.damage, fall.armor, blast.*, shotgun.close, trait.berserk, injury.dismember, line.stray,
  trait.luck, injury.shock.timing]
not_negative: [move.all_out, effort.cost, attack.aim.moving, damage.minimum, damage.dr.skull,
  damage.divisor.blunt, injury.shock.cap, body.diffuse*, fall.controlled, grapple.choke.breath,
  grapple.break_free.pinned, slam.dodged, injury.dying, wildcard.*]

# The wording of the methods that no shipped rulebook uses.
readings:
  damage.ep:
    all or nothing:
      text: EP stops an edge or point but not the force behind it. If the cutting, impaling or piercing damage that gets past DR is less than EP, all of it counts as crushing. Otherwise EP does nothing.
  defense.parry.once:
    parry or block:
      name: One parry or block
      text: You get one parry or one block, and not both, until your defenses come back.
  injury.shock.timing:
    at once:
      text: Shock holds from the moment of the wound, through your next turn, to the start of the one after.
  injury.destroyed:
    at HP:
      text: At -{value} x your full HP the body is destroyed.

# Rules that take their figures from another, and so must cite whoever changed that.
drawn_on:
  defense.reach: [defense.reach.long]
  attack.range: [attack.speed]

# Texts that also speak of other rules, and what they become if any of those is changed.
plainer:
  injury.shock:
    after: [attack.shock, defense.shock, injury.shock.timing]
    text: Injury causes as many points of shock.
  injury.stun:
    after: [defense.stunned, injury.major]
    text: A stunned fighter must Do Nothing.
  maneuver.all_out_defense:
    after: [option.increased, option.double_defense]
    text: You give up attacking, for a better defense until your next turn. You may step.
