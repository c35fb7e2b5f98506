"""Editors that write the same files as a GM would by hand."""
