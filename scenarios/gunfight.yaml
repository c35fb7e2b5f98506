title: Warehouse Nine
summary: Bursts, brick pillars and a magazine running dry.
intro:
  - The buy has gone bad. You have a submachine gun, a pistol and a vest, and the Marchetti brothers are between you and a quiet retirement. Pillars stop bullets, and beside one you can 'aim braced'.
  - Try 'shoot burst', 'shoot 3 shots' or 'all-out attack suppression'. When the gun runs dry, get out of sight and 'reload', or 'draw pistol'.
  - if: has defense.drop
    text: Under fire, 'dodge drop' gives you {+defense.drop} and puts you on the floor.
goal: Put both gunmen out of the fight.
debrief:
  - if: won
    text: Your ears ring, and brass rolls about on the concrete. You're still here.
  - unless: won
    text: The vest didn't cover everything. They never do.
  - if: has defense.parry.missile
    text: Nobody parries a bullet, so the best defense is a pillar.
  - A burst lands more hits the better you roll, which is why a second spent aiming pays so well. Bracing adds {+attack.braced}.
  - Suppression threatens everyone in a patch of floor, but it is an All-Out Attack. While you spray, you can't dodge.
map: |
  # # # # # # # # # # # # # #
   # . . . . . . . . . . . . #
  # . # . . . . # . . . . . #
   # . . . . . . . . . . . . #
  . . . . . . . . . . . . . .
   # . # . . . # . . . # . . #
  # . . . . . . . . . . . . #
   # # # # # # # # # # # # # #
fighters:
  - name: Reyes
    side: you
    at: [1, 3]
    ST: 11
    DX: 12
    HT: 12
    HP: 13
    traits: [combat reflexes]
    weapons:
      - {name: SMG, kind: gun, skill: 14, damage: 3d-1 pi, acc: 3, bulk: -4, half_damage: 160, max_range: 1900, rof: 8, recoil: 2, shots: 32, reload: 3}
      - {name: pistol, kind: gun, skill: 15, damage: 2d+2 pi, acc: 2, bulk: -2, half_damage: 150, max_range: 1850, rof: 3, recoil: 2, shots: 15, reload: 3}
      - &punch {name: punch, kind: unarmed, damage: 1d-2 cr}
    armor: [{name: ballistic vest, DR: 8, EP: 2, covers: [torso]}]
    wildcards: {Cop!: 2}
    aspects: [Two weeks from retirement]
  - name: Vito
    side: mob
    at: [10, 3]
    tactic: reckless
    ST: 13
    HT: 12
    weapons:
      - {name: SMG, kind: gun, skill: 13, damage: 3d-1 pi, acc: 3, bulk: -4, half_damage: 160, max_range: 1900, rof: 8, recoil: 2, shots: 32, reload: 3}
      - *punch
  - name: Dom
    side: mob
    at: [9, 4]
    DX: 11
    HT: 11
    weapons:
      - {name: pistol, kind: gun, skill: 16, damage: 2d+2 pi, acc: 2, bulk: -2, half_damage: 150, max_range: 1850, rof: 3, recoil: 2, shots: 15, reload: 3}
      - *punch
    armor: [{name: ballistic vest, DR: 8, EP: 2, covers: [torso]}]
