"""What is true of a fight, what is declared in it, and what is reported of it."""
