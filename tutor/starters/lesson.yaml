# A lesson, for 'gurps-tutor learn FILE'.
# 'gurps-tutor validate FILE' plays every choice that it offers, and --mermaid draws it.
format: 1
id: "my-lesson"   # Progress is kept by this.
title: Pick the higher defense
scenario: "my-lesson-fight"   # Beside this file, in your data folder, or shipped.
needs: [defense.parry]        # It is offered only under rulebooks that have these.

# It starts at the first step and stops at 'end'.
steps:
  the blow:
    say: A guard swings at you. The dice are scripted.
    beat: he swings   # From the scenario's script.
    turn: Guard       # Play until his turn is over.
    ask:
      defense:
        # Type no figures: the engine fills in whatever is between braces.
        say: "A dodge works {chance: dodge} of the time, and a parry {chance: parry}."
        offer: [dodge, parry]
        intended: parry
        best: highest chance
        again: parry   # After a mistake, a question from below.
        hint: Take the higher target.
    # The first branch that holds is taken. The last has no condition.
    next:
      - {if: defended, go: well done}
      - it hurts

  well done:
    say: You needed {last:defense target} or less, and rolled {last:defense roll}.
    next: end

  it hurts:
    say: That got through. Next time, compare the targets before you choose.
    next: end

# Each is a ruling, with figures that are drawn afresh. Typing 'test' in the lesson asks them too.
questions:
  parry:
    with: {skill: 11-17}
    ruling: {only: defense, defender: {weapon: {name: sword, skill: $skill}}, defense: parry}
    ask: Your sword skill is $skill, and his sword is on target. What do you need to parry?
    answer: defense target
    teach: Look up 'rule parry' to see how these rules work it out.
