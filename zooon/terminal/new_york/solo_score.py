"""The sentences that explain a solo score. A score of 0 or more is a win."""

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


def _describe_cost(best_score_before: int, best_score_after: int) -> Message:
    """Describe the cost of a move that lowered the best achievable score."""
    cost = best_score_before - best_score_after
    if best_score_after >= 0:
        return Counted("cost {count} space", "cost {count} spaces", cost)
    if best_score_before >= 0:
        return Message("cost the win")
    return Counted("cost {count} cell", "cost {count} cells", cost)


SOLO_SCORE_WORDS = SoloScoreWords(_explain_score, _describe_cost)
