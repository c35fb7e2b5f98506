# Two blows a turn. Give a weapon 'material: silver' to triple its wounds.
name: Werewolf
ST: 15
DX: 12
IQ: 8
HT: 13
HP: 18
Per: 13
basic_move: 7
traits: [extra attack 1, combat reflexes, night vision 6, hard to kill 3]
vulnerability: {silver: 3}
thrust: 1d+1
skills: {brawling: 13, wrestling: 12}
weapons:
  - {name: claws, kind: unarmed, skill: 13, damage: 1d+1 cut, reach: [C, 1]}
  - {name: bite, kind: unarmed, skill: 13, damage: 1d+2 cut}
armor: [{name: matted pelt, DR: 3, natural: true}]
