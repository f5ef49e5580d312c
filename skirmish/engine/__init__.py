"""State, actions, events, dice, turn order and hooks. It names no rule module."""
