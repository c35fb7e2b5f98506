title: The Rematch
summary: The duel again, against a foe who knows the odds.
intro: Corvin has spent the winter with a fencing master and a book of tables. He is no stronger than before, but now he plays the odds. Ask for 'odds' to see what he sees.
goal: Put Corvin down, or make him yield.
debrief:
  - An even fight between two good players comes down to the dice. The review below shows how much of this one was yours.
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
    tactic: expert
    at: [5, 2]
    ST: 12
    DX: 12
    HT: 12
    basic_speed: 5.75
    weapons: *arms
    armor: *leather
    wildcards: *training
    aspects: [Too proud to lose]
