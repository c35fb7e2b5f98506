id: limbs-and-weapons
track: reference
order: 525
title: Legs, hands and disarming
scenario: lesson-limbs-and-weapons
needs: [location.leg, injury.major, injury.shock]
assumes: [damage.limb_crippled, damage.limb_limit, injury.cripple.extremity, injury.cripple.limb,
  injury.shock.groin, location.kick, location.weapon, location.weapon.strength]
coach: false
targets: false
map: false
if_over: recap
teaches: [location.groin, location.shield_arm, location.leg, location.hand, location.shield_hand,
  location.foot, location.weapon, location.weapon.disarm, injury.shock.groin,
  injury.knockdown.groin, injury.cripple.extremity, injury.crippled.leg, location.kick,
  damage.limb_crippled, location.weapon.disarming, location.weapon.guard, location.weapon.strength,
  location.weapon.two_hands, location.weapon.jarred]
terms: [unready]
steps:
  a leg:
    scene: a leg
    say:
      - Hask has gone all out, so he has no defense. He is patched up between blows.
      - if: reads injury.cripple.limb HT
        text: A leg is {location.leg} to hit, and a foot {location.foot}. A wound over 1/{injury.cripple.limb} of his HT cripples a leg, and over 1/{injury.cripple.extremity} a foot or hand. Damage beyond the least that cripples is lost.
      - unless: reads injury.cripple.limb HT
        text: A leg is {location.leg} to hit, and a foot {location.foot}. A wound over 1/{injury.cripple.limb} of his full HP cripples a leg, and over 1/{injury.cripple.extremity} a foot or hand. Damage beyond the least that cripples is lost.
    beat: a leg
    turn: Maren
    ask:
      maneuver:
        offer: [attack foot, attack leg]
        intended: attack foot
        hint: Crippling either fells him. The leg is easier to hit, and the foot easier to cripple.
    predict:
      if: saw injury.crippled.leg
      before: damage
      ask: "You do {last: basic} crushing. His HT and HP are both {Hask: HT}. How many HP does he lose?"
      answer: "last: injury"
      again: limb
    next: a hand

  a hand:
    say: He can't stand on a crippled leg or foot. A hand is {location.hand} to hit, a shield arm {location.shield_arm} and a shield hand {location.shield_hand}. Crippled, each drops what it holds.
    practice: to hit
    next:
      - {if: has damage.limb_crippled, go: already crippled}
      - a kick

  already crippled:
    say: A part that is crippled already takes no more injury.
    practice: limb
    next: a kick

  a kick:
    scene: a kick
    say:
      - if: has location.kick
        text: The groin is {location.groin} to hit, or {location.kick} with a kick, which otherwise goes for the leg. A wound there doubles shock, after the limit. A major one is {injury.knockdown.groin} against stun.
      - unless: has location.kick
        text: The groin is {location.groin} to hit. Crushing there doubles shock, after the limit. A major wound there is {injury.knockdown.groin} against stun.
    beat: a glancing kick
    turn: Maren
    ask:
      maneuver:
        offer: kick groin
        intended: kick groin
        hint: Fight dirty.
    predict:
      if: saw injury.shock.groin
      before: shock
      ask: How many points of shock?
      answer: "last: shock"
      again: low blow
    next: a disarm

  a disarm:
    scene: a disarm
    beat: a disarm
    turn: Maren
    ask:
      maneuver:
        say:
          - You can strike at his weapon, and the longer it is, the easier. A hit does no injury, but you both roll skill. Make yours by more, and he drops it.
          - if: has location.weapon.disarming
            text: Without a fencing weapon, the blow is at a further {location.weapon.disarming}.
        offer: attack weapon
        intended: attack weapon
        hint: There is only one choice here.
    next: the contest

  the contest:
    practice: disarm
    next:
      - {if: [has location.weapon.jarred, has location.weapon.guard], go: your own weapon}
      - recap

  your own weapon:
    scene: your own weapon
    say: Now he goes for your cudgel.
    beat: your own weapon
    turn: Hask
    ask:
      defense:
        say: A shield is no help against a blow at your weapon.
        offer: [dodge, parry]
        tempt: [block]
        intended: parry
        hint: Parry with the weapon that he is after.
    next: a firm grip

  a firm grip:
    say:
      - if: has location.weapon.strength
        text: In the contest, skill is based on ST if that is higher than DX.
      - if: has location.weapon.two_hands
        text: Holding a weapon in both hands is {+location.weapon.two_hands} to keep it.
      - "Unless its holder wins by {location.weapon.jarred} or more, a kept weapon is unready: useless until a Ready maneuver."
    next: recap

  recap:
    say: "For your game: a foe who is down or disarmed is often beaten, and still alive."
    next: end

questions:
  to hit:
    with: {skill: 12-17, spot: [leg, foot, hand, shield arm, shield hand]}
    ruling:
      attacker: {weapon: {name: sword, skill: $skill}}
      defender: {shield: {skill: 12}}
      attack: {location: $spot}
    ask: With skill $skill, what do you need to hit his $spot?
    answer: attack target
    teach: A leg is {location.leg}, a foot {location.foot} and a hand {location.hand}. A shield arm is {location.shield_arm}, and a shield hand {location.shield_hand}.
  limb:
    with: {size: 10-14, basic: 8-10}
    cases:
      - with: {spot: leg, state: unhurt, was: {HT: $size, HP: $size}}
      - with: {spot: [hand, foot], state: unhurt, was: {HT: $size, HP: $size}}
      - if: has damage.limb_crippled
        with: {spot: hand, state: crippled, was: {HT: $size, HP: $size, crippled: [hand]}}
    ruling:
      basic_damage: $basic cr
      attack: {location: $spot}
      defender: $was
    ask: You do $basic crushing to his $state $spot. His HT and HP are both $size, with no armor. How many HP does he lose?
    answer: injury
    teach:
      - Divide $size by {injury.cripple.limb} for a leg, or by {injury.cripple.extremity} for a hand or foot. The next whole number above that cripples it, and is the most that he loses.
      - if: has damage.limb_crippled
        text: A crippled part takes nothing.
  low blow:
    with: {basic: 1-6}
    ruling:
      basic_damage: $basic cr
      attack: {location: groin}
      defender: {HT: 12, HP: 12}
    ask: A kick to the groin costs him $basic HP. How many points of shock?
    answer: shock
    teach: Shock is the HP lost, {injury.shock.cap} at most. Then double it for the groin.
  disarm:
    cases:
      - with: {yours: 14-15, rolled: 9-10, his: 11-12, his_roll: 9-10}
      - with: {yours: 15-16, rolled: 11-12, his: 11, his_roll: 9-10}
      - with: {yours: 13-14, rolled: 12-13, his: 12-13, his_roll: 6-7}
      - with: {yours: 12, rolled: 10-11, his: 16-17, his_roll: 11}
    ruling:
      attacker: {weapon: {name: sword, skill: $yours}}
      defender: {weapon: {name: club, skill: $his}}
      attack: {location: weapon}
      dice: {attack: 6, disarm: $rolled, resist: $his_roll}
    ask: You hit his club. You roll $rolled against skill $yours, and he rolls $his_roll against $his. Does he keep hold of it?
    whether: saw location.weapon.disarm:kept
    teach: Take each roll from its skill. He drops it only if your figure is the higher.
