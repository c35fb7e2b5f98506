"""A defense drill."""
