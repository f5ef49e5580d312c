"""Sentries, sleepers, noticing and the alarm."""
