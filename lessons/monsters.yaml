id: monsters
track: reference
order: 715
title: Swarms, silver and old bones
scenario: lesson-monsters
needs: [body.diffuse, body.unnatural, body.brittle]
assumes: [body.vulnerability, body.unnatural, body.brittle]
teaches: [body.diffuse*, body.vulnerability*, body.unnatural, body.brittle]
coach: false
targets: false
map: false
if_over: recap
steps:
  the swarm:
    say: Beetles pour out of the wall. A swarm is Diffuse, so one hit takes {body.diffuse} HP from it at most, unless it fills an area, as an explosion does. A point or a bullet takes only {body.diffuse.pointed}.
    beat: swat
    turn: Maren
    ask:
      maneuver:
        offer: [all-out attack strong, all-out attack double]
        intended: all-out attack double
        best: most injury dealt
        again: swarm
        hint: Extra damage is wasted on it. Extra hits aren't.
    next: count it

  count it:
    practice: swarm
    next:
      - {if: has body.vulnerability, go: silver}
      - old bones

  silver:
    say: "A Vulnerability multiplies the wound from one thing, such as silver. A mere coating does less: x2 becomes x{row: body.vulnerability.coated 2}, x3 becomes x{row: body.vulnerability.coated 3}, and x4 becomes x{row: body.vulnerability.coated 4}."
    practice: silver
    next: old bones

  old bones:
    scene: bones
    say:
      - "A skeleton totters at {Skeleton: HP} HP, with HT {Skeleton: HT}. It is Unnatural, so it fails its first death check without a roll."
      - if: has injury.cripple.limb
        text: It is Brittle too. A crippled limb breaks off, and a failed death check shatters it.
      - unless: has injury.cripple.limb
        text: It is Brittle too, so a failed death check shatters it.
    beat: smash
    turn: Maren
    predict:
      before: injury
      if: saw body.unnatural
      ask: That calls for a death check. Does its high HT get a chance to save it?
      whether: saw injury.death:due
    ask:
      maneuver:
        offer: attack
        intended: attack
        hint: One more good blow should do it.
    next: recap

  recap:
    say: "For your game: if a solid hit does almost nothing, change something. Hit more often, or with something else."
    next: end

questions:
  swarm:
    with: {damage: 4-12}
    cases:
      - with: {what: An arrow, type: imp}
      - with: {what: [A shovel, A boot], type: cr}
    ruling:
      basic_damage: $damage $type
      defender: {HP: 20, traits: diffuse}
    ask: $what does $damage $type to a Diffuse swarm. How many HP does it lose?
    answer: injury
    teach: A point takes {body.diffuse.pointed} HP at most, and any other blow {body.diffuse}.
  silver:
    if: has body.vulnerability
    with: {damage: 5-8, DR: 1-2, times: 2-4}
    cases:
      - with: {coated: false, made: solid silver}
      - with: {coated: true, made: silver-coated}
    ruling:
      basic_damage: $damage cr
      attacker: {weapon: {name: mace, material: silver, coated: $coated}}
      defender: {HP: 60, DR: $DR, vulnerability: {silver: $times}}
    ask: A werewolf has DR $DR, and Vulnerability x$times to silver. Your $made mace does $damage cr. How many HP does it lose?
    answer: injury
    teach: "Take off DR, multiply, and round down. Solid silver gets the whole x$times, and a coating x{row: body.vulnerability.coated $times}."
