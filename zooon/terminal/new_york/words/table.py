"""Plain-text descriptions of the whole table, and of parts such as a zoo or the strip."""

from collections import Counter

from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.game import View
from ....engine.core.message import Message, Word, all_of, clauses, paragraph, series
from ....engine.core.players import DEFAULT_PLAYER_NAME, seat_of
from ....engine.new_york.shapes import SINGLE_CELL
from ....engine.new_york.state import State
from ....engine.new_york.strip import space_at
from ...language import _, _n, say
from .places import cells_in_words, pen_in_words, shape_in_words

UPCOMING_SPACES_LISTED = 6


def _seat_named_or_own(view: View[State], name: str) -> int:
    """The named player's seat. With no name, the viewer's seat, or seat 0 for an onlooker."""
    return seat_of(name, view.players) if name else view.seat or 0


def zoo_lines(view: View[State], seat: int) -> list[str]:
    """A line about the whole zoo, and then a line for each enclosure."""
    zoo, name = view.state.zoos[seat], view.players[seat]
    facts = [_n("{count} cell free", "{count} cells free", zoo.free.bit_count())]
    if zoo.animals_in_houses:
        facts.append(_("{animals} in houses", animals=all_of(map(Word, zoo.animals_in_houses))))
    free_house_count = zoo.board.house_count - len(zoo.animals_in_houses)
    facts.append(_n("{count} house free", "{count} houses free", free_house_count))
    summary = (
        Message("Your zoo: {facts}.")
        if name == DEFAULT_PLAYER_NAME
        else Message("Zoo of {player}: {facts}.")
    )
    # `say` joins a list with the language's comma, so `say(["Ann", ""])` is "Ann, " in English.
    owner_prefix = "" if view.state.setup.is_solo else say([name, ""])
    pen_lines = (
        f"  {owner_prefix}{pen_in_words(number, pen)}" for number, pen in enumerate(zoo.pens, 1)
    )
    return [say(summary.fill(player=name, facts=series(facts))), *pen_lines]


def _progress_lines(state: State) -> list[str]:
    template = Message("Round {round}. The elephant is on space {space}.")
    lines = [say(template.fill(round=state.round, space=state.elephant + 1))]
    if state.setup.is_solo:
        lines.append(_solo_progress_line(state))
    return lines


def _solo_progress_line(state: State) -> str:
    return _n(
        "{count} space left. Markers: {markers}.",
        "{count} spaces left. Markers: {markers}.",
        state.spaces_left,
        markers=all_of(state.markers),
    )


def describe(view: View[State]) -> list[str]:
    all_zoo_lines = (line for seat in range(len(view.players)) for line in zoo_lines(view, seat))
    return [*_progress_lines(view.state), *all_zoo_lines]


def recap(view: View[State]) -> list[str]:
    """A brief summary of how far the game has progressed."""
    state = view.state
    lines = [_cells_to_cover_line(view)]
    if state.is_elephant_to_move and state.setup.is_solo:
        lines.append(_solo_progress_line(state))
    return lines


def zoo_page(view: View[State], player_name: str) -> Text:
    return Text("\n".join(zoo_lines(view, _seat_named_or_own(view, player_name))))


def free_cells_page(view: View[State], player_name: str) -> Text:
    free_mask = view.state.zoos[_seat_named_or_own(view, player_name)].free
    return Text(_("Free cells: {cells}.", cells=cells_in_words(free_mask)))


def _cells_to_cover_line(view: View[State]) -> str:
    names_and_zoos = zip(view.players, view.state.zoos, strict=True)
    count_texts = [f"{say(name)} {zoo.free.bit_count()}" for name, zoo in names_and_zoos]
    return _("Cells to cover: {cells}.", cells=series(count_texts))


def score_text(view: View[State]) -> str:
    return say(paragraph(_cells_to_cover_line(view), *_progress_lines(view.state)))


def attractions_text(view: View[State]) -> str:
    count_by_shape = Counter(sorted(view.state.attractions, key=int.bit_count, reverse=True))
    shape_texts = [
        _n("{shape}", "{shape}, {count} times", count, shape=shape_in_words(shape))
        for shape, count in count_by_shape.items()
    ]
    shape_texts.append(_("{shape}, without limit", shape=shape_in_words(SINGLE_CELL)))
    return _("Attractions left: {shapes}.", shapes=clauses(shape_texts))


def strip_in_words(view: View[State], typed_number: str) -> Text:
    """Describe the space with this number, or the next few spaces if `typed_number` is empty."""
    state = view.state
    valid_numbers = [str(index + 1) for index in range(len(state.tiles_by_space))]
    if typed_number in valid_numbers:
        return Text(
            space_in_words(state, valid_numbers.index(typed_number), should_list_buried_tiles=True)
        )
    if typed_number:
        raise ZooError(Message("The spaces are 1 to {last}.", last=len(valid_numbers)))
    upcoming_indexes = (
        space_at(state, distance) for distance in range(1, UPCOMING_SPACES_LISTED + 1)
    )
    return Text(
        "\n".join(
            space_in_words(state, index, should_list_buried_tiles=False)
            for index in upcoming_indexes
        )
    )


def space_in_words(state: State, index: int, should_list_buried_tiles: bool) -> str:
    """Describe a space of the strip. A bay's buried tiles are either listed or only counted."""
    space = state.setup.components.strip[index]
    tile_texts = [*map(shape_in_words, state.tiles_by_space[index])]
    if space.animals:
        contents = say(all_of(map(Word, space.animals)))
    elif len(tile_texts) > 1 and should_list_buried_tiles:
        contents = _("{top}; under it, {buried}", top=tile_texts[0], buried=clauses(tile_texts[1:]))
    elif len(tile_texts) > 1:
        contents = _n(
            "{top}; {count} under it",
            "{top}; {count} under it",
            len(tile_texts) - 1,
            top=tile_texts[0],
        )
    else:
        contents = tile_texts[0] if tile_texts else _("an empty bay")
    template = Message("Space {number}: {holds}.")
    if space.breeding_kind:
        template = Message("Space {number}, past the {animal} breeding line: {holds}.")
    return say(
        template.fill(number=index + 1, animal=Word(space.breeding_kind or ""), holds=contents)
    )
