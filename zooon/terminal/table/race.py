"""The history of the scores, round by round."""

from ...engine.core.event import Scored
from ...engine.core.game import AnyView


def score_history(view: AnyView) -> list[tuple[int, ...]]:
    """Each seat's score at the start, and after each round."""
    changes = [event for event in view.events if isinstance(event, Scored)]
    at_start = changes[0].before if changes else tuple(view.scores.values())
    scores_after_round = {change.round: change.scores for change in changes}
    history = [at_start]
    for round_number in range(1, view.state.round + 1):
        history.append(scores_after_round.get(round_number, history[-1]))
    return history
