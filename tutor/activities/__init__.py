"""What a person can do with the tutor. Each takes one answer and returns one update."""
