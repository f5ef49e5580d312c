"""Days, stores and rest between battles."""
