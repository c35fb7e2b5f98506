"""One person's way through a fight: who answers what, undo, and what there is to tell."""
