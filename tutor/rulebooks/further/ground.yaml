# What lies between two fighters: cover, other people, height and surprise.
cover.half:
  name: Cover
  label: Half hidden by cover
  value: -2
  cite: B407
  text: A shot at a part that is only half exposed is at {value}, on top of any penalty for the part.
  ruling: On the tutor's map, low cover next to someone hides their legs and half their torso, and all of them once they kneel or lie.
  roll: attack
  when: half cover
  optional: true
  brings: [cover.*]
  says:
    hidden: "{foe} is out of sight behind cover."
    part: "{foe}'s {location} is behind cover."
cover.random:
  name: A random location behind cover
  value: 4
  cite: B407
  text: A shot at a random location takes no penalty for cover. If the part rolled is covered, the cover is hit. For a half-exposed part roll one die, and the cover is hit on {value} or more.
  ruling: The tutor takes the cover to hide the legs and half the torso, and to stop whatever hits it.
  says:
    applies: "The shot hits the cover, and not {who}'s {location}."
    clear: "Cover roll {roll}: the half that is exposed."
    low: "Cover roll {roll}: the half that is hidden."
cover.through:
  name: Shooting through cover
  value: -2
  cite: B407
  text: A shot through cover is at {value}, and the cover's DR adds to the target's.
  roll: attack
  when: through cover
cover.hidden:
  name: Shooting at someone wholly hidden
  label: Wholly hidden by cover
  value: -10
  cite: B407
  text: A shot through cover at someone who is wholly hidden is at {value}.
  roll: attack
  when: hidden by cover
cover.dr:
  name: Cover's DR
  label: DR {dr}, cover
  cite: B407
  text: The DR of cover that is shot through adds to the target's own.
cover.pop_up:
  name: Pop-up attack
  value: -2
  cite: B390
  text: As one Attack, you rise from behind cover, shoot at {value} and duck back. It can't be aimed, or made with a bow.
  ruling: Its limits aren't fully confirmed. On the tutor's map it is any shot by someone kneeling behind low cover, and takes no penalty for kneeling.
  roll: attack
  when: pop-up attack
  says:
    limits: "From behind cover, a shot is a pop-up: a plain Attack from your knees, with no aim and no bow."
line.occupied:
  name: Figures in the line of fire
  label: "{figures|figure} in the way"
  value: -4
  cite: B389
  text: Each figure between you and the target, friend or foe, is {value} to a shot. Those who kneel or lie don't count, and one of 2 SM more than the target blocks it. In melee only a foe counts.
  ruling: The figure for melee isn't fully confirmed. The tutor measures a figure's size against the target's.
  roll: attack
  per: figure in the way
  optional: true
  brings: [line.stray]
  says:
    blocked: "{who} is too big to shoot past."
line.stray:
  name: Hitting the wrong target
  label: "A stray: at most {limit}"
  value: 9
  cite: B389
  text: A shot that misses may hit anyone on its line, nearest first, on a roll of {value} or your skill against them if that is less. After a dodge, only those beyond are at risk. Each may defend.
  ruling: Who may defend, and who is at risk after a dodge, aren't fully confirmed. Of a burst, the tutor lets one shot stray, and only if none hit.
  says:
    applies: "It may hit {who} instead."
height.range:
  name: Shooting up or down
  label: "Shooting {way}: as if {yards|yard}"
  cite: B407
  text: Shooting up, add a yard of range for each yard of height. Shooting down, take off one for each two, to no less than half the range. Beams ignore this.
  optional: true
height.reach:
  name: Fighting on different levels
  value: 6
  cite: B402
  text: In melee, from 4 feet up you can't hit the legs, and from 5 feet down you can't hit the head. At {value} feet the higher reaches only the head, and the lower only the legs. Past that there is no melee. Each yard of reach after the first takes 3 feet off.
  ruling: The part about long weapons isn't fully confirmed. On the tutor's map, climbing costs nothing.
  optional: true
  brings: [height.location, height.location.low, height.defense]
  says:
    none: "At {feet} feet apart in height, the {weapon} can't reach."
    part: "At {feet} feet apart in height, the {weapon} can't reach the {location}."
height.location:
  name: Height and the head
  label: Striking down at the head
  value: 1
  cite: B402
  text: From 2 to 5 feet above a foe, a blow at the head is at {+value}.
height.location.low:
  name: Height and the legs
  label: Striking {way} at the {location}
  value: 2
  cite: B402
  text: From 2 to 5 feet below a foe, a blow is at {+value} at the legs, and as much worse at the head. From above, the legs are as much worse.
height.defense:
  name: Height and defense
  label: "{feet} feet {way} the attacker"
  table: {0: 0, 3: 1, 4: 2, 5: 3}
  cite: B402
  text: In melee the higher fighter adds to defenses by the table, and the lower takes as much off.
  roll: defense
  when: melee
  says:
    key: from {start} feet
    entry: "{+entry}"
attack.scope:
  name: Scopes
  label: Scope, after {turns|turn} of Aim
  cite: Tutor ruling
  text: A scope adds 1 for each turn of Aim, up to its own bonus.
  ruling: The book has scopes, but the tutor has no confirmed page or wording for them.
  optional: true
shotgun.spread:
  name: Shotguns
  cite: B409
  text: Each shell holds several pellets. Count them all as shots, for the bonus to hit and the most hits, with Recoil 1. Each pellet meets DR by itself.
  optional: true
  brings: [shotgun.close]
  says:
    applies: "With {shells|shell} of {pellets} pellets, it counts as {shots} shots."
shotgun.close:
  name: A shotgun at close range
  label: DR x{times}, against massed pellets
  value: 10
  cite: B409
  text: Under 1/{value} of its 1/2D range, a shell hits as one. Multiply its dice, its add and the target's DR by half the pellets, rounded down.
  ruling: At exactly that range, the tutor lets the pellets spread.
  says:
    applies: "So close, each shell hits as one, for {dice}."
surprise.partial:
  name: Surprise
  label: IQ
  cite: B393
  text: A surprised fighter is stunned, and rolls IQ each turn to shake it off, in place of the usual roll. As with any stun, the first turn is lost whatever the roll.
  optional: true
  brings: [surprise.*]
surprise.dawning:
  name: Partial surprise
  label: "{tries|earlier roll}"
  value: 1
  cite: B393
  text: After partial surprise, the IQ roll gains {+value} on each turn after the first.
surprise.reflexes:
  name: Combat Reflexes and surprise
  label: Combat Reflexes
  value: 6
  cite: B393
  text: Combat Reflexes gives {+value} to shake off surprise, and makes total surprise partial.
surprise.total:
  name: Total surprise
  cite: B393
  text: After total surprise, a fighter freezes for one die of turns before any IQ roll, and the roll never gets easier.
  says:
    applies: "{who} is frozen with surprise, for {turns|turn} from the start of this one."
