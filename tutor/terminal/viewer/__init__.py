"""Opening the user's own copy of a source at the cited place."""
