"""`gloom`: Sanity, foibles, weather, guttering torches and exhaustion."""
