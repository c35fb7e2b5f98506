"""A person playing a fight: their words, their dice, undo and saves."""
