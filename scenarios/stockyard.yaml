title: The Stockyard
summary: A shotgun, a loading dock, and a deputy in the way.
intro:
  - The rustlers weren't expecting the law. One is up on the loading dock (^) with a rifle, and the other is behind the troughs (+). Deputy Boone has run out in front of you, as usual.
  - if: has surprise.partial
    text: They are surprised, and can do nothing until they make an IQ roll. Use those seconds.
  - if: has line.occupied
    text: Shooting past Boone is {+line.occupied}, and a miss may hit him, so take a step first, as in 'step northeast shoot cobb'.
  - if: has cover.half
    text: A trough next to someone makes them {+cover.half} to hit. 'kneel' behind one and nobody across it can shoot you, though your own shots are at {+cover.pop_up}.
  - if: has shotgun.spread
    text: The shotgun has two shells. 'shoot 2 shots' fires both, and then it's 'reload' or 'draw revolver'.
goal: Stop both rustlers.
debrief:
  - if: won
    text: The cattle settle down. Boone says that he had them right where he wanted them.
  - unless: won
    text: The herd goes out on the night train, and so do the rustlers.
  - if: has shotgun.spread
    text: Buckshot is many small chances. The better you roll, the more pellets hit, so aim pays twice. Within a few yards they all land as one.
  - if: has height.range
    text: Height matters less to a gun than it looks. Each yard that you shoot upward adds only a yard to the range.
map: |
  # # # # # # # # # # # # # # #
   . . . . . . . . . . . ^ ^ ^ #
  . . . . + . . . . . . ^ ^ ^ #
   . . . . . . . . . . . . . . #
  . . . . . . . . . . + . . . #
   . . . + . . . . . + . . . . #
  . . . + . . . . . . + . . . #
   # # # # # # # # # # # # # # #
rise: 6
fighters:
  - name: Marshal Tate
    side: you
    at: [1, 4]
    ST: 11
    DX: 12
    HT: 12
    HP: 13
    skills: {fast-draw (pistol): 13}
    weapons:
      - {name: shotgun, kind: gun, skill: 13, damage: 1d+1 pi, pellets: 8, acc: 3, bulk: -5, half_damage: 40, max_range: 400, rof: 2, shots: 2, reload: 4, two_handed: true}
      - &revolver {name: revolver, kind: gun, skill: 13, damage: 2d pi+, acc: 2, bulk: -2, half_damage: 110, max_range: 1200, shots: 6, reload: 6}
      - &punch {name: punch, kind: unarmed, damage: 1d-2 cr}
    wildcards: {Marshal!: 0}
    aspects: [Slow to anger]
  - name: Boone
    side: you
    at: [4, 4]
    tactic: reckless
    HT: 11
    weapons:
      - {<<: *revolver, skill: 10}
      - *punch
  - name: Lyle
    side: rustlers
    at: [12, 2]
    surprised: partial
    DX: 11
    IQ: 9
    HT: 11
    HP: 12
    weapons:
      - {name: rifle, kind: gun, skill: 12, damage: 3d pi, acc: 3, bulk: -5, half_damage: 280, max_range: 2000, shots: 7, reload: 7, two_handed: true}
      - *punch
  - name: Cobb
    side: rustlers
    at: [11, 4]
    surprised: partial
    ST: 12
    DX: 11
    HT: 12
    weapons:
      - {<<: *revolver, skill: 12}
      - *punch
