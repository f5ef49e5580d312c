"""Heroes: their classes, conditions and dice pools. What a benefit does is written as an ability."""
