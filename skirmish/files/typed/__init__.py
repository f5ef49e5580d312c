"""What people type: YAML, its words and numbers, and its mistakes."""
