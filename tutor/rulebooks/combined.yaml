name: combined
about: The Primer's detailed combat, plus the Sheet's wildcard points.
extends: primer
borrows:
  simple: [wildcard.*]
