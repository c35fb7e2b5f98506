"""Putting a choice together from typed pieces, and the menu for whatever is missing."""
