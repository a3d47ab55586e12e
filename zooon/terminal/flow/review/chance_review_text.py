"""The text and the JSON for the review of a game that involves luck, such as Zoo On.

A setback is a drop in a player's chance to win, caused by luck or by a rival.
"""

from collections.abc import Iterator
from math import ceil

from ....bots.opinions import ChanceReview, Mistake, SeatReview, Setback
from ....engine.core.game import AnyGame
from ....engine.core.message import Counted, Message, labelled, paragraph, series, with_full_stop
from ....engine.core.schema import Stored
from ...games import TABLES
from ...language import _, say
from ...table.chances import rounded_chance
from ...table.contract import Reason
from .past_positions import game_after, narrate_move

_BLUNDER = Message("a blunder")
# A key is the minimum drop in the chance to win, in percentage points. The largest comes first.
_GRADE_BY_MIN_DROP = {15: _BLUNDER, 10: Message("a mistake"), 0: Message("a slip")}
# The deck is "kind" or "unkind" if luck changed the chance to win by at least this much.
LUCK_THRESHOLD = 0.1
# `chances_in_words` lists at most this many evenly spaced rounds, plus mistakes and setbacks.
MAX_SAMPLED_ROUNDS = 6


def mistake_heading(mistake: Mistake) -> str:
    percent_before, percent_after = (
        round(100 * rounded_chance(chance)) for chance in mistake.chances
    )
    drop = percent_before - percent_after
    grade = next(grade for min_drop, grade in _GRADE_BY_MIN_DROP.items() if drop >= min_drop)
    if percent_before == 100:
        # Giving up a certain win is always a blunder, however small the drop.
        grade = _BLUNDER
    return _("Round {round}: {grade}", round=mistake.round, grade=grade)


def chance_drop_text(chances: tuple[float, float]) -> str:
    """Describe a drop in the chance to win, such as "from 60% to 35%"."""
    before, after = map(rounded_chance, chances)
    return _("from {before:.0%} to {after:.0%}", before=before, after=after)


def diagnosis(game: AnyGame, mistake: Mistake) -> Reason:
    """The mistake's kind, and the reason to prefer the advised move to the move played."""
    diagnose = TABLES[game.rules.name].coach.diagnose
    assert diagnose
    view = game_after(game, mistake.move_index).view(game.players[mistake.seat])
    return diagnose(view, mistake.advice)


def mistake_kind_and_drop_text(game: AnyGame, mistake: Mistake) -> str:
    kind = TABLES[game.rules.name].coach.mistake_kinds[diagnosis(game, mistake).kind]
    return say(series([kind, chance_drop_text(mistake.chances)]))


def mistake_heading_with_details(game: AnyGame, mistake: Mistake) -> str:
    return say(series([mistake_heading(mistake), mistake_kind_and_drop_text(game, mistake)]))


def comparison_text(game: AnyGame, mistake: Mistake) -> str:
    """Describe the move that was played, the advised move, and the reason to prefer the advice."""
    table = TABLES[game.rules.name]
    past_game = game_after(game, mistake.move_index)
    better_move_text = table.describe_move(
        past_game.view(game.players[mistake.seat]), mistake.better
    )
    deed_sentences = narrate_move(past_game, mistake.played)
    reason_text = diagnosis(game, mistake).text
    return say(
        paragraph(
            "", *deed_sentences, Message("Better: {move}", move=better_move_text), reason_text
        )
    ).strip()


def setback_heading(game: AnyGame, setback: Setback) -> str:
    if len(game.players) > 1:
        return _("Round {round}: not your doing", round=setback.round)
    return _("Round {round}: bad luck", round=setback.round)


def setback_cause(game: AnyGame) -> str:
    if len(game.players) > 1:
        return _("That fall came from the luck of the cards, or from what the others played.")
    return _("That fall came from the luck of the cards, and not from a mistake.")


