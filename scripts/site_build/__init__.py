"""Building the web site. Run it through scripts/site."""
