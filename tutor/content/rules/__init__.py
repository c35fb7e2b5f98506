"""Rulebooks and house files."""
