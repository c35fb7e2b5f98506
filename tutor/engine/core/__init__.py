"""What every rule is made of: terms, rulebooks, steps, dice, and remembered results."""
