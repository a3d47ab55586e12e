"""A player's commonest kind of mistake, and whether they are getting better."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ....engine.core.message import Counted, Message
from ....engine.core.text import fold
from ....files.results import Result
from ....files.reviews import Reviewed
from ...games import TABLES

# The trend compares the latest N games with the N before them. These are the limits on N.
MIN_GAMES_COMPARED, MAX_GAMES_COMPARED = 2, 5
# Two mistake rates count as the same if the lower is at least this fraction of the higher.
STEADY_RATIO = 0.75


def habits(
    name: str, results: Sequence[Result], reviews: Mapping[str, Mapping[str, Reviewed]]
) -> Iterator[Message]:
    """Describe the mistakes in a player's reviewed games. Games with hints or undos are skipped."""
    games = [
        reviewed
        for result in results
        if fold(result.player) == fold(name) and not result.assisted
        if (reviewed := reviews.get(result.game_id, {}).get(result.player)) and reviewed.turns > 0
    ]
    coaches = [table.coach for table in TABLES.values()]
    kind_labels = {kind: text for coach in coaches for kind, text in coach.mistake_kinds.items()}
    kind_counts = Counter(kind for game in games for kind in game.mistakes if kind in kind_labels)
    if kind_counts:
        [(kind, times)] = kind_counts.most_common(1)
        yield Counted(
            "Commonest mistake in {count} reviewed game: {kind} ({times} of {all}).",
            "Commonest mistake in {count} reviewed games: {kind} ({times} of {all}).",
            len(games),
            kind=kind_labels[kind],
            times=times,
            all=kind_counts.total(),
        )
    games_compared = min(len(games) // 2, MAX_GAMES_COMPARED)
    if games_compared >= MIN_GAMES_COMPARED:
        yield _trend(games[-2 * games_compared : -games_compared], games[-games_compared:])
    elif games:
        yield Counted(
            "Review {count} more game to see whether you are getting better.",
            "Review {count} more games to see whether you are getting better.",
            2 * MIN_GAMES_COMPARED - len(games),
        )


def _trend(earlier: Sequence[Reviewed], latest: Sequence[Reviewed]) -> Message:
    before, now = _mistakes_per_ten_turns(earlier), _mistakes_per_ten_turns(latest)
    if now < STEADY_RATIO * before:
        sentence = Message("Getting better: {rates}.")
    elif before < STEADY_RATIO * now:
        sentence = Message("More mistakes of late: {rates}.")
    else:
        sentence = Message("Holding steady: {rates}.")
    rates = Message("{now:.1f} mistakes in ten turns, and {before:.1f} in the {games} games before")
    return sentence.fill(rates=rates.fill(now=now, before=before, games=len(earlier)))


def _mistakes_per_ten_turns(games: Sequence[Reviewed]) -> float:
    return 10 * sum(len(game.mistakes) for game in games) / sum(game.turns for game in games)
