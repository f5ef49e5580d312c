"""Models that play themselves, by rules simple enough to follow from a card."""
