"""A game in play, from its first move to the rematch."""
