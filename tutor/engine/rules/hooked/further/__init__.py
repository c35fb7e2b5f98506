"""The published rules that neither source mentions."""
