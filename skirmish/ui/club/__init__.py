"""For a club night: the demo, the tutorial, replays, the referee and the projector."""
