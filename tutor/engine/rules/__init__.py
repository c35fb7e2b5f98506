"""The rules, as plain functions of a `Play`."""
