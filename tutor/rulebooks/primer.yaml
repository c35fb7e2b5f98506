# The Combat Primer, as changes to the published game.
name: primer
about: The Primer's detailed combat, with its house rules and no wildcard points.
extends: book
groups:
  # What the Primer says just as the book does.
  - cite: Primer §1.2.1
    rules: [turn.ties, turn.defenses_return]
  - cite: Primer §1.2.2
    rules: [maneuver.do_nothing, maneuver.move, maneuver.change_posture, maneuver.aim, maneuver.evaluate,
      maneuver.attack, maneuver.feint, maneuver.all_out_attack, maneuver.move_and_attack,
      maneuver.concentrate, maneuver.ready, option.determined*, option.strong, option.double, option.feint,
      option.increased, option.double_defense, option.stop_thrust, move.kneel,
      move.sprint, attack.aim, attack.aim.longer, attack.moving, attack.moving.cap, defense.choice]
  - cite: Primer §1.2.4.1
    rules: [attack.reach, weapon.grip, weapon.unready]
  - cite: Primer §1.2.5
    rules: [location.choice, location.vitals, location.skull, location.eye, location.face, location.neck,
      location.groin, location.arm, location.leg, location.hand, location.shield_hand, location.foot,
      location.weapon, attack.chinks.other, damage.chinks, damage.dr.skull, wound.vitals.beam, wound.neck*,
      wound.limb, injury.knockdown.brain, injury.knockdown.face, critical.head_blow]
  - cite: Primer §1.2.6
    rules: [attack.sequence, attack.skill, attack.off_hand, attack.shock]
  - cite: Primer §1.2.6
    page: B107 (3e)
    quoted: true
    rules: [attack.footing.*]
  - cite: Primer §1.2.7
    rules: [defense.stunned, defense.combat_reflexes]
  - cite: Primer §1.2.7.2
    rules: [defense.block.once, defense.block.firearm, defense.retreat.block]
  - cite: Primer §1.2.7.3
    rules: [defense.unaware, defense.retreat.dodge, defense.acrobatic.*, defense.sacrificial]
  - cite: Primer §1.2.9
    rules: [damage.dr, damage.stopped, injury.hp, injury.shock.cap, injury.major, injury.knockdown]

  # What the Primer never speaks of, and a table would still meet. The rest of these
  # families have rulings of their own, which this one mustn't hide.
  - ruling: The Primer is silent on odd bodies, most traits and the ground, so the book's rule is kept.
    rules: [size.reach, body.unliving, body.homogenous, body.diffuse*, body.no_vitals,
      body.vulnerability.coated, body.unnatural, body.brittle, trait.hard_to_kill, trait.night_vision,
      trait.wide_sight, trait.wide_sight.back, trait.wide_sight.parry, trait.master,
      trait.master.damage, trait.heroic_archer.aim, trait.heroic_archer.master, trait.fast_draw,
      trait.fast_draw.reflexes,
      trait.berserk.health, cover.through, cover.hidden, cover.dr, height.range, height.location*,
      height.defense, shotgun.spread, surprise.*, fall.controlled, fall.armor, blast.contact,
      blast.inside, wound.fatigue]

  # What the book has and the Primer doesn't.
  - enabled: false
    cite: Primer §1.2.2
    text: The Primer's maneuvers, defenses and steps for injury have no such rule.
    rules: [knockback.*, damage.blunt_trauma*, injury.dismember, slam.*, shove.*, move.evade*, grapple.*,
      close.*, defense.flank, attack.missed_kick, defense.parry.wounds*, attack.dual, defense.dual,
      effort.flurry_of_blows, defense.parry.off_hand, trait.master.parry]
  - enabled: false
    cite: Primer §1.2.2
    text: The Primer's list of maneuvers and options has no such thing.
    rules: [attack.deceptive*, defense.deceptive, attack.rapid_strike, move.dodging, focus.concentrate]
  - enabled: false
    cite: Primer §1.2.2
    text: The Primer sets this penalty by pace and by weapon, and doesn't use Bulk for it.
    rules: [attack.moving.ranged]
  - enabled: false
    cite: Primer §1.2.5
    text: The Primer's list of hit locations has no such effect.
    rules: [location.near_miss, wound.face, injury.knockdown.vitals, location.weapon.disarming,
      location.weapon.guard, location.weapon.strength, location.weapon.two_hands, location.weapon.jarred]
  - enabled: false
    cite: Primer §1.2.6
    text: The Primer's list of attack modifiers has no such thing.
    rules: [attack.encumbrance]
  - enabled: false
    cite: Primer §1.2.7.1
    text: Under the Primer all parries work the same way.
    rules: [defense.parry.kick, defense.parry.encumbrance]
  - enabled: false
    cite: Primer §1.2.7
    text: The Primer's defenses have no such modifier.
    rules: [defense.footing, defense.parry.weapon, defense.parry.swung, defense.parry.thrown,
      defense.parry.repeat*, defense.retreat.fencing]
  - enabled: false
    cite: Primer §1.2.9
    text: The Primer's steps for injury have no such rule.
    rules: [injury.shock.bulk, injury.knockdown.lesser, injury.consciousness.deep,
      injury.consciousness.rest, injury.dying]
