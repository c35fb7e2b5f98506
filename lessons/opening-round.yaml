id: opening-round
order: 105
title: Who starts it
scenario: lesson-opening-round
needs: [turn.opening]
coach: false
if_over: you start
steps:
  he starts:
    say:
      - You have a tankard in your hand and a sword at your hip when Hask decides that you cheated at cards.
      - "Whoever declares an action first starts the fight, however slow they are. But anyone with a higher Basic Speed, the figure that sets turn order, may cut in before it lands. His is {Hask: basic speed}, and yours is {Maren: basic speed}."
      - The dice in this lesson are scripted.
    beat: he starts
    turn: Hask
    ask:
      maneuver:
        say: You can cut in with a Ready (such as drawing a weapon), an All-Out Defense or a free action (such as a shout). That uses up your turn for this round. Pass, and you keep it.
        offer: [draw sword, all-out defense increased dodge, pass]
        tempt: [attack]
        intended: draw sword
        hint: Drawing gives you a good parry now, and a sword to swing in the next round.
      defense:
        offer: [parry, dodge]
        intended: parry
        hint: Take the higher target. A parry is only as good as your skill with what you are holding.
    predict:
      before: defense
      ask: "You are holding a weapon that you use at skill {Maren: skill}. What does your parry need?"
      answer: "target: parry"
      traps: {answer: "Maren: skill", say: That is your bare skill. The parry is worked out from it.}
      because: The parry comes from what is in your hand when the blow arrives, which is why cutting in to draw is worth a turn.
    next: your turn

  your turn:
    say:
      - if: saw turn.opening:cut_in
        text: Cutting in was your turn for the first round. From the second on, everyone goes in order of Basic Speed, so you are first.
      - if: saw turn.opening:declined
        text: You passed, so you still have your turn in the first round. The price was meeting his blow as you were.
      - unless: chose ready
        text: Your sword is still in its sheath.
    beat: your turn
    turn: Maren
    ask:
      maneuver:
        offer: [attack, draw sword, all-out defense increased dodge]
        intended: [draw sword, attack]
        hint: If your sword is out, use it. If not, drawing it takes this whole turn.
    next: you start

  you start:
    scene: you start
    say: It works against you too. Another night, your sword is out and you declare first, but Hask is sober and quicker than you.
    beat: you start
    turn: Maren
    ask:
      maneuver:
        offer: [attack, all-out attack determined]
        intended: attack
        hint: He can cut in, but not with an attack. He will be first in the next round, though, so keep your defenses.
    next: recap

  recap:
    say:
      - if: saw turn.opening:cut_in
        text: He cut in to cover up, which cost him his turn. Being quicker, he goes first in the second round.
      - if: chose all-out attack
        text: And you will have no defense when he does.
      - "For your game: when someone starts a fight, compare Basic Speeds at once. If yours is higher, you may draw or cover up before the blow lands, in place of your first turn."
    next: end
