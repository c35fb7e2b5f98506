"""How far a fighter may go, and by which way."""
