"""The page where a mission is written: its sides, goals, events, abilities and ending."""
