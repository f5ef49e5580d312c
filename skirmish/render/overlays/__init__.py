"""Answers that are drawn over the table."""
