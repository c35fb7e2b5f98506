id: damage
track: tonight
order: 35
title: From the dice to the wound
scenario: lesson-damage
assumes: [wound.cutting, wound.impaling]
coach: false
if_over: recap
ask:
  maneuver:
    offer: [attack edge, attack point]
    intended: attack edge
steps:
  three numbers:
    say:
      - Three deserters hold the stair, and you have a sword. The dice in this lesson are scripted.
      - A hit makes three numbers. Basic damage is what you roll. Take off the armor's DR, and what is left is penetrating damage. Injury is what comes off his HP.
      - if: has wound.cutting
        text: "To get the injury, multiply the penetrating damage by a figure for its type, and round down: x{wound.crushing} for crushing (cr), x{wound.cutting} for cutting (cut), x{wound.impaling} for impaling (imp)."
      - unless: has wound.cutting
        text: Under these rules the last step is easy. Whatever penetrates is the injury, be it crushing (cr), cutting (cut) or impaling (imp).
    beat: first cut
    turn: Maren
    ask:
      maneuver:
        offer: [attack edge]
        say: "Grusk is first, in a coat of DR {Grusk: DR}. Swing the edge at him."
        hint: There is only one entry this time. Type 1.
    predict:
      before: damage
      unless: saw option.strong
      ask: "Your cut comes to {last: basic} basic damage, against DR {Grusk: DR}. How many HP does he lose?"
      answer: "last: injury"
      because:
        - if: has wound.cutting
          text: "Armor first, then the multiplier: {last: basic} basic, {last: penetrating} penetrating, {last: injury} injury."
        - unless: has wound.cutting
          text: "Of {last: basic} basic damage, {last: penetrating} penetrates, and that is the injury."
    next: heavy armor

  heavy armor:
    scene: heavy armor
    say: "Next comes Sergeant Orm, in steel of DR {Orm: DR}. Your sword has two modes, each with its own damage: a swing with the edge for 1d+2 cut, or a thrust with the point for 1d+1 imp."
    beat: heavy armor
    turn: Maren
    ask:
      maneuver:
        best: most injury dealt
        hint: Only what gets past the DR counts for anything. Which mode rolls more?
    next: after steel

  after steel:
    say:
      - if: hit
        text: The edge just bites. With the same die, the point would have skidded off.
      - if: saw damage.dr
        unless: hit
        text: The point skids off. With the same die, the edge would just have got through.
      - if: has wound.cutting
        text: Against heavy armor, favor the bigger roll. A multiplier does nothing for damage that never gets in.
    next:
      - {if: has wound.impaling, go: bare skin}
      - bare skin, plain rules

  bare skin:
    scene: bare skin
    say: "Last is Big Tam, with no armor at all, and already down to {Tam: HP} HP."
    beat: bare skin
    turn: Maren
    ask:
      maneuver:
        say: Edge for 1d+2 cut, or point for 1d+1 imp?
        intended: attack point
        best: most injury dealt
        hint: With no DR, every point you roll gets multiplied. The edge gets x{wound.cutting}, and the point x{wound.impaling}.
    next:
      - {if: hit, go: at zero}
      - recap

  bare skin, plain rules:
    scene: bare skin
    say: "Last is Big Tam, with no armor at all, and already down to {Tam: HP} HP."
    beat: bare skin
    turn: Maren
    ask:
      maneuver:
        say: Edge for 1d+2 cut, or point for 1d+1 imp?
        best: most injury dealt
        hint: These rules have no multipliers, so the bigger roll always wins.
    next:
      - {if: hit, go: at zero}
      - recap

  at zero:
    say:
      - if: saw wound.impaling
        text: The point rolled less and hurt more. On bare flesh, its multiplier made up the gap.
      - if: saw wound.cutting
        text: "That did {last: injury}. The point would have rolled less and hurt more, thanks to its multiplier."
      - unless: has wound.cutting
        text: With no multipliers, the edge's bigger roll is the better one against anybody.
      - Tam is out of HP, but that isn't death. At 0 or less, he must roll his Health (HT) or less on each turn that he fights on, or pass out.
    beat: at zero
    turn: Tam
    next: recap

  recap:
    say:
      - if: has wound.cutting
        text: "For your game: roll, take off DR, then multiply. Tell the GM the number and its type, as in \"seven cutting\". Compare both lines of your weapon. Armor favors the bigger roll, but on flesh a multiplier may beat it. At 0 HP, start rolling HT to stay awake."
      - unless: has wound.cutting
        text: "For your game: roll, take off DR, and the rest comes off HP. Use the line of your weapon that rolls the most. At 0 HP, start rolling HT to stay awake."
    next: end
