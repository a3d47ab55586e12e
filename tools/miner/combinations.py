"""Finds positions of advanced games in which a run of boosts scores more than any shorter run.

A "run" is one player's moves in a turn, including the extra turns that boosts give.
A "play" is a move that plays a card from the hand. Draws and discards are not plays.
An "idea" is a summary of a run (see `idea_of`). Puzzles with the same idea count as alike.
A `Line` is a sequence of moves.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import zooon
from zooon.bots.zoo_on.counting.effort import Effort, TooHard
from zooon.bots.zoo_on.counting.runs import move_sequences
from zooon.engine.core.game import GameOf
from zooon.engine.core.puzzle_task import PuzzleTask
from zooon.engine.zoo_on.boosts import BOOSTS
from zooon.engine.zoo_on.moves import (
    Build,
    CardAt,
    Discard,
    Draw,
    Line,
    Pile,
    Play,
    PlayBoost,
    StackAt,
)
from zooon.engine.zoo_on.state import State

from .mined_puzzles import (
    RIVAL,
    YOU,
    MinedPuzzle,
    Position,
    game_at,
    in_notation,
    normal_bot_fails,
    simplified,
    useless_cards,
)

# Chapter titles, by the number of cards played in the puzzle's solution.
CHAPTER_BY_CARDS_PLAYED = {2: "Two turns in one", 3: "Three turns and more"}
# These boosts involve hidden cards, so a solution that used them could not be guaranteed.
EXCLUDED_BOOSTS = ["scout", "ticket-booth", "visitor", "shady-deal", "parade"]
# A puzzle's run must gain at least this many points.
MIN_GAIN = 4
# The run must also score at least this many more points than any run that plays fewer cards.
MIN_MARGIN = 2
# A position is searched only if the hand has at least this many boosts.
MIN_BOOSTS = 2
# The bots take boosts from the marketplace until they hold this many.
MAX_BOOSTS = 4
# A position is cut down to these numbers of stacks per zoo and cards per pile.
MAX_STACKS = 4
MAX_PILE_CARDS = 3
# This many useless cards go on top of a puzzle's deck, so that no lucky draw solves the puzzle.
USELESS_CARDS = 8
# A game is stopped when it reaches this round.
MAX_ROUNDS = 35
# The work budget for searching one position.
EFFORT = 12_000


class _ScoredRun(NamedTuple):
    # The zoo's points after the run.
    points: int
    line: Line


def positions_by_idea(seed: int) -> dict[str, Position]:
    """Play a game, and map each idea found to the first position that has it."""
    game: Any = zooon.new_game("advanced", [YOU, RIVAL], seed, without=EXCLUDED_BOOSTS, goal=100)
    found: dict[str, Position] = {}
    for position in _positions(game):
        if idea := _idea_at(position):
            found.setdefault(idea, position)
    return found


def _positions(game: Any) -> Iterator[Position]:
    """Play with easy bots that collect boosts. Yield positions with enough boosts in hand."""
    bot = zooon.make_bot("easy", game.options.seed)
    while not game.is_over and game.state.round < MAX_ROUNDS:
        view, state = game.view(game.turn), game.state
        move = bot.choose(view)
        if state.phase == "draw":
            if sum(card.name in BOOSTS for card in state.hand) >= MIN_BOOSTS:
                yield _position_for_mover(game)
            tops = [(at, pile[0]) for at, pile in enumerate(state.market) if pile]
            boosts = [Draw(Pile(at)) for at, card in tops if card.name in BOOSTS]
            if boosts and sum(card.boost for card in state.hand) < MAX_BOOSTS:
                move = boosts[0]
        elif isinstance(move, Build | Discard) and move.card in BOOSTS:
            # Keep the boost: discard another card if there is one, or end the Refresh.
            others = (other for other in view.legal_moves() if other.verb in (move.verb, "refill"))
            move = next(
                (other for other in others if getattr(other, "card", "") not in BOOSTS), move
            )
        game.play(move)


def _position_for_mover(game: Any) -> Position:
    full_position, mover = game.position(), game.turn
    [other] = set(game.players) - {mover}
    return {
        "zoos": {
            YOU: _trim_zoo(full_position["zoos"][mover]),
            RIVAL: _trim_zoo(full_position["zoos"][other]),
        },
        "hands": {YOU: full_position["hands"][mover]},
        "market": [" ".join(pile.split()[:MAX_PILE_CARDS]) for pile in full_position["market"]],
    }


def _trim_zoo(stacks: list[str]) -> list[str]:
    """The last MAX_STACKS stacks that have more than one card. The limit keeps searches fast."""
    return [stack for stack in stacks if " " in stack][-MAX_STACKS:]


def _count_cards_played(line: Line) -> int:
    return sum(isinstance(move, Play) for move in line)


def _search(position: Position) -> tuple[dict[int, _ScoredRun], int]:
    """Return the best-scoring run for each number of cards played, and the count of runs tried."""
    game = game_at("advanced", {}, position)
    best = {0: _ScoredRun(game.state.points(0), ())}
    if game.is_over:
        return best, 0
    tried = 0
    try:
        for line, after in move_sequences(game.view(YOU).state, 1, Effort(EFFORT)):
            tried += 1
            if after.points(0) > best.get(_count_cards_played(line), best[0]).points:
                best[_count_cards_played(line)] = _ScoredRun(after.points(0), line)
    except TooHard:
        return {0: best[0]}, tried
    return best, tried


def _best_run(position: Position) -> Line | None:
    """The best run, if it meets MIN_GAIN and MIN_MARGIN and does not end the game."""
    best, _tried = _search(position)
    length = max(sorted(best), key=lambda plays: best[plays].points)
    points, line = best[length]
    shorter_run_points = max(
        (best[plays].points for plays in best if plays < length), default=points
    )
    is_good_enough = (
        points - best[0].points >= MIN_GAIN and points - shorter_run_points >= MIN_MARGIN
    )
    if is_good_enough and points < game_at("advanced", {}, position).state.setup.goal:
        return line
    return None


def _with_useless_deck(position: Position) -> Position:
    """The position with useless cards on top of its deck."""
    top = useless_cards(game_at("advanced", {}, position), USELESS_CARDS)
    return {**position, "deck": f"{top} ...".strip()}


def _task(game: GameOf[State], line: Line) -> PuzzleTask:
    """The task of scoring as much as this line does, in one turn."""
    trial = game.copy()
    for move in line:
        trial.play(move)
    return PuzzleTask(seat=0, target=trial.scores[YOU], turns=1)


def _idea_at(position: Position) -> str | None:
    """The idea of a position's best run, or None if the position would make no puzzle."""
    line = _best_run(position)
    if line is None or _count_cards_played(line) < min(CHAPTER_BY_CARDS_PLAYED):
        return None
    game = game_at("advanced", {}, _with_useless_deck(position))
    return idea_of(line) if normal_bot_fails(game, _task(game, line)) else None


