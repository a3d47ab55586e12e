"""The sentences that explain a solo score."""

from ...engine.core.message import Counted, Message
from ..table.contract import SoloScoreWords


def _explain_score(score: int) -> Message:
    if score >= 0:
        return Counted(
            "Score {count}: the board was covered with {count} space of the two laps to spare.",
            "Score {count}: the board was covered with {count} spaces of the two laps to spare.",
            score,
        )
    return Counted(
        "Score -{count}: {count} cell was left uncovered. A win scores the spaces to spare.",
        "Score -{count}: {count} cells were left uncovered. A win scores the spaces to spare.",
        -score,
    )


def _describe_drop(before: int, after: int) -> Message:
    """Give the cost of a move that lowered the best achievable score from `before` to `after`."""
    if after >= 0:
        return Counted("cost {count} space", "cost {count} spaces", before - after)
    if before >= 0:
        return Message("cost the win")
    return Counted("cost {count} cell", "cost {count} cells", before - after)


SOLO_SCORE_WORDS = SoloScoreWords(_explain_score, _describe_drop)
