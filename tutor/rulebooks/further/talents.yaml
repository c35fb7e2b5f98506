# Traits and skills that change a fight.
trait.hard_to_kill:
  name: Hard to Kill
  label: Hard to Kill {level}
  value: 1
  cite: B58
  text: Each level gives {+value} to death checks. If only that bonus saves you, you collapse and look dead.
  roll: death
  per: level of hard to kill
  optional: true
  says:
    applies: "Only Hard to Kill saves {who}, who collapses and looks dead."
trait.hard_to_subdue:
  name: Hard to Subdue
  label: Hard to Subdue {level}
  value: 1
  cite: B59
  text: Each level gives {+value} to stay conscious. On the roll against stun it counts only against being knocked out.
  ruling: Its part in the roll against stun isn't fully confirmed.
  roll: consciousness
  per: level of hard to subdue
  optional: true
  says:
    applies: "Hard to Subdue keeps {who} from being knocked out."
trait.fit:
  name: Fit
  value: 1
  cite: B55
  text: Fit gives {+value} to HT rolls.
  ruling: &all_ht That it counts against stun, and to recover from it, isn't fully confirmed.
  roll: health
  when: [fit, not very fit]
  optional: true
  brings: [trait.very_fit]
trait.very_fit:
  name: Very Fit
  value: 2
  cite: B55
  text: Very Fit gives {+value} to HT rolls. It also loses FP at half the rate, which the tutor doesn't play.
  ruling: *all_ht
  roll: health
  when: very fit
trait.night_vision:
  name: Night Vision
  label: Night Vision {level}
  cite: B71
  text: Each level cancels 1 of the penalty for poor light. It is no help in total darkness, or against an invisible foe.
  roll: attack
  when: [dark, night vision]
  optional: true
trait.wide_sight:
  name: Peripheral and 360° Vision
  label: "{trait}: sees the blow coming"
  cite: B390-391
  text: With either, a blow from the side takes no penalty to defend, and one from behind can be defended against, though not blocked.
  roll: defense
  when: [side, peripheral vision or 360 vision, has defense.side]
  optional: true
  brings: [trait.wide_sight.*]
  says:
    block: "{who} can see behind, but can't get a shield there."
trait.wide_sight.back:
  name: Peripheral Vision, from behind
  value: -2
  cite: B74
  text: With Peripheral Vision, a defense against a blow from behind is at {value}.
  roll: defense
  when: [back, peripheral vision, not 360 vision]
trait.wide_sight.parry:
  name: Parrying behind you
  value: -2
  cite: B391
  text: Someone who can see a blow from behind parries it at {value}.
  roll: parry
  when: [back, peripheral vision or 360 vision]
trait.wide_sight.attack:
  name: Attacking with Peripheral or 360° Vision
  label: Striking to the side or rear
  value: -2
  cite: B34
  text: With 360° Vision, a blow to your side or back is at {value}, and is no wild swing. With Peripheral Vision, a blow to your side has no penalty.
  ruling: This isn't fully confirmed. With Peripheral Vision, the tutor lets any weapon strike to either side.
  roll: attack
  when: [askance, 360 vision]
trait.extra_attack:
  name: Extra Attack
  cite: B53
  text: Each level adds one melee blow to any attack, at full skill. One All-Out Attack option covers them all, and only one can become a Rapid Strike or a Dual-Weapon Attack.
  ruling: The book wants another limb or weapon for each. The official FAQ lets a GM waive that, and the tutor does.
  optional: true
  says:
    applies: "{who} has Extra Attack, which makes {blows} blows in all."
