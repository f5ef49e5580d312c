"""Reading and writing files: scenarios, armouries, maps and the records of games."""
