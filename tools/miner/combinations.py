"""Finds puzzles in advanced games, where the best score needs a combination of cards.

A "run" is all of one player's moves until play passes on: a turn, plus any extra turns from boosts.
A puzzle's turn limit counts a whole run as one turn.
An "idea" is a summary of a run (see `idea_of`). Puzzles with the same idea count as alike.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import zooon
from zooon.bots.zoo_on.counting.effort import Effort, OutOfEffort
from zooon.bots.zoo_on.counting.runs import move_sequences
from zooon.engine.core.game import GameOf
from zooon.engine.core.puzzle_objective import PuzzleObjective
from zooon.engine.zoo_on.boosts import ACTION_BOOST_BY_NAME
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
    filler_cards_text,
    game_at,
    in_notation,
    normal_bot_fails,
    simplified,
)

CHAPTER_BY_CARDS_PLAYED = {2: "Two turns in one", 3: "Three turns and more"}
# These boosts involve hidden cards, so a solution that used them could not be guaranteed.
EXCLUDED_BOOSTS = ["scout", "ticket-booth", "visitor", "shady-deal", "parade"]
MIN_POINTS_GAINED = 4
# A puzzle's run must beat every run that plays fewer cards by at least this many points.
MIN_MARGIN = 2
MIN_BOOSTS_IN_HAND = 2
# The bots take boosts from the marketplace until they hold this many.
MAX_BOOSTS = 4
MAX_STACKS_PER_ZOO = 4
MAX_CARDS_PER_PILE = 3
# This many useless cards go on top of a puzzle's deck, so that no lucky draw solves the puzzle.
USELESS_CARD_COUNT = 8
MAX_ROUNDS = 35
SEARCH_EFFORT = 12_000
_YOUR_SEAT = _YOUR_ZOO_INDEX = 0


class _ScoredRun(NamedTuple):
    final_score: int
    line: Line


def find_positions(seed: int) -> dict[str, Position]:
    """Play a game, and map each idea found to the first position that has it."""
    game: Any = zooon.new_game("advanced", [YOU, RIVAL], seed, without=EXCLUDED_BOOSTS, goal=100)
    found: dict[str, Position] = {}
    for position in _play_and_yield_positions(game):
        if idea := _idea_at(position):
            found.setdefault(idea, position)
    return found


def _play_and_yield_positions(game: Any) -> Iterator[Position]:
    """Play with easy bots that collect boosts. Yield positions with enough boosts in hand."""
    bot = zooon.make_bot("easy", game.options.seed)
    while not game.is_over and game.state.round < MAX_ROUNDS:
        view, state = game.view(game.turn), game.state
        move = bot.choose(view)
        if state.phase == "draw":
            if sum(card.name in ACTION_BOOST_BY_NAME for card in state.hand) >= MIN_BOOSTS_IN_HAND:
                yield _position_for_mover(game)
            boost_draws = [
                Draw(Pile(index))
                for index, pile in enumerate(state.market)
                if pile and pile[0].name in ACTION_BOOST_BY_NAME
            ]
            if boost_draws and sum(card.boost for card in state.hand) < MAX_BOOSTS:
                move = boost_draws[0]
        elif isinstance(move, Build | Discard) and move.card in ACTION_BOOST_BY_NAME:
            # Keep the boost: discard another card if there is one, or end the Refresh ("refill").
            alternatives = (
                other for other in view.legal_moves() if other.verb in (move.verb, "refill")
            )
            move = next(
                (
                    other
                    for other in alternatives
                    if getattr(other, "card", "") not in ACTION_BOOST_BY_NAME
                ),
                move,
            )
        game.play(move)


def _position_for_mover(game: Any) -> Position:
    """The game's position, trimmed, with the player to move named YOU."""
    full_position, mover = game.position(), game.turn
    [opponent] = set(game.players) - {mover}
    return {
        "zoos": {
            YOU: _trim_zoo(full_position["zoos"][mover]),
            RIVAL: _trim_zoo(full_position["zoos"][opponent]),
        },
        "hands": {YOU: full_position["hands"][mover]},
        "market": [" ".join(pile.split()[:MAX_CARDS_PER_PILE]) for pile in full_position["market"]],
    }


def _trim_zoo(stacks: list[str]) -> list[str]:
    """To keep searches fast, return only the last few stacks that have two or more cards."""
    return [stack for stack in stacks if len(stack.split()) > 1][-MAX_STACKS_PER_ZOO:]


def _count_cards_played(line: Line) -> int:
    return sum(isinstance(move, Play) for move in line)


def _search(position: Position) -> tuple[dict[int, _ScoredRun], int]:
    """Return the best-scoring run for each number of cards played, and the count of runs tried."""
    game = game_at("advanced", {}, position)
    empty_run = _ScoredRun(game.state.points(_YOUR_ZOO_INDEX), line=())
    best_by_card_count = {0: empty_run}
    if game.is_over:
        return best_by_card_count, 0
    run_count = 0
    turn_limit = 1
    try:
        for line, end_state in move_sequences(
            game.view(YOU).state, turn_limit, Effort(SEARCH_EFFORT)
        ):
            run_count += 1
            score, card_count = end_state.points(_YOUR_ZOO_INDEX), _count_cards_played(line)
            if score > best_by_card_count.get(card_count, best_by_card_count[0]).final_score:
                best_by_card_count[card_count] = _ScoredRun(score, line)
    except OutOfEffort:
        return {0: best_by_card_count[0]}, run_count
    return best_by_card_count, run_count


