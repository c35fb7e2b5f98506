"""Running a lesson, and proving that it works."""
