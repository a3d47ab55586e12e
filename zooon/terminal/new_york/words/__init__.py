"""New York Zoo's sentences."""
