title: The Locked Gate
summary: Keep a friend alive while she picks the lock.
intro:
  - Pia has the stolen ledger in her coat and both hands in the lock of the river gate. She needs eight seconds. The two men in the lane want her, not you, so stand in their way. You have a shield; 'block' with it.
  - if: has defense.sacrificial
    text: Stay within a step of her, and you can throw yourself in front of a blow that was meant for her.
goal: Keep Pia on her feet until the lock opens or both killers are beaten.
protect: Pia
debrief:
  - if: won
    text: Pia pats the ledger and asks what all the noise was.
  - unless: won
    text: The gate stays shut, and the ledger goes back to its owner.
  - A bodyguard doesn't have to win, only to use up the other side's seconds. Every step that you take after one killer leaves room for the other.
  - if: has defense.sacrificial
    text: A sacrificial dodge moves the blow from her shirt to your mail. If you fail the roll, she still gets her own defense.
map: |
  # # # # # # # # # # # #
   # # . . . # . . . . . .
  # . . . . . . . . . . .
   # . . . . . . . . . . .
  # # # . . . # . . . . .
   # # # # # # # # # # # #
fighters:
  - name: Gerd
    side: you
    at: [2, 2]
    guards: Pia
    ST: 12
    DX: 12
    HT: 12
    traits: [combat reflexes]
    weapons:
      - {name: broadsword, skill: 14, damage: 1d+3 cut, swung: true}
      - {name: punch, kind: unarmed, skill: 12, damage: 1d-2 cr}
    shield: {skill: 13, bonus: 2}
    armor: [{name: mail shirt, DR: 4, EP: 2, covers: [torso, arm, groin]}]
    wildcards: {Bodyguard!: 2}
    aspects: [Over my dead body]
  - name: Pia
    side: you
    at: [1, 2]
    facing: east
    tactic: busy
    HP: 12
    DX: 12
    IQ: 12
    HT: 11
    weapons: [&punch {name: punch, kind: unarmed, damage: 1d-3 cr}]
  - name: Krell
    side: killers
    at: [8, 2]
    hunts: Pia
    ST: 13
    DX: 11
    HT: 12
    weapons:
      - {name: shortsword, skill: 15, damage: 2d-1 cut, swung: true}
      - *punch
    armor: &leather [{name: leather jacket, DR: 2, EP: 1, covers: [torso, arm, groin]}]
  - name: Moss
    side: killers
    at: [10, 3]
    tactic: skirmisher
    hunts: Pia
    ST: 12
    DX: 12
    weapons:
      - {name: shortsword, skill: 14, damage: 1d+2 cut, swung: true}
      - *punch
    armor: *leather
gm:
  tasks:
    - {who: Pia, name: lockpicking, maneuver: ready, turns: 8, wins: true}
