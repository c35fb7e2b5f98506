"""Wildcard points."""
