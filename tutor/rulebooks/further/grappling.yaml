# Grappling.
grapple.attack:
  name: Grappling
  cite: B370
  text: At reach C and with a free hand, roll the best of DX, Judo, Sumo Wrestling and Wrestling. It can be dodged, parried or blocked. A hit does no damage, and gives you a hold.
  ruling: The tutor uses every free hand, and gives everyone two. Letting go is free, and so is walking off. Nobody can step into a friend's hex to join in.
  optional: true
  brings: [grapple.*]
  says:
    applies: "{who} has hold of {foe}'s {location}, with {hands|hand}."
    busy: "{who}'s hands are busy holding on. 'release' lets go."
    already: "{who} already has a hold. 'release' lets go."
    released: "{who} lets go of {foe}."
    none: "{who} has no hold on {foe}."
    part: "The {location} can't be grappled."
    plain: "A {feat} takes the whole attack, with nothing added."
grapple.location:
  name: Grappling a part
  label: "Grappling the {location}: half of {whole}"
  cite: B370
  text: A grapple takes half the usual penalty for a hit location, rounded to the worse.
grapple.size:
  name: Size in a grapple
  label: Bigger by {points} SM
  value: 1
  cite: B402
  text: A grapple is at {+value} for each point of Size Modifier that you have over the foe.
  roll: attack
  when: grapple
  per: point of SM over the foe
grapple.held:
  name: Being grappled
  label: Grappled
  value: -4
  cite: B370
  text: Held by the torso, you are at {value} to DX and its skills. A held arm or leg can't attack. You can't retreat, or move off without twice the holder's ST. Neither of you can Aim, Feint, Concentrate, Wait or shoot, though a holder who has a pin can.
  ruling: Which rolls suffer isn't fully confirmed. The tutor applies it for a hold on the torso alone, and lets a held fighter change posture.
  roll: attack
  when: grappled
  says:
    move: "{who} is held, and can't move off."
    retreat: "Nobody can retreat from a grapple."
    maneuver: "There is no {what} in a grapple."
    limb: "{who}'s {location} is held, and can't be used."
    drags: "{who} is strong enough to drag {foe} along."
grapple.held.dodge:
  name: Dodging while grappled
  label: Grappled
  value: -1
  cite: B370
  text: While you are grappled, Dodge is at {value}.
  ruling: &follows The figure follows from the penalty to DX, and no page that gives it is confirmed.
  roll: dodge
  when: grappled
grapple.held.guard:
  name: Parrying or blocking while grappled
  label: Grappled
  value: -2
  cite: B370
  text: While you are grappled, Parry and Block are at {value}.
  ruling: *follows
  roll: defense
  when: [grappled, not dodging]
grapple.break_free:
  name: Breaking free
  label: ST
  cite: B371
  text: As your attack, win a Quick Contest of ST against the holder. You are then free, and a yard away. If pinned, you may try once in {grapple.break_free.pinned} turns.
  ruling: &whole That it takes your attack and allows no defense isn't fully confirmed. The tutor makes it a plain Attack, and the turn's only one.
  says:
    applies: "{who} breaks free of {foe}."
    tries: "{who} tries to break free of {foe}."
    held: "{foe} keeps hold of {who}."
    rest: "{who} is pinned, and can try again in {turns|turn}."
grapple.break_free.hands:
  name: A two-handed hold
  label: Holding with two hands
  value: 5
  cite: B371
  text: Against breaking free, a holder who uses two hands has {+value}.
grapple.break_free.pin:
  name: Holding a pin
  value: 5
  cite: B371
  text: Against breaking free, a holder who has a pin adds {+value} more.
grapple.break_free.stunned:
  name: A stunned holder
  label: Stunned
  value: -4
  cite: B371
  text: Against breaking free, a stunned holder is at {value}.
grapple.break_free.pinned:
  name: Struggling under a pin
  value: 10
  cite: B371
  text: A pinned fighter may try to break free once in {value} turns.
  says:
    applies: "{who} can't try again for {value} turns."
grapple.takedown:
  name: Takedown
  label: "{score}"
  cite: B370
  text: Against a standing foe whom you hold, roll a Quick Contest, each with the best of ST, DX and a grappling skill. The loser falls, and loses any hold. A tie does nothing.
  ruling: The tutor makes it a whole Attack with no defense, and counts the penalty for being held against DX and skill but not ST. That, and the lost hold, aren't fully confirmed.
  says:
    applies: "{who} is thrown to the ground."
    tries: "{who} tries to take {foe} down."
    tie: "Neither gives way."
    standing: "{foe} is already off their feet."
grapple.pin:
  name: Pin
  label: ST
  cite: B370
  text: With a foe on the ground and held by the torso, you both roll ST. If you succeed and they fail, they are pinned and helpless, and you have one hand free.
  ruling: The tutor rolls one pair a turn, as a whole Attack, and anything but a win changes nothing.
  says:
    applies: "{who} pins {foe}."
    tries: "{who} tries to pin {foe}."
    fails: "{foe} isn't pinned."
    ground: "A pin needs {foe} on the ground, held by the torso and not yet pinned."
    helpless: "{who} is pinned and helpless."
grapple.pin.size:
  name: Size in a pin
  label: Bigger by {points} SM
  value: 3
  cite: B370
  text: In a pin, the larger fighter has {+value} for each point of Size Modifier.
grapple.pin.hands:
  name: Hands in a pin
  label: More free hands
  value: 3
  cite: B370
  text: In a pin, whoever has more hands without a weapon or shield has {+value}.
grapple.choke:
  name: Choke
  label: "{score}"
  cite: B370
  text: With a hold on the neck, roll a Quick Contest of your ST against the better of the foe's ST and HT. Your margin of victory is crushing damage to the neck. Someone bigger can squeeze the torso in the same way.
  ruling: *whole
  says:
    applies: "{who} wins by {margin}, which is the damage."
    tries: "{who} tries to choke {foe}."
    fails: "{foe} withstands it."
    neck: "A choke needs a hold on {foe}'s neck, or on the torso if you are bigger."
grapple.choke.weak:
  name: A weak choke
  label: "{how}"
  value: -5
  cite: B370
  text: A choke is at {value} with one hand, and at {value} on the torso.
grapple.choke.breath:
  name: Being choked
  value: 1
  cite: B370
  page: B436
  text: Once a choke has done injury, its victim loses {value} FP on each of their turns until free.
  ruling: This isn't fully confirmed.
  says:
    applies: "{who} can't breathe, and is down to {now} FP."
grapple.skill:
  name: Wrestling's strength
  label: "{skill} at DX{+over}"
  table: {0: 0, 1: 1, 2: 2}
  cite: B228
  text: Wrestling adds to ST by the table in every contest of a grapple. Sumo Wrestling does so for takedowns and breaking free.
  ruling: This isn't fully confirmed.
  says:
    key: skill DX{+start}
    entry: "{+entry} ST"
