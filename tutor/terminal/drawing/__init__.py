"""Updates as lines of styled text."""
