"""Positions of advanced games in which a run of boosts scores more than any shorter one."""

from collections.abc import Iterator
from typing import NamedTuple

import zooon
from zooon.bots.zoo_on.counting.effort import Effort, TooHard
from zooon.bots.zoo_on.counting.runs import runs
from zooon.engine.core.game import GameOf
from zooon.engine.core.puzzle_task import PuzzleTask
from zooon.engine.core.schema import Stored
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

from .finds import (
    RIVAL,
    YOU,
    Find,
    Position,
    cleared,
    game_at,
    in_notation,
    is_beyond_normal,
    useless_cards,
)

# A puzzle's chapter goes by the number of plays in its solution.
CHAPTERS = {2: "Two turns in one", 3: "Three turns and more"}
# These deal hidden cards, so a run that uses them could not be proved.
LEFT_OUT = ["scout", "ticket-booth", "visitor", "shady-deal", "parade"]
# A striking run scores at least LEAST_GAIN, and LEAST_EDGE more than any shorter one.
LEAST_GAIN = 4
LEAST_EDGE = 2
# A hand with LEAST_BOOSTS is worth a search, and a bot picks them up until it has MOST_BOOSTS.
LEAST_BOOSTS = 2
MOST_BOOSTS = 4
# A position is cut down to this many stacks in a zoo, and cards in a pile.
MOST_STACKS = 4
DEEPEST = 3
# This many useless cards go on top of a puzzle's deck.
USELESS_CARDS = 8
# A game is given up at this round.
ROUNDS = 35
EFFORT = 12_000


class _ScoredRun(NamedTuple):
    # The zoo's points after the run.
    points: int
    line: Line


def sightings(seed: int) -> dict[str, Position]:
    """Play a game, and give for each idea the first position that would make a puzzle of it."""
    game: Stored = zooon.new_game("advanced", [YOU, RIVAL], seed, without=LEFT_OUT, goal=100)
    found: dict[str, Position] = {}
    for position in _positions(game):
        if idea := _idea_at(position):
            found.setdefault(idea, position)
    return found


def _positions(game: Stored) -> Iterator[Position]:
    """Play with easy bots that hoard boosts, and give each position in which one holds a few."""
    bot = zooon.make_bot("easy", game.options.seed)
    while not game.is_over and game.state.round < ROUNDS:
        view, state = game.view(game.turn), game.state
        move = bot.choose(view)
        if state.phase == "draw":
            if sum(card.name in BOOSTS for card in state.hand) >= LEAST_BOOSTS:
                yield _seen_from_the_mover(game)
            tops = [(at, pile[0]) for at, pile in enumerate(state.market) if pile]
            boosts = [Draw(Pile(at)) for at, card in tops if card.name in BOOSTS]
            if boosts and sum(card.boost for card in state.hand) < MOST_BOOSTS:
                move = boosts[0]
        elif isinstance(move, Build | Discard) and move.card in BOOSTS:
            # Give up another card if there is one, or end the Refresh.
            others = (other for other in view.legal_moves() if other.verb in (move.verb, "refill"))
            move = next(
                (other for other in others if getattr(other, "card", "") not in BOOSTS), move
            )
        game.play(move)


def _seen_from_the_mover(game: Stored) -> Position:
    whole, mover = game.position(), game.turn
    [other] = set(game.players) - {mover}
    return {
        "zoos": {YOU: _few(whole["zoos"][mover]), RIVAL: _few(whole["zoos"][other])},
        "hands": {YOU: whole["hands"][mover]},
        "market": [" ".join(pile.split()[:DEEPEST]) for pile in whole["market"]],
    }


def _few(stacks: list[str]) -> list[str]:
    """The last few stacks that have a card on their base. More would only lengthen the search."""
    return [stack for stack in stacks if " " in stack][-MOST_STACKS:]


def _plays(line: Line) -> int:
    return sum(isinstance(move, Play) for move in line)


def _search(position: Position) -> tuple[dict[int, _ScoredRun], int]:
    """The run that scores most for each number of plays, and how many runs were tried."""
    game = game_at("advanced", {}, position)
    best = {0: _ScoredRun(game.state.points(0), ())}
    if game.is_over:
        return best, 0
    tried = 0
    try:
        for line, after in runs(game.view(YOU).state, 1, Effort(EFFORT)):
            tried += 1
            if after.points(0) > best.get(_plays(line), best[0]).points:
                best[_plays(line)] = _ScoredRun(after.points(0), line)
    except TooHard:
        return {0: best[0]}, tried
    return best, tried


def _best_run(position: Position) -> Line | None:
    """The run that scores most, if it is striking and does not end the game."""
    best, _tried = _search(position)
    length = max(sorted(best), key=lambda plays: best[plays].points)
    points, line = best[length]
    shorter = max((best[plays].points for plays in best if plays < length), default=points)
    is_striking = points - best[0].points >= LEAST_GAIN and points - shorter >= LEAST_EDGE
    if is_striking and points < game_at("advanced", {}, position).state.setup.goal:
        return line
    return None


def _dealt(position: Position) -> Position:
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
    if line is None or _plays(line) < min(CHAPTERS):
        return None
    game = game_at("advanced", {}, _dealt(position))
    return idea_of(line) if is_beyond_normal(game, _task(game, line)) else None


def polished(position: Position) -> Find:
    """Make a find of a position, without whatever its idea does not need."""
    idea = _idea_at(position) or ""
    position = cleared(position, lambda smaller: _idea_at(smaller) == idea)
    line = _best_run(position) or ()
    dealt = _dealt(position)
    game = game_at("advanced", {}, dealt)
    _best, runs_tried = _search(position)
    # Boosts that are played for their effect make it harder than those played for a turn.
    boosts_for_effect = idea.count("(")
    return Find(
        chapter=CHAPTERS[min(_plays(line), max(CHAPTERS))],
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
    """The kinds of the plays, in any order but for the last, and how many cards are dug out."""
    plays = []
    taken = 0
    for at, move in enumerate(line):
        if isinstance(move, Draw) and isinstance(move.source, Pile):
            taken += 1
        elif isinstance(move, PlayBoost) and _is_for_its_effect(move, line[at + 1 :]):
            places = sorted(_whose(target) for target in move.targets if isinstance(target, CardAt))
            plays.append(f"{move.card}({' '.join(places)})")
        elif isinstance(move, Play):
            plays.append("tempo" if move.card in BOOSTS else "animal")
    return " ".join([*sorted(plays[:-1]), plays[-1], f"taking {taken}"])


def _is_for_its_effect(move: PlayBoost, later: Line) -> bool:
    """Whether a boost comes last, or changes a place that is used later. If not, any would do."""
    if not later:
        return True
    places = {target.place for target in move.targets if isinstance(target, CardAt)}
    used = {getattr(arg, "place", arg) for later_move in later for arg in later_move.args}
    return not places.isdisjoint(used)


def _whose(card: CardAt) -> str:
    if isinstance(card.place, StackAt):
        return "own" if card.place.is_own else "rival"
    return "pile"
