"""Lessons, and the record of which are done."""
