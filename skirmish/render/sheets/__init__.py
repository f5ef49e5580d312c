"""Printable sheets, light on ink."""
