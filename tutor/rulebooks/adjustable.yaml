# What a house file may do to the shipped rules. Ids may be patterns.

# The rules that can be switched on or off by themselves, each with any that go along with it.
optional:
  roll.wide_miss.ranged: []
  roll.wide_miss.defense: []
  turn.opening: []
  turn.bystanders: []
  move.encumbrance: []
  move.dodging: []
  move.sprint: []
  free.drop_prone: []
  maneuver.aim: []
  maneuver.evaluate: []
  maneuver.feint: [option.feint]
  maneuver.ruse: []
  maneuver.beat: [option.beat]
  maneuver.all_out_attack: []
  maneuver.move_and_attack: []
  maneuver.all_out_defense: []
  maneuver.wait: [option.stop_thrust]
  option.determined: [option.determined.ranged]
  option.strong: []
  option.double: []
  option.feint: []
  option.beat: []
  option.long: []
  option.suppression: [option.suppression.cap]
  option.increased: []
  option.double_defense: []
  option.stop_thrust: []
  focus.*: []
  effort.cost: [effort.mighty_blow, effort.feverish, effort.giant_step, effort.great_lunge*,
    effort.rapid_recover, fatigue.*]
  effort.mighty_blow: []
  effort.feverish: []
  effort.giant_step: []
  effort.great_lunge: [effort.great_lunge.damage]
  effort.great_lunge.damage: []
  effort.rapid_recover: []
  fatigue.*: []
  attack.footing.*: []
  attack.darkness: []
  attack.off_hand: []
  attack.unfamiliar: []
  attack.wild_swing.cap: []
  attack.close_combat: []
  attack.posture.*: []
  attack.shock: []
  attack.speed: []
  attack.low_target: []
  attack.braced: []
  attack.moving: []
  attack.moving.cap: []
  attack.deceptive: [attack.deceptive.floor, defense.deceptive]
  attack.rapid_strike: []
  attack.chinks: [attack.chinks.other, damage.chinks]
  location.choice: [location.vitals, location.skull, location.eye, location.face, location.neck,
    location.groin, location.*arm, location.leg, location.*hand, location.foot, location.weapon*,
    location.near_miss, location.random, location.kick]
  location.vitals: []
  location.skull: []
  location.eye: []
  location.face: []
  location.neck: []
  location.groin: []
  location.arm: []
  location.shield_arm: []
  location.leg: []
  location.*hand: []
  location.foot: []
  location.weapon: [location.weapon.disarm]
  location.near_miss: []
  location.random: []
  location.kick: []
  weapon.unbalanced*: []
  defense.side: []
  defense.declared: []
  defense.reach: [defense.reach.*]
  defense.reach.short: []
  defense.reach.missile: []
  defense.dodge.encumbrance: []
  defense.dodge.repeat: []
  defense.dodge.step: []
  defense.parry.weapon: []
  defense.parry.swung: []
  defense.parry.thrown: []
  defense.parry.missile: []
  defense.parry.once: []
  defense.parry.repeat: [defense.parry.repeat.fencing]
  defense.parry.repeat.fencing: []
  defense.block.*: []
  defense.shield: []
  defense.combat_*: []
  defense.stunned: []
  defense.shock: []
  defense.posture.*: []
  defense.footing: []
  defense.retreat: [defense.retreat.*]
  defense.retreat.dodge: []
  defense.retreat.parry: []
  defense.retreat.block: []
  defense.retreat.fencing: []
  defense.drop: []
  defense.acrobatic: [defense.acrobatic.*]
  defense.sacrificial: []
  critical.no_defense: []
  critical.head_blow: []
  critical.defense: []
  damage.half_range: []
  damage.dr.skull: []
  damage.divisor: [damage.divisor.blunt]
  damage.divisor.blunt: []
  damage.limb_*: []
  damage.ep: []
  damage.blow_through*: []
  damage.additional: []
  damage.toughness: []
  wound.*: []
  injury.shock: [injury.shock.*, attack.shock, defense.shock]
  injury.shock.bulk: []
  injury.shock.groin: []
  injury.major: [injury.knock*, injury.stun.fall]
  injury.knockdown.*: []
  injury.stun.fall: []
  injury.cripple.*: []
  injury.low_hp: []
  injury.consciousness.*: []
  injury.dying: []
  injury.destroyed: []
  injury.decapitation: []
  wildcard.pool: [wildcard.*]
  wildcard.boost: [wildcard.boost.bonus]
  wildcard.nudge: [wildcard.nudge.bonus]
  wildcard.save: []
  wildcard.critical: []
  wildcard.effect: [wildcard.effect.untrained]
  wildcard.oversight: []
  wildcard.hint: []
  wildcard.*detail: []
  wildcard.compel: [wildcard.resist]
  wildcard.help: []
  wildcard.hinder: []

# Rules that could have no effect without another.
needs:
  effort.cost: [effort.*]
  location.choice: [location.*, damage.dr.skull, damage.limb_*, injury.cripple.*, wound.brain,
    wound.vitals*, wound.neck*, wound.face, wound.limb]
  injury.shock: [injury.shock.*, attack.shock, defense.shock]
  injury.major: [injury.knockdown.*, injury.stun.fall]
  defense.retreat: [defense.retreat.*]
  defense.reach: [defense.reach.*]
  defense.parry.repeat: [defense.parry.repeat.fencing]
  wound.cutting: [damage.ep]
  wildcard.pool: [wildcard.*]

# Figures are whole numbers from -100 to 100, but for these.
fractions: [wound.*, move.sprint, defense.dodge, damage.chinks, damage.blow_through*, injury.major,
  injury.cripple.*, wildcard.pool, wildcard.surplus]
above_zero: [roll.*, move.step, move.sprint, maneuver.evaluate, option.long, option.suppression,
  effort.great_lunge, fatigue.low_fp, damage.chinks, damage.blow_through*, wound.*, injury.major,
  injury.shock.bulk, injury.knockout, injury.cripple.*, injury.low_hp, injury.certain_death,
  injury.destroyed, wildcard.*.bonus]
not_negative: [move.all_out, effort.cost, attack.aim.moving, damage.minimum, damage.dr.skull,
  damage.divisor.blunt, injury.shock.cap, injury.dying, wildcard.*]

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
