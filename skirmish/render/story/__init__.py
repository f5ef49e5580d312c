"""A game told in time: playback, captions, films and reports."""
