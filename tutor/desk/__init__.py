"""The GM's desk: a ruling built up from words, changed, compared and carried on."""
