"""Drill questions: making them up, choosing them and grading them."""
