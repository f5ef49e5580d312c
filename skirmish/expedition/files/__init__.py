"""An expedition's own file, and its saves."""
