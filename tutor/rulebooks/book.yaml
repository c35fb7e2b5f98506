# The published game. docs/architecture.md explains the fields.
name: book
about: GURPS 4th edition as published, for everyday combat.
includes: [further/bodies, further/talents, further/blows, further/impacts, further/grappling, further/ground]
rules:
  # Dice
  roll.success:
    name: Success roll
    cite: B343
    also: [3d6, dice, target, margin]
    text: Roll three six-sided dice and add them. A total at or under the target succeeds, so low is good. The gap between total and target is the margin.
    says:
      range: "{count}d can only come to between {count} and {most}."
  roll.always_fails:
    name: Automatic failure
    value: 17
    cite: B343
    text: A total of {value} or more fails, however high the target.
    says:
      why: "A total of {value} or more always fails."
  roll.critical_success:
    name: Critical success
    table: {3: 4, 15: 5, 16: 6}
    cite: B347
    text: The lowest totals are a critical success at any target, and a high target widens the range.
    says:
      first_key: any target
      key: target {start} or more
      entry: roll {entry} or less
      why: "A total that low is a critical."
  roll.critical_failure:
    name: Critical failure
    table: {3: 17, 16: 18}
    cite: B348
    also: [fumble]
    text: The highest totals are a critical failure, and a high target narrows the range.
    says:
      first_key: usually
      key: target {start} or more
      entry: roll {entry} or more
      why: "A total that high is a critical."
  roll.wide_miss:
    name: Missing by a wide margin
    value: 10
    cite: B348
    text: Missing the target by {value} or more is a critical failure.
    says:
      why: "Missing by {value} or more is critical."
  roll.wide_miss.ranged:
    name: A wide miss at range
    cite: B382
    text: A ranged attack that misses by {roll.wide_miss} or more is only a miss.
    optional: true
    says:
      why: "At range, a wide miss is only a miss."

  # Turns
  turn.order:
    name: Turn order
    method: basic speed
    methods: [basic speed, turn sequence]
    cite: B363
    also: [initiative, sequence, first]
    text: Fighters act from the highest Basic Speed to the lowest, fractions included, and keep that order for the whole fight.
    says:
      applies: "Turn order, by speed: {order}."
  turn.ties:
    name: Ties in the turn order
    cite: B363
    text: Of two equally fast fighters the higher DX goes first. If that ties too, each rolls one die.
    says:
      applies: "Ties go to the higher DX, and then to one die."
  turn.declare:
    name: One maneuver a turn
    cite: B363
    also: [second, declaration]
    text: On your turn you choose one maneuver. It sets what you do, how far you move and how you may defend until your next turn.
    says:
      dice: "Declare first, then roll. Dice rolled before you say what you do don't count."
      maneuver: "It is your turn, and that takes a maneuver, even if it is Do Nothing."
      defense: "This is the moment for a defense. Your maneuver stands until your next turn."
      overtaken: "{who} had declared it, so the rest of the maneuver is lost."
  turn.defenses_return:
    name: When defenses come back
    method: own turn
    methods: [own turn, round]
    cite: B375-377
    text: Whatever is limited to once a turn, such as a block or a retreat, is yours again when your own turn starts.
    says:
      applies: "{who} has fresh defenses again."

  # The field
  field.map:
    name: The map
    cite: Tutor ruling
    also: [hex, wall, yard, line of sight]
    text: Each hex is a yard across and costs one point of Move. Walls stop feet and missiles. You may pass through a friend's hex but not stop there.
    ruling: The sources measure in yards and give no map, and reach, retreats and facing need one.
    says:
      moved: "{who} moves {yards|yard} {way}."
      winding: "{who} moves {yards|yard} by a winding way, ending up to the {way}."
      no_cover: "No wall here hides you from all of them. Beside low cover, 'kneel' hides you from that side."
      wall: "A wall is in the way."
      taken: "You may pass through a friend's hex, but not stop in it."
      line: "A wall stands between you and {foe}."
  field.facing:
    name: Facing
    cite: Tutor ruling
    page: B390
    also: [turn around, front]
    text: The three hexes ahead of you are your front, the next two your sides, and the last your back. You may face any way after a step or a move, and turn in place whenever you could step.
    ruling: The sources speak of sides and rear without defining them. Free turning keeps the map quick to play.
    says:
      applies: "{foe} isn't in front of {who}, so this is a wild swing."
      ahead: "{foe} has to be in front of you for that."
  field.circling:
    name: Circling behind
    cite: B391
    also: [runaround]
    text: An attacker who starts the turn in view and runs around to your back counts as attacking from the side.
    says:
      applies: "{foe} saw {who} circle around, so this counts as from the side."
  field.close_combat:
    name: Close combat
    cite: Tutor ruling
    page: B391
    also: [same hex]
    text: A step may enter or leave a foe's hex. The distance there is 0, which only reach C weapons can use, and each fighter is in front of the other. Nobody can simply walk through a standing foe.
    ruling: The sources use close range but don't say how it is entered.
    says:
      applies: "{who} is in close combat with {foe}, in the same hex."
      through: "Nobody can simply walk through a standing foe."
  field.escape:
    name: Escape
    cite: Tutor ruling
    also: [flee, run away]
    text: A fighter who leaves the map has got away, and is out of the fight.
    ruling: A chase needs rules that the sources don't give.
    says:
      applies: "{who} leaves the map and gets away."
      gone: "That leaves the map, and there is no more fighting from out there."
      none: "{who} has no open way off this map."
  field.end:
    name: The end of a fight
    cite: Tutor ruling
    also: [win, victory]
    text: A fight ends when everyone on one side is down, has fled or has surrendered, or when a task that decides it is finished.
    ruling: At a table the GM calls the end, and the tutor needs a fixed test.
    says:
      applies: "The fight is over."
      task: "The fight is over."

  # Movement
  move.basic:
    name: Basic Move
    cite: B17
    text: Basic Move is the yards that you can cover in a turn. Unless the sheet says otherwise it is Basic Speed without its fraction.
  move.encumbrance:
    name: Encumbrance and Move
    label: Encumbrance level {level}
    table: {1: 0.8, 2: 0.6, 3: 0.4, 4: 0.2}
    cite: B17
    also: [load, weight]
    text: A load slows you. Multiply Basic Move by the figure for your encumbrance level and round down, to no less than 1.
    optional: true
    says: {key: "level {start}", entry: "x{entry}"}
  move.step:
    name: Step
    value: 10
    method: share of move
    methods: [share of move, yards]
    cite: B368
    text: Most maneuvers allow a step, before or after the action. It is your Move divided by {value}, rounded up, which is one yard for nearly everyone.
    says:
      moved: "{who} steps {yards|yard} {way}."
  move.kneel:
    name: Kneeling as a step
    cite: B368
    text: In place of a step you may go from standing to kneeling, or back.
    says:
      applies: "In place of a step, {who} is now {posture}."
      only: "Only going between kneeling and standing can replace a step. The rest takes Change Posture."
      step: "Kneeling or standing up uses your step."
  move.all_out:
    name: Moving with All-Out Attack
    label: "All-Out Attack: half Move"
    value: 2
    method: forward
    methods: [forward, any way]
    cite: B385
    text: Before an All-Out Attack you may move forward by half your Move, rounded up, or by {value} hexes if that is more and you have the Move for it.
    says:
      after: "An All-Out Attack moves before the blow, not after."
      forward: "An All-Out Attack can only move forward."
  move.dodging:
    name: Moving with Increased Dodge
    label: "Increased Dodge: half Move"
    cite: B366
    text: All-Out Defense with Increased Dodge allows half your Move, which the tutor rounds up, in place of a step.
    optional: true
  move.sprint:
    name: Sprinting
    value: 0.2
    cite: B354
    also: [run]
    text: From your second turn of Move in roughly one direction, add {%value} to your Move, rounded down but at least 1.
    optional: true
  move.posture:
    name: Moving in a low posture
    label: Moving while {posture}
    cite: B551
    text: Crouching you cover two thirds of your Move, kneeling or crawling one third, lying down one yard, and sitting nothing.
  free.action:
    name: Free actions
    cite: B363
    also: [talk, crouch, drop item]
    text: Saying a few words, letting go of something and crouching cost nothing, and you may do any number of them. The tutor lets you rise from a crouch for free at the start of your turn.
    says:
      talk: "{who} says, \"{words}\""
      crouch: "{who} crouches, for free."
      rise: "Rising from a crouch is free at the start of your own turn, if you are crouching."
      risen: "{who} rises from the crouch, for free."
      drop: "{who} lets go of the {weapon}."
      empty: "{who} has nothing in hand to drop."
      no_shield: "{who} has no shield to drop."
      posture: "{who} is already {posture}."
  free.drop_prone:
    name: Dropping prone as a free action
    enabled: false
    cite: B363
    text: Dropping prone is not among the free actions. It takes Change Posture, or a dodge and drop.
    optional: true
    says:
      applies: "{who} drops prone, for free."
      hurt: "The hard ground costs {who} {injury} HP, leaving {now}."

  # Maneuvers
  maneuver.do_nothing:
    name: Do Nothing
    cite: B364
    text: You neither act nor move, and may use any defense.
    says:
      declared: "{who} does nothing, but can still defend."
  maneuver.move:
    name: Move
    cite: B364
    text: You move up to your full Move and do nothing else. You may use any defense.
  maneuver.change_posture:
    name: Change Posture
    cite: B364
    also: [stand up, get up, kneel, sit, crawl, prone, supine]
    text: You take another posture without moving, and may use any defense. Getting up from lying down takes two turns, the first to crawl, kneel or sit.
    says:
      now: "{who} is now {posture}."
      which: "Change Posture needs a posture to change to."
      lying: "From lying down, {who} must first crawl, kneel or sit."
  maneuver.aim:
    name: Aim
    cite: B364
    text: You spend the turn lining up a ranged weapon on one foe, and may step. The bonus is lost unless you shoot, or aim again, on your very next turn.
    optional: true
    says:
      ranged: "Aim is for ranged weapons, and the {weapon} isn't one. In melee, Evaluate."
      kept: "{who} aims at {foe}: turn {turns}."
  maneuver.evaluate:
    name: Evaluate
    value: 3
    cite: B364
    text: You spend the turn studying one foe, and may step. Each of up to {value} turns in a row gives {+attack.evaluate} to hit in melee. The bonus is lost unless you use it, or evaluate again, on your very next turn.
    optional: true
    says:
      kept: "{who} studies {foe}: turn {turns}."
  maneuver.attack:
    name: Attack
    cite: B365
    text: You make one attack, with a step before or after it, and may use any defense.
    says:
      declared: "{who} chooses Attack."
      unarmed: "{who} has nothing in hand, and the sheet lists no punch or kick."
      target: "That needs a foe as its target."
      foe: "{foe} isn't a foe who is still in the fight."
      one: "One blow has one target. Two targets take two blows."
  maneuver.feint:
    name: Feint
    cite: B365
    text: You fake a melee attack, rolling your weapon skill against the foe's. Winning lowers their defense against your attack next turn. You may step, and use any defense.
    optional: true
    brings: [option.feint]
    says:
      melee: "That takes a melee weapon, and the {weapon} isn't one."
  maneuver.ruse:
    name: Ruse
    enabled: false
    cite: B364-366
    text: The Basic Set's maneuvers don't include a Ruse.
    optional: true
  maneuver.beat:
    name: Beat
    enabled: false
    cite: B364-366
    text: The Basic Set's maneuvers don't include a Beat.
    optional: true
    brings: [option.beat]
  maneuver.all_out_attack:
    name: All-Out Attack
    cite: B365
    text: You attack with one added advantage and may move up to half your Move. The price is that you have no defense at all until your next turn.
    optional: true
    says:
      declared: "{who} chooses All-Out Attack, and has no defense until the next turn."
      defense: "{who} made an All-Out Attack, and has no defense."
  maneuver.move_and_attack:
    name: Move and Attack
    cite: B365-366
    also: [charge]
    text: You move up to your full Move and make one poor attack. Until your next turn you may dodge or block, but not parry or retreat.
    optional: true
    says:
      declared: "{who} chooses Move and Attack, and can't parry or retreat until the next turn."
      parry: "{who} can't parry after a Move and Attack."
      retreat: "{who} can't retreat after a Move and Attack."
  maneuver.all_out_defense:
    name: All-Out Defense
    cite: B366
    text: You give up attacking, and until your next turn either one defense is better or you get two against each attack. You may step.
    optional: true
    says:
      declared: "{who} chooses All-Out Defense, and makes no attack."
  maneuver.concentrate:
    name: Concentrate
    cite: B366
    text: You spend the turn on a mental task, and may step. Some tasks take several turns in a row. You may use any defense, at a risk to the task.
  maneuver.ready:
    name: Ready
    cite: B366
    also: [draw, sheathe]
    text: You spend the turn on a physical task, such as drawing, reloading or recovering a weapon. Some take several turns. You may step, and use any defense.
    says:
      draw: "{who} draws the {weapon}."
      not_held: "The {weapon} isn't in {who}'s hand. Getting it there takes a Ready."
      nothing: "{who} has nothing of that kind to ready."
  maneuver.wait:
    name: Wait
    cite: B366
    also: [trigger, interrupt]
    text: You name a trigger and hold still. If it happens before your next turn, you interrupt it with a maneuver other than Aim, Evaluate or Concentrate. The foe may then go on with any movement that is left.
    ruling: The book has you name the maneuver along with the trigger. The tutor asks for it when the trigger comes, as the Primer does, and lets whoever is interrupted finish moving.
    optional: true
    brings: [option.stop_thrust]
    says:
      set: "{who} will act when {foe} {trigger}."
      trigger: "A Wait needs a trigger."
      triggered: "{foe} {trigger}, and {who} was waiting for that."
      lapsed: "What {who} was waiting for never came, so that turn is gone."
      holds: "{who} keeps waiting."
      goes_on: "{who} goes on with the movement that is left."
      full_turn: "A Wait can't turn into {maneuver}, which takes a full turn."
  maneuver.surrender:
    name: Surrender
    cite: Tutor ruling
    also: [yield, give up]
    text: On your turn you may give up, which takes you out of the fight.
    ruling: No source lists it as a maneuver, but fights at a table often end this way.
    says:
      done: "{who} gives up."

  option.determined:
    name: Determined
    label: All-Out Attack, Determined
    value: 4
    cite: B365
    text: An All-Out Attack in melee may take {+value} to hit.
    roll: attack
    when: [all-out attack, determined, melee]
    optional: true
    brings: [option.determined.ranged]
    says:
      declared: ""
  option.determined.ranged:
    name: Determined, at range
    label: All-Out Attack, Determined
    value: 1
    cite: B365
    text: A ranged All-Out Attack may take {+value} to hit.
    roll: attack
    when: [determined, ranged]
  option.strong:
    name: Strong
    label: All-Out Attack, Strong
    value: 2
    cite: B365
    text: An All-Out Attack in melee may add {value} to its damage, or 1 for each die if that is more.
    optional: true
    says:
      declared: ""
  option.double:
    name: Double
    cite: B365
    text: An All-Out Attack in melee may strike twice.
    optional: true
    says:
      declared: "Double: there will be two blows."
  option.feint:
    name: Feint and attack
    cite: B365
    text: An All-Out Attack in melee may feint and then strike at once.
    optional: true
    says:
      declared: "First a feint, then the blow."
  option.beat:
    name: Strong Beat
    enabled: false
    cite: B365
    text: There is no Beat to make stronger.
    optional: true
    says:
      declared: ""
  option.long:
    name: Long
    enabled: false
    cite: B365
    text: The Basic Set's All-Out Attack has no Long option.
    optional: true
    says:
      declared: "Long: {value|yard} more reach."
  option.suppression:
    name: Suppression
    value: 5
    method: still
    methods: [still, moving]
    cite: B409-410
    also: [spray, automatic fire]
    text: An All-Out Attack may spray {value} or more shots over a hex and those next to it. Until your next turn everyone in that zone or entering it is attacked, with no more hits in all than you fired shots.
    ruling: The book's zone is two yards across. On the map that touches the hexes next to its center, so the tutor takes those in.
    optional: true
    brings: [option.suppression.cap]
    says:
      declared: ""
      rate: "Suppression takes a burst of {value} shots or more, which the {weapon} isn't firing."
      zone: "{who} sprays {shots} shots at {foe}'s hex and those next to it."
      enters: "{who} runs into {foe}'s fire."
  option.suppression.cap:
    name: Suppression's limit
    label: "Suppression: at most {limit}"
    value: 6
    cite: B409-410
    text: The target for suppression fire is at most {value} plus the bonus for the burst.
  option.increased:
    name: Increased Defense
    label: All-Out Defense, increased {guard}
    value: 2
    cite: B366
    text: All-Out Defense may give {+value} to one defense, named beforehand, until your next turn.
    roll: defense
    when: [all-out defense, increased]
    optional: true
    says:
      declared: "Increased: {+value} to {guard} until the next turn."
  option.double_defense:
    name: Double Defense
    cite: B366
    text: All-Out Defense may give a second, different defense against any attack that gets past the first. Both follow all the usual rules.
    optional: true
    says:
      declared: "Double: two different defenses against each attack."
      backup: "Double Defense gives {who} a second try, with a different defense."
      same: "The second defense must be different, and the first was a {guard}."
      not_taken: "{who} gets a second defense only with All-Out Defense (Double Defense)."
  option.stop_thrust:
    name: Stop Thrust
    label: "Stop Thrust: foe ran {yards} yards"
    value: 1
    cite: B366
    also: [brace, charge]
    text: Wait with a ready thrusting weapon, and strike whoever comes into reach. Add {value} damage for every two full yards that they came toward you this turn.
    roll: damage
    when: melee
    optional: true
    says:
      declared: "Stop Thrust: the point is set to meet a charge."
      weapon: "A Stop Thrust takes a ready thrusting weapon, and {who} has none."

  feint.score:
    name: Rolling a feint
    label: "Rolling with {score}"
    cite: B365
    text: Whoever feints rolls against their melee weapon skill.
  feint.resist:
    name: Resisting a feint
    label: "Resisting with {score}"
    method: or shield
    methods: [or shield, skill or attribute]
    cite: B365
    text: The foe resists a feint with the best of melee skill, Shield skill and DX.
  feint.margin:
    name: Winning a feint
    cite: B365
    text: A feint that fails its own roll does nothing. If it succeeds, it wins by its margin, less the foe's margin if they succeed too.
    says:
      applies: "{who} wins by {margin}: {foe} will defend at {penalty} against the attack that follows."
      nothing: "{foe} isn't fooled."
  feint.lasts:
    name: How long a feint lasts
    method: one turn
    methods: [one turn, one attack]
    cite: B365
    text: A feint helps your attacks on that foe in your very next turn, and is then gone.
    says:
      lapsed: "{who}'s feint is gone, unused."
  focus.defense:
    name: Defending while aiming
    method: aim
    methods: [aim, any]
    cite: B364
    also: [interference]
    text: Any defense spoils an Aim.
    optional: true
    says:
      applies: "Defending ends {who}'s {maneuver} maneuver."
  focus.concentrate:
    name: Defending while concentrating
    value: -3
    cite: B366
    also: [interference]
    text: After a defense, roll Will at {value} to keep concentrating.
    optional: true
  focus.hit:
    name: Being hurt while aiming
    label: Will
    method: injury
    methods: [injury, any]
    cite: B364
    also: [interference]
    text: If you are injured while aiming, roll Will or lose the Aim.
    optional: true
    says:
      kept: "{who} keeps the {maneuver} maneuver going."
      lost: "That breaks off {who}'s {maneuver} maneuver."

  # Extra effort and fatigue
  effort.cost:
    name: Extra effort
    value: 1
    cite: B357
    also: [fatigue, FP]
    text: Each use of extra effort costs {value} in fatigue points (FP), paid once the target is fixed and before the dice.
    optional: true
    brings: [effort.mighty_blow, effort.feverish, effort.giant_step, effort.great_lunge*,
      effort.rapid_recover, fatigue.*]
    says:
      applies: "{effort} costs {who} {value} FP, leaving {now}."
      no_attack: "A {effort} goes with an attack."
  effort.mighty_blow:
    name: Mighty Blow
    value: 2
    method: as strong
    methods: [as strong, flat]
    cite: B357
    text: Extra effort on the Attack maneuver adds {value} to melee damage, or 1 for each die if that is more.
    optional: true
    says:
      maneuver: "A Mighty Blow goes only with the plain Attack maneuver."
  effort.feverish:
    name: Feverish Defense
    value: 2
    cite: B357
    text: Extra effort gives {+value} to one defense roll.
    roll: defense
    when: feverish
    optional: true
  effort.giant_step:
    name: Giant Step
    enabled: false
    cite: B357
    text: The Basic Set's extra effort has no Giant Step.
    optional: true
    says:
      maneuver: "A Giant Step doubles a step, and this maneuver doesn't move by steps."
  effort.great_lunge:
    name: Great Lunge
    enabled: false
    cite: B357
    text: The Basic Set's extra effort has no Great Lunge.
    optional: true
    brings: [effort.great_lunge.damage]
    says:
      applies: "{who} lunges for {value|yard} more reach."
      unarmed: "A Great Lunge adds reach to a weapon, and the {weapon} isn't one."
  effort.rapid_recover:
    name: Rapid Recover
    enabled: false
    cite: B357
    text: The Basic Set's extra effort has no Rapid Recover.
    optional: true
    says:
      applies: "{who} recovers in time to parry."
      needless: "Rapid Recover is only for a parry after a Move and Attack."
  fatigue.low_fp:
    name: Very tired
    label: "Tired, {now} of {full} FP: halved"
    value: 3
    cite: B426
    text: Below 1/{value} of your FP, Move and Dodge are halved, rounding up. This stacks with the halving for wounds.
    optional: true
    says:
      applies: "At {now} of {full} FP, {who}'s Move and Dodge are halved."
  fatigue.spent:
    name: No FP left
    label: Will
    cite: B426
    also: [exhaustion, collapse]
    text: At 0 FP or less, acting takes a Will roll or you collapse, and each further FP also costs 1 HP. At minus your full FP you are unconscious.
    optional: true
    says:
      applies: "{who} collapses from exhaustion."
      due: "At {now} FP, {who} must roll Will to act."
      hurt: "With no FP left it also costs {who} {injury} HP, leaving {now}."
      unconscious: "At {now} FP, {who} passes out."

  # The attack roll
  attack.sequence:
    name: Attack, defense, damage
    cite: B369
    also: [hit]
    text: The attacker rolls to hit. Only if that succeeds does the foe roll a defense, and only if the defense fails is damage rolled.
    says:
      miss: "A miss."
      on_target: "On target, unless {foe} stops it."
      stopped: "{who} defends in time: no damage."
      lands: "The defense fails, and the blow lands."
      down: "{foe} is already down."
  attack.skill:
    name: Weapon skill
    label: Skill with {weapon}
    cite: B369
    text: An attack roll starts from your skill with the weapon, and every modifier is added to that.
  attack.minimum:
    name: Too hard to try
    value: 3
    cite: B344-345
    text: An attack can't be tried at a target below {value}. A defense may be rolled at any target.
    says:
      under: "That would need {target} or less, and an attack can't be tried below {value}."
  attack.reach:
    name: Reach
    cite: B270
    also: [distance]
    text: A melee weapon strikes only at the distances that its reach lists. C means close, in the foe's own hex.
    says:
      out: "The {weapon} strikes at reach {reach}, and the foe would be {distance|yard} away."
  attack.footing.bad:
    name: Bad footing
    value: -2
    cite: B547
    also: [mud, gravel]
    text: Attacking from mud, loose stones or a slick floor is at {value}.
    ruling: &footing The book says only -2 or worse, so the three grades are the Primer's.
    roll: attack
    when: bad footing
    optional: true
  attack.footing.wading:
    name: Wading, or on stairs
    value: -4
    cite: B547
    also: [footing, water]
    text: Attacking from shallow water or on stairs is at {value}.
    ruling: *footing
    roll: attack
    when: wading
    optional: true
  attack.footing.deep:
    name: Deep water
    value: -6
    cite: B547
    also: [footing]
    text: Attacking from deep water is at {value}.
    ruling: *footing
    roll: attack
    when: deep water
    optional: true
  attack.darkness:
    name: Darkness, or an unseen foe
    value: -10
    cite: B394
    also: [invisible, light, blind]
    text: The GM sets a penalty for poor light or a foe who can't be seen. Together they are never worse than {value}.
    roll: attack
    when: dark
    optional: true
  attack.encumbrance:
    name: Encumbrance and nimble attacks
    label: Encumbrance level {level}
    value: -1
    cite: Tutor ruling
    ruling: The book has this penalty, but the tutor has no confirmed page for it. Judo's parry has the penalty too, but the tutor doesn't apply it to a grapple or a takedown.
    page: B17
    text: Each level of encumbrance is {value} to attack with a fencing weapon or Karate.
    roll: attack
    when: fencing blow or karate blow
    per: level of encumbrance
    optional: true
  attack.off_hand:
    name: Off hand
    value: -4
    cite: B14
    also: [ambidexterity, left]
    text: Attacking with the wrong hand is at {value}, unless you are ambidextrous.
    roll: attack
    when: [off hand, not ambidexterity]
    optional: true
  attack.unfamiliar:
    name: Unfamiliar weapon
    label: Unfamiliar {weapon}
    value: -2
    cite: Primer §1.2.6
    text: A weapon of a make that you aren't used to is at {value}.
    roll: attack
    when: unfamiliar
    optional: true
  attack.wild_swing:
    name: Wild swing
    value: -5
    method: random location
    methods: [random location, chosen location]
    cite: B388
    text: A melee attack to your side or back is at {value}. Where hit locations are used, dice pick the location.
    roll: attack
    when: wild swing
  attack.wild_swing.cap:
    name: A wild swing's limit
    label: "Wild swing: at most {limit}"
    value: 9
    cite: B388
    text: After every other modifier, a wild swing's target is at most {value}.
    optional: true
  attack.posture.low:
    name: Attacking from a low posture
    label: Attacking while {posture}
    value: -2
    cite: B551
    text: A melee attack made crouching, kneeling or sitting is at {value}.
    roll: attack
    when: [crouching or kneeling or sitting, melee or has attack.posture.ranged]
    optional: true
  attack.posture.down:
    name: Attacking from the ground
    label: Attacking while {posture}
    value: -4
    cite: B551
    also: [prone, posture]
    text: A melee attack made crawling or lying down is at {value}.
    roll: attack
    when: [crawling or prone or supine, melee or has attack.posture.ranged]
    optional: true
  attack.shock:
    name: Shock on skill rolls
    label: Shock from the last wound
    value: -1
    cite: B419
    text: Each point of shock is {value} to DX, IQ and the skills based on them.
    roll: attack
    per: point of shock
    optional: true
  attack.range:
    name: Range
    label: Range, {yards|yard}
    table: {2: 0, 3: -1, 5: -2, 7: -3, 10: -4, 15: -5, 20: -6, 30: -7, 50: -8, 70: -9, 100: -10, 150: -11, 200: -12, 300: -13, 500: -14, 700: -15, 1000: -16}
    cite: B550
    also: [distance, missile, speed table]
    text: A ranged attack takes the penalty of the first row that reaches its distance in yards. Past the last row the tutor continues the table's pattern.
  attack.max_range:
    name: Maximum range
    cite: B372
    text: A ranged weapon can't attack beyond its maximum range.
    says:
      past: "The {weapon} carries {most} yards at most."
  attack.speed:
    name: A moving target
    label: "Target's speed {speed}: looked up as {sum}"
    method: summed
    methods: [summed, separate]
    cite: B550
    text: Add the target's speed in yards a second to the range, and look up the sum.
    optional: true
  attack.bulk:
    name: Shooting in close combat
    label: Bulk of {weapon}, in close combat
    cite: B391-392
    text: In the foe's own hex a ranged weapon takes its Bulk as a penalty, in place of range.
  attack.low_target:
    name: Shooting at a low target
    label: Target is {posture}
    value: -2
    cite: B551
    also: [posture]
    text: A ranged attack at anyone who isn't standing is at {value}, unless it is aimed at the skull, eye, face or neck.
    ruling: The book gives the penalty for torso, groin and legs and spares the head, so the other locations had to be sorted one way or the other.
    roll: attack
    when: [ranged, not foe standing, not skull, not eye, not face, not neck]
    optional: true
  attack.aim:
    name: Accuracy
    label: "Aimed: Acc of {weapon}"
    cite: B364
    also: [acc]
    text: After a turn of Aim, add the weapon's Accuracy (Acc).
  attack.aim.longer:
    name: Aiming for longer
    label: Aimed for {turns} turns
    table: {2: 1, 3: 2}
    cite: B364
    text: More turns of Aim add a further bonus, by the table.
    says: {key: "from {start} turns", entry: "{+entry}"}
  attack.aim.moving:
    name: Aim on the move
    label: "On the move: aim gives {limit} at most"
    value: 0
    cite: B365
    text: Move and Attack gets nothing from an Aim.
  attack.braced:
    name: Braced
    value: 1
    cite: B364
    text: An aimed crossbow or gun that rests on a wall or on the ground gets {+value}.
    optional: true
    says:
      kind: "Only a crossbow or a gun can be braced, and the {weapon} is neither."
      rest: "To brace, {who} must be next to a wall or lying prone."
  attack.evaluate:
    name: Evaluate's bonus
    label: Evaluated the foe ({turns} in a row)
    value: 1
    method: attack or feint
    methods: [attack or feint, attack]
    cite: B364
    text: Each turn of Evaluate gives {+value} to a melee attack or feint against that foe.
  attack.moving:
    name: Striking on the move
    label: Move and Attack
    value: -4
    cite: B365
    text: A melee attack with Move and Attack is at {value}.
    roll: attack
    when: [move and attack, melee, not slam]
    optional: true
  attack.moving.cap:
    name: Move and Attack's limit
    label: "Move and Attack: at most {limit}"
    value: 9
    cite: B365
    text: After every other modifier, the target for a melee Move and Attack is at most {value}.
    optional: true
  attack.moving.ranged:
    name: Shooting on the move
    label: "Move and Attack: {value}, or Bulk if worse"
    value: -2
    cite: B365
    text: A ranged Move and Attack is at {value}, or at the weapon's Bulk if that is worse.
  attack.burst:
    name: Burst
    label: A burst of {shots} shots
    table: {2: 0, 5: 1, 9: 2, 13: 3, 17: 4, 25: 5, 50: 6, 100: 7, 200: 8, 400: 9, 800: 10}
    cite: B373
    also: [rapid fire, rof]
    text: Firing many shots at once gives a bonus to hit, by the table.
    says:
      key: from {start} shots
      entry: "{+entry}"
      rate: "The {weapon} allows {most|shot} at most in one attack."
  attack.recoil:
    name: Hits from a burst
    cite: B373
    also: [recoil, rcl]
    text: A burst that succeeds hits once, and once more for each full multiple of the weapon's Recoil in the margin, up to the shots fired.
    says:
      applies: "Margin {margin}, Recoil {recoil}: {hits} of the shots on target."
  attack.deceptive:
    name: Deceptive Attack
    label: Deceptive Attack, level {levels}
    value: -2
    cite: B369
    text: A melee attack may take {value} to hit for each {defense.deceptive} that it puts on the foe's defense.
    roll: attack
    per: deceptive level
    optional: true
    brings: [attack.deceptive.floor, defense.deceptive]
  attack.deceptive.floor:
    name: Deceptive Attack's limit
    value: 10
    cite: B369
    text: A Deceptive Attack must leave a final target of at least {value}.
    says:
      under: "A Deceptive Attack must leave a target of {value} or more, and this leaves {target}."
  attack.rapid_strike:
    name: Rapid Strike
    value: -6
    cite: B370
    text: With Attack or All-Out Attack, one melee blow may become two, each at {value}.
    roll: attack
    when: rapid strike
    optional: true
    says:
      moving: "A Rapid Strike goes with Attack or All-Out Attack."
  attack.chinks:
    name: Chinks in torso armor
    value: -8
    method: precise
    methods: [precise, any]
    cite: B400
    also: [gaps]
    text: An impaling, piercing or tight-beam attack may seek a gap in torso armor at {value}.
    optional: true
    brings: [attack.chinks.other, damage.chinks]
  attack.chinks.other:
    name: Chinks in other armor
    label: Chinks in armor at the {location}
    value: -10
    cite: B400
    also: [gaps]
    text: A gap in armor anywhere but the torso is at {value}, in place of the location's own penalty.

  # Hit locations
  location.choice:
    name: Hit locations
    cite: B398-399
    also: [body part, torso, called shot]
    text: An attack goes to the torso unless you name another part and take its penalty.
    optional: true
    brings: [location.vitals, location.skull, location.eye, location.face, location.neck,
      location.groin, location.*arm, location.leg, location.*hand, location.foot, location.weapon*,
      location.near_miss, location.random, location.kick]
  location.vitals:
    name: Vitals
    value: -3
    cite: B398-399
    text: The vitals are at {value}, and only impaling, piercing and tight-beam attacks can reach them.
    optional: true
  location.skull:
    name: Skull
    value: -7
    cite: B398-399
    also: [head]
    text: The skull is at {value}.
    optional: true
  location.eye:
    name: Eye
    value: -9
    cite: B398-399
    text: An eye is at {value}, and only impaling, piercing and tight-beam attacks can reach it, from the front or side. It counts as the skull, without the bone's DR.
    optional: true
    says:
      behind: "An eye can be attacked from the front or the side, and not from behind."
  location.face:
    name: Face
    value: -5
    cite: B398-399
    also: [head, helmet]
    text: The face is at {value}. A helmet protects it only if it covers it.
    optional: true
  location.neck:
    name: Neck
    value: -5
    cite: B398-399
    text: The neck is at {value}.
    optional: true
  location.groin:
    name: Groin
    value: -3
    cite: B398-399
    text: The groin is at {value}.
    optional: true
  location.arm:
    name: Arm
    value: -2
    cite: B398-399
    also: [limb]
    text: The weapon arm, which is the right, is at {value}.
    optional: true
  location.shield_arm:
    name: Shield arm
    value: -4
    cite: B398-399
    text: The left arm is at {value} if it is behind a shield.
    optional: true
  location.leg:
    name: Leg
    value: -2
    cite: B398-399
    also: [limb]
    text: Either leg is at {value}.
    optional: true
  location.hand:
    name: Hand
    value: -4
    cite: B398-399
    text: The weapon hand is at {value}.
    optional: true
  location.shield_hand:
    name: Shield hand
    value: -8
    cite: B398-399
    text: The hand that holds a shield is at {value}.
    optional: true
  location.foot:
    name: Foot
    value: -4
    cite: B398-399
    text: A foot is at {value}.
    optional: true
  location.weapon:
    name: Striking at a weapon
    label: Striking at the {weapon}
    table: {0: -5, 1: -4, 2: -3}
    cite: B400
    text: A weapon is easier to hit the longer its reach, by the table. The blow does no injury.
    optional: true
    brings: [location.weapon.*]
    says:
      none: "{who} has no weapon in hand to strike at."
      first_key: reach C
      key: from reach {start}
  location.weapon.disarm:
    name: Disarming
    label: Skill with {score}
    cite: B401
    text: After a hit on a weapon both fighters roll their skill. If the attacker does better, the weapon is dropped.
    ruling: The tutor has no figures for breaking weapons, so every such blow is read as a try at disarming.
    says:
      contest: "The blow meets {foe}'s {weapon}. Both roll skill, and the better margin wins."
      applies: "The {weapon} is knocked from {who}'s hand."
      kept: "{who} holds on to the {weapon}."
  location.weapon.disarming:
    name: Striking to disarm
    value: -2
    cite: B400-401
    text: A blow meant to disarm is at a further {value}, unless it is made with a fencing weapon.
    roll: attack
    when: [weapon, not fencing blow]
    optional: true
  location.weapon.guard:
    name: Defending a weapon
    cite: B401
    text: A blow at your weapon can be dodged or parried. A shield neither blocks it nor adds its bonus.
    ruling: The tutor's figures for this are not fully confirmed.
    optional: true
    says:
      block: "A shield can't block a blow at the weapon in the other hand."
  location.weapon.strength:
    name: Strength in a disarm
    label: Skill based on ST, not DX
    cite: B401
    text: In the contest to disarm, each fighter bases their skill on ST if that is better than DX. Someone with a ranged weapon rolls plain DX or ST.
    optional: true
  location.weapon.two_hands:
    name: Keeping hold with two hands
    value: 2
    cite: B401
    text: Whoever holds a weapon in both hands has {+value} to keep it.
    optional: true
  location.weapon.jarred:
    name: A disarm that nearly works
    value: 3
    cite: B401
    text: Unless its holder wins the contest by {value} or more, a weapon that is kept is unready. One that is lost lands a yard away, and a critical failure disarms the attacker.
    optional: true
    says:
      applies: "{who} keeps the {weapon}, but it is knocked unready."
  location.near_miss:
    name: Missing a location by 1
    cite: B552
    text: An attack at the eye, skull, face, neck, groin or vitals that misses by exactly 1 hits the torso instead.
    optional: true
    says:
      applies: "Missing the {location} by 1 puts it on the torso."
  location.random:
    name: Random hit location
    table: {3: skull, 5: face, 6: leg, 8: arm, 9: torso, 11: groin, 12: shield arm, 13: left leg, 15: hand, 16: foot, 17: neck}
    cite: B552
    text: When nobody picks where a blow lands, roll three dice on the table.
    optional: true
    says:
      applies: "Location roll {row}: the {location}."
      chosen: "Dice pick where this attack lands, so you can't name a location."

  # Weapons
  weapon.unready:
    name: Unready weapons and shields
    cite: B382
    text: An unready weapon or shield can neither attack nor defend until a Ready maneuver recovers it.
    says:
      applies: "{who}'s {weapon} is unready."
      no: "{who}'s {weapon} is unready, and recovering it takes a Ready."
      more: "{who} hauls the {weapon} back. {turns|more Ready turn} to go."
      ready: "{who}'s {weapon} is ready again."
  weapon.grip:
    name: Changing grip
    cite: B270
    text: Some weapons with two reaches are held for one of them, and it takes a Ready to change to the other.
    says:
      applies: "{who} now holds the {weapon} for reach {reach}."
      shield: "The {weapon} takes both hands, and one has the {shield}."
      mode: "The {weapon} can't be used with the grip for reach {reach}. Changing grip takes a Ready."
      wrong: "The {weapon} is held for reach {reach}. Striking at {distance} takes a Ready to change grip."
  weapon.reload:
    name: Reloading
    cite: B382
    also: [ammunition, arrow]
    text: An empty weapon takes its listed number of Ready maneuvers to load again.
    says:
      applies: "{who}'s {weapon} is loaded."
      more: "{who} is loading the {weapon}. {turns|more Ready turn} to go."
      spent: "The {weapon} is empty. Loading it takes {turns|Ready turn}."
      empty: "The {weapon} has {left|shot} left. Loading it takes {turns|Ready turn} in all."
  weapon.dropped:
    name: Dropped weapons
    cite: Tutor ruling
    page: B382
    also: [pick up]
    text: A dropped weapon lands in your hex, and a thrown one in its target's. Picking it up takes one Ready there, crouching or kneeling.
    ruling: The sources let weapons be dropped and don't say how they are got back.
    says:
      applies: "{who} drops the {weapon}."
      thrown: "The {weapon} now lies where it was thrown."
      picked: "{who} picks up the {weapon}."
      not: "The {weapon} isn't on the ground. Draw it."
      broken: "The {weapon} is broken."
      where: "The {weapon} is on the ground. {who} must get to its hex and pick it up."
      stoop: "{who} must be crouching or kneeling to pick up the {weapon}."
  weapon.unbalanced:
    name: Unbalanced weapons
    cite: B376
    also: [axe, mace]
    text: A top-heavy weapon can't both attack and parry in one turn.
    optional: true
    says:
      parry: "{who}'s {weapon} is unbalanced, and can't parry in a turn in which it attacked."
      attack: "{who}'s {weapon} is unbalanced, and can't attack in a turn in which it parried."

  # Defenses
  defense.choice:
    name: Active defenses
    cite: B374
    text: Against a blow that would hit, a fighter who is still in the fight may try one dodge, parry or block, or decline to defend. The tutor allows that even before their first turn.
    says:
      out: "{who} is {state}, and can't defend."
      declined: "{who} doesn't defend."
  defense.unaware:
    name: Unaware of the attack
    cite: B374
    also: [surprise, ambush]
    text: There is no defense against an attack that you don't know is coming. An unaware fighter does nothing until they are attacked, or see an attack.
    ruling: The sources don't say what ends it. The tutor wakes anyone who has no wall between them and the attacker or the target.
    says:
      applies: "{who} hasn't noticed the fight."
      no: "{who} doesn't know that it is coming, and has no defense."
      alerted: "{who} knows about the fight now."
  defense.back:
    name: Attacks from behind
    cite: B391
    also: [rear, back]
    text: There is no defense against an attack from your back.
    says:
      no: "It comes from behind, so {who} has no defense."
  defense.side:
    name: Attacks from the side
    label: Attacked from the side
    value: -2
    cite: B390
    also: [flank]
    text: Defending against an attack from your side is at {value}.
    roll: defense
    when: side
    optional: true
  defense.dodge:
    name: Dodge
    label: "Dodge: Basic Speed {speed} + {value}"
    value: 3
    method: speed plus
    methods: [speed plus, speed times, move plus]
    cite: B374
    text: Dodge is Basic Speed plus {value}, rounded down. You may dodge any number of attacks.
  defense.dodge.encumbrance:
    name: Encumbrance and Dodge
    label: Encumbrance level {level}
    value: -1
    cite: B17
    text: Each level of encumbrance is {value} to Dodge.
    optional: true
  defense.dodge.burst:
    name: Dodging a burst
    cite: B375
    text: A dodge avoids one hit of a burst, and one more for each point of its margin. A critical success avoids them all.
    says:
      applies: "The dodge avoids {avoided} of the {hits} hits."
  defense.parry:
    name: Parry
    label: "Parry: half of skill {skill}, + {value}"
    value: 3
    method: half
    methods: [half, whole]
    cite: B376
    text: Parry is half your weapon skill, rounded down, plus {value}.
    says:
      never: "{who} has nothing to parry with."
  defense.parry.weapon:
    name: A weapon's Parry figure
    label: Parry figure of {weapon}
    cite: B376
    text: Some weapons parry better or worse than others, by their listed Parry figure.
    optional: true
  defense.parry.unarmed:
    name: Parrying bare-handed
    label: Bare-handed, with {name}
    cite: B376-377
    text: With no melee weapon in hand, parry on the better of DX and an unarmed skill.
    ruling: The Sheet says skill or DX without saying when, and the tutor treats every rulebook alike.
  defense.parry.swung:
    name: Bare hands against a swing
    value: -3
    cite: B376-377
    text: A bare-handed parry against a swung weapon is at {value}, unless it is made with Judo or Karate.
    roll: parry
    when: [swung, bare-handed, not judo/karate]
    optional: true
  defense.parry.thrown:
    name: Parrying a thrown weapon
    value: -1
    cite: B376
    text: A parry against a thrown weapon is at {value}.
    roll: parry
    when: thrown
    optional: true
  defense.parry.missile:
    name: No parrying missiles
    cite: B376
    text: Arrows, bolts, bullets and beams can't be parried.
    optional: true
    says:
      no: "A shot from the {weapon} can't be parried."
  defense.parry.repeat:
    name: Parrying again
    label: Earlier parries this turn ({earlier})
    value: -4
    cite: B376
    also: [multiple, second]
    text: Each earlier parry in the same turn is {value}.
    roll: parry
    per: earlier use
    optional: true
    brings: [defense.parry.repeat.fencing]
  defense.parry.repeat.fencing:
    name: Parrying again with a fencing weapon
    label: Earlier fencing parries ({earlier})
    value: -2
    cite: B376
    text: With a fencing weapon, each earlier parry in the turn is only {value}.
    roll: parry
    when: fencing weapon
    per: earlier use
    replaces: defense.parry.repeat
    optional: true
  defense.block:
    name: Block
    label: "Block: half of skill {skill}, + {value}"
    value: 3
    method: half
    methods: [half, whole]
    cite: B375
    also: [cloak]
    text: Block is half your Shield skill, rounded down, plus {value}. It takes a ready shield or cloak.
    says:
      bash: "A bash takes a ready shield, and {who} has none to use."
      shield: "Blocking takes a shield or cloak, and {who} has none to use."
  defense.block.once:
    name: One block a turn
    cite: B375
    text: You may block once a turn.
    optional: true
    says:
      used: "{who}'s one block is already used."
  defense.block.firearm:
    name: No blocking bullets
    cite: B375
    text: A shield can block blows, thrown weapons, arrows and bolts, but not bullets or beams.
    optional: true
    says:
      no: "A shot from the {weapon} can't be blocked."
  defense.shield:
    name: A shield's bonus
    label: Defense Bonus of {shield}
    method: all
    methods: [all, block]
    cite: B374
    also: [DB, PD, passive defense]
    text: A ready shield adds its Defense Bonus to all three defenses, except against a gun or beam.
    optional: true
  defense.combat_reflexes:
    name: Combat Reflexes
    value: 1
    cite: B43
    text: Combat Reflexes gives {+value} to every defense.
    roll: defense
    when: combat reflexes
    optional: true
  defense.parry.kick:
    name: Boxing against a kick
    value: -2
    cite: Tutor ruling
    ruling: The book has this penalty, but the tutor has no confirmed page for it.
    page: B376-377
    text: A parry with Boxing is at {value} against a kick. A boxer who knows another unarmed skill loses no more than it would cost to use that.
    roll: parry
    when: [kick, boxing]
    optional: true
  defense.parry.encumbrance:
    name: Encumbrance and nimble parries
    label: Encumbrance level {level}
    value: -1
    cite: Tutor ruling
    ruling: The book has this penalty, but the tutor has no confirmed page for it.
    page: B17
    text: Each level of encumbrance is {value} to a parry with a fencing weapon, Judo or Karate.
    roll: parry
    when: fencing weapon or judo/karate
    per: level of encumbrance
    optional: true
  defense.bonus:
    name: A fighter's own defense bonus
    label: The sheet's own bonus to {guard}
    cite: Tutor ruling
    also: [enhanced]
    text: A character sheet may add to one defense, for a trait such as Enhanced Dodge, Parry or Block.
    ruling: This is the sheet's own figure. The tutor doesn't ask where it comes from, and adds it wherever Combat Reflexes goes.
  defense.stunned:
    name: Defending while stunned
    label: Stunned
    value: -4
    cite: B420
    text: A stunned fighter defends at {value}.
    roll: defense
    when: stunned
    optional: true
  defense.posture.low:
    name: Defending from a low posture
    label: Defending while {posture}
    value: -2
    cite: B551
    text: Defending while kneeling or sitting is at {value}. Crouching costs nothing.
    roll: defense
    when: kneeling or sitting
    optional: true
  defense.posture.down:
    name: Defending from the ground
    label: Defending while {posture}
    value: -3
    cite: B551
    also: [prone, posture]
    text: Defending while crawling or lying down is at {value}.
    roll: defense
    when: crawling or prone or supine
    optional: true
  defense.footing:
    name: Defending on bad footing
    label: Bad footing
    value: -1
    cite: B548-549
    text: Defending on any footing but good is at {value}.
    roll: defense
    when: not good footing
    optional: true
  defense.off_balance:
    name: Off balance
    value: -2
    cite: B556
    text: A fighter thrown off balance defends at {value} until their next turn.
    ruling: The critical tables aren't shipped, so one figure stands for their rows of this kind.
    roll: defense
    when: off balance
    says:
      applies: "{who} is off balance: {value} to defend until the next turn."
  defense.feint:
    name: Defending after a feint
    label: Lost a feint by {margin}
    value: -1
    cite: B365
    text: Each point by which a feint won is {value} to the defense against the attack that follows.
    roll: defense
    per: point of feint
  defense.deceptive:
    name: Defending against a Deceptive Attack
    label: Deceptive Attack, level {levels}
    value: -1
    cite: B369
    text: Each level of a Deceptive Attack is {value} to the defense.
    roll: defense
    per: deceptive level
  defense.retreat:
    name: Retreat
    method: against that foe
    methods: [against that foe, one roll]
    cite: B377
    also: [step back]
    text: Once a turn you may give a yard of ground as you defend against a melee attack. The bonus lasts against that foe until your next turn.
    optional: true
    brings: [defense.retreat.*]
    says:
      applies: "{who} retreats a yard {way}."
      lasts: "The retreat counts against {foe} until {who}'s next turn."
      ranged: "A retreat is only for melee attacks."
  defense.retreat.dodge:
    name: Retreating dodge
    label: Retreat
    value: 3
    cite: B377
    text: A retreat gives {+value} to a dodge.
    roll: dodge
    when: retreat
    optional: true
  defense.retreat.parry:
    name: Retreating parry
    label: Retreat
    value: 1
    cite: B377
    text: A retreat gives {+value} to a parry.
    roll: parry
    when: retreat
    optional: true
  defense.retreat.block:
    name: Retreating block
    label: Retreat
    value: 1
    cite: B377
    text: A retreat gives {+value} to a block.
    roll: block
    when: retreat
    optional: true
  defense.retreat.fencing:
    name: Retreating like a fencer
    label: Retreat, with a fencer's footwork
    value: 3
    cite: B377
    text: A retreat gives {+value} to a parry with a fencing weapon, Boxing, Judo or Karate.
    roll: parry
    when: [retreat, fencer's footwork]
    replaces: defense.retreat.parry
    optional: true
  defense.retreat.able:
    name: Who can retreat
    cite: B377
    text: Nobody retreats while stunned, kneeling or sitting.
    says:
      no: "{who} can't retreat while {state}."
  defense.retreat.room:
    name: Room to retreat
    cite: Tutor ruling
    page: B377
    also: [cornered]
    text: A retreat needs a free hex on the map that is further from the attacker, and doesn't escape the second blow of a Double.
    ruling: A retreat moves you a yard, and there has to be somewhere to go. Both blows of a Double fall within the same second.
    says:
      none: "{who} has no free hex to retreat into ({way})."
  defense.drop:
    name: Dodge and drop
    value: 3
    method: in place
    methods: [in place, away]
    cite: B377
    also: [dive]
    text: Once a turn you may throw yourself prone for {+value} to dodge a ranged attack. It lasts against that foe until your next turn.
    roll: dodge
    when: drop
    optional: true
    says:
      applies: "{who} ends up prone."
      away: "{who} dives a yard {way}."
      melee: "A drop is only for ranged attacks."
      down: "{who} is already on the ground."
  defense.acrobatic:
    name: Acrobatic dodge
    label: Acrobatics succeeded
    value: 2
    cite: B375
    text: Once a turn, a fighter with Acrobatics may roll it before a dodge. Success gives {+value}.
    optional: true
    brings: [defense.acrobatic.*]
    says:
      skill: "That takes the Acrobatics skill, which {who} lacks."
  defense.acrobatic.failed:
    name: A failed acrobatic dodge
    label: Acrobatics failed
    value: -2
    cite: B375
    text: If the Acrobatics roll fails, the dodge is at {value}.
  defense.acrobatic.skill:
    name: The Acrobatics roll
    label: Acrobatics skill
    cite: B375
    text: An acrobatic dodge starts with a roll against Acrobatics, which shock lowers like any skill.
  defense.sacrificial:
    name: Sacrificial dodge
    cite: B375
    also: [protect, guard a friend]
    text: When a blow is about to reach a friend within a step of you, you may dodge into it. Succeed and it hits you instead. Fail and your friend defends as usual.
    optional: true
    says:
      applies: "{who} dives in front of {friend}."
      takes: "{who} takes the blow meant for {friend}."
      fails: "{who} is too late, and it is up to {friend}."

  # Criticals
  critical.no_defense:
    name: Critical hit
    cite: B381
    text: A critical success on an attack allows no defense.
    optional: true
    says:
      applies: "A critical hit: {foe} gets no defense."
  critical.hit:
    name: Critical Hit Table
    cite: B556
    text: A critical hit rolls three dice on this table. It is the publisher's, so the tutor shows the row and leaves the reading to whoever has the book.
    says:
      applies: "The {rule} roll is row {row}."
  critical.head_blow:
    name: Critical Head Blow Table
    cite: B556
    text: A critical hit on the skull, eye or face rolls on this table instead.
    optional: true
    says:
      applies: "The {rule} roll is row {row}."
  critical.miss:
    name: Critical Miss Table
    cite: B556
    also: [fumble]
    text: A critical failure on an attack or a parry rolls three dice on this table.
    says:
      applies: "The {rule} roll is row {row}."
  critical.effect:
    name: A critical table's effect
    label: "Critical hit: {effect}"
    cite: B556
    text: A row may multiply or maximize damage, cut DR, force a major wound, cost a weapon, or leave someone fallen or off balance. The tutor applies the one that you pick.
    says:
      applies: "The row says: {effect}."
      broken: "{who}'s {weapon} breaks."
      fall: "{who} falls prone."
      wrong: "No row of the {table} does that."
  critical.commonest:
    name: A critical without the table
    cite: Tutor ruling
    page: B556
    text: When nobody reads the row, a critical hit does normal damage and a critical miss drops the weapon, or leaves an unarmed fighter off balance.
    ruling: The tables can't be shipped, and these are their commonest rows.
    says:
      applies: "Without that table, its commonest result stands: {effect}."
  critical.defense:
    name: A critical defense
    cite: B381-382
    text: A critical success on a defense in melee gives the attacker a critical miss.
    optional: true
    says:
      applies: "A defense that good gives {foe} a critical miss."
  critical.defense_failed:
    name: A critically failed defense
    cite: B381-382
    text: On a critical failure a dodger falls prone, a blocker's shield is unready, and a parry counts as a critical miss.
    says:
      dodge: "{who} falls prone."
      block: "{who}'s shield is unready."
      parry: "A parry that bad is a critical miss."

  # Damage
  damage.dice:
    name: Basic damage
    label: "Damage dice, {count}d"
    cite: B378
    text: Roll the weapon's damage dice; 2d means two six-sided dice. Here high is good. With its bonuses, that is the basic damage.
    says:
      none: "The {weapon} has no damage on the sheet, so it can't attack."
      unsaid_thrust: "A shove's damage comes next, and needs the thrust, as in 'thrust 1d-1'."
      unsaid: "Damage comes next, and none is given for this weapon."
      given: "Basic damage, {type}"
  damage.add:
    name: A weapon's add
    label: "The {+add} in {dice}"
    cite: B378
    text: The number after the dice is added to their total, so 1d+2 is one die plus 2.
  damage.times:
    name: Multiplied dice
    label: The weapon's x{times}
    cite: B378
    text: For damage such as 6dx2, multiply the roll.
  damage.minimum:
    name: Least basic damage
    label: Never less than {least}
    value: 1
    cite: B378
    text: Basic damage is at least 0 if crushing, and at least {value} otherwise.
  damage.half_range:
    name: Half-damage range
    label: "At {yards} yards or more: halved"
    cite: B378
    also: [1/2D]
    text: At or past a weapon's 1/2D range, halve its basic damage, rounding down.
    optional: true
  damage.dr:
    name: Damage Resistance
    label: DR {dr}, {armor}
    cite: B378
    also: [DR, armor, layers, penetrating]
    text: Subtract the DR of each layer of armor on the part hit. What is left is penetrating damage.
  damage.stopped:
    name: Armor stops it all
    label: Damage can't go below 0
    cite: B378
    text: When DR is more than the basic damage, nothing gets through.
  damage.dr.skull:
    name: The skull's own DR
    label: DR {value}, the skull itself
    value: 2
    cite: B398-399
    text: The bone of the skull has DR {value}.
    optional: true
  damage.divisor:
    name: Armor divisor
    label: Armor divisor ({divisor})
    cite: B378-379
    also: [armor piercing]
    text: A number in parentheses after the damage divides DR. Round the result down.
    optional: true
    brings: [damage.divisor.blunt]
  damage.divisor.blunt:
    name: A poor penetrator
    label: "Divisor under 1: DR is at least {value}"
    value: 1
    cite: B378-379
    text: Against a divisor under 1, DR 0 counts as {value}.
    ruling: The book says so of bare skin. The tutor applies it whenever the division leaves 0.
    optional: true
  damage.chinks:
    name: DR at a chink
    label: "A chink: DR divided by {value}"
    value: 2
    cite: B400
    text: A hit on a chink divides DR by {value}, on top of any armor divisor.
  damage.limb_limit:
    name: The most that a limb takes
    label: The {location} takes {most} at most
    cite: B420-421
    text: A limb, hand or foot takes no more from one blow than the least that cripples it.
    optional: true
  wound.crushing: {name: Crushing damage, label: &wound "Wounding: {of} {type} x{value}", value: 1, cite: B379, also: [cr, multiplier], text: &times "Multiply penetrating damage of this type by {value} to get the injury. Round down, to no less than 1.", optional: true}
  wound.cutting: {name: Cutting damage, label: *wound, value: 1.5, cite: B379, also: [cut, multiplier, wounding], text: *times, optional: true}
  wound.impaling: {name: Impaling damage, label: *wound, value: 2, cite: B379, also: [imp, multiplier, wounding], text: *times, optional: true}
  wound.small_piercing: {name: Small piercing damage, label: *wound, value: 0.5, cite: B379, also: [pi-], text: *times, optional: true}
  wound.piercing: {name: Piercing damage, label: *wound, value: 1, cite: B379, also: [pi, bullet], text: *times, optional: true}
  wound.large_piercing: {name: Large piercing damage, label: *wound, value: 1.5, cite: B379, also: [pi+], text: *times, optional: true}
  wound.huge_piercing: {name: Huge piercing damage, label: *wound, value: 2, cite: B379, also: [pi++], text: *times, optional: true}
  wound.burning: {name: Burning damage, label: *wound, value: 1, cite: B379, also: [fire], text: *times, optional: true}
  wound.tight_beam_burning: {name: Tight-beam burning damage, label: *wound, value: 1, cite: B379, also: [tbb, laser], text: *times, optional: true}
  wound.corrosion: {name: Corrosion damage, label: *wound, value: 1, cite: B379, also: [acid], text: *times, optional: true}
  wound.toxic: {name: Toxic damage, label: *wound, value: 1, cite: B379, also: [poison], text: *times, optional: true}
  wound.brain:
    name: Wounds to the skull or eye
    label: &placed "Wounding: {of} {type} x{value} ({location})"
    value: 4
    method: not toxic
    methods: [not toxic, any]
    cite: B398-399
    text: At the skull or eye the multiplier is {value} for everything but toxic damage.
    optional: true
  wound.vitals:
    name: Wounds to the vitals
    label: *placed
    value: 3
    cite: B398-399
    text: At the vitals the multiplier for impaling and any piercing is {value}.
    optional: true
  wound.vitals.beam:
    name: Beams to the vitals
    label: *placed
    value: 2
    cite: B398-399
    text: At the vitals the multiplier for tight-beam burning is {value}.
    optional: true
  wound.neck:
    name: Blows to the neck
    label: *placed
    value: 1.5
    cite: B398-399
    text: At the neck the multiplier for crushing and corrosion is {value}.
    optional: true
  wound.neck.cutting:
    name: Cuts to the neck
    label: *placed
    value: 2
    cite: B398-399
    text: At the neck the multiplier for cutting is {value}.
    optional: true
  wound.face:
    name: Acid in the face
    label: *placed
    value: 1.5
    cite: B398-399
    text: At the face the multiplier for corrosion is {value}.
    optional: true
  wound.limb:
    name: Wounds to limbs
    label: *placed
    value: 1
    cite: B398-399
    text: At a limb, hand or foot the multiplier for impaling, large piercing and huge piercing falls to {value}.
    optional: true

  # Injury
  injury.hp:
    name: Hit Points
    cite: B419
    also: [HP, injury]
    text: Injury comes off your Hit Points (HP), which can go below zero.
    says:
      applies: "{who} loses {injury} HP: now {now} of {full}."
      none: "{who} takes no injury."
  injury.shock:
    name: Shock
    label: Injury since the last turn
    cite: B419
    also: [pain]
    text: Injury causes as many points of shock, which lowers your skills on your next turn but not your defenses.
    optional: true
    brings: [injury.shock.*, attack.shock, defense.shock]
  injury.shock.bulk:
    name: Shock and great size
    label: "With {hp} HP: 1 for every {per}"
    value: 10
    cite: B419
    text: It takes one point of injury for each full {value} of your HP to cause a point of shock.
    optional: true
  injury.shock.cap:
    name: The most shock
    label: Shock is {value} at most
    value: 4
    cite: B419
    text: A turn's wounds add up to at most {value} points of shock, before any doubling.
  injury.shock.timing:
    name: When shock applies
    value: 1
    method: next turn
    methods: [next turn, at once]
    cite: B419
    text: Shock holds for your next turn only.
    says:
      applies: "{who} is at {shock} this turn from shock."
      at_once: "Shock starts at once: {who} is now at {shock}."
  injury.shock.groin:
    name: Shock at the groin
    label: "Groin: doubled"
    method: crushing
    methods: [crushing, any]
    cite: B398-399
    text: Crushing injury to the groin causes double shock.
    optional: true
  injury.shock.high_pain:
    name: High Pain Threshold and shock
    label: "High Pain Threshold: none"
    cite: B59
    text: A fighter with High Pain Threshold suffers no shock.
  injury.shock.low_pain:
    name: Low Pain Threshold and shock
    label: "Low Pain Threshold: doubled"
    cite: B142
    text: A fighter with Low Pain Threshold suffers double shock.
  injury.major:
    name: Major wound
    value: 0.5
    cite: B420
    text: One wound of more than {%value} of your full HP is a major wound, and so is any that cripples. It calls for a roll against stun.
    optional: true
    brings: [injury.knock*, injury.stun.fall]
    says:
      applies: "A wound of {wound} is over {%value} of {who}'s {full} HP: a major wound."
      regardless: "The wound counts as a major one."
  injury.knockdown:
    name: The roll against stun
    label: HT
    cite: B420
    also: [knockdown]
    text: After a major wound, roll HT or be stunned.
    says:
      kept: "This wound doesn't stun {who}."
  injury.knockdown.lesser:
    name: Lesser hits to the head or vitals
    cite: B420
    text: Any hit to the skull, eye, face or vitals that causes shock calls for the roll against stun, with no penalty for the location unless the wound is major.
    optional: true
    says:
      applies: "A hit to the {location} can stun even when it is small."
  injury.knockdown.brain:
    name: Stun from the skull or eye
    label: Major wound to the {location}
    value: -10
    cite: B420
    text: After a major wound to the skull or eye, the roll against stun is at {value}.
    optional: true
  injury.knockdown.face:
    name: Stun from the face
    label: Major wound to the face
    value: -5
    cite: B420
    text: After a major wound to the face, the roll against stun is at {value}.
    optional: true
  injury.knockdown.vitals:
    name: Stun from the vitals
    label: Major wound to the vitals
    value: -5
    cite: B420
    text: After a major wound to the vitals, the roll against stun is at {value}.
    optional: true
  injury.knockdown.groin:
    name: Stun from the groin
    label: Major wound to the groin
    value: -5
    cite: B420
    text: After a major wound to the groin, the roll against stun is at {value}.
    optional: true
  injury.knockdown.high_pain:
    name: High Pain Threshold and stun
    label: High Pain Threshold
    value: 3
    cite: B59
    text: High Pain Threshold gives {+value} to the roll against stun.
    roll: stun
    when: high pain threshold
    optional: true
  injury.knockdown.low_pain:
    name: Low Pain Threshold and stun
    label: Low Pain Threshold
    value: -4
    cite: B142
    text: Low Pain Threshold gives {value} to the roll against stun.
    roll: stun
    when: low pain threshold
    optional: true
  injury.stun:
    name: Stun
    cite: B420
    text: A stunned fighter must Do Nothing, defends at {defense.stunned} and can't retreat.
    says:
      applies: "{who} is stunned: no action next turn, and {defense.stunned} to defend."
      idle: "{who} is stunned, and must Do Nothing."
      acts: "{who} is stunned, and can't attack."
  injury.stun.fall:
    name: Knocked down
    cite: B420
    text: Failing the roll against stun also drops you prone, and you let go of your weapon.
    optional: true
    says:
      applies: "{who} falls prone."
      drop: "{who} drops the {weapon}."
  injury.stun.recovery:
    name: Recovering from stun
    label: HT
    method: end of turn
    methods: [end of turn, start of turn]
    cite: B420
    text: At the end of each stunned turn, roll HT. Succeed and you act on your next turn, though the penalty to defend lasts until then.
    says:
      applies: "{who} shakes off the stun."
      next_turn: "{who} will act next turn, and defends as stunned until then."
      still: "{who} is still stunned."
  injury.knockout:
    name: Knockout
    value: 5
    method: unconscious
    methods: [unconscious, knocked out]
    cite: B420
    also: [KO]
    text: Failing the roll against stun by {value} or more, or critically, leaves you unconscious.
    says:
      unconscious: "Failing that badly leaves {who} unconscious."
      knocked_out: "Failing that badly knocks {who} out of play for about {minutes|minute}."
  injury.cripple.limb:
    name: Crippling a limb
    value: 2
    method: HP
    methods: [HP, HT]
    cite: B420
    text: A wound of more than your full HP divided by {value} cripples an arm or leg.
    optional: true
    says:
      applies: "{who}'s {location} is crippled, which takes a wound of {least}."
  injury.cripple.extremity:
    name: Crippling a hand or foot
    value: 3
    method: HP
    methods: [HP, HT]
    cite: B420
    text: A wound of more than your full HP divided by {value} cripples a hand or foot.
    optional: true
    says:
      applies: "{who}'s {location} is crippled, which takes a wound of {least}."
  injury.cripple.eye:
    name: Blinding an eye
    value: 10
    method: HP
    methods: [HP, HT]
    cite: B398-399
    text: A wound of more than your full HP divided by {value} cripples an eye.
    optional: true
    says:
      applies: "{who}'s {location} is crippled, which takes a wound of {least}."
  injury.crippled.arm:
    name: A crippled arm or hand
    cite: B421
    text: A crippled arm or hand drops what it holds and is no more use in the fight. A two-handed weapon or a bow needs both.
    says:
      applies: "{who} drops the {weapon}."
      both: "{who} has no working arm."
      two_hands: "The {weapon} takes two hands, and {who} has the use of one."
  injury.crippled.leg:
    name: A crippled leg or foot
    cite: B421
    text: With a crippled leg or foot you fall, and can't stand again in the fight.
    says:
      applies: "{who} falls."
      stand: "{who} can't do that with a crippled leg or foot."
  injury.low_hp:
    name: Badly hurt
    label: "Badly hurt, {now} of {full} HP: halved"
    value: 3
    method: with reflexes
    methods: [with reflexes, before reflexes]
    cite: B419
    also: [reeling, bad shape, third]
    text: Below 1/{value} of your HP, Move and Dodge are halved, rounding up.
    ruling: The book doesn't say which modifiers are halved along with Dodge. The tutor halves the score on the sheet, Combat Reflexes included, and then adds the rest.
    optional: true
    says:
      applies: "At {now} of {full} HP, {who}'s Move and Dodge are halved."
  injury.consciousness:
    name: Staying conscious
    label: HT
    cite: B419
    also: [zero, 0 HP, unconscious, pass out]
    text: At 0 HP or less, roll HT at the start of each of your turns or fall unconscious.
    says:
      applies: "{who} falls unconscious."
      due: "At {now} HP, {who} must roll to stay conscious."
      kept: "{who} stays conscious."
      from_now: "From now on {who} must roll HT each turn to stay conscious."
  injury.consciousness.deep:
    name: Staying conscious far below zero
    label: "Full HP below zero, x{multiples}"
    value: -1
    cite: B419
    text: The roll to stay conscious is at {value} for each full multiple of your HP that you are below zero.
    roll: consciousness
    per: full HP below zero
    optional: true
  injury.consciousness.rest:
    name: Lying low
    cite: B419
    text: There is no roll to stay conscious while you Do Nothing and don't defend.
    optional: true
    says:
      applies: "{who} lies low, and needs no roll to stay conscious."
      ends: "To defend, {who} must first roll to stay conscious."
  injury.death:
    name: Death checks
    label: HT
    method: each multiple
    methods: [each multiple, each injury]
    cite: B419
    also: [die]
    text: On first reaching minus your full HP, and again at each further multiple of it, roll HT or die.
    says:
      applies: "{who} dies."
      due: "At {limit} HP or less, {who} must roll to live."
      lives: "{who} lives."
  injury.dying:
    name: Mortal wound
    value: 2
    cite: B423
    also: [dying]
    text: A death check failed by no more than {value} leaves you dying and out of the fight, but not yet dead.
    optional: true
    says:
      applies: "{who} is dying, and out of the fight."
  injury.certain_death:
    name: Certain death
    value: 5
    method: at HP
    methods: [at HP, below HT]
    cite: B419
    text: At -{value} x your full HP you die, with no roll.
    says:
      applies: "At {now} HP, against a limit of {limit}, {who} dies with no roll."

  wildcard.pool:
    name: Wildcard points
    enabled: false
    cite: B175
    also: [WP]
    text: The Basic Set has wildcard skills, but no points to spend from them.
    optional: true
    brings: [wildcard.*]
    says:
      moment: "There is no roll just now for that spend to go on."
      empty: "{who} has no wildcard points left."
      short: "That spend ({spend}) costs {cost} WP, and {who} has {left}."
