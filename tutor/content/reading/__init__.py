"""From bytes to a filled form, with every mistake and its line."""
