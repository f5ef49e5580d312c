"""Makes the computer players' weights again: `uv run --group training python -m training`."""
