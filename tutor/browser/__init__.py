"""The engine's side of the web site: JSON in, JSON out, with no display of its own."""
