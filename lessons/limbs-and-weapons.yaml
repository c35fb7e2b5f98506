id: limbs-and-weapons
track: reference
order: 525
title: Legs, hands and disarming
scenario: lesson-limbs-and-weapons
needs: [location.leg, injury.major, injury.shock]
assumes: [damage.limb_crippled, damage.limb_limit, injury.cripple.extremity, injury.cripple.limb,
  injury.shock.groin, location.kick, location.weapon]
coach: false
if_over: recap
teaches: [location.groin, location.shield_arm, location.leg, location.hand, location.shield_hand,
  location.foot, location.weapon, location.weapon.disarm, injury.shock.groin,
  injury.knockdown.groin, injury.cripple.extremity, injury.crippled.leg, location.kick,
  damage.limb_crippled, location.weapon.disarming, location.weapon.guard, location.weapon.strength,
  location.weapon.two_hands, location.weapon.jarred]
terms: [margin, unready]
steps:
  a leg:
    scene: a leg
    say:
      - Hask has just gone all out in each of these scenes, so he has no defense, and he is patched up between them. The dice are scripted.
      - A leg is at {location.leg} and a foot at {location.foot}. Cripple either, and he falls and can't stand again.
      - if: reads injury.cripple.limb HT
        text: That takes a wound over 1/{injury.cripple.limb} of his HT for a limb, or 1/{injury.cripple.extremity} for a hand or foot.
      - unless: reads injury.cripple.limb HT
        text: That takes a wound over 1/{injury.cripple.limb} of his full HP for a limb, or 1/{injury.cripple.extremity} for a hand or foot.
    beat: a leg
    turn: Maren
    ask:
      maneuver:
        offer: [attack leg, attack foot]
        intended: attack leg
        hint: Crippling either will fell him. Weigh each penalty against the wound that it takes.
    next: a hand

  a hand:
    scene: a hand
    say: The weapon hand is at {location.hand}. Crippled, it drops what it holds. A limb, hand or foot takes no more from one blow than the least that cripples it.
    beat: a hand
    turn: Maren
    ask:
      maneuver:
        offer: [attack hand]
        intended: attack hand
        hint: Attack the hand, and see how much of the blow is wasted.
    predict:
      if: saw location.hand
      before: damage
      ask: "You roll {last: basic} cutting. His HT and HP are both {Hask: HT}. How many HP does he lose?"
      answer: "last: injury"
      because: "It takes more than 1/{injury.cripple.extremity} of {Hask: HT} to cripple a hand, and the rest is lost."
    next: the shield side

  the shield side:
    scene: the shield side
    say: The arm behind a shield is at {location.shield_arm}, and the hand at {location.shield_hand}. Cripple either, and the shield is no more use.
    beat: the shield side
    turn: Maren
    ask:
      maneuver:
        offer: [attack shield arm, attack shield hand]
        intended: attack shield arm
        hint: Take the smaller penalty.
    next:
      - {if: has damage.limb_crippled, go: already crippled}
      - a kick

  already crippled:
    scene: already crippled
    say: This time his shield arm is crippled already. Hitting it again costs him nothing.
    beat: already crippled
    turn: Maren
    ask:
      maneuver:
        offer: [attack shield arm, attack]
        intended: attack shield arm
        hint: Try the arm to see the rule. In a real fight, hit something else.
    next: a kick

  a kick:
    scene: a kick
    say:
      - if: has location.kick
        text: A kick at a standing foe goes for the leg unless you say otherwise, and at the groin it is only {location.kick}.
      - unless: has location.kick
        text: The groin is at {location.groin}.
      - A boot there causes double shock, and a major wound there is {injury.knockdown.groin} on the roll against stun.
    beat: a kick
    turn: Maren
    ask:
      maneuver:
        offer: [kick groin, kick]
        intended: kick groin
        hint: Fight dirty.
    next:
      - {if: has location.kick, go: a low blow}
      - a disarm

  a low blow:
    scene: a low blow
    say: Any other attack on the groin is at {location.groin}. Here even a light tap causes double shock.
    beat: a low blow
    turn: Maren
    ask:
      maneuver:
        offer: [attack groin, attack]
        intended: attack groin
        hint: Try the groin, and compare the shock with the injury.
    next: a disarm

  a disarm:
    scene: a disarm
    say:
      - You can strike at his weapon, and the longer its reach, the easier that is. A hit does no injury. You both roll your skill, and if you make yours by more than he makes his, he drops it.
      - if: has location.weapon.disarming
        text: Without a fencing weapon, the blow is at a further {location.weapon.disarming}.
    beat: a disarm
    turn: Maren
    ask:
      maneuver:
        offer: [attack weapon, attack]
        intended: attack weapon
        hint: Go for the weapon if you want him unhurt.
    next:
      - {if: [has location.weapon.jarred, has location.weapon.guard], go: a firm grip}
      - recap

  a firm grip:
    scene: a firm grip
    say:
      - if: has location.weapon.two_hands
        text: Now he holds the bar in both hands, for {+location.weapon.two_hands} to keep it.
      - Even if he keeps it, a close contest leaves it unready.
    beat: a firm grip
    turn: Maren
    ask:
      maneuver:
        offer: [attack weapon]
        intended: attack weapon
        hint: Try again. An unready weapon costs him a turn.
    next: your own weapon

  your own weapon:
    scene: your own weapon
    say: Now he goes for your cudgel. A shield can't block that, and adds nothing.
    beat: your own weapon
    turn: Hask
    ask:
      defense:
        offer: [parry, dodge]
        tempt: [block]
        intended: parry
        hint: Parry with the weapon that he is after.
    next: recap

  recap:
    say:
      - "For your game: you needn't kill a foe to beat him. A crippled leg puts him on the ground, and a crippled hand or a disarm takes his weapon. Any crippling wound is also a major one, so he rolls against stun as well."
    next: end
