"""The review of a finished game. Begin at `show_review`, below.

There are two separate kinds of review:

- A game with luck gets a `ChanceReview`, which tracks each player's chance to win. `chances.py`
  shows it, and `chance_words.py` has its text and JSON.
- A game without luck gets a `SearchReview`, which lists the better moves that a search found.
  `findings.py` shows it, and `finding_words.py` has its text and JSON.

Both kinds use `moments.py` to show earlier positions.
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
from ....files.reviews import Reviewed, add_review
from ....files.saves import Record
from ...language import _
from ..failures import as_zoo_error
from ..front import Back, Front, LongWork
from . import chance_words, finding_words
from .chances import ChancesPage
from .findings import FindingsPage
from .moments import PastPositions, PlayOn

REVIEW_FAILED = Message("This game could not be reviewed.")


def review_work(record: Record) -> LongWork[ChanceReview | SearchReview]:
    """Return a function that computes the review. Raises if the game is not finished."""
    game = record.game
    if not game.is_over:
        if game.rules.has_secrets:
            raise ZooError(Message("This game is not finished, and a review would show its hands."))
        raise ZooError(Message("This game is not finished, so it has no review yet."))

    def work(
        is_abandoned: Callable[[], bool], report: Callable[[float], None]
    ) -> ChanceReview | SearchReview:
        review = strategies_for(game.rules).review(
            game, SearchContext(Rng(0), is_abandoned, report)
        )
        if isinstance(review, ChanceReview):
            _save_mistake_kinds(record, review)
        return review

    return work


def _save_mistake_kinds(record: Record, review: ChanceReview) -> None:
    """Store the kinds of mistake that each person made, if the game is in the results file."""
    if not any(result.game_id == record.id for result in results_or_empty()):
        return
    game = record.game
    by_person = {}
    for name, seat_review in zip(game.players, review.seat_reviews, strict=True):
        if name in record.people:
            kinds = [chance_words.diagnosis(game, mistake).kind for mistake in seat_review.mistakes]
            by_person[name] = Reviewed(seat_review.turns, kinds)
    # If writing fails, still show the review. The next review of this game tries again.
    with suppress(ZooError):
        add_review(record.id, by_person)


async def show_review(front: Front, record: Record, play_on: PlayOn) -> None:
    """Review a finished game, and show the review until it is closed."""
    with suppress(Back), as_zoo_error(REVIEW_FAILED):
        review = await front.wait_with_progress(_("Reviewing the game"), review_work(record))
        past_positions = PastPositions(front, record, play_on)
        if isinstance(review, ChanceReview):
            await ChancesPage(front, past_positions, review).run()
        else:
            await FindingsPage(front, past_positions, review).run()


def as_text(game: AnyGame, review: ChanceReview | SearchReview) -> Iterable[str]:
    if isinstance(review, ChanceReview):
        return chance_words.as_text(game, review)
    return finding_words.as_text(game, review)


def as_json(game: AnyGame, review: ChanceReview | SearchReview) -> dict[str, Stored]:
    if isinstance(review, ChanceReview):
        return chance_words.as_json(game, review)
    return finding_words.as_json(game, review)
