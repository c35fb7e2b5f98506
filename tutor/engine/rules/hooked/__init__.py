"""Rules that are one module each, and take part through `hooks`."""
