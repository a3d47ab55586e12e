"""A New York Zoo bot that packs its tiles tightly, and keeps animals to stock the next ones.

zooon simulate new-york bot:examples/new_york_bot.py:Snug bot:random --games 6
"""

import zooon
from zooon.new_york import MoveElephant, Pass, PlaceTile


class Snug:
    def choose(self, view: zooon.NewYorkView) -> zooon.Move:
        moves = view.legal_moves()
        if walks := [move for move in moves if isinstance(move, MoveElephant)]:
            return max(walks, key=lambda move: appeal(view, move))
        if placings := [move for move in moves if isinstance(move, PlaceTile)]:
            free = {point(cell) for cell in view.boards[view.player].free}
            return max(placings, key=lambda move: fit(free, move))
        # Animals are always welcome, so pass only when nothing else is left.
        return max(moves, key=lambda move: (move != Pass(), herds(view, move)))


def appeal(view: zooon.NewYorkView, move: MoveElephant) -> float:
    """A big tile is better than animals, and a small one is not."""
    space = view.space_after(move.steps)
    gain = space.tiles[0].size if space.tiles else 4.5
    if view.spaces_left is None:
        return gain
    # Alone, the game lasts two laps, so every space passed is time lost.
    return gain - 0.5 * ((space.number - view.elephant) % len(view.strip))


def fit(free: set[tuple[int, int]], move: PlaceTile) -> tuple[int, int]:
    """Cover the most cells, and then leave the fewest edges open."""
    cells = {point(cell) for cell in move.cells.names}
    left = free - cells
    beside = [(x + dx, y + dy) for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    return len(cells), -sum(cell in left for cell in beside)


def herds(view: zooon.NewYorkView, move: zooon.Move) -> float:
    """What the animals are worth after the move: pairs breed, and full pens earn attractions."""
    game = view.sample(seed=0)
    game.play(move)
    after = game.view(view.player)
    pens = after.boards[view.player].enclosures
    housed = sum(animal is not None for animal in after.houses[view.player])
    pairs = sum(pen.animals >= 2 for pen in pens)
    penned = sum(pen.animals + pen.animals**2 / len(pen.cells) for pen in pens)
    # A pen that has just filled is empty again, which must not look like a loss.
    just_filled = 100 if after.phase in ("keep", "attraction") else 0
    return housed + pairs + penned + just_filled


def point(cell: str) -> tuple[int, int]:
    return ord(cell[0]), int(cell[1:])
