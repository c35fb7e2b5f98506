"""The plain tactics, which play by habit and never look ahead."""
