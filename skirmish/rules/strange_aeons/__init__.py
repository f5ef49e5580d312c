"""Halos, effective ranges, stumbling and flashlights."""