trait.master:
  name: Weapon Master and Trained by a Master
  label: Rapid Strike, as a master
  value: -3
  cite: B93
  page: B99
  quoted: true
  text: A master's Rapid Strike is at {value}. Trained by a Master covers all melee skills, and Weapon Master only its own weapons.
  roll: attack
  when: [rapid strike, master's blow]
  replaces: attack.rapid_strike
  optional: true
  brings: [trait.master.*]
trait.master.parry:
  name: A master's further parries
  label: "A master: half the penalty for earlier parries"
  cite: B376
  text: A master's penalty for each earlier parry in the turn is halved.
  roll: parry
  when: master's guard
  optional: true
trait.master.damage:
  name: Weapon Master's damage
  label: Weapon Master, at DX{+over}
  table: {0: 0, 1: 1, 2: 2}
  cite: B99
  text: With a mastered weapon, add to each die of damage by the table.
  roll: damage
  when: mastered weapon
  says:
    key: skill DX{+start}
    entry: "{+entry} a die"
trait.heroic_archer:
  name: Heroic Archer
  label: "Heroic Archer: Acc of {weapon}"
  cite: MA45
  text: With a bow, add its Acc without aiming. On the move or in close combat there is no Acc, but no Bulk either.
  ruling: The book's penalty for shooting on the move is -2 or Bulk, whichever is worse. The tutor lifts all of it.
  optional: true
  brings: [trait.heroic_archer.*]
  says:
    bulk: "Heroic Archer: no Bulk"
trait.heroic_archer.aim:
  name: A Heroic Archer's aim
  label: Heroic Archer, aimed for {turns|turn}
  value: 2
  cite: MA45
  text: A Heroic Archer adds 1 for each turn of Aim, to {+value}.
trait.heroic_archer.quick:
  name: A quick shot
  label: Quick shot
  value: -3
  cite: MA45
  text: With an arrow ready, a Heroic Archer rolls Bow at {value} to draw the bow at once, and may then shoot that turn at {value}. On a failure the turn is a Ready.
  ruling: What a failure does isn't fully confirmed.
  says:
    applies: "{who} draws the bow in an instant, and may still act."
    skill: Skill with {weapon}
trait.heroic_archer.master:
  name: A master's quick shot
  label: Quick shot, as a Weapon Master
  value: -1
  cite: MA45
  text: For a Weapon Master, both rolls of a quick shot are at {value}.
trait.fast_draw:
  name: Fast-Draw
  label: Fast-Draw skill
  cite: B194
  text: Roll it when you Ready a weapon without a step. Succeed and it is in hand at once, and you still act. Fail and the turn is an ordinary Ready. A critical failure drops it.
  optional: true
  brings: [trait.fast_draw.*]
  says:
    applies: "The Fast-Draw saves a Ready, so {who} may still act."
    slow: "It takes the whole turn."
    dropped: "{who} fumbles the {weapon}, and drops it."
trait.fast_draw.arrow:
  name: Fast-Draw (Arrow)
  label: Fast-Draw (Arrow) skill
  cite: B194
  text: A success saves one turn of loading a bow or crossbow. A failure drops the arrow, and wastes the turn. Say 'reload slowly' not to risk it.
  ruling: What a failure does isn't fully confirmed. The tutor doesn't count arrows.
  says:
    dropped: "{who} drops the arrow."
trait.fast_draw.reflexes:
  name: Combat Reflexes and Fast-Draw
  label: Combat Reflexes
  value: 1
  cite: B43
  text: Combat Reflexes gives {+value} to Fast-Draw.
trait.luck:
  name: Luck
  value: 2
  cite: B66
  text: After one of your rolls, roll {value} more times and keep the best.
  ruling: The book allows it once in an hour or less of real time. The tutor allows it once a fight, and offers it on a failed attack, defense, or roll against a wound.
  optional: true
  says:
    applies: "{who} trusts to Luck, and rolls {rolls}."
    none: "{who} has no Luck left to use."
trait.berserk:
  name: Berserk
  label: Self-control number
  value: 4
  cite: B124
  text: On losing over 1/{value} of your HP in a second, make your self-control roll or go berserk. You then make All-Out Attacks, or else close in, and wounds don't shock, stun or slow you. Concentrate and a Will roll bring it on.
  ruling: The rolls to calm down aren't fully confirmed. In the tutor a rage lasts to the end of the fight, and never turns on friends.
  optional: true
  brings: [trait.berserk.*]
  says:
    applies: "{who} goes berserk!"
    will: Will
    binds: "{who} is berserk, and must make an All-Out Attack, or else close in."
    unshaken: "Berserk: none"
    ends: "The rage leaves {who}, and the wounds tell."
trait.berserk.health:
  name: A berserker's endurance
  label: Berserk
  value: 4
  cite: B124
  text: While berserk you have {+value} to stay conscious and alive. When it ends, you make those rolls once more without it.
