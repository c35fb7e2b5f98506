"""What `validate` holds lessons to, by playing them."""
