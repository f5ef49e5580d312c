"""The pages of the lab, one for each question that it answers."""
