"""The GM's guided ruling."""
