"""Judgment: exact odds, advice, and how the tutor chooses for the fighters that it plays."""
