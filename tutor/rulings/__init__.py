"""A GM's ruling, built up from facts, changed, compared and carried on."""
