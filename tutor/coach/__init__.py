"""Judgment: how the tutor chooses for the fighters that it plays."""
