"""Judging a fight by playing it many times."""
