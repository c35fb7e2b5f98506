title: The Duel
summary: Two swords on level ground, and no tricks.
intro: Dawn, behind the stables. You and Corvin have the same swords, the same leather and much the same training. You are just a shade quicker.
goal: Put Corvin down, or make him yield.
debrief:
  - A duel like this is often settled by the first blow that gets past a defense. Look back at how many attacks were on target and still did nothing.
  - if: has injury.shock
    text: A wound also brings shock, so the fighter who is hit first swings worse on the next turn. That is the moment to press.
map: |
  . . . . . . . .
   . . . . . . . .
  . . . . . . . .
   . . . . . . . .
  . . . . . . . .
fighters:
  - name: Maren
    side: you
    at: [3, 2]
    ST: 12
    DX: 12
    HT: 12
    weapons: &arms
      - {name: broadsword, skill: 14, damage: 1d+3 cut, swung: true}
      - {name: punch, kind: unarmed, skill: 12, damage: 1d-2 cr}
    armor: &leather [{name: leather jacket, DR: 2, EP: 1, covers: [torso, arm, groin]}]
    wildcards: &training {Sword!: 0}
    aspects: [Never backs down]
  - name: Corvin
    side: rival
    at: [5, 2]
    ST: 12
    DX: 12
    HT: 12
    basic_speed: 5.75
    weapons: *arms
    armor: *leather
    wildcards: *training
    aspects: [Too proud to lose]
