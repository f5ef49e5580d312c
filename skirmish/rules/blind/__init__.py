"""Blind play: each side knows only what its models see."""
