"""The history of the scores, round by round."""

from ...engine.core.event import Scored
from ...engine.core.game import AnyView


def race(view: AnyView) -> list[tuple[int, ...]]:
    """Each seat's score at the start, and after each round."""
    changes = [event for event in view.events if isinstance(event, Scored)]
    at_start = changes[0].before if changes else tuple(view.scores.values())
    by_round = {change.round: change.scores for change in changes}
    history = [at_start]
    for number in range(1, view.state.round + 1):
        history.append(by_round.get(number, history[-1]))
    return history
