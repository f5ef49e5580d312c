"""The table as a whole, with all that stands and happens on it."""
