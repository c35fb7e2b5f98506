"""The printable page of a rulebook."""
