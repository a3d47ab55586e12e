"""Drawing the table of New York Zoo."""
