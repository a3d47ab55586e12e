"""Computer players. Each chooses a move from a view, and from nothing else."""
