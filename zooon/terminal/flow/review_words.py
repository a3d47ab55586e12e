"""A review in sentences, and as JSON."""

from collections.abc import Iterator

from ...bots.opinions import Advice, Mistake, Review, Story
from ...engine.core.game import AnyGame, AnyView
from ...engine.core.message import Message, full_stop, labelled, paragraph, series
from ...engine.core.schema import Stored
from ..games import TABLES
from ..language import _, say

# By the least that each costs of the chance to win, in hundredths.
_GRADES = {15: Message("a blunder"), 10: Message("a mistake"), 0: Message("a slip")}
# Less luck than this, either way, is none to speak of.
EVEN_LUCK = 0.05
ROUNDS_SAID = 6


def heading(mistake: Mistake) -> str:
    before, after = (round(100 * chance) for chance in mistake.chances)
    grade = next(grade for least, grade in _GRADES.items() if before - after >= least)
    return _("Round {round}: {grade}", round=mistake.round, grade=grade)


def fall(mistake: Mistake) -> str:
    return _(
        "from {before:.0%} to {after:.0%}", before=mistake.chances[0], after=mistake.chances[1]
    )


def headline(mistake: Mistake) -> str:
    return say(series([heading(mistake), fall(mistake)]))


def comparison(view: AnyView, mistake: Mistake) -> str:
    table = TABLES[view.rules.name]
    return say(
        paragraph(
            Message("Played: {move}", move=table.describe_move(view, mistake.played)),
            Message("Better: {move}", move=table.describe_move(view, mistake.better)),
            table.reason(view, Advice(mistake.better, mistake.played, mistake.chances)),
        )
    )


def course(story: Story) -> str:
    """The plot, for a reader who cannot see it."""
    rounds = len(story.chances) - 1
    said = range(0, rounds, -(-rounds // ROUNDS_SAID))
    point = Message("{chance:.0%} in round {round}")
    chances = series(point.fill(chance=story.chances[at], round=at + 1) for at in said)
    return _("Chance to win: {chances}.", chances=chances)


def luck_and_skill(story: Story) -> str:
    luck = Message("The deck was about even.")
    if story.luck >= EVEN_LUCK:
        luck = Message("The deck was kind: {luck:+.0%} to the chance to win.", luck=story.luck)
    elif story.luck <= -EVEN_LUCK:
        luck = Message("The deck was unkind: {luck:+.0%} to the chance to win.", luck=story.luck)
    skill = Message("No move was clearly a mistake.")
    if story.mistakes:
        skill = Message("Mistakes: {slips:+.0%} in all.", slips=-story.slips)
    return say(paragraph(luck, skill))


def solved(review: Review) -> str:
    """For a game played alone."""
    if review.solution is None:
        return _("No way to win this deal was found, even with every card in sight.")
    if review.last_chance is None:
        return ""
    return _(
        "With every card in sight it could still be won in round {round}. No later way was found.",
        round=review.last_chance.round,
    )


def as_text(game: AnyGame, review: Review) -> Iterator[str]:
    for name, story in zip(game.players, review.stories, strict=True):
        yield from (
            say(labelled(name, "")).rstrip(),
            f"  {course(story)}",
            f"  {luck_and_skill(story)}",
        )
        for mistake in story.mistakes:
            view = moment(game, mistake.move_number).view(name)
            yield f"  {say(paragraph(full_stop(headline(mistake)), comparison(view, mistake)))}"
    if not game.players[1:]:
        yield from filter(None, [solved(review)])
    if review.solution:
        yield _(
            "A line that wins this deal: {moves}.", moves=series(map(str, review.solution.moves))
        )


def moment(game: AnyGame, moves: int) -> AnyGame:
    """The game as it was after so many moves."""
    return next(past for past in game.replay() if len(past.steps) == moves).copy()


def as_json(game: AnyGame, review: Review) -> dict[str, Stored]:
    mistakes = [
        {
            "player": game.players[mistake.seat],
            "move_number": mistake.move_number,
            "round": mistake.round,
            "played": str(mistake.played),
            "better": str(mistake.better),
            "cost": round(mistake.cost, 4),
        }
        for mistake in review.mistakes
    ]
    players = {
        name: {
            "chances": [round(chance, 4) for chance in story.chances],
            "luck": round(story.luck, 4),
            "lost_to_mistakes": round(story.slips, 4),
        }
        for name, story in zip(game.players, review.stories, strict=True)
    }
    line, last = review.solution, review.last_chance
    return {
        "mode": game.options.mode,
        "players": players,
        "mistakes": mistakes,
        "winning_line": line and [*map(str, line.moves)],
        "last_chance": last and {"move_number": last.move_number, "line": [*map(str, last.moves)]},
    }
