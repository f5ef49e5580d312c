"""The long mission: a route, Supply and Rest."""
