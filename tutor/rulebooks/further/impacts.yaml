# What force does, apart from the wound: knockback, slams, falls and blasts.
knockback.distance:
  name: Knockback
  value: 2
  cite: B378
  text: A crushing blow, or a cut that doesn't get through DR, drives its victim back a yard for each full (ST - {value}) of basic damage.
  ruling: The tutor stops the victim unhurt at another fighter or the map's edge. Knockback ends any grapple, and blows that follow in the same attack still reach.
  optional: true
  brings: [knockback.*]
  says:
    applies: "{basic} basic damage, at {per} a yard for ST {st}, knocks {who} back {yards|yard}."
    stopped: "Something is in the way, and stops {who} after {yards|yard}."
knockback.fall:
  name: Staying up after knockback
  label: "{score}"
  cite: B378
  text: After knockback, roll the best of DX, Acrobatics and Judo, or fall.
  says:
    applies: "{who} falls."
knockback.far:
  name: Long knockback
  label: Knocked back {yards} yards
  value: -1
  cite: B378
  text: Each yard of knockback after the first is {value} to stay up.
knockback.wall:
  name: Knockback into a wall
  cite: B378
  text: Being knocked into a wall is a collision, at a velocity of the yards of knockback. It does (2 x full HP x velocity) / 100 dice of crushing.
  ruling: This isn't fully confirmed. The tutor takes the dice of a fall onto a hard surface, and the torso.
  says:
    applies: "{who} hits a wall after {gone|yard}. 2 x {hp} HP x velocity {velocity} / 100 gives {dice}."
knockback.balance:
  name: Perfect Balance
  value: 4
  cite: B74
  text: Perfect Balance gives {+value} to stay up after knockback.
damage.blunt_trauma:
  name: Blunt trauma
  label: "Blunt trauma: 1 for each {value} of the {stopped} stopped"
  value: 5
  cite: B379
  text: If flexible armor stops a whole crushing blow, each full {value} points of it still cost 1 HP. Take off any rigid armor over it first. If even a point gets through, there is none.
  optional: true
  brings: [damage.blunt_trauma.sharp]
damage.blunt_trauma.sharp:
  name: Blunt trauma from edges and points
  label: "Blunt trauma: 1 for each {value} of the {stopped} stopped"
  value: 10
  cite: B379
  text: For cutting, impaling and piercing, blunt trauma is 1 HP for each full {value} points that flexible armor stops.
injury.dismember:
  name: Lost limbs
  value: 2
  cite: B421
  text: A limb, hand or foot is destroyed by {value} times the least wound that cripples it, counted before its limit. The HP lost stay within that limit. A cut severs it.
  ruling: Which wounds sever a part, and which ruin it in place, isn't fully confirmed.
  optional: true
  says:
    severed: "A wound of {wound} reaches {least}: {who}'s {location} is cut off."
    applies: "A wound of {wound} reaches {least}: {who}'s {location} is ruined for good."
wound.fatigue:
  name: Fatigue damage
  label: "{lost} of it comes off FP"
  value: 1
  cite: B379
  text: Fatigue damage that gets past DR comes off FP, times {value}, wherever it hits. Each point lost below 0 FP also costs 1 HP.
  says:
    applies: "{who} loses {lost} FP, leaving {now}."

slam.attack:
  name: Slam
  cite: B371
  text: Move into the foe's hex and roll the best of DX, Brawling and Sumo Wrestling. Move and Attack has no penalty or limit for it, and All-Out Attack allows your full Move (Revised B575). It can be dodged, blocked or parried.
  ruling: Which maneuvers allow it isn't fully confirmed. The tutor allows any attack, and makes a slam the turn's only blow.
  optional: true
  brings: [slam.*]
  says:
    run: "A slam needs a run into the foe's hex, from outside it and within this turn's move."
slam.dodged:
  name: A slam that is dodged
  value: 2
  cite: B371
  text: If your slam is dodged you carry on {value} yards past the foe, if you have the movement left.
  ruling: The distance isn't fully confirmed. The tutor stops you unhurt at anything in the way.
  says:
    applies: "{who}'s rush carries on for {yards|yard}."
slam.damage:
  name: A slam's damage
  value: 100
  cite: B371
  text: Each of you rolls (your own full HP x velocity) / {value} dice of crushing against the other. Velocity is the yards that you moved, plus the foe's if head-on, or less the foe's if you come from behind. Under one die it is 1d-3 up to a quarter, 1d-2 up to a half, and then 1d-1.
  says:
    applies: "{hp} HP x velocity {velocity} / {value}: {who} deals {dice}."
slam.skill:
  name: Skill in a slam or a shove
  label: "{skill} at DX{+over}"
  cite: B371
  text: Sumo Wrestling adds 1 a die at DX+1, and 2 at DX+2, to a slam or a shove. Brawling adds 1 a die at DX+2 to a slam.
  roll: damage
  when: slam or shove
slam.fall:
  name: Who falls in a slam
  label: DX
  value: 2
  cite: B371
  text: Compare the damage rolled, before DR. Whoever takes {value} times what they dealt falls. Otherwise, if the slammer dealt at least as much, the foe rolls DX or falls.
  ruling: Any damage counts as double 0, and 0 against 0 fells nobody.
  says:
    applies: "{theirs} against {ours} is at least double: {who} falls."
    due: "{theirs} against {ours}: {who} must roll DX or fall."
    falls: "{who} falls."
    nobody: "{ours} against {theirs}: nobody falls."
