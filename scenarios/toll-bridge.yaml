title: The Toll Bridge
summary: Three bandits, one bridge, and a story to bend.
intro:
  - Dusk, and three bandits want a crown a head to cross. You have a saber, a loyal squire and no crowns at all.
  - if: has wildcard.pool
    text: You also have {Isaut:wp} wildcard points, and the GM is in a giving mood. Try 'spend hint', 'oversight', 'detail' or 'unlikely detail' at any time, 'effect' after a good roll, and 'boost perrin' to help your squire. Spend freely; there's a refresh coming.
  - unless: has wildcard.pool
    text: These rules have no wildcard points, so steel will have to do. Try 'feint' on the bridge, where they can't all reach you. To bend the story, play this one under the combined or simple rules.
goal: Clear the bridge.
debrief:
  - if: won
    text: You cross for nothing. Perrin takes down the sign.
  - unless: won
    text: The toll has gone up. It's now your boots as well.
  - if: has wildcard.pool
    text: A point spent on the story can do more than one spent on a die, and one of those bandits could have been talked out of the fight. But an aspect has to fit the roll, and the GM may always say no.
  - if: has wildcard.compel
    text: A compel pays you for letting an aspect get you into trouble. Refusing costs as much as it would have paid.
  - unless: has wildcard.pool
    text: A narrow bridge evens the odds. Whoever stands in the water attacks at {+attack.footing.wading} or worse.
map: |
  . . , ~ = = ~ , . . .
   . . , ~ = = ~ , . . .
  . . . . . . . . . . .
   . . . . . . . . . . .
  . . , ~ = = ~ , . . .
   . . , ~ = = ~ , . . .
darkness: -1
fighters:
  - name: Isaut
    side: you
    at: [2, 2]
    ST: 13
    DX: 13
    IQ: 12
    HT: 11
    skills: {acrobatics: 12}
    weapons:
      - {name: saber, skill: 16, damage: 1d+3 cut, swung: true, fencing: true}
      - &punch {name: punch, kind: unarmed, damage: 1d-2 cr}
    armor: &leather [{name: leather coat, DR: 2, EP: 1, covers: [torso, arm, groin]}]
    wildcards: {Cavalier!: 2, Traveler!: 0, Poet!: 0}
    aspects: [Looks after her own, Cannot let an insult pass]
  - name: Perrin
    side: you
    at: [2, 3]
    ST: 11
    DX: 11
    HT: 11
    weapons:
      - {name: shortsword, skill: 13, damage: 1d+1 cut, swung: true}
      - *punch
    shield: {name: buckler, skill: 12, bonus: 1}
    armor: *leather
  - name: Grimm
    side: bandits
    at: [7, 2]
    ST: 12
    DX: 11
    HT: 12
    weapons:
      - {name: broadsword, skill: 16, damage: 1d+3 cut, swung: true}
      - *punch
    armor: *leather
  - name: Mab
    side: bandits
    at: [7, 3]
    tactic: reckless
    ST: 12
    HT: 11
    weapons:
      - {name: cudgel, skill: 13, damage: 1d+3 cr, swung: true}
      - *punch
  - name: Dickon
    side: bandits
    at: [9, 2]
    tactic: skirmisher
    DX: 11
    weapons:
      - {name: staff, skill: 14, damage: 1d+2 cr, reach: [1, 2], parry: 2, swung: true}
      - *punch
gm:
  aspects:
    Cannot let an insult pass: [attack, feint]
  vetoes:
    critical: A squabble over two crowns isn't the fight of your life. Save that for one that is.
  twists:
    oversight:
      text: Of course you tied a cord to your sword hilt this morning. If you had dropped the saber, it's back at your side.
      recovers_weapon: true
    hint:
      text: Mab swings with everything she has and keeps nothing for defense. And young Dickon keeps staring at you, as if he knew your face. That would be an unlikely detail.
    detail:
      text: There's a lantern on the toll post, and Perrin has a light. Now everyone can see what they're doing.
      darkness: 0
    unlikely detail:
      text: Dickon lowers his staff. "You wrote 'The Miller's Lament'! My mother has it by heart." He wants no more of this fight.
      surrenders: Dickon
    effect:
      text: You finish with a flourish, and your foe skids on the wet planks, off balance.
      off_balance: true
  compels:
    - who: Isaut
      round: 3
      aspect: Cannot let an insult pass
      offer: 2
      text: Someone on the far bank says that you fence like a goose. Will you throw caution in the river and make an All-Out Attack?
      maneuver: all-out attack
  refresh: [5]
