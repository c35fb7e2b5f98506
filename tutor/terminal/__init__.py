"""The terminal: prompts, wording and one module for each command."""
