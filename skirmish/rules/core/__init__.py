"""The rules that are always on."""