def chances_in_words(seat_review: SeatReview) -> str:
    """The chance to win in a few of the rounds, as text that stands in for the plot."""
    # There is one chance for each round, and a last one for the game's result.
    round_count = len(seat_review.chances) - 1
    round_indexes = set(range(0, round_count, ceil(round_count / MAX_SAMPLED_ROUNDS)))
    round_indexes.update(mistake.round - 1 for mistake in seat_review.worst_mistakes)
    round_indexes.update(setback.round - 1 for setback in seat_review.setbacks)
    template = Message("{chance:.0%} in round {round}")
    chances = series(
        template.fill(chance=rounded_chance(seat_review.chances[index]), round=index + 1)
        for index in sorted(round_indexes)
    )
    return _("Chance to win: {chances}.", chances=chances)


def luck_and_skill_text(seat_review: SeatReview) -> str:
    luck_sentence = Message("The deck was about even.")
    if seat_review.luck >= LUCK_THRESHOLD:
        luck_sentence = Message("The deck was kind.")
    elif seat_review.luck <= -LUCK_THRESHOLD:
        luck_sentence = Message("The deck was unkind.")
    skill_sentence = Message("No move was clearly a mistake.")
    if seat_review.mistakes:
        skill_sentence = Counted(
            "{count} move was a clear mistake.",
            "{count} moves were clear mistakes.",
            len(seat_review.mistakes),
        )
    return say(paragraph(luck_sentence, skill_sentence))


def winnability_text(review: ChanceReview) -> str:
    """For a solo game, name the last round with a way to win, or say that none was found."""
    if review.win_from_start is None:
        return _("No way to win this deal was found, even with every card in sight.")
    if review.win_from_last_winnable_turn is None:
        # The player won, so there is no missed win to report.
        return ""
    return _(
        "With every card in sight it could still be won in round {round}. No later way was found.",
        round=review.win_from_last_winnable_turn.round,
    )


def as_text(game: AnyGame, review: ChanceReview) -> Iterator[str]:
    for name, seat_review in zip(game.players, review.seat_reviews, strict=True):
        yield from (
            say(labelled(name, "")).rstrip(),
            f"  {chances_in_words(seat_review)}",
            f"  {luck_and_skill_text(seat_review)}",
        )
        for mistake in seat_review.worst_mistakes:
            sentences = paragraph(
                with_full_stop(mistake_heading_with_details(game, mistake)),
                comparison_text(game, mistake),
            )
            yield f"  {say(sentences)}"
        for setback in seat_review.setbacks:
            title = series([setback_heading(game, setback), chance_drop_text(setback.chances)])
            yield f"  {say(paragraph(with_full_stop(title), setback_cause(game)))}"
    if len(game.players) == 1 and (sentence := winnability_text(review)):
        yield sentence
    if review.win_from_start:
        yield _(
            "A line that wins this deal: {moves}.",
            moves=series(map(str, review.win_from_start.moves)),
        )


def as_json(game: AnyGame, review: ChanceReview) -> dict[str, Stored]:
    mistakes_json = [
        {
            "player": game.players[mistake.seat],
            "move_number": mistake.move_index,
            "round": mistake.round,
            "played": str(mistake.played),
            "better": str(mistake.better),
            "cost": round(mistake.cost, 4),
            "kind": diagnosis(game, mistake).kind,
        }
        for mistake in review.worst_mistakes
    ]
    players_json = {
        name: {
            "chances": [round(chance, 4) for chance in seat_review.chances],
            "luck": round(seat_review.luck, 4),
            "lost_to_mistakes": round(seat_review.lost_to_mistakes, 4),
        }
        for name, seat_review in zip(game.players, review.seat_reviews, strict=True)
    }
    win_from_start, latest_win_found = review.win_from_start, review.win_from_last_winnable_turn
    return {
        "mode": game.options.mode,
        "players": players_json,
        "mistakes": mistakes_json,
        "winning_line": win_from_start and [*map(str, win_from_start.moves)],
        "last_chance": latest_win_found
        and {
            "move_number": latest_win_found.move_index,
            "line": [*map(str, latest_win_found.moves)],
        },
    }
