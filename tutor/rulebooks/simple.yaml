# The Sheet, as changes to the published game.
name: simple
about: The Sheet's simplified combat, with wildcard points.
extends: book
groups:
  - rules: [roll.*, critical.no_defense, critical.hit, critical.miss, critical.effect,
      critical.defense_failed, attack.minimum, attack.darkness, attack.off_hand, attack.unfamiliar,
      attack.wild_swing*, attack.range, attack.speed, attack.bulk, defense.combat_reflexes, defense.back]
    ruling: The Sheet is silent here, so the book's dice, criticals, attack modifiers, Combat Reflexes and blind spot are kept.
  # The rest of these families have rulings of their own, which this one mustn't hide.
  - rules: [size.reach, body.unliving, body.homogenous, body.diffuse*, body.no_vitals,
      body.vulnerability.coated, body.unnatural, body.brittle, trait.hard_to_kill, trait.night_vision,
      trait.wide_sight, trait.wide_sight.back, trait.wide_sight.parry, trait.master,
      trait.master.damage, trait.heroic_archer.aim, trait.heroic_archer.master, trait.fast_draw,
      trait.fast_draw.reflexes,
      trait.berserk.health, cover.through, cover.hidden, cover.dr, height.range, height.location*,
      height.defense, shotgun.spread, surprise.*, fall.controlled, fall.armor, blast.contact,
      blast.inside, wound.fatigue]
    ruling: The Sheet is silent on odd bodies, traits and the ground, so the book's rule is kept where the rule that it changes is.
  - rules: [knockback.*, damage.blunt_trauma*, injury.dismember, slam.*, shove.*, move.evade*, grapple.*,
      close.*, defense.flank, attack.missed_kick, defense.parry.wounds*, attack.dual, defense.dual,
      effort.flurry_of_blows, defense.parry.off_hand, trait.master.parry]
    enabled: false
    cite: Sheet, Combat
    text: The Sheet's attacks, defenses and damage have no such rule.
  - rules: [defense.retreat*, height.defense, defense.drop, defense.acrobatic*, defense.sacrificial, defense.shield,
      defense.side, defense.footing, defense.deceptive, defense.dodge.encumbrance, defense.parry.weapon,
      defense.parry.swung, defense.parry.kick, defense.parry.encumbrance,
      defense.parry.thrown, defense.parry.repeat*, weapon.unbalanced, critical.defense]
    enabled: false
    cite: Sheet, Defending
    text: The Sheet's defenses are a plain dodge, parry or block, with nothing of this kind.
    ruling: &vastly The Sheet says that it simplifies a great deal, so what its rules for defense and damage don't mention is off.
  - rules: [location.*, attack.chinks*, attack.shock, wound.*, damage.half_range, damage.dr.skull,
      damage.divisor*, damage.chinks, damage.limb_limit, injury.shock*, injury.major, injury.knock*,
      injury.stun.fall, injury.cripple*, injury.low_hp, critical.head_blow, body.unliving,
      body.homogenous, body.no_*, body.missing, body.vulnerability*, height.location*, blast.large_area]
    enabled: false
    cite: Sheet, Damage and Injury
    text: Under the Sheet every blow hits the torso, and whatever gets past DR comes straight off HP, with no other effect.
    ruling: *vastly
  - rules: [injury.consciousness.deep, injury.consciousness.rest, injury.dying]
    enabled: false
    cite: Sheet, Thresholds
    text: The Sheet's thresholds are plain HT rolls, with nothing of this kind.
  - rules: [effort.*, fatigue.*, attack.encumbrance, attack.deceptive*, attack.rapid_strike]
    enabled: false
    cite: Sheet, Combat
    text: The Sheet keeps the book's maneuvers and postures, but not its added options or fatigue.
    ruling: *vastly
