"""The window: scenes, widgets and input."""
