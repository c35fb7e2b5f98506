"""Wording what happened, without laying it out."""
