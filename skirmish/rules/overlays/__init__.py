"""What the rules would say of a model at every spot on the table."""
