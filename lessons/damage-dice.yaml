id: damage-dice
track: reference
order: 510
title: Odd damage dice
scenario: lesson-damage-dice
assumes: [damage.divisor]
coach: false
if_over: recap
teaches: [damage.times, damage.minimum, damage.half_range, damage.divisor, damage.divisor.blunt,
  damage.additional]
terms: [pi, armor divisor]
steps:
  least damage:
    scene: least damage
    say:
      - Hask has just gone all out in each of these scenes, so he has no defense, and he is patched up between them. The dice are scripted.
      - "Your pocket knife does {Maren: damage}, which can come to less than nothing. But basic damage is at least 0 if crushing, and at least {damage.minimum} otherwise."
    beat: least damage
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack, and watch the minimum come in before the armor does.
    predict:
      before: damage
      ask: The die shows 1. What is the basic damage?
      answer: "last: basic"
      because: The minimum is for basic damage only. Armor can still stop all of it.
    next:
      - {if: has damage.half_range, go: past half range}
      - a multiple

  past half range:
    scene: past half range
    say: A gun lists a 1/2D range, at or past which its basic damage is halved, rounding down. For this toy of a pistol it is 5 yards, and that is how far off he is.
    beat: past half range
    turn: Maren
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Shoot. The halving comes before DR.
    next: a divisor

  a divisor:
    scene: a divisor
    say: "Your bullets are armor-piercing: {Maren: damage}. The number in parentheses is an armor divisor. Divide his DR of {Hask: DR} by it, rounding down."
    beat: a divisor
    turn: Maren
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Shoot. The divisor works on his DR, and not on your roll.
    predict:
      before: damage
      ask: "You roll {last: basic}. How much penetrates?"
      answer: "last: penetrating"
      because: Only the divided DR comes off.
    next: a poor divisor

  a poor divisor:
    scene: a poor divisor
    say: "A divisor under 1 is bad news. A wooden stake does {Maren: damage}, so armor counts for more, and even bare skin counts as DR {damage.divisor.blunt}."
    beat: a poor divisor
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack, and look for the DR that he isn't wearing.
    next:
      - {if: has damage.additional, go: poison}
      - a multiple

  poison:
    scene: poison
    say: This dagger is poisoned. If a blow wounds at all, its additional damage goes on afterward. That isn't multiplied, and doesn't count toward stun or crippling.
    beat: poison
    turn: Maren
    ask:
      maneuver:
        offer: [attack]
        intended: attack
        hint: Attack. Only the wound itself is checked for stun.
    next: a multiple

  a multiple:
    scene: a multiple
    say: "Big weapons save you a bucket of dice. This swivel gun does {Maren: damage}: roll the dice, then multiply by the number after the x."
    beat: a multiple
    turn: Maren
    ask:
      maneuver:
        offer: [shoot]
        intended: shoot
        hint: Shoot. The multiplying comes before DR.
    next: recap

  recap:
    say:
      - "For your game: read a damage line from left to right. Roll the dice, add or subtract, and multiply by any x. That is the basic damage, and DR comes off afterward."
      - if: has damage.divisor
        text: A number in parentheses changes his DR, and never your roll.
    next: end
