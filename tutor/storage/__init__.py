"""What is kept in the user's data folder, each with a format of its own."""