rules:
  turn.order: {cite: "Sheet, Turn Sequence"}
  turn.declare: {cite: "Sheet, Turn Sequence"}
  turn.opening:
    name: The opening round
    cite: Sheet, Turn Sequence
    also: [cut in, first round]
    text: Whoever declares first starts the fight. Before that action, anyone with a higher Basic Speed may cut in with a free action, a Ready or an All-Out Defense. Then the rest take their turns.
    ruling: The Sheet skips those who acted in the opening. The tutor counts a free action as acting, and asks the fastest first.
    optional: true
    says:
      applies: "{who} declared first, and so opens the fight."
      limited: "Cutting in allows only a free action, a Ready or an All-Out Defense."
      declined: "{who} doesn't cut in, and keeps a turn for later this round."
      cut_in: "{who} cuts in, which uses up this round's turn."
  turn.defenses_return:
    method: round
    cite: Sheet, Defending
    text: Your one parry and one block are yours again when a new round starts.

  attack.sequence: {cite: "Sheet, Attacking"}
  attack.skill: {cite: "Sheet, Attacking"}

  defense.dodge:
    label: "Dodge: Move {move} + {value}"
    method: move plus
    cite: Sheet, Defending
    text: Dodge is your Move plus {value}. You may dodge any number of attacks in a round.
    ruling: The Sheet says Move, which the tutor reads as Move after encumbrance.
  defense.parry: {cite: "Sheet, Defending"}
  defense.parry.unarmed:
    cite: Sheet, Defending
    ruling: The Sheet says skill or DX without saying when. The tutor allows DX for bare hands only.
  maneuver.move_and_attack:
    text: You move up to your full Move and make one poor attack. Until your next turn you may dodge or block, but not parry.
    says:
      declared: "{who} chooses Move and Attack, and can't parry until the next turn."
      parry: "{who} can't parry after a Move and Attack."
      retreat: "{who} can't retreat after a Move and Attack."
  defense.parry.once:
    name: One parry a round
    method: parry and block
    methods: [parry and block, parry or block]
    cite: Sheet, Defending
    page: B376
    text: You may parry one attack each round.
    optional: true
    says:
      used: "{who}'s one parry is already used."
      either: "{who} has already parried or blocked, and gets only one of the two."
  defense.block: {cite: "Sheet, Defending"}
  defense.block.once:
    name: One block a round
    cite: Sheet, Defending
    text: You may block one attack each round.

  damage.dice: {cite: &damage "Sheet, Damage and Injury"}
  damage.add: {cite: *damage}
  damage.dr: {cite: *damage}
  damage.stopped: {cite: *damage}
  injury.hp:
    cite: *damage
    text: Whatever gets past DR comes off your Hit Points (HP), which can go below zero.
  injury.stun:
    text: No wound stuns under the Sheet, but the GM may. A stunned fighter must Do Nothing and defends at {defense.stunned}.
  injury.consciousness: {cite: "Sheet, Thresholds"}
  injury.death: {cite: "Sheet, Thresholds"}
  injury.certain_death: {cite: "Sheet, Thresholds"}

  wildcard.pool:
    enabled: true
    label: "{skill} at {+level} gives {worth} (sum {so_far})"
    value: 2
    cite: &points Sheet, Wildcard Points
    text: Each wildcard skill is worth {value} plus half its relative level in wildcard points (WP). Add them all up, and only then drop the fraction.
    ruling: A very low skill would come out below zero. The tutor lets no skill take from the pool.
  wildcard.aspect:
    name: Aspects
    cite: *points
    text: An aspect is a phrase on your sheet that says who you are. A boost or a nudge needs one that suits the roll, and each aspect pays for one boost and one nudge on a roll.
    ruling: The Sheet doesn't say whether spends stack. One of each for an aspect keeps a full pool from buying any roll.
    says:
      none: "A {spend} needs an aspect, and {who} invokes none."
      lacks: "{who} has no aspect \"{aspect}\"."
      used: "\"{aspect}\" has already paid for a {spend} on this roll."
  wildcard.boost:
    name: Boost
    value: 1
    cite: *points
    text: Before a success roll, spend {value} WP and invoke an aspect for {+wildcard.boost.bonus}.
    optional: true
    brings: [wildcard.boost.bonus]
    says:
      late: "A boost comes before the dice. After them, there is the nudge."
  wildcard.boost.bonus:
    name: A boost's bonus
    label: '{way}: "{aspect}"'
    value: 2
    cite: *points
    text: A boost moves the target by {value}. Like any modifier it can widen the critical range, and it can't pass a cap.
    ruling: The Sheet calls it a bonus to a dice roll. The tutor treats it as an ordinary modifier, for success rolls and never for damage.
    says:
      capped: "A boost couldn't lift that roll past its cap, so you keep the point."
  wildcard.nudge:
    name: Nudge
    value: 1
    cite: *points
    text: After a success roll, spend {value} WP and invoke an aspect for {+wildcard.nudge.bonus}. It can't touch a critical roll or make one.
    optional: true
    brings: [wildcard.nudge.bonus]
    says:
      critical: "A nudge can't touch a roll that is or was critical."
      then_critical: "A nudged roll can't be made critical."
  wildcard.nudge.bonus:
    name: A nudge's bonus
    value: 1
    cite: *points
    text: A nudge moves the margin by {value}, even past a cap. It doesn't rescue a {roll.always_fails}, and a nudged roll can't then be made critical.
    ruling: The Sheet forbids a nudge to cause a critical success, so buying one afterward is closed off too.
  wildcard.save:
    name: Save
    value: 2
    cite: *points
    text: After a critical failure, spend {value} WP and say how you avoid the worst. It becomes a plain failure.
    optional: true
  wildcard.critical:
    name: Buying a critical
    value: 3
    cite: *points
    text: After a success, spend {value} WP and convince the GM that it matters. It becomes a critical success.
    optional: true
  wildcard.effect:
    name: Bonus effect
    value: 1
    cite: *points
    text: After a successful skill roll, spend {value} WP for a small extra effect, if you have points in the skill or an aspect that suits it.
    optional: true
    brings: [wildcard.effect.untrained]
    says:
      needs: "A bonus effect follows a successful skill roll of your own or a friend's."
      again: "This roll already has its bonus effect."
  wildcard.effect.untrained:
    name: Bonus effect without training
    value: 2
    cite: *points
    text: With neither points in the skill nor a suitable aspect, a bonus effect costs {value} WP.
  wildcard.oversight:
    name: Fixing an oversight
    value: 1
    cite: *points
    text: Spend {value} WP to have done or brought some small thing that you forgot and that someone with your wildcard skills wouldn't have.
    optional: true
    says:
      skill: "That takes a wildcard skill, and {who} has none."
  wildcard.hint:
    name: Buying a hint
    value: 1
    cite: *points
    text: Spend {value} WP for a hint from the GM on a problem that one of your wildcard skills covers.
    optional: true
    says:
      skill: "That takes a wildcard skill, and {who} has none."
      coach: "The GM has nothing prepared, so the coach gives the hint."
  wildcard.detail:
    name: Adding a detail
    value: 1
    cite: *points
    also: [story]
    text: Spend {value} WP to add a small detail that suits the scene.
    optional: true
  wildcard.unlikely_detail:
    name: Adding an unlikely detail
    value: 2
    cite: *points
    also: [story]
    text: Spend {value} WP to add a less likely detail, which must still suit the scene.
    optional: true
  wildcard.compel:
    name: Compel
    cite: *points
    text: The GM may offer points if you act on an aspect when it will cause you trouble. Accept, and the points are yours.
    ruling: The Sheet prices only the refusal. That accepting pays what was offered is the tutor's reading of the word, and so is that you can't then void it by your own act.
    optional: true
    brings: [wildcard.resist]
    says:
      applies: "The GM offers {offer} WP to act on \"{aspect}\": {text}"
      accepted: "{who} accepts and gains {offer} WP, making {left}."
      answer: "A compel is either accepted or resisted."
      binds: "You accepted the compel, so this turn's maneuver is {maneuver}, as the GM asked."
      void: "You took the points for {maneuver}, and that would make it impossible."
  wildcard.resist:
    name: Resisting a compel
    cite: *points
    text: Turning down a compel costs as many WP as the GM offered.
    says:
      none: "The GM hasn't offered a compel to resist."
  wildcard.help:
    name: Helping another's roll
    cite: *points
    also: [assist]
    text: You may spend on anyone else's roll. Every such spend needs an aspect.
    optional: true
    says:
      applies: "{who} helps {other}'s roll."
  wildcard.hinder:
    name: Hindering another's roll
    cite: *points
    text: With an aspect, a spend can work in reverse on someone else's roll. A boost or nudge subtracts, a save cancels a critical success, and a critical makes a failure critical. To hinder another player you must be part of the action.
    ruling: The Sheet gives two examples of a reversed spend. The tutor mirrors the other two in the same way.
    optional: true
    says:
      applies: "{who} works against {other}'s roll."
      involved: "{other} is another player, and {who} isn't part of this action."
  wildcard.refresh:
    name: Refreshing the pool
    cite: *points
    text: The pool refills at the start of each game session, and whenever the GM says so. Spare points never carry over to the next session.
    ruling: The Sheet takes extra points away only between sessions, so a refresh during one takes nothing.
    says:
      applies: "The GM calls a refresh: {who} has {pool} WP."
  wildcard.surplus:
    name: Points left over
    value: 0.5
    cite: *points
    text: If you end a game session with more than {%value} of your pool, tell the GM.
    ruling: The Sheet asks to hear of a significant surplus, and doesn't say how much that is.
    says:
      applies: "{who} still has {left} of {pool} WP. If a game session ends like that, tell the GM."
  wildcard.approval:
    name: The GM's approval
    cite: *points
    also: [veto]
    text: The GM decides whether an aspect suits a roll and may turn down any spend. A spend that is turned down costs nothing.
    says:
      fit: "The GM rules that \"{aspect}\" doesn't suit this {roll} roll. It costs nothing."
      veto: "The GM says no, and it costs nothing: {reason}"
      narrated: "The GM nods. It is part of the story, and changes no numbers."
      twist: "The GM: {text}"
