"""The course, its lessons, and drills."""
