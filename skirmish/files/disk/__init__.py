"""Keeping things safely on disk."""
