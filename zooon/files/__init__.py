"""What is kept in files: card sets, saves, rule checks and statistics."""
