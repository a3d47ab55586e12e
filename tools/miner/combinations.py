"""Positions of advanced games in which a run of boosts scores more than any shorter one."""

from collections.abc import Iterator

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

CHAPTERS = {2: "Two turns in one", 3: "Three turns and more"}
# These deal hidden cards, so a run that uses them could not be proved.
LEFT_OUT = ["scout", "ticket-booth", "visitor", "shady-deal", "parade"]
# A run must score so much, and so much more than any shorter one.
LEAST_GAIN, LEAST_EDGE = 4, 2
MOST_STACKS = 4
EFFORT, USELESS_CARDS, ROUNDS = 12_000, 8, 35


def sightings(seed: int) -> dict[str, Position]:
    """By its idea, the first position of a game that has a striking run which normal misses."""
    game: Stored = zooon.new_game("advanced", [YOU, RIVAL], seed, without=LEFT_OUT, goal=100)
    found: dict[str, Position] = {}
    for position in _positions(game):
        if idea := _idea_at(position):
            found.setdefault(idea, position)
    return found


def _positions(game: Stored) -> Iterator[Position]:
    """Easy bots that pick up boosts and seldom play one, at each turn that holds a few."""
    bot = zooon.make_bot("easy", game.options.seed)
    while not game.is_over and game.state.round < ROUNDS:
        view, state = game.view(game.turn), game.state
        move = bot.choose(view)
        if state.phase == "draw":
            if sum(card.name in BOOSTS for card in state.hand) >= 2:
                yield _seen_from_the_mover(game)
            tops = [(at, pile[0]) for at, pile in enumerate(state.market) if pile]
            boosts = [Draw(Pile(at)) for at, card in tops if card.name in BOOSTS]
            move = boosts[0] if boosts and sum(c.boost for c in state.hand) < 4 else move
        elif isinstance(move, Build | Discard) and move.card in BOOSTS:
            plain = (m for m in view.legal_moves() if m.verb in (move.verb, "refill"))
            move = next((m for m in plain if getattr(m, "card", "") not in BOOSTS), move)
        game.play(move)


def _seen_from_the_mover(game: Stored) -> Position:
    whole, mover = game.position(), game.turn
    [other] = set(game.players) - {mover}
    return {
        "zoos": {YOU: _few(whole["zoos"][mover]), RIVAL: _few(whole["zoos"][other])},
        "hands": {YOU: whole["hands"][mover]},
        "market": [" ".join(pile.split()[:3]) for pile in whole["market"]],
    }


def _few(stacks: list[str]) -> list[str]:
    """The latest that have a card on them. More would only make the search longer."""
    return [stack for stack in stacks if " " in stack][-MOST_STACKS:]


def _plays(line: Line) -> int:
    return sum(isinstance(move, Play) for move in line)


def _search(position: Position) -> tuple[dict[int, tuple[int, Line]], int]:
    """By its number of plays, the run that scores most, and how many runs there were in all."""
    game = game_at("advanced", {}, position)
    best: dict[int, tuple[int, Line]] = {0: (game.state.points(0), ())}
    tried = 0
    try:
        for line, after in (
            runs(game.view(YOU).state, 1, Effort(EFFORT)) if not game.is_over else ()
        ):
            tried += 1
            if after.points(0) > best.get(_plays(line), best[0])[0]:
                best[_plays(line)] = after.points(0), line
    except TooHard:
        return {0: best[0]}, tried
    return best, tried


def _best_run(position: Position) -> Line | None:
    best, _ = _search(position)
    length = max(sorted(best), key=lambda plays: best[plays][0])
    points, line = best[length]
    shorter = max((best[plays][0] for plays in best if plays < length), default=points)
    is_striking = points - best[0][0] >= LEAST_GAIN and points - shorter >= LEAST_EDGE
    return (
        line
        if is_striking and points < game_at("advanced", {}, position).state.setup.goal
        else None
    )


def _dealt(position: Position) -> Position:
    top = useless_cards(game_at("advanced", {}, position), USELESS_CARDS)
    return {**position, "deck": f"{top} ...".strip()}


def _task(game: GameOf[State], line: Line) -> PuzzleTask:
    trial = game.copy()
    for move in line:
        trial.play(move)
    return PuzzleTask(0, trial.scores[YOU], 1)


def _idea_at(position: Position) -> str | None:
    """None unless the position would make a puzzle."""
    line = _best_run(position)
    if line is None or _plays(line) < min(CHAPTERS):
        return None
    game = game_at("advanced", {}, _dealt(position))
    return idea_of(line) if is_beyond_normal(game, _task(game, line)) else None


def polished(position: Position) -> Find:
    idea = _idea_at(position) or ""
    position = cleared(position, lambda smaller: _idea_at(smaller) == idea)
    line, game = _best_run(position) or (), game_at("advanced", {}, _dealt(position))
    # Boosts that are played for their effect make it harder than those played for a turn.
    difficulty = idea.count("(") + len(line) + _search(position)[1] / EFFORT
    chapter, target = CHAPTERS[min(_plays(line), max(CHAPTERS))], _task(game, line).target
    solution = in_notation(game, line)
    return Find(chapter, "advanced", {}, _dealt(position), target, 1, solution, idea, difficulty)


def idea_of(line: Line) -> str:
    """The kinds of the plays, in any order but for the last, and how many cards are dug out."""
    plays, taken = [], 0
    for at, move in enumerate(line):
        if isinstance(move, Draw) and isinstance(move.source, Pile):
            taken += 1
        elif isinstance(move, PlayBoost) and _is_for_its_effect(move, line[at + 1 :]):
            places = sorted(_whose(it) for it in move.targets if isinstance(it, CardAt))
            plays.append(f"{move.card}({' '.join(places)})")
        elif isinstance(move, Play):
            plays.append("tempo" if move.card in BOOSTS else "animal")
    return " ".join([*sorted(plays[:-1]), plays[-1], f"taking {taken}"])


def _is_for_its_effect(move: PlayBoost, later: Line) -> bool:
    """Whether a later move uses a place that it changed. If none does, any boost would do."""
    if not later:
        return True
    places = {it.place for it in move.targets if isinstance(it, CardAt)}
    used = {getattr(arg, "place", arg) for each in later for arg in each.args}
    return not places.isdisjoint(used)


def _whose(card: CardAt) -> str:
    if isinstance(card.place, StackAt):
        return "own" if card.place.is_own else "rival"
    return "pile"
