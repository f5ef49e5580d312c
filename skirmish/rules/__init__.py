"""The core game and the modules that add to it, all on the engine's hooks."""
