"""Reading scenarios and armouries."""
