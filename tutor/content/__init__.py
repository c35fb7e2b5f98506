"""Reading and checking what people write. Nothing in a file is ever evaluated."""
