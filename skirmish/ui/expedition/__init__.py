"""An expedition in the window."""
