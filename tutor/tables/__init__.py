"""A GM's table: packing it, joining it, and who at it is ready."""
