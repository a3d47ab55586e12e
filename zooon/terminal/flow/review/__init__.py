"""The review of a finished game. Begin at `show_review`, below.

There are two separate kinds of review:

- A game with luck (Zoo On) gets a `ChanceReview`, which tracks each player's chance to win.
  `chance_review_page.py` shows that review, and `chance_review_text.py` builds its text and JSON.
- A game without luck (New York Zoo) gets a `SearchReview`, which lists the better moves that a
  search found. `search_review_page.py` shows it, and `search_review_text.py` builds its text and
  JSON.

Both kinds use `past_positions.py` to show the table as it was earlier in the game.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ....bots.bot import strategies_for
from ....bots.opinions import ChanceReview, SearchReview
from ....bots.strategy import SearchContext
from ....engine.core.errors import ZooError
from ....engine.core.game import AnyGame
from ....engine.core.generator import Rng
from ....engine.core.message import Message
from ....engine.core.schema import Stored
from ....files.results import results_or_empty
from ....files.reviews import MistakeSummary, add_review
from ....files.saves import Record
from ...language import _
from ..failures import as_zoo_error
from ..front import Back, Front, LongWork
from . import chance_review_text, search_review_text
from .chance_review_page import ChancesPage
from .past_positions import PastPositions, PracticeRunner
from .search_review_page import FindingsPage

REVIEW_FAILED = Message("This game could not be reviewed.")


def prepare_review(record: Record) -> LongWork[ChanceReview | SearchReview]:
    """Return a function that computes the review. Raise ZooError if the game is not finished.

    For a `ChanceReview`, the returned function also saves the kinds of mistake that were made.
    """
    game = record.game
    if not game.is_over:
        if game.rules.has_secrets:
            raise ZooError(Message("This game is not finished, and a review would show its hands."))
        raise ZooError(Message("This game is not finished, so it has no review yet."))

    def compute_review(
        is_abandoned: Callable[[], bool], report_progress: Callable[[float], None]
    ) -> ChanceReview | SearchReview:
        # The seed is fixed, so that a game gets the same review every time.
        context = SearchContext(Rng(0), is_abandoned, report_progress)
        review = strategies_for(game.rules).review(game, context)
        if isinstance(review, ChanceReview):
            _save_mistake_kinds(record, review)
        return review

    return compute_review


def _save_mistake_kinds(record: Record, review: ChanceReview) -> None:
    """Save the kinds of mistake that each human player made, for that player's statistics.

    The statistics cover only the games in the results file, so nothing is saved for any other game.
    """
    is_in_results = any(result.game_id == record.id for result in results_or_empty())
    if not is_in_results:
        return
    game = record.game
    summary_by_person = {}
    for player_name, seat_review in zip(game.players, review.seat_reviews, strict=True):
        if player_name in record.human_names:
            mistake_kinds = [
                chance_review_text.diagnosis(game, mistake).kind for mistake in seat_review.mistakes
            ]
            summary_by_person[player_name] = MistakeSummary(
                seat_review.rounds_played, mistake_kinds
            )
    # Show the review even if saving fails. The next review of this game tries to save again.
    with suppress(ZooError):
        add_review(record.id, summary_by_person)


async def show_review(front: Front, record: Record, run_practice_game: PracticeRunner) -> None:
    """Review a finished game, and show the review until the player closes it.

    `run_practice_game` is called if the player chooses to play on from an earlier move.
    """
    # The player can back out while the review is still being computed.
    with suppress(Back), as_zoo_error(REVIEW_FAILED):
        review = await front.wait_with_progress(_("Reviewing the game"), prepare_review(record))
        past_positions = PastPositions(front, record, run_practice_game)
        if isinstance(review, ChanceReview):
            await ChancesPage(front, past_positions, review).run()
        else:
            await FindingsPage(front, past_positions, review).run()


def as_text(game: AnyGame, review: ChanceReview | SearchReview) -> Iterable[str]:
    if isinstance(review, ChanceReview):
        return chance_review_text.as_text(game, review)
    return search_review_text.as_text(game, review)


def as_json(game: AnyGame, review: ChanceReview | SearchReview) -> dict[str, Stored]:
    if isinstance(review, ChanceReview):
        return chance_review_text.as_json(game, review)
    return search_review_text.as_json(game, review)
