title: A Crown to Beat the Miller
summary: No weapons, and he only has to catch you once.
intro:
  - The fair pays a crown to anyone who can beat Big Aldo, and he has never had to pay it. You're quicker than he is. A 'kick' reaches the next hex, and 'kick then step away' keeps him walking.
  - if: has grapple.attack
    text: He means to grab you, throw you and pin you. Retreat when he reaches for you. If he gets a hold, 'break free' or hit him. Once he's down, you can 'grapple' and 'pin' him, or 'grapple neck' and 'choke'.
  - unless: has grapple.attack
    text: These rules have no grappling, so today he will use his fists. Play it with '--rules book' to see him wrestle.
goal: Beat Big Aldo.
debrief:
  - if: won
    text: Aldo pays up, and asks if you're free for the next fair.
  - unless: won
    text: Aldo helps you up and brushes off the straw. The crowd is already looking for the next fool.
  - if: has grapple.attack
    text: A grab does no damage, but it puts your attacks at {+grapple.held} and takes away your retreat. Two hands give him {+grapple.break_free.hands} to keep it, so the time to escape a hold is before it lands.
  - Against someone stronger, room is armor. With the ropes at your back, you have none to retreat into.
map: |
  # # # # # # # # #
   # # . . . . # # #
  # # . . . . . # #
   # . . . . . . # #
  # # . . . . . # #
   # # . . . . # # #
  # # # # # # # # #
fighters:
  - name: Kit
    side: you
    at: [2, 3]
    ST: 12
    DX: 13
    HT: 12
    thrust: 1d-1
    skills: {judo: 14, acrobatics: 13}
    weapons:
      - {name: kick, kind: kick, skill: 14, damage: 1d+1 cr, reach: [C, 1]}
      - {name: punch, kind: unarmed, skill: 15, damage: 1d-1 cr}
    wildcards: {Tumbler!: 0}
    aspects: [Slippery as an eel]
  - name: Big Aldo
    side: fair
    at: [6, 3]
    tactic: grappler
    ST: 14
    DX: 11
    HT: 12
    HP: 18
    traits: [fit, high pain threshold]
    thrust: 1d
    skills: {wrestling: 13}
    weapons:
      - {name: punch, kind: unarmed, skill: 14, damage: 1d+2 cr, reach: [C, 1]}
