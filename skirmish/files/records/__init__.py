"""Records of games: what happened, a line for each action."""
