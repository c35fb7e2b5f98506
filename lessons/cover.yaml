id: cover
track: reference
order: 750
title: Cover and the line of fire
scenario: lesson-cover
needs: [cover.half, line.occupied]
assumes: [cover.dr, line.stray]
teaches: [cover.*, line.*]
coach: false
targets: false
map: true
if_over: recap
steps:
  in the way:
    say: Your friend Pell stands between you and Rook. Each figure standing in the way is {line.occupied} to a shot. If you miss, the shot may hit anyone on its line, on a roll of {line.stray} at most.
    beat: past pell
    turn: Maren
    ask:
      maneuver:
        offer: [shoot rook, step northwest shoot rook]
        intended: step northwest shoot rook
        best: highest chance
        again: crowd
        hint: An attack comes with a step, which may clear the line.
    next: the wall

  the wall:
    scene: wall
    say: Now you each have a low wall (+). It half hides someone who stands, for {cover.half} to hit. Kneel, and you can't be seen. From there you can pop up, shoot at {cover.pop_up} and duck back, but never aim.
    beat: he ducks
    turn: Maren
    predict:
      before: maneuver
      ask: "He is standing. If you stood too, you would need {target: shoot rook standing}. What does a pop-up need?"
      answer: "target: shoot rook pop up"
      again: walls
    ask:
      maneuver:
        offer: [shoot rook pop up, shoot rook standing]
        intended: shoot rook pop up
        hint: Standing is the better shot, but then he can shoot back.
    next: through it

  through it:
    say: You can also shoot through thin cover, at {cover.through}, or {cover.hidden} if he is wholly hidden. Its DR adds to his.
    practice: [walls, door]
    next: at random

  at random:
    say: A shot at a random part takes no penalty for cover. But a hidden part is a hit on the cover, and so is a half-hidden one if one die shows {cover.random} or more.
    next: recap

  recap:
    say: "For your game: before you shoot, look along the line, both short of the target and past it."
    next: end

questions:
  crowd:
    with: {skill: 14-18}
    cases:
      - with: {figures: 1, who: One friend stands}
      - with: {figures: 2, who: A friend and a foe stand}
    ruling:
      attacker: {weapon: {name: pistol, kind: gun, skill: $skill}}
      attack: {distance: 2, in_the_way: $figures}
    ask: Skill $skill, and no range penalty. $who in the way. What do you need?
    answer: attack target
    teach: Each figure is {line.occupied}, friend or foe.
  walls:
    with: {skill: 14-18}
    cases:
      - with: {cover: half, pop: true, how: pop up to shoot a man who is half hidden}
      - with: {cover: through, pop: false, how: shoot through a fence at a man you can partly see}
      - with: {cover: hidden, pop: false, how: shoot through a door at a man who is wholly hidden}
    ruling:
      attacker: {weapon: {name: pistol, kind: gun, skill: $skill}}
      attack: {distance: 2, cover: $cover, pop_up: $pop}
    ask: Skill $skill, and no range penalty. You $how. What do you need?
    answer: attack target
    teach: Half cover is {cover.half}, and a pop-up {cover.pop_up}. Through cover is {cover.through}, or {cover.hidden} if he is wholly hidden.
  door:
    with: {damage: 9-12, door: 1-3, DR: 2-4}
    ruling:
      basic_damage: $damage pi
      attacker: {weapon: {name: pistol, kind: gun, skill: 14}}
      attack: {distance: 2, cover: through, cover_DR: $door}
      defender: {HP: 20, DR: $DR}
    ask: A bullet does $damage, through a door of DR $door, to a man with DR $DR. How much gets through?
    answer: penetrating
    teach: Take off both the door's DR and his own.
