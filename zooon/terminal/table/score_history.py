"""The history of the scores, round by round."""

from ...engine.core.event import Scored
from ...engine.core.game import AnyView


def score_history(view: AnyView) -> list[tuple[int, ...]]:
    """The scores at the start of the game, followed by the scores after each round.

    Each tuple has one score for each seat. The last tuple is for the current round, which may be
    unfinished.
    """
    score_events = [event for event in view.events if isinstance(event, Scored)]
    # If no score has changed yet, the current scores are still the starting scores.
    starting_scores = score_events[0].before if score_events else tuple(view.scores.values())
    # The last event of each round overwrites the earlier ones.
    scores_after_round = {event.round: event.scores for event in score_events}
    history = [starting_scores]
    for round_number in range(1, view.state.round + 1):
        history.append(scores_after_round.get(round_number, history[-1]))
    return history
