"""Importing Universal VTT maps."""
