"""A player's commonest kind of mistake, and whether they are getting better."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ....engine.core.message import Counted, Message
from ....engine.core.text import fold
from ....files.results import Result
from ....files.reviews import MistakeSummary
from ...games import TABLES

# The trend compares two periods of equal length: the latest games, and the games before them.
MIN_GAMES_PER_PERIOD, MAX_GAMES_PER_PERIOD = 2, 5
# Two mistake rates count as the same if the lower is at least this fraction of the higher.
STEADY_RATIO = 0.75


def describe_habits(
    player_name: str,
    results: Sequence[Result],
    reviews_by_game_id: Mapping[str, Mapping[str, MistakeSummary]],
) -> Iterator[Message]:
    """Describe the mistakes in a player's reviewed games. Skip games with hints or undos."""
    reviewed_games = [
        reviewed
        for result in results
        if fold(result.player) == fold(player_name) and not result.assisted
        if (reviewed := reviews_by_game_id.get(result.game_id, {}).get(result.player))
        and reviewed.turns > 0
    ]
    coaches = [table.coach for table in TABLES.values()]
    label_by_kind = {
        kind: label for coach in coaches for kind, label in coach.mistake_kinds.items()
    }
    kind_counts = Counter(
        kind for game in reviewed_games for kind in game.mistakes if kind in label_by_kind
    )
    if kind_counts:
        [(commonest_kind, commonest_count)] = kind_counts.most_common(1)
        yield Counted(
            "Commonest mistake in {count} reviewed game: {kind} ({times} of {all}).",
            "Commonest mistake in {count} reviewed games: {kind} ({times} of {all}).",
            len(reviewed_games),
            kind=label_by_kind[commonest_kind],
            times=commonest_count,
            all=kind_counts.total(),
        )
    games_per_period = min(len(reviewed_games) // 2, MAX_GAMES_PER_PERIOD)
    if games_per_period >= MIN_GAMES_PER_PERIOD:
        yield _describe_trend(
            reviewed_games[-2 * games_per_period : -games_per_period],
            reviewed_games[-games_per_period:],
        )
    elif reviewed_games:
        yield Counted(
            "Review {count} more game to see whether you are getting better.",
            "Review {count} more games to see whether you are getting better.",
            2 * MIN_GAMES_PER_PERIOD - len(reviewed_games),
        )


def _describe_trend(earlier: Sequence[MistakeSummary], latest: Sequence[MistakeSummary]) -> Message:
    earlier_rate, latest_rate = _mistakes_per_ten_turns(earlier), _mistakes_per_ten_turns(latest)
    if latest_rate < STEADY_RATIO * earlier_rate:
        sentence = Message("Getting better: {rates}.")
    elif earlier_rate < STEADY_RATIO * latest_rate:
        sentence = Message("More mistakes of late: {rates}.")
    else:
        sentence = Message("Holding steady: {rates}.")
    rates = Message("{now:.1f} mistakes in ten turns, and {before:.1f} in the {games} games before")
    return sentence.fill(rates=rates.fill(now=latest_rate, before=earlier_rate, games=len(earlier)))


def _mistakes_per_ten_turns(games: Sequence[MistakeSummary]) -> float:
    return 10 * sum(len(game.mistakes) for game in games) / sum(game.turns for game in games)
