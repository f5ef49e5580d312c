"""A scenario's own events, and the phrases about the whole table that they are written in."""
