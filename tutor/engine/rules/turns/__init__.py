"""Whose turn it is, and what they may do with it."""