rules:
  roll.wide_miss.defense:
    name: A wide miss on a defense
    cite: Tutor ruling
    page: B382
    text: A defense that misses by {roll.wide_miss} or more is only a failure.
    ruling: The Primer's penalties to defend stack so high that most wounded fighters would fumble.
    optional: true
    says:
      why: "A wide miss on a defense isn't critical."

  turn.order:
    method: turn sequence
    cite: Primer §1.2.1
    text: Fighters act from the highest Turn Sequence to the lowest. That is Basic Speed, fractions included, plus any modifier on the sheet.
  turn.declare:
    cite: Primer §1.2.1
    text: Your turn is one second, from your declaration to your next. Say what you do before any dice are rolled. The choice binds you for the whole turn, whatever others do.
  turn.bystanders:
    name: What bystanders know
    cite: Primer §1.2.1
    also: [overlap, unseen]
    text: Turns overlap. Those not involved in a blow learn of its injury, stun or death only when the attacker's next turn starts, and choose on what they knew. A blow at someone already down is still spent.
    ruling: The Primer delays an action's effects without listing them. The tutor shows declarations, positions and postures at once, and delays the harm.
    optional: true
    says:
      applies: "Only now does everyone see that {victim} is {state}."
      spent: "{foe} is already down, which {who} couldn't know. The blow is spent."

  move.step:
    value: 1
    method: yards
    cite: Primer §1.2.2
    text: Most maneuvers allow a step of {value} yard, before or after the action.
  move.all_out:
    value: 0
    method: any way
    cite: Primer §1.2.2
    text: Before an All-Out Attack you may move half your Move, rounded up.
    ruling: The Primer doesn't say how to round, and the book rounds up.
  free.action:
    cite: Primer §1.2.2
    text: Saying a few words, letting go of something and crouching cost nothing, and you may do any number of them. Rising from a crouch is free at the start of your turn.
  free.drop_prone:
    enabled: true
    cite: Primer §1.2.2
    text: You may drop prone at any time for free. Hard ground may hurt a little.
    ruling: The Primer gives no figure for the damage, so it belongs to the ground and is 0 unless a scenario says otherwise.

  maneuver.ruse:
    enabled: true
    cite: Primer §1.2.2
    page: B365
    text: A feint made with wits. You roll IQ, and the foe resists with the better of skill and IQ. You may step, and use any defense.
  maneuver.beat:
    enabled: true
    cite: Primer §1.2.2
    page: B365
    text: A feint made with muscle. You roll ST to knock the foe's guard aside, and they resist with the better of skill and ST. You may step, and use any defense.
  maneuver.all_out_defense:
    cite: Primer §1.2.2
    ruling: The Primer gives this maneuver no movement either way, so it keeps the usual step.
  maneuver.wait:
    cite: Primer §1.2.2
    ruling: The Primer bars full-turn actions, and calls only Aim, Evaluate and Concentrate that. Whoever is interrupted may finish moving.
  option.suppression:
    method: moving
    cite: Primer §1.2.2
    ruling: The Primer only names this option, and allows half Move with it. The rest runs as in the book, whose zone of two yards is taken as a hex and those next to it.
  option.beat:
    enabled: true
    label: All-Out Attack, Strong, on a Beat
    value: 2
    cite: Primer §1.2.2
    text: An All-Out Attack may be a Beat made at {+value} ST.
  option.long:
    enabled: true
    value: 1
    cite: Primer §1.2.2
    text: An All-Out Attack in melee may reach {value} yard further than the weapon does.
    ruling: The Primer says a longer distance, and gives no figure.
  feint.score:
    cite: Primer §1.2.2
    text: A Feint rolls weapon skill, a Ruse rolls IQ and a Beat rolls ST.
  feint.resist:
    method: skill or attribute
    cite: Primer §1.2.2
    text: The foe resists with the better of melee skill and the matching attribute, which is DX for a Feint, IQ for a Ruse and ST for a Beat.
    ruling: The Primer lets the foe use skill or the attribute that was rolled. A Feint rolls no attribute, so the tutor takes DX from the book.
  feint.margin:
    cite: Primer §1.2.2
    ruling: The Primer doubles the amount of success without saying how it is found, so it is found as in the book.
  feint.lasts:
    method: one attack
    cite: Primer §1.2.2
    text: A Feint, Ruse or Beat helps your next one attack on that foe, which must come in your very next turn.
  defense.feint: {value: -2, cite: Primer §1.2.2}
  focus.defense:
    name: Defending while keeping something up
    method: any
    cite: Primer §1.2.2
    text: Any defense ends an Aim, an Evaluate or a Concentrate, with no roll.
  focus.hit:
    name: Being hit while keeping something up
    method: any
    cite: Primer §1.2.2
    text: If you are hit during an Aim, an Evaluate or a Concentrate, even harmlessly, roll Will or lose it.

  effort.cost:
    cite: Primer §1.2.3
    ruling: The Primer doesn't say when the point is paid or whether kinds of effort combine. The tutor lets them combine, with any maneuver that they fit.
  effort.mighty_blow:
    method: flat
    cite: Primer §1.2.3
    text: Extra effort adds {value} to a melee attack's damage.
  effort.giant_step:
    enabled: true
    cite: Primer §1.2.3
    text: Extra effort turns your step into two.
  effort.great_lunge:
    enabled: true
    value: 1
    cite: Primer §1.2.3
    text: Extra effort adds {value} yard to a weapon's reach, at {effort.great_lunge.damage} damage.
  effort.great_lunge.damage:
    name: Great Lunge's damage
    label: Great Lunge
    value: -2
    cite: Primer §1.2.3
    text: A Great Lunge does {value} damage.
    roll: damage
    when: great lunge
    optional: true
  effort.feverish: {value: 1, cite: Primer §1.2.3}
  effort.rapid_recover:
    enabled: true
    cite: Primer §1.2.3
    text: Extra effort lets you parry after a Move and Attack.

  attack.footing.aimed:
    name: Aiming on bad footing
    label: Aiming makes up for the footing
    cite: Primer §1.2.6
    page: B107 (3e)
    quoted: true
    text: An aimed ranged attack takes no penalty for footing.
    optional: true
  attack.darkness: {cite: Primer §1.2.6, page: CII 70 (3e), quoted: true}
  attack.wild_swing:
    method: chosen location
    cite: Primer §1.2.6
    page: B105 (3e)
    quoted: true
    text: A melee attack to your side or back is at {value}.
  attack.wild_swing.cap: {cite: Primer §1.2.6, page: B105 (3e), quoted: true}
  attack.close_combat:
    name: A weapon in close combat
    value: -2
    cite: Primer §1.2.6
    page: B111 (3e)
    quoted: true
    text: In the foe's own hex any melee weapon is at {value}, even a knife. Punches and kicks are not.
    roll: attack
    when: [close combat, hand weapon]
    optional: true
  attack.posture.low:
    cite: Primer §1.2.6
    text: Any attack made crouching, kneeling or sitting is at {value}.
  attack.posture.down:
    cite: Primer §1.2.6
    text: Any attack made crawling or lying down is at {value}.
    ruling: The Primer gives this figure for prone only. The book counts crawling and supine the same, and so does the tutor.
  attack.posture.ranged:
    name: Shooting from a low posture
    label: No penalty prone with the {weapon}
    cite: Primer §1.2.6
    page: B551
    text: Your posture counts against ranged attacks too, except that a gun or crossbow may be fired prone with no penalty.
    optional: true
  attack.range: {cite: Primer §1.2.4.2}
  attack.speed:
    label: Target's speed, {speed} yards a second
    method: separate
    cite: Primer §1.2.4.2
    text: Look up the target's speed on the range table too, and add the two penalties.
    ruling: The Primer adds the modifiers for range and speed, where the book adds the yards first. The tutor takes it at its word.
  attack.aim.moving:
    value: 1
    cite: Primer §1.2.2
    text: With Move and Attack an Aim gives at most {+value} in all, and nothing with a bow.
    ruling: The Primer's remark that bows can't be aimed stands in its rule for moving, so the tutor applies it only there.
  attack.braced:
    cite: Primer §1.2.2
    ruling: The Primer names only the crossbow. A gun rests on a wall just as well.
  attack.evaluate:
    method: attack
    cite: Primer §1.2.2
    text: Each turn of Evaluate gives {+value} to a melee attack on that foe.
  attack.moving.walk:
    name: Shooting at a walk
    value: -1
    cite: Primer §1.2.2
    page: B365
    text: A ranged Move and Attack that covers no more than half your Move is at {value}.
    ruling: The Primer doesn't say where walking ends. The tutor draws the line at half Move.
  attack.moving.run:
    name: Shooting at a run
    value: -2
    cite: Primer §1.2.2
    page: B365
    text: A ranged Move and Attack that covers more than half your Move is at {value}.
  attack.moving.crossbow:
    name: A crossbow on the move
    label: "A crossbow: that penalty x{value}"
    value: 3
    cite: Primer §1.2.2
    page: B365
    text: With a crossbow, the penalty for walking or running is multiplied by {value}.
  attack.moving.bow:
    name: A bow on the move
    label: "A bow: that penalty x{value}"
    value: 6
    cite: Primer §1.2.2
    page: B365
    text: With a bow, the penalty for walking or running is multiplied by {value}.
  attack.chinks:
    method: any
    cite: Primer §1.2.5
    text: Any attack may seek a gap in torso armor at {value}.

  location.shield_arm:
    value: -2
    cite: Primer §1.2.5
    text: The arm behind a shield is at {value}, like any other.
  location.kick:
    name: Where kicks land
    label: Groin, with a kick or knee
    value: -2
    cite: Primer §1.2.5
    text: A kick or knee at a standing or crouching foe goes for the leg unless you say otherwise. At the groin it is only at {value}.
    optional: true
    says:
      applies: "A kick at an upright foe goes for the leg."

  weapon.unbalanced: {cite: Primer §1.2.7.1}
  weapon.unbalanced.double:
    name: No double blows when unbalanced
    cite: Primer §1.2.4.1
    text: An unbalanced weapon can't attack twice in a turn.
    optional: true
    says:
      no: "The {weapon} is unbalanced, and can't strike twice in a turn."
  weapon.unbalanced.recover:
    name: Recovering a long unbalanced weapon
    table: {0: 0, 2: 1, 3: 2}
    cite: Primer §1.2.4.1
    page: B270
    also: [halberd, polearm]
    text: An unbalanced weapon swung at a distance is unready afterward. The table gives the Ready maneuvers that it takes from each distance up.
    optional: true
    says:
      key: from {start|yard}
      entry: "{entry|Ready turn}"
      applies: "The swing leaves the {weapon} unready. Recovering it takes {turns|Ready turn}."

  defense.declared:
    name: Declaring defenses
    cite: Primer §1.2.7
    also: [multiple opponents, outnumbered, wasted]
    text: Facing two or more foes, you name your defense as each attack is announced, before its dice. It is spent even if the attack misses.
    ruling: The Primer doesn't say when the defense is stated. It must be before the attack roll, or none could be wasted.
    optional: true
    says:
      applies: "With several foes, {who} must name a defense before the dice."
      wasted: "The {guard} that {who} named is spent all the same."
  defense.reach:
    name: The attacker's reach
    label: Against {weapon} at reach {yards}
    value: -5
    cite: Primer §1.2.7.1
    page: B110 (3e)
    quoted: true
    text: Every defense is at {value}, plus 1 for each yard of reach that the blow comes from. So a long weapon is easier to stop.
    optional: true
    brings: [defense.reach.*]
  defense.reach.long:
    name: Against a very long weapon
    label: Against {weapon} at reach {yards}
    cite: Primer §1.2.7.1
    page: B110 (3e)
    quoted: true
    text: The same sum goes on at three yards and more, counting no further than the weapon's longest reach.
    ruling: The Primer's examples stop at reach 2, and its formula doesn't.
  defense.reach.short:
    name: Against a short weapon
    label: Against {weapon}, a reach C weapon
    value: -5
    cite: Primer §1.2.7.1
    page: B110 (3e)
    quoted: true
    text: Against a knife, a fist or any weapon whose reach includes C, every defense is at {value}.
    ruling: The Primer gives this figure for small weapons, which the tutor reads as those with reach C, at any distance.
    optional: true
  defense.reach.missile:
    name: Against a missile
    label: Against {weapon}, thrown or shot
    value: -5
    cite: Primer §1.2.7.1
    page: B110 (3e)
    quoted: true
    text: Against anything thrown or shot, every defense is at {value}.
    ruling: A missile has no reach, so the tutor counts it as the smallest of weapons.
    optional: true
  defense.dodge:
    label: "Dodge: Basic Speed {speed} x {value}"
    value: 2
    method: speed times
    cite: Primer §1.2.7.3
    text: Dodge is Basic Speed times {value}, rounded down, before the figure for the attacker's reach.
  defense.dodge.encumbrance:
    enabled: false
    cite: Primer §1.2.7.3
    text: Encumbrance doesn't lower Dodge.
    ruling: The Primer bases Dodge on Basic Speed, which a load doesn't change.
  defense.dodge.repeat:
    name: Dodging again
    label: Earlier dodges this turn ({earlier})
    value: -1
    cite: Primer §1.2.7.3
    also: [multiple, second]
    text: You may dodge any number of times, at {value} for each earlier dodge in the turn.
    roll: dodge
    per: earlier use
    optional: true
  defense.dodge.step:
    name: No stepping in after a dodge
    cite: Primer §1.2.7.3
    text: After dodging a foe you may not step toward them in the same turn.
    ruling: A turn runs from your declaration to your next, so this bars only movement that you haven't yet begun, as after a Wait. Your next turn is free.
    optional: true
    says:
      barred: "{who} has dodged {foe} this turn, and can't step toward them."
  defense.parry:
    label: "Parry: whole {name} skill{?value}"
    value: 0
    method: whole
    cite: Primer §1.2.7.1
    text: Parry is your whole weapon skill{?value}, before the figure for the attacker's reach. A parry can't be parried, and doesn't damage the attacker's weapon.
  defense.parry.once:
    name: One parry a turn
    method: parry and block
    methods: [parry and block, parry or block]
    cite: Primer §1.2.7
    page: B376
    text: You may parry once a turn, and block once as well.
    ruling: The Primer's words could mean one of the two in all. Its section on blocking grants a block each turn without conditions, so the tutor allows one of each.
    optional: true
    says:
      used: "{who}'s one parry is already used."
      either: "{who} has already parried or blocked, and gets only one of the two."
  defense.block:
    label: "Block: whole {name} skill{?value}"
    value: 0
    method: whole
    cite: Primer §1.2.7.2
    text: Block is your whole Shield skill{?value}, before the shield's bonus and the figure for the attacker's reach. It takes a ready shield or cloak.
  defense.shield:
    label: Passive Defense of {shield}
    method: block
    cite: Primer §1.2.7.2
    page: B76 (3e)
    quoted: true
    text: A shield adds its Passive Defense to Block, and to nothing else.
  defense.combat_paralysis:
    name: Combat Paralysis
    value: -1
    cite: Primer §1.2.7
    text: Combat Paralysis gives {value} to every defense.
    roll: defense
    when: combat paralysis
    optional: true
  defense.shock:
    name: Shock on defenses
    label: Shock from the last wound
    value: -1
    cite: Primer §1.2.9
    page: B419
    text: Each point of shock is {value} to every defense. It counts once, and not again through the skill.
    roll: defense
    per: point of shock
    optional: true
  defense.side:
    ruling: The Primer speaks of sides and rear but gives no figure for defending there, so the book's stands.
  defense.retreat:
    method: one roll
    cite: Primer §1.2.7.3
    text: Once a turn you may give a yard of ground as you defend against a melee attack. The bonus is for that one roll.
    ruling: The Primer ties the bonus to the roll being made, and doesn't say that it lasts as it does in the book.
  defense.retreat.parry:
    cite: Primer §1.2.7.2
    ruling: The Primer gives a retreat for dodges and blocks only. It calls a block a parry with a shield, so a parry gets the same.
  defense.drop:
    method: away
    cite: Primer §1.2.7.3
    text: Once a turn you may dive a yard away for {+value} to dodge a ranged attack. You end up prone.
    ruling: The Primer mentions only the yard. That a drop ends on the ground comes from its name and from the book.
  defense.acrobatic: {value: 4, cite: Primer §1.2.7.3}

  damage.ep:
    name: Edge Protection
    method: split
    methods: [split, all or nothing]
    label: "EP {ep} makes {points} of it crushing, x{times}"
    cite: Primer §1.2.8
    also: [EP, armor, flexible]
    text: EP stops an edge or point but not the force behind it. Of cutting, impaling or piercing damage that gets past DR, the first EP points count as crushing. Layers add, and armor divisors leave EP alone.
    ruling: The Primer could mean that only a whole blow under the EP is blunted. It goes on to add the parts together, so the tutor splits the blow.
    optional: true
    says:
      beaten: "Not under EP {ep}: none is blunted"
  damage.blow_through:
    name: Blow-through
    label: "Blow-through: {most} at most"
    value: 1
    cite: Primer §1.2.9
    page: B109 (3e)
    text: An impaling or piercing wound to the torso or groin is at most {value} x HT. The rest passes through.
    ruling: &blow The Primer names blow-through without defining it, so the figures come from the third edition, whose pages it cites.
    optional: true
  damage.blow_through.vital:
    name: Blow-through at the vitals, face or neck
    label: "Blow-through: {most} at most"
    value: 3
    cite: Primer §1.2.9
    page: B109 (3e)
    text: An impaling or piercing wound to the vitals, face or neck is at most {value} x HT.
    ruling: *blow
    optional: true
  damage.limb_limit: {cite: Primer §1.2.9, page: B109 (3e), ruling: *blow}
  damage.limb_crippled:
    name: A limb already crippled
    label: The {location} is already crippled
    cite: Primer §1.2.5
    text: Further damage to a crippled limb, hand or foot is ignored.
    optional: true
  damage.additional:
    name: Additional damage
    cite: Primer §1.2.9
    also: [poison, fire]
    text: If a blow wounds, add any further damage that it carries. That costs HP, but doesn't count toward stun or crippling.
    ruling: The Primer lists this step without explaining it. The tutor reads it as poison, fire and the like, at the weapon's or the GM's figure.
    optional: true
  damage.toughness:
    name: Toughness
    label: Toughness {toughness}
    cite: Primer §1.2.9
    page: B23 (3e)
    text: Last of all, subtract Toughness from the wound. It saves HP, but comes too late to prevent stun or crippling.
    optional: true
  wound.brain:
    method: any
    cite: Primer §1.2.5
    text: At the skull or eye the multiplier is {value} for every type of damage.
  wound.vitals: {value: 4, cite: Primer §1.2.5}

  injury.shock:
    cite: Primer §1.2.9
    text: Injury causes as many points of shock, which on your next turn lowers DX, IQ, their skills and your defenses too.
  injury.shock.timing:
    cite: Primer §1.2.9
    text: Shock holds from the start of your next turn to the start of the one after.
    ruling: The Primer puts shock on your next turn, and a turn runs from one declaration to the next. So it doesn't begin at the moment of the wound.
  injury.shock.groin:
    method: any
    cite: Primer §1.2.5
    text: Any injury to the groin causes double shock.
    ruling: The Primer doesn't say whether the limit or the doubling comes first. The tutor doubles last, and only once.
  injury.knockdown.groin:
    cite: Primer §1.2.5
    ruling: The Primer says knockback here, where its other locations say knockdown. The tutor reads it as the same roll.
  injury.stun:
    cite: Primer §1.2.9
    text: A stunned fighter must Do Nothing, and defends at {defense.stunned}.
  injury.stun.fall:
    enabled: false
    cite: Primer §1.2.9
    text: A stunned fighter stays on their feet and keeps their weapon.
    ruling: The Primer lists what stun does, and falling isn't among it.
  injury.stun.recovery:
    label: Initiative, or else HT
    method: start of turn
    cite: Primer §1.2.9
    text: A stunned fighter loses the next turn. At the start of each one after that, roll Initiative to act normally.
    ruling: The Primer doesn't define Initiative. The tutor uses the figure on the sheet, or HT if there is none.
  injury.knockout:
    method: knocked out
    cite: Primer §1.2.9
    text: Failing the roll against stun by {value} or more, or critically, knocks you out of play for about a minute for each point of the wound.
    ruling: The Primer has a check for a knockout but no figure, so the book's margin is used.
  injury.cripple.limb:
    method: HT
    cite: Primer §1.2.5
    text: A wound of more than your HT divided by {value} cripples an arm or leg.
  injury.cripple.extremity:
    method: HT
    cite: Primer §1.2.5
    text: A wound of more than your HT divided by {value} cripples a hand or foot.
  injury.cripple.eye:
    method: HT
    cite: Primer §1.2.5
    text: A wound of more than your HT divided by {value} cripples an eye.
  injury.low_hp:
    method: before reflexes
    cite: Primer §1.2.9
    ruling: The Primer doesn't say which modifiers are halved along with Dodge. The tutor halves it with the figure for the attacker's reach, and then adds the rest.
  injury.consciousness:
    cite: Primer §1.2.9
    ruling: The Primer has the roll follow a wound. The tutor repeats it at the start of each turn, as the book does.
  injury.consciousness.at_once:
    name: Passing out from a wound
    cite: Primer §1.2.9
    page: B419
    text: After any injury that leaves you at 0 HP or less, roll HT at once or fall unconscious.
    ruling: &less The Primer's steps say "or less" and its last paragraph says "below". The tutor follows the steps.
    optional: true
    says:
      applies: "At {now} HP, {who} must roll at once to stay conscious."
  injury.death:
    method: each injury
    cite: Primer §1.2.9
    text: After any injury that leaves your HP at minus your HT or less, roll HT or die.
    ruling: *less
  injury.certain_death:
    method: below HT
    cite: Primer §1.2.9
    text: Below -{value} x HT you die, with no roll.
  injury.destroyed:
    name: Nothing left
    value: 10
    method: below HT
    methods: [at HP, below HT]
    cite: Primer §1.2.9
    page: B419
    text: Below -{value} x HT the body is destroyed.
    optional: true
    says:
      applies: "Below {limit} HP, there is no body left."
  injury.decapitation:
    name: Decapitation
    cite: Primer §1.2.5
    text: Anyone killed by a cut to the neck or head has lost that head.
    optional: true
    says:
      applies: "{who} is beheaded."

  wildcard.pool:
    cite: Primer §1.2
    text: The Primer has no wildcard points. The combined rules add the Sheet's.
