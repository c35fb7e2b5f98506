"""The terminal: it draws updates, sends answers, and has one module for each command."""
