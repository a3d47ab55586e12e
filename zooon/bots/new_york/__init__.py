"""Computer players for New York Zoo."""
