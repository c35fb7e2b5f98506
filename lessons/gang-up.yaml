id: gang-up
order: 145
title: Gang up on the giant
scenario: lesson-gang-up
assumes: [defense.dodge, defense.parry, defense.parry.repeat, defense.reach]
coach: false
if_over: the swarm
teaches: [field.circling, defense.back, defense.side, turn.bystanders]
ask:
  maneuver:
    offer: [attack hrolf, all-out defense increased dodge]
    intended: attack hrolf
    hint: Attack. He can't stop what he can't see.
  defense:
    offer: [parry, dodge]
    intended: [parry, dodge]
    hint: Take the highest target that is left.
steps:
  tam first:
    say:
      - Hrolf the giant has {Hrolf:HP} HP and a club like a roof beam. You have your friend Tam. That makes two maneuvers a second to the giant's one, and fights are won by useful maneuvers.
      - The dice in this lesson are scripted.
    beat: tam first
    turn: Tam
    next: your blow

  your blow:
    say:
      - if: has defense.parry.once
        text: Tam drew no blood, but he did use up the giant's one parry. You will face only a dodge.
      - unless: has defense.parry.once
        text: Tam drew no blood, but the giant's next parry is at {defense.parry.repeat}, so he will fall back on his dodge.
    beat: your blow
    turn: Maren
    ask:
      maneuver:
        say:
          - The three hexes ahead of a fighter are his front, the next two his sides, and the last his back. One step east puts you at Hrolf's side.
          - if: has defense.side
            text: He defends at {defense.side} against a blow from there.
          - unless: has defense.side
            text: Under these rules the side gives no bonus, but it is on the way to his back.
        offer: [attack hrolf, step east attack hrolf, all-out defense increased dodge]
        intended: step east attack hrolf
        hint: The step comes free with the attack, so take it.
    next: the run

  the run:
    say:
      - if: [hit, saw defense.side]
        text: Tam took his parry and the side spoiled his dodge. From the front, that same roll would have saved him.
      - if: hit
        unless: saw defense.side
        text: His parry would have stopped that with ease. Tam's blow is the reason that yours landed.
      - if: foe defended
        text: He just dodged it. From his side, that same roll would have failed.
      - if: chose all-out defense
        text: You let Tam's work go to waste. The giant's parry will be back next round.
      - Later. Hrolf is bleeding, and has eyes only for Tam. A goblin watches from the hedge. Time to get behind the giant, where he can't see you.
    scene: around the back
    beat: the run
    turn: Maren
    ask:
      maneuver:
        offer: [move and attack behind hrolf, move behind hrolf]
        intended: move and attack behind hrolf
        hint: Either gets you there. Move and Attack adds a clumsy swing, at the price of your parry, but he is busy with Tam.
    predict:
      before: maneuver
      ask: If you run around to his back and swing in the same turn, does he get a defense?
      whether: has field.circling
      because: He saw you go, so it counts as a blow from the side. To deny him a defense, start your turn behind him and stay out of his hex.
    next: keep him busy

  keep him busy:
    say: Tam covers up and shouts something about the giant's mother. Keeping a foe's eyes on you is a useful turn too.
    beat: keep him busy
    turn: Hrolf
    next: from behind

  from behind:
    beat: from behind
    turn: Maren
    next:
      - {if: [saw defense.back, is Hrolf unconscious, has turn.bystanders], go: overlap}
      - {if: [saw defense.back, hit, is Hrolf ok], unless: has injury.major, go: timber}
      - how it went

  how it went:
    say:
      - if: [saw defense.back, is Hrolf unconscious]
        text: No parry, no dodge, and down he goes like a felled oak.
      - if: chose all-out defense
        text: You stood behind a giant and guarded against nothing. Any blow on target would have landed.
    next: the swarm

  overlap:
    say: No defense, and the giant is out. But turns overlap, and Tam is already moving. Bystanders learn what a blow did only when the attacker's next turn starts.
    beat: timber
    turn: Tam
    next: spent

  spent:
    say:
      - if: saw turn.bystanders:spent
        text: So Tam spent his turn on a beaten foe. At the table, choose on what your character has seen, whatever you just heard the GM say.
    next: the swarm

  timber:
    say: No defense, and the giant sways. At 0 HP or less, he must roll each turn to stay awake.
    beat: timber
    turn: Hrolf
    next: the swarm

  the swarm:
    say: The goblin in the hedge was taking notes. That night he finds you alone, and he has brought two friends.
    scene: the swarm
    beat: in front
    turn: Snik
    next: at the side

  at the side:
    beat: at the side
    turn: Grub
    ask:
      defense: {intended: dodge}
    next: at the back

  at the back:
    beat: at the back
    turn: Wart
    predict:
      before: attack roll
      ask: Wart began his turn right behind you. If he is on target, can you stop the blow?
      whether: defended
      because: The blind spot that you used on the giant is one that you have too.
    next: recap

  recap:
    say:
      - "Three small goblins, one second, and you are at {Maren: HP} of {Maren: full HP} HP."
      - if: has defense.side
        text: "For your game: pile onto one foe. Let a friend draw the parry, then strike from the side or, best of all, the back. When the numbers are theirs, put a wall behind you or run."
      - unless: has defense.side
        text: "For your game: pile onto one foe. Let a friend draw the parry before you strike or, best of all, get behind him. When the numbers are theirs, put a wall behind you or run."
    next: end
