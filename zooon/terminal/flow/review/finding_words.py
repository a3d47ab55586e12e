"""The text and the JSON for the review of a game that has no luck, such as New York Zoo.

A finding is a mistake that the search found. Only a solo game's findings have `scores`.
"""

from collections.abc import Iterator

from ....bots.opinions import Finding, FindingKind, SearchReview
from ....engine.core.game import AnyGame
from ....engine.core.message import Message, full_stop, labelled, paragraph, series
from ....engine.core.schema import Stored
from ...games import TABLES
from ...language import _, say
from .moments import deeds_in_words, game_after

# For each kind of multiplayer finding: its label, and what the better move is proved to achieve.
_LABEL_AND_GAIN: dict[FindingKind, tuple[Message, Message]] = {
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
    when = Message("Round {round}", round=finding.better_line.round)
    if finding.scores is None:
        round_and_player = series([when, game.players[finding.seat]])
        label, _gain = _LABEL_AND_GAIN[finding.kind]
        return say(labelled(round_and_player, label))
    solo_score_words = TABLES[game.rules.name].solo_score_words
    assert solo_score_words
    return say(labelled(when, solo_score_words.describe_cost(*finding.scores)))


def comparison(game: AnyGame, finding: Finding) -> str:
    """Describe the move that was played, the better move, and the better move's known result."""
    moves_before_mistake = finding.better_line.moves_before
    game_before_mistake = game_after(game, moves_before_mistake)
    view = game_before_mistake.view(game_before_mistake.turn)
    better_move = TABLES[game.rules.name].describe_move(view, finding.better_line.moves[0])
    if finding.scores is None:
        _label, gain = _LABEL_AND_GAIN[finding.kind]
    else:
        # These are the best scores that could be reached before and after the mistake. The better
        # move would have kept the first score within reach.
        best_before_mistake, best_after_mistake = finding.scores
        gain = Message("The best score found is then {before}, against {after}.")
        gain = gain.fill(before=best_before_mistake, after=best_after_mistake)
    better = Message("Better: {move}", move=better_move)
    played = deeds_in_words(game_before_mistake, finding.played)
    return say(paragraph("", *played, better, gain)).strip()


def summary(game: AnyGame, review: SearchReview) -> str:
    solo_score_words = TABLES[game.rules.name].solo_score_words
    if review.best_score is None or solo_score_words is None:
        if review.findings:
            return _("The search tried the last turns, and shows only what it could prove.")
        return _("The search proved no mistake. It looks only for wins in the last turns.")
    [score] = game.scores.values()
    if review.best_score == score:
        return say(paragraph(solo_score_words.meaning(score), Message("No better line was found.")))
    best = Message(
        "The best line found, from the deal or from one of your turns, scores {best}.",
        best=review.best_score,
    )
    no_single_mistake = Message("No one turn was found that clearly cost the difference.")
    return say(
        paragraph(
            solo_score_words.meaning(score), best, None if review.findings else no_single_mistake
        )
    )


def as_text(game: AnyGame, review: SearchReview) -> Iterator[str]:
    yield summary(game, review)
    for finding in review.findings:
        yield f"  {say(paragraph(full_stop(heading(game, finding)), comparison(game, finding)))}"
    if review.solution:
        moves = series(map(str, review.solution.moves))
        yield _("A line that wins this deal: {moves}.", moves=moves)


def as_json(game: AnyGame, review: SearchReview) -> dict[str, Stored]:
    mistakes = [
        {
            "player": game.players[finding.seat],
            "move_number": finding.better_line.moves_before,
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
        "winning_line": review.solution and [*map(str, review.solution.moves)],
        "best_score": review.best_score,
    }
