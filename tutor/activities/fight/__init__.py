"""A free fight and a lesson, and the conversation that they share."""
