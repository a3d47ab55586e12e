"""A chance to win, as a player reads it."""


def as_shown(chance: float) -> float:
    """The chance in whole hundredths. Only what has been proved is shown as 0% or 100%."""
    return chance if chance in (0, 1) else min(max(round(chance, 2), 0.01), 0.99)
