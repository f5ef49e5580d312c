"""Draws a game on a surface. Takes no input."""
