"""Who is lit and who sees whom."""