slam.shield_rush:
  name: Shield rush
  label: Shield rush, with the shield's bonus
  cite: B372
  text: A slam rolled against Shield skill. Add the shield's bonus to your damage. The shield takes the damage that comes back, though that roll still decides who falls.
  roll: damage
  when: shield rush
  says:
    applies: "{who}'s shield takes the {basic} that comes back."
    none: "{who} has no ready shield to rush with."
shove.attack:
  name: Shove
  label: A shove doubles it
  value: 2
  cite: B372
  text: At reach C, roll DX or Sumo Wrestling. On a hit, roll your thrust damage and multiply it by {value}. It causes knockback, and never injury.
  optional: true
  brings: [shove.*]
  says:
    thrust: "A shove needs thrust damage on {who}'s sheet, such as 'thrust: 1d-1'."
    harmless: A shove does no injury
    applies: "{basic} isn't enough to move {who}."
shove.one_hand:
  name: A one-handed shove
  label: With one hand
  value: -1
  cite: B372
  text: A shove with one hand is {value} for each die.
  roll: damage
  when: shove
move.evade:
  name: Evading
  label: DX
  cite: B368
  text: To pass through a foe's hex, win a Quick Contest of DX. Lose or tie, and you stop there in close combat.
  ruling: Its limits aren't fully confirmed. The tutor calls for it only against a foe who knows that you are there, and not to leave a hex where you began. It counts crouching as standing, and sitting or crawling as kneeling.
  optional: true
  brings: [move.evade.*]
  says:
    applies: "{who} slips past {foe}."
    stopped: "{foe} bars {who}'s way."
    room: "There is no way to evade {foe} and come out beyond this turn."
move.evade.standing:
  name: Evading a standing foe
  label: The foe is standing
  value: -5
  cite: B368
  text: Evading a standing foe is at {value}.
move.evade.kneeling:
  name: Evading a kneeling foe
  label: The foe is kneeling
  value: -2
  cite: B368
  text: Evading a kneeling foe is at {value}.
move.evade.lying:
  name: Evading a foe who is lying down
  label: The foe is lying down
  value: 5
  cite: B368
  text: Evading a foe who is lying down is at {+value}.
move.evade.side:
  name: Evading from the side
  value: 2
  cite: B368
  text: Evading from a foe's side is at {+value}.
move.evade.back:
  name: Evading from behind
  value: 5
  cite: B368
  text: Evading from behind a foe is at {+value}.

fall.damage:
  name: Falling
  table: {1: 5, 2: 7, 3: 8, 4: 9, 5: 10, 6: 11, 7: 12, 8: 13, 9: 14, 10: 15, 12: 16, 13: 17, 15: 18, 16: 19, 18: 20, 20: 21, 22: 22, 24: 23, 26: 24, 28: 25, 30: 26, 33: 27, 35: 28, 38: 29, 40: 30, 43: 31, 46: 32, 49: 33}
  value: 60
  cite: B430-431
  text: A fall does (full HP x velocity) / 100 dice of crushing, and twice that onto a hard surface. Fractions are as for a slam. Past 51 yards, velocity is the square root of 21.4 x yards, up to {value}.
  ruling: The book may have the location rolled. The tutor takes the torso unless you name another, or 'random'. A limb's limit doesn't apply.
  optional: true
  brings: [fall.*]
  says:
    key: from {start|yard}
    entry: velocity {entry}
    applies: "A fall of {yards|yard} reaches velocity {velocity}. {times}{hp} HP x {velocity} / 100 gives {dice}."
    none: "{who} lands unhurt."
fall.controlled:
  name: A controlled fall
  value: 5
  cite: B431
  text: A successful Acrobatics roll takes {value} yards off a fall that you could control.
  says:
    applies: "Acrobatics takes {value} yards off the fall."
fall.armor:
  name: Armor in a fall
  label: "Armor in a fall: 1 for each {value} of the {stopped} stopped"
  value: 5
  cite: B431
  text: If worn armor stops all of a fall's damage, each full {value} points of it still cost 1 HP. Natural DR stops it outright.
blast.damage:
  name: Explosions
  label: "{yards|yard} from the blast: divided by {divisor}"
  value: 3
  cite: B414
  text: Whoever is struck takes the listed damage. Others divide it by {value} x their distance in yards, and get DR with no armor divisor. It reaches 2 yards for each die.
  ruling: The formula has no answer for someone in the same hex who isn't struck. The tutor gives them the whole damage.
  optional: true
  brings: [blast.*]
  says:
    beyond: Beyond the blast's {radius} yards
blast.contact:
  name: Lying on an explosion
  label: "Lying on it: the most that {count}d can roll"
  cite: B415
  text: Someone lying on an explosion takes its maximum damage, less DR. Others have the cover of that body's torso DR and HP.
blast.inside:
  name: An explosion inside
  label: Inside the body, x{value}
  value: 3
  cite: B415
  text: An explosion inside someone meets no DR, and its injury is multiplied by {value}.
blast.large_area:
  name: Large-area injury
  label: "Large-area DR: torso {torso} and weakest {weakest}, averaged"
  cite: B400
  text: A blast meets the average of the torso's DR and the weakest part's, rounded up. It wounds as a hit to the torso.
  ruling: Printings differ on whether a blast does. The tutor doesn't count the eyes as the weakest part.
