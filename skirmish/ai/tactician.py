from skirmish.ai.random_agent import RandomAgent as Tactician
