"""The text and the JSON for the review of a game that has no luck, such as New York Zoo.

The review searches for better moves than those played. A finding is a mistake that it found.
"""

from collections.abc import Iterator

from ....bots.opinions import Finding, FindingKind, SearchReview
from ....engine.core.game import AnyGame
from ....engine.core.message import Message, labelled, paragraph, series, with_full_stop
from ....engine.core.schema import Stored
from ...games import TABLES
from ...language import _, say
from .past_positions import game_after, narrate_move

# For multiplayer games. The label names the mistake. The outcome is what the better move achieves.
_LABEL_AND_OUTCOME_BY_KIND: dict[FindingKind, tuple[Message, Message]] = {
    "missed-win": (Message("a missed win"), Message("That leads to a win in this very turn.")),
    "missed-forced-win": (
        Message("a missed win"),
        Message("That wins by the next turn, whatever the others do."),
    ),
    "allowed-win": (
        Message("a win let through"),
        Message("Then nobody else could have won before this player's next turn."),
    ),
}


def heading(game: AnyGame, finding: Finding) -> str:
    round_label = Message("Round {round}", round=finding.better_line.round)
    # A finding has `best_score_before_and_after` only in a solo game.
    if finding.best_score_before_and_after is None:
        round_and_player = series([round_label, game.players[finding.seat]])
        mistake_label, _outcome = _LABEL_AND_OUTCOME_BY_KIND[finding.kind]
        return say(labelled(round_and_player, mistake_label))
    solo_score_words = TABLES[game.rules.name].solo_score_words
    assert solo_score_words
    return say(
        labelled(round_label, solo_score_words.describe_cost(*finding.best_score_before_and_after))
    )


def comparison_text(game: AnyGame, finding: Finding) -> str:
    """Describe the move that was played, the better move, and the better move's known result."""
    move_count_before_mistake = finding.better_line.move_index
    game_before_mistake = game_after(game, move_count_before_mistake)
    view = game_before_mistake.view(game_before_mistake.turn)
    better_move_text = TABLES[game.rules.name].describe_move(view, finding.better_line.moves[0])
    if finding.best_score_before_and_after is None:
        _label, outcome = _LABEL_AND_OUTCOME_BY_KIND[finding.kind]
    else:
        best_before_mistake, best_after_mistake = finding.best_score_before_and_after
        outcome = Message("The best score found is then {better_score}, against {played_score}.")
        # The better move keeps the best score that was possible before the mistake.
        outcome = outcome.fill(better_score=best_before_mistake, played_score=best_after_mistake)
    advice = Message("Better: {move}", move=better_move_text)
    played_move_sentences = narrate_move(game_before_mistake, finding.played)
    # `paragraph` requires a first argument, and `played_move_sentences` may be empty. So "" is
    # passed first, and `strip` removes the space that follows it.
    return say(paragraph("", *played_move_sentences, advice, outcome)).strip()


def summary(game: AnyGame, review: SearchReview) -> str:
    solo_score_words = TABLES[game.rules.name].solo_score_words
    # A review has a `best_score` only in a solo game.
    if review.best_score is None or solo_score_words is None:
        if review.findings:
            return _("The search tried the last turns, and shows only what it could prove.")
        return _("The search proved no mistake. It looks only for wins in the last turns.")
    [final_score] = game.scores.values()
    score_explanation = solo_score_words.explain_score(final_score)
    if review.best_score == final_score:
        return say(paragraph(score_explanation, Message("No better line was found.")))
    best_score_sentence = Message(
        "The best line found, from the deal or from one of your turns, scores {best}.",
        best=review.best_score,
    )
    no_single_mistake = Message("No one turn was found that clearly cost the difference.")
    closing_sentence = None if review.findings else no_single_mistake
    return say(paragraph(score_explanation, best_score_sentence, closing_sentence))


def as_text(game: AnyGame, review: SearchReview) -> Iterator[str]:
    yield summary(game, review)
    for finding in review.findings:
        text = paragraph(with_full_stop(heading(game, finding)), comparison_text(game, finding))
        yield f"  {say(text)}"
    if review.best_line:
        winning_moves_text = series(map(str, review.best_line.moves))
        yield _("A line that wins this deal: {moves}.", moves=winning_moves_text)


def as_json(game: AnyGame, review: SearchReview) -> dict[str, Stored]:
    mistakes = [
        {
            "player": game.players[finding.seat],
            "move_number": finding.better_line.move_index,
            "round": finding.better_line.round,
            "played": str(finding.played),
            "better": str(finding.better_line.moves[0]),
            "line": [*map(str, finding.better_line.moves)],
            "cost": finding.cost,
            "kind": finding.kind,
        }
        for finding in review.findings
    ]
    return {
        "mode": game.options.mode,
        "players": {name: {"score": score} for name, score in game.scores.items()},
        "mistakes": mistakes,
        "winning_line": review.best_line and [*map(str, review.best_line.moves)],
        "best_score": review.best_score,
    }
