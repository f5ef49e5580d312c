"""Changing a scenario's text without losing how it was typed."""
