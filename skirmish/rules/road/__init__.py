"""What the road does to a model on the table."""
