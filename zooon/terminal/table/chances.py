"""Rounding a chance to win for display."""


def rounded_chance(chance: float) -> float:
    """Round to a whole percent, clamped to 1%-99% unless the chance is exactly 0 or 1."""
    return chance if chance in (0, 1) else min(max(round(chance, 2), 0.01), 0.99)
