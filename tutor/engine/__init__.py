"""The rules engine. It never prompts, prints or rolls: it asks, and is answered."""
