"""From an encounter to a battle, and back to the road."""
