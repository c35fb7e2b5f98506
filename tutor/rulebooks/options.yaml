# A house for checking the lessons on rules that no shipped rulebook has on.
name: book with options
extends: book
rules:
  attack.telegraphic: on
  maneuver.committed_attack: on
  maneuver.defensive_attack: on
