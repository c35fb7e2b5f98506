id: fancy-defenses
track: reference
order: 640
title: Fancy defenses
scenario: lesson-fancy-defenses
assumes: [defense.dodge, defense.reach]
coach: false
if_over: recap
teaches: [defense.parry.unarmed, defense.combat_reflexes, defense.bonus, defense.retreat.able,
  defense.retreat.room, defense.acrobatic, defense.acrobatic.failed, defense.acrobatic.skill,
  defense.sacrificial, defense.reach.long, defense.reach.short, defense.combat_paralysis,
  attack.encumbrance, defense.parry.weapon, defense.parry.swung, defense.parry.repeat.fencing,
  defense.parry.kick, defense.parry.encumbrance, defense.retreat.fencing]
terms: [encumbrance]
ask:
  defense:
    offer: [parry, dodge]
    intended: parry
    hint: Take the highest target. Type why parry or why dodge to see its sum.
steps:
  the knife:
    say:
      - Mistress Ilse runs a school, and has a drill for every odd corner of defense. The dice are scripted.
      - First, a shield against a knife. For this drill you have Combat Reflexes, a trait that gives {+defense.combat_reflexes} to every defense. You also have Enhanced Block, a bonus on your sheet to that defense alone.
      - if: has defense.reach.short
        text: A short weapon is hard to stop, at {defense.reach.short}.
    scene: the knife
    beat: one blow
    turn: Ilse
    ask:
      defense:
        offer: [block retreat, block, dodge]
        intended: [block retreat, block]
        hint:
          - if: has defense.retreat.block
            text: Block, and retreat for another {+defense.retreat.block}.
          - unless: has defense.retreat.block
            text: Combat Reflexes helps either one. Take the block.
    predict:
      before: defense
      ask: Does Combat Reflexes help a block, as well as a dodge?
      whether: has defense.combat_reflexes
      because: It adds to all three defenses, all of the time.
    next: bare hands

  bare hands:
    say:
      - Next, empty hands. You can still parry, on the better of DX and an unarmed skill.
      - if: has defense.parry.swung
        text: Against a swung weapon that is at {defense.parry.swung}, unless you know Judo or Karate.
      - if: has defense.combat_paralysis
        text: This time you play someone with Combat Paralysis, who freezes up and takes {defense.combat_paralysis} on every defense.
    scene: bare hands
    beat: one blow
    turn: Ilse
    ask:
      defense: {hint: "Parry, to see the bare-handed sum. In earnest you would take the higher target."}
    next:
      - {if: has defense.retreat, go: the pike}
      - recap

  the pike:
    say:
      - Now you kneel with a staff, and she has a pike at three yards. Nobody retreats while kneeling, sitting or stunned.
      - if: has defense.reach.long
        text: The longer the reach, the easier a blow is to stop.
      - if: has defense.parry.weapon
        text: Some weapons have a Parry figure of their own, and a staff's is a good one.
    scene: the pike
    beat: one blow
    turn: Ilse
    ask:
      defense: {tempt: [dodge retreat]}
    next:
      - {if: [has defense.retreat.fencing, has defense.parry.repeat], go: the rapier}
      - cornered

  the rapier:
    say: A rapier against two blows. A fencer's retreating parry gets {+defense.retreat.fencing}, and a second parry is at {defense.parry.repeat.fencing}.
    scene: the rapier
    beat: two blows
    turn: Ilse
    ask:
      defense:
        offer: [parry retreat, parry, dodge]
        intended: [parry retreat, parry]
        hint:
          - Retreat with the first parry, and parry the second blow too.
          - if: saw defense.retreat:lasts
            text: The retreat's bonus lasts against her second blow.
    next: a boxer

  a boxer:
    say:
      - Now you box, and she kicks.
      - if: has defense.parry.kick
        text: Boxing guards against fists, and parries a kick at {defense.parry.kick}.
    scene: a boxer
    beat: one blow
    turn: Ilse
    ask:
      defense: {hint: "Parry, to see the sum."}
    next: a full pack

  a full pack:
    say:
      - Rapiers, with a pack on each back.
      - if: has defense.parry.encumbrance
        text: Each level of encumbrance is {defense.parry.encumbrance} to a parry with a fencing weapon, Judo or Karate.
    scene: a full pack
    beat: one blow
    turn: Ilse
    ask:
      defense: {hint: "Parry, and read her sum as well as yours."}
    next: cornered

  cornered:
    say: She backs you into an alcove, with no room to retreat. But you have Acrobatics. Once a turn you may roll it before a dodge, for {+defense.acrobatic} if it works and {defense.acrobatic.failed} if it doesn't.
    scene: cornered
    beat: a cartwheel
    turn: Ilse
    ask:
      defense:
        offer: [acrobatic dodge, dodge]
        tempt: [dodge retreat]
        intended: acrobatic dodge
        hint: With Acrobatics this good, the roll usually works.
    predict:
      if: saw defense.acrobatic
      before: defense roll
      ask: The Acrobatics roll worked. What does your dodge need now?
      answer: "last: defense target"
      because: That is your plain dodge with {+defense.acrobatic} on top.
    next: a stumble

  a stumble:
    say: '"Again," says Ilse. This time your feet let you down.'
    restart: true
    beat: a stumble
    turn: Ilse
    ask:
      defense:
        offer: [acrobatic dodge, dodge]
        intended: acrobatic dodge
        hint: Try the acrobatic dodge, to see what a failed one costs.
    next: a friend

  a friend:
    say:
      - if: saw defense.acrobatic.failed
        text: A plain dodge would have made that roll. Showing off has its price.
      - Last, she swings at Tam, who is a step from you and has no armor. You are in mail. With a sacrificial dodge, success means that the blow hits you instead.
    scene: a friend
    beat: at tam
    turn: Ilse
    ask:
      sacrifice:
        intended: sacrificial dodge
        hint: Your mail will stop most of what would wound Tam, and if you fail he still has his own defense.
    next: recap

  recap:
    say:
      - if: saw defense.sacrificial:takes
        text: Your mail took what would have hurt Tam. Had you failed, he would still have had his own defense.
      - if: has defense.sacrificial
        unless: saw defense.sacrificial
        text: You stayed put, and Tam took a blow that your mail would have stopped.
      - unless: [has defense.retreat, has defense.acrobatic, has defense.sacrificial]
        text: The other drills are closed, since these rules have no retreats and no acrobatic or sacrificial dodges.
      - "For your game: your traits and what is in your hands both change your defenses. Work out the figures that apply to you before the session, and write them on your sheet."
    next: end
