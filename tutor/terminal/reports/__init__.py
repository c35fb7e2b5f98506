"""What the commands print without asking anything."""
