"""Meeting a blow."""