def _best_run(position: Position) -> Line | None:
    """The best run, if it meets MIN_POINTS_GAINED and MIN_MARGIN and does not end the game."""
    best_by_card_count, _run_count = _search(position)
    best_card_count = max(
        sorted(best_by_card_count), key=lambda count: best_by_card_count[count].final_score
    )
    points, line = best_by_card_count[best_card_count]
    shorter_run_points = max(
        (run.final_score for count, run in best_by_card_count.items() if count < best_card_count),
        default=points,
    )
    starting_points = best_by_card_count[0].final_score
    is_good_enough = (
        points - starting_points >= MIN_POINTS_GAINED and points - shorter_run_points >= MIN_MARGIN
    )
    if is_good_enough and points < game_at("advanced", {}, position).state.setup.goal:
        return line
    return None


def _with_filler_deck(position: Position) -> Position:
    top_cards_text = filler_cards_text(game_at("advanced", {}, position), USELESS_CARD_COUNT)
    return {**position, "deck": f"{top_cards_text} ...".strip()}


def _objective(game: GameOf[State], line: Line) -> PuzzleObjective:
    """The objective of scoring as much as this line does, in one turn."""
    trial = game.copy()
    for move in line:
        trial.play(move)
    return PuzzleObjective(seat=_YOUR_SEAT, target_score=trial.scores[YOU], turn_limit=1)


def _idea_at(position: Position) -> str | None:
    """The idea of a position's best run, or None if the position would make no puzzle."""
    line = _best_run(position)
    if line is None or _count_cards_played(line) < min(CHAPTER_BY_CARDS_PLAYED):
        return None
    game = game_at("advanced", {}, _with_filler_deck(position))
    return idea_of(line) if normal_bot_fails(game, _objective(game, line)) else None


def make_puzzle(position: Position) -> MinedPuzzle:
    """Make a candidate puzzle from a position, keeping only the cards that its idea needs."""
    idea = _idea_at(position) or ""
    position = simplified(position, lambda smaller: _idea_at(smaller) == idea)
    line = _best_run(position) or ()
    position_with_deck = _with_filler_deck(position)
    game = game_at("advanced", {}, position_with_deck)
    _best_runs, run_count = _search(position)
    # A boost adds difficulty if it is played for its effect, and not just for the extra turn.
    # `idea_of` writes each such boost with parentheses.
    effect_boost_count = idea.count("(")
    return MinedPuzzle(
        chapter=CHAPTER_BY_CARDS_PLAYED[
            min(_count_cards_played(line), max(CHAPTER_BY_CARDS_PLAYED))
        ],
        mode="advanced",
        options={},
        position=position_with_deck,
        target=_objective(game, line).target_score,
        turns=1,
        solution=in_notation(game, line),
        idea=idea,
        difficulty=effect_boost_count + len(line) + run_count / SEARCH_EFFORT,
    )


def idea_of(line: Line) -> str:
    """Summarise a run by the cards that it plays and by its number of marketplace draws.

    Each card that is played gets one of three labels:
    - "poacher(own rival)": a boost played for its effect, with the places that it affects.
    - "tempo": a boost played only for its extra turn.
    - "zoo-card": any card played into the zoo.

    The labels are sorted, except that the last card's label stays last.
    """
    card_labels = []
    market_draw_count = 0
    for index, move in enumerate(line):
        if isinstance(move, Draw) and isinstance(move.source, Pile):
            market_draw_count += 1
        elif isinstance(move, PlayBoost) and _is_played_for_effect(move, line[index + 1 :]):
            place_kinds = sorted(
                _place_kind(target) for target in move.boost_arguments if isinstance(target, CardAt)
            )
            card_labels.append(f"{move.card}({' '.join(place_kinds)})")
        elif isinstance(move, Play):
            card_labels.append("tempo" if move.card in ACTION_BOOST_BY_NAME else "zoo-card")
    return " ".join([*sorted(card_labels[:-1]), card_labels[-1], f"taking {market_draw_count}"])


def _is_played_for_effect(move: PlayBoost, later_moves: Line) -> bool:
    """Whether a boost is the last move, or changes a stack or pile that a later move uses."""
    if not later_moves:
        return True
    changed_places = {target.place for target in move.boost_arguments if isinstance(target, CardAt)}
    used_places = {
        getattr(arg, "place", arg) for later_move in later_moves for arg in later_move.args
    }
    return not changed_places.isdisjoint(used_places)


def _place_kind(card: CardAt) -> str:
    if isinstance(card.place, StackAt):
        return "own" if card.place.is_own else "rival"
    return "pile"
