"""Conditions that a mission gives to a model, and that the core game must know of."""

SENTRY = "sentry"
ASLEEP = "asleep"
WAITING = "waits to be reached"
HALF_MOVE = "half move"
CANNOT_SHOOT = "cannot shoot"
CARRIES_NO_MORE = "carries nothing else"
DROPS_ON_FALLING = "drops it on falling"
