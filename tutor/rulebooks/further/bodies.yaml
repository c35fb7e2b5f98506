# Size, and bodies that aren't flesh like ours.
size.target:
  name: Size Modifier
  label: Size Modifier of the target
  value: 1
  cite: B19
  text: Add the target's Size Modifier (SM) to any roll to hit it. A human is 0, a giant more, and a rat less.
  ruling: The book is explicit only for ranged attacks (B550). In melee the tutor follows the official reading.
  roll: attack
  per: point of foe's SM
  optional: true
size.relative:
  name: Relative Size Modifier
  label: Relative size, {+sm} against {+own}
  value: 4
  cite: Tutor ruling
  ruling: This is an optional addition from the official FAQ, which has no page.
  page: B19
  text: In melee, add the target's Size Modifier less your own, in place of the target's alone. The bonus is {+value} at most.
  roll: attack
  when: melee
  replaces: size.target
  optional: true
  enabled: false
size.reach:
  name: Size and reach
  table: {1: 0, 2: 1, 3: 2, 4: 3, 5: 5, 6: 7, 7: 10, 8: 15, 9: 20, 10: 30}
  cite: B402
  text: A big fighter's longest reach grows by the table. From SM +1, what had only reach C also reaches 1.
  optional: true
  says:
    key: SM {+start}
    entry: "{+entry|yard}"
    applies: "{who}'s size adds {yards|yard} to the reach of the {weapon}."

body.unliving:
  name: Unliving
  label: &tolerated "{rule}: {of} {type} x{times}"
  table: {1: 1/5, 2: 1/3, 3: 1/2, 4: 1}
  cite: B380
  text: >-
    Machines and walking corpses take less from impaling and piercing, by the table: size 1 is pi-, 2 is pi, 3 is pi+, and 4 is pi++ or impaling. The skull, eyes and vitals keep their own multipliers.
  optional: true
  says: &by_size
    key: size {start}
    entry: x{entry}
body.homogenous:
  name: Homogenous
  label: *tolerated
  table: {1: 1/10, 2: 1/5, 3: 1/3, 4: 1/2}
  cite: B380
  text: A solid body, such as a statue, takes much less from impaling and piercing, by a table like that for Unliving. No hit location changes its wounds or its roll against stun, but limbs and eyes can be crippled.
  optional: true
  says: *by_size
body.diffuse:
  name: Diffuse
  label: "Diffuse: {value} at most"
  value: 2
  cite: B380
  text: A swarm or a cloud takes {value} HP at most from one hit, except from an area, a cone or an explosion. Every hit counts as one to the torso. It has no part to cripple, and can't be slammed or grappled.
  optional: true
  brings: [body.diffuse.pointed]
  says:
    hold: "{who} has no solid body to slam or grapple."
body.diffuse.pointed:
  name: Diffuse, against points
  label: "Diffuse: {value} at most from a point"
  value: 1
  cite: B380
  text: From impaling or piercing, a Diffuse body takes {value} HP at most.
body.no_brain:
  name: No Brain
  label: "No Brain: the {location} counts as the face"
  cite: B61
  text: A hit to the skull or eye counts as one to the face. The eye can still be crippled.
  ruling: Readings differ on the rest. The tutor keeps the skull's own DR, and the face's penalty against stun.
  optional: true
body.no_vitals:
  name: No Vitals
  label: "No Vitals: as a hit to the torso"
  cite: B61
  text: A hit to the vitals or groin counts as one to the torso.
  optional: true
body.missing:
  name: No Head, No Neck and No Eyes
  cite: B61
  text: A part that isn't there can't be aimed at or choked. A random hit on it goes to the torso. No Head takes away the skull and the face, and includes No Brain.
  ruling: Where a random hit goes isn't fully confirmed.
  optional: true
  says:
    aim: "{who} has no {location} to aim at."
    applies: "{who} has no {location}, so it hits the torso."
body.vulnerability:
  name: Vulnerability
  label: Vulnerable to {to}, x{times}
  cite: B161
  text: Against the attack that it names, multiply the wound by the Vulnerability's figure. Round down once, at the end.
  ruling: Of several that apply, the tutor takes the largest. A limb's limit and Diffuse come afterward.
  optional: true
  brings: [body.vulnerability.coated]
body.vulnerability.coated:
  name: Silver coating
  label: Vulnerable to {to}, but only coated, x{times}
  table: {2: 1.5, 3: 2, 4: 3}
  cite: B275
  text: A weapon that is only coated with silver gets a lower multiplier from a Vulnerability, by the table.
  says:
    key: x{start}
    entry: x{entry}
body.unnatural:
  name: Fragile (Unnatural)
  cite: B137
  text: An Unnatural creature fails its first death check without a roll.
  optional: true
  says:
    applies: "At {limit} HP or less, whatever held {who} together is gone."
body.brittle:
  name: Fragile (Brittle)
  cite: B136
  text: A Brittle creature's crippled limb, hand or foot breaks off. Any failed death check shatters it.
  optional: true
  says:
    breaks: "{who}'s {location} breaks off."
    applies: "{who} shatters."
