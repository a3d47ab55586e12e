"""The table as plain lines of text, either in full or one part at a time."""

from collections import Counter

from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.game import View
from ....engine.core.message import Message, Word, all_of, clauses, paragraph, series
from ....engine.core.players import DEFAULT_PLAYER_NAME, seat_of
from ....engine.new_york.shapes import SINGLE
from ....engine.new_york.state import State
from ....engine.new_york.strip import space_at
from ...language import _, _n, say
from .places import cells_in_words, pen_in_words, shape_in_words

SPACES_AHEAD = 6


def seat_named(view: View[State], name: str) -> int:
    """The seat of the player with this name, or the viewer's seat if the name is empty."""
    return seat_of(name, view.players) if name else view.seat or 0


def zoo_lines(view: View[State], seat: int) -> list[str]:
    """A line about the whole zoo, and then a line for each enclosure."""
    zoo, name = view.state.zoos[seat], view.players[seat]
    facts = [_n("{count} cell free", "{count} cells free", zoo.free.bit_count())]
    if zoo.houses:
        facts.append(_("{animals} in houses", animals=all_of(map(Word, zoo.houses))))
    free_houses = zoo.board.houses - len(zoo.houses)
    facts.append(_n("{count} house free", "{count} houses free", free_houses))
    title = (
        Message("Your zoo: {facts}.")
        if name == DEFAULT_PLAYER_NAME
        else Message("Zoo of {player}: {facts}.")
    )
    # `say` joins a list with the language's comma, so this makes a prefix such as "Ann, ".
    owner_prefix = "" if view.state.setup.is_solo else say([name, ""])
    pens = (f"  {owner_prefix}{pen_in_words(n, pen)}" for n, pen in enumerate(zoo.pens, 1))
    return [say(title.fill(player=name, facts=series(facts))), *pens]


def _progress_lines(state: State) -> list[str]:
    where = Message("Round {round}. The elephant is on space {space}.")
    lines = [say(where.fill(round=state.round, space=state.elephant + 1))]
    if state.setup.is_solo:
        lines.append(_spaces_and_markers(state))
    return lines


def _spaces_and_markers(state: State) -> str:
    return _n(
        "{count} space left. Markers: {markers}.",
        "{count} spaces left. Markers: {markers}.",
        state.spaces_left,
        markers=all_of(state.markers),
    )


def describe(view: View[State]) -> list[str]:
    zoos = (line for seat in range(len(view.players)) for line in zoo_lines(view, seat))
    return [*_progress_lines(view.state), *zoos]


def recap(view: View[State]) -> list[str]:
    """A line that gives each player's number of free cells.

    If a solo player is about to move the elephant, a second line gives the remaining spaces and
    range markers.
    """
    state = view.state
    lines = [_cells_to_cover(view)]
    if state.tasks[0].job == "move" and state.setup.is_solo:
        lines.append(_spaces_and_markers(state))
    return lines


def zoo(view: View[State], name: str) -> Text:
    return Text("\n".join(zoo_lines(view, seat_named(view, name))))


def board(view: View[State], name: str) -> Text:
    free = view.state.zoos[seat_named(view, name)].free
    return Text(_("Free cells: {cells}.", cells=cells_in_words(free)))


def _cells_to_cover(view: View[State]) -> str:
    zoos = zip(view.players, view.state.zoos, strict=True)
    left = [f"{say(name)} {zoo.free.bit_count()}" for name, zoo in zoos]
    return _("Cells to cover: {cells}.", cells=series(left))


def score(view: View[State]) -> str:
    return say(paragraph(_cells_to_cover(view), *_progress_lines(view.state)))


def attractions(view: View[State]) -> str:
    left = Counter(sorted(view.state.attractions, key=int.bit_count, reverse=True))
    shapes = [
        _n("{shape}", "{shape}, {count} times", count, shape=shape_in_words(shape))
        for shape, count in left.items()
    ]
    shapes.append(_("{shape}, without limit", shape=shape_in_words(SINGLE)))
    return _("Attractions left: {shapes}.", shapes=clauses(shapes))


def strip(view: View[State], space: str) -> Text:
    """Describe the space whose number is `space`, or the next few spaces if no number is given."""
    state = view.state
    numbers = [str(n + 1) for n in range(len(view.state.tiles_by_space))]
    if space in numbers:
        return Text(space_in_words(state, numbers.index(space), should_list_buried_tiles=True))
    if space:
        raise ZooError(Message("The spaces are 1 to {last}.", last=len(numbers)))
    ahead = (space_at(state, distance) for distance in range(1, SPACES_AHEAD + 1))
    return Text(
        "\n".join(space_in_words(state, index, should_list_buried_tiles=False) for index in ahead)
    )


def space_in_words(state: State, index: int, should_list_buried_tiles: bool) -> str:
    """Describe a space of the strip.

    If `should_list_buried_tiles` is true, the tiles under a bay's top tile are listed. Otherwise
    they are only counted.
    """
    space = state.setup.components.strip[index]
    tiles = [*map(shape_in_words, state.tiles_by_space[index])]
    if space.animals:
        holds = say(all_of(map(Word, space.animals)))
    elif len(tiles) > 1 and should_list_buried_tiles:
        holds = _("{top}; under it, {buried}", top=tiles[0], buried=clauses(tiles[1:]))
    elif len(tiles) > 1:
        holds = _n(
            "{top}; {count} under it", "{top}; {count} under it", len(tiles) - 1, top=tiles[0]
        )
    else:
        holds = tiles[0] if tiles else _("an empty bay")
    text = Message("Space {number}: {holds}.")
    if space.line:
        text = Message("Space {number}, past the {animal} breeding line: {holds}.")
    return say(text.fill(number=index + 1, animal=Word(space.line or ""), holds=holds))
