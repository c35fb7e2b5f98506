"""Judging choices by the chance of meeting the goal."""
