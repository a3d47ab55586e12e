"""Layout pieces, colours, and what this terminal can show."""
