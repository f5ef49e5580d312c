"""Whole scenarios made from a seed: for Surprise me, and to try the computer on tables that nobody has tuned it to."""