def make_puzzle(position: Position) -> MinedPuzzle:
    """Make a candidate puzzle from a position, without the cards that its idea does not need."""
    idea = _idea_at(position) or ""
    position = simplified(position, lambda smaller: _idea_at(smaller) == idea)
    line = _best_run(position) or ()
    dealt = _with_useless_deck(position)
    game = game_at("advanced", {}, dealt)
    _best, runs_tried = _search(position)
    # A boost adds difficulty if it is played for its effect, and not just for the extra turn.
    # `idea_of` writes each such boost with parentheses.
    boosts_for_effect = idea.count("(")
    return MinedPuzzle(
        chapter=CHAPTER_BY_CARDS_PLAYED[
            min(_count_cards_played(line), max(CHAPTER_BY_CARDS_PLAYED))
        ],
        mode="advanced",
        options={},
        position=dealt,
        target=_task(game, line).target,
        turns=1,
        solution=in_notation(game, line),
        idea=idea,
        difficulty=boosts_for_effect + len(line) + runs_tried / EFFORT,
    )


def idea_of(line: Line) -> str:
    """Summarise a line: its kinds of play, and how many cards it takes from the marketplace.

    The plays before the last are sorted, so their order does not matter. "tempo" is a boost that
    is played only for its extra turn.
    """
    plays = []
    taken = 0
    for at, move in enumerate(line):
        if isinstance(move, Draw) and isinstance(move.source, Pile):
            taken += 1
        elif isinstance(move, PlayBoost) and _is_for_its_effect(move, line[at + 1 :]):
            places = sorted(
                _location_kind(target) for target in move.targets if isinstance(target, CardAt)
            )
            plays.append(f"{move.card}({' '.join(places)})")
        elif isinstance(move, Play):
            plays.append("tempo" if move.card in BOOSTS else "animal")
    return " ".join([*sorted(plays[:-1]), plays[-1], f"taking {taken}"])


def _is_for_its_effect(move: PlayBoost, later: Line) -> bool:
    """Whether a boost is the last move, or changes a stack or pile that a later move uses.

    Otherwise the boost is played only for its extra turn.
    """
    if not later:
        return True
    places = {target.place for target in move.targets if isinstance(target, CardAt)}
    used = {getattr(arg, "place", arg) for later_move in later for arg in later_move.args}
    return not places.isdisjoint(used)


def _location_kind(card: CardAt) -> str:
    if isinstance(card.place, StackAt):
        return "own" if card.place.is_own else "rival"
    return "pile"
