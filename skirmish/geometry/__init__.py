"""Shapes, lines of sight and paths. Knows no rules."""
