"""Heroes travel by journeys: each is a conflict against the season, with a camp or a town at its end."""
