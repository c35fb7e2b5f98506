"""Reading and checking files. Nothing in a file is ever evaluated."""
