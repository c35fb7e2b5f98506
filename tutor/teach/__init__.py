"""Lessons and drills, and the record of what a player knows."""
