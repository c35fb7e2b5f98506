id: shotguns
track: reference
order: 770
title: Shotguns and scopes
scenario: lesson-shotguns
needs: [shotgun.spread, attack.scope, attack.burst, maneuver.aim]
assumes: [shotgun.spread, attack.scope, attack.recoil]
teaches: [shotgun.*, attack.scope, attack.burst, attack.recoil]
terms: [pi, Recoil, margin]
coach: false
targets: false
map: false
if_over: recap
ask:
  maneuver:
    offer: shoot rook
    intended: shoot rook
    hint: There is only one choice here.
steps:
  spread:
    say:
      - A shotgun shell fires a cloud of pellets. They count as that many shots, which raises your target. Each does piercing damage (pi), and meets DR by itself.
      - Succeed, and one hits. The gun's Recoil, or kick, is so low that each point of margin (how far under you rolled) is one more.
    beat: peppered
    turn: Maren
    next: count them

  count them:
    practice: pellets
    next: point blank

  point blank:
    scene: close
    say: A gun lists a range at which its damage halves. Closer than 1/{shotgun.close} of that, the pellets hit as one. Take half their number, rounded down, and multiply the damage dice, their adds and his DR by it.
    beat: point blank
    turn: Maren
    next: massed

  massed:
    practice: massed
    next: scope

  scope:
    say: A scope is for the other end of the field. On top of Acc, it adds one for each turn of Aim, up to its own bonus.
    practice: scope
    next: recap

  recap:
    say: "For your game: a shotgun hits easily, but armor stops it cheaply. A scope pays only if you have the time."
    next: end

questions:
  pellets:
    with: {skill: 13-15, roll: 7-10}
    ruling:
      attacker: {weapon: {name: shotgun, kind: gun, skill: $skill, damage: 1d pi, pellets: 9, half_damage: 40}}
      attack: {distance: 10}
      dice: {attack: $roll}
    ask: "You fire one shell of 9 pellets. You need {last: attack target}, and roll $roll. How many are on target?"
    answer: noted attack.recoil hits
    teach: One hits, and one more for each point by which you made the roll.
  massed:
    with: {pellets: [7, 9], DR: 1-3, roll: 13-17}
    ruling:
      attacker: {weapon: {name: shotgun, kind: gun, skill: 14, damage: 1d pi, pellets: $pellets, half_damage: 40}}
      attack: {distance: 2}
      defender: {HP: 40, DR: $DR, maneuver: all-out attack, option: strong}
      dice: {attack: 10, damage: $roll}
    ask: Point blank, a shell of $pellets pellets does $roll in all. He has DR $DR. How much gets through?
    answer: penetrating
    teach: Halve the pellets and round down. Multiply his DR by that, and take it off.
  scope:
    with: {skill: 10-13, acc: 3-5}
    cases:
      - with: {aim: 1, scope: 2-3, turns: one turn, more: ""}
      - with: {aim: 2, scope: 1-3, turns: two turns, more: ", and the second is {+row: attack.aim.longer 2} as usual"}
    ruling:
      attacker: {weapon: {name: rifle, kind: gun, skill: $skill, acc: $acc, scope: $scope}}
      attack: {distance: 20, aim: $aim}
    ask: "Skill $skill, Acc $acc, a +$scope scope, and {row: attack.range 20} for range. You aim for $turns$more. What do you need?"
    answer: attack target
    teach: Add the range, Acc and any bonus for longer aiming. The scope adds the turns of Aim or its own bonus, whichever is less.
