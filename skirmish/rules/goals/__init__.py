"""The kinds of goal that a scenario can set."""
