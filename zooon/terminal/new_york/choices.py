"""Building the menu of legal moves for the pending decision, and choosing its default.

The player names a move by picking targets, one from each menu. A complete path has all the targets
of one move. A parameter named `path` has only the targets that have been picked so far.
"""

from collections.abc import Sequence
from functools import partial

from ...engine.core.game import View
from ...engine.core.message import (
    Item,
    Message,
    Word,
    all_of,
    clauses,
    paragraph,
    series,
    with_full_stop,
)
from ...engine.core.move import Move
from ...engine.new_york import strip
from ...engine.new_york.moves import (
    PASS,
    TO_NEXT_ANIMAL_SPACE,
    Breed,
    MoveElephant,
    PenAt,
    PlaceTile,
    Stock,
    Take,
)
from ...engine.new_york.shapes import shape_of
from ...engine.new_york.state import Job, State
from ..drawing.sprite import Target
from ..drawing.symbols import NEW_YORK_ANIMALS
from ..language import _, say
from ..table.buttons import ButtonTarget
from ..table.menu import Choice, Menu, Path
from .routes import legal_moves_by_path
from .targets import DONE, NO, YES, HouseTarget, PenTarget, StopTarget, TileTarget
from .tile_picker import TilePicker
from .words.moves import (
    breaks_pair,
    describe_animal_choice,
    describe_move,
    house_or_pen_text,
    steps_in_words,
)
from .words.places import shape_in_words
from .words.target_descriptions import describe_target_from_view
from .words.typed import move_as_typed

# Plain mode lists only the nearest stops, because the list might be read aloud.
MAX_STOPS_LISTED = 7
_QUESTIONS: dict[Job, Message] = {
    "start": Message("Place a starting tile"),
    "move": Message("Move the elephant"),
    "place": Message("Place the enclosure"),
    "stock": Message("Stock the new enclosure"),
    "take": Message("Take an animal"),
    "second": Message("Take the {animal} too?"),
    "add": Message("Add one {animal} from a house?"),
    "keep": Message("Full! Keep one {animal}?"),
    "attraction": Message("Place an attraction"),
    "breed": Message("Each {animal} pair may breed"),
    "bonus": Message("One bonus birth"),
}
# Players can breed out of turn, so these questions name the decider. Solo does not use them.
_OUT_OF_TURN_QUESTIONS: dict[Job, Message] = {
    "breed": Message("Shall your {animal} pair breed, {player}?"),
    "bonus": Message("A bonus birth, {player}?"),
}
# These questions are asked after the first target of a move has been picked.
_DESTINATION_QUESTION = Message("Where does it go?")
_SECOND_TARGET_QUESTION = Message("And a second one?")
_ANSWER_BUTTON_LABELS = {YES: Message("Yes"), NO: Message("No, thanks"), DONE: Message("Just one")}


def menu(view: View[State], moves: Sequence[Move], path: Path) -> Menu:
    """The menu of the targets that can follow `path` and lead to one of `moves`."""
    state = view.state
    question = _question(view, path)
    if placements := [move for move in moves if isinstance(move, PlaceTile)]:
        return Menu(question, _tile_choices(state, placements))
    if state.is_elephant_to_move:
        choices = _elephant_choices(view, moves)
        default_index = next(
            index for index, choice in enumerate(choices) if not choice.is_unavailable
        )
        return Menu(question, choices, default_index=default_index)
    moves_by_next_target: dict[Target, dict[Path, Move]] = {}
    for complete_path, move in legal_moves_by_path(state).items():
        if complete_path[: len(path)] == path and move in moves:
            next_target = complete_path[len(path)]
            moves_by_next_target.setdefault(next_target, {})[complete_path] = move
    choices = [
        _choice(view, (*path, target), move_by_complete_path)
        for target, move_by_complete_path in moves_by_next_target.items()
    ]
    default_choice = min(
        choices, key=lambda choice: min(_default_rank(state, move) for move in choice.moves)
    )
    offered_animal_buttons = [ButtonTarget(kind) for kind in state.elephant_space_animals]
    # Houses and enclosures come first. The buttons for the animals on the elephant's space come
    # next, and the other buttons come last.
    choices.sort(
        key=lambda choice: (
            isinstance(choice.target, ButtonTarget),
            choice.target not in offered_animal_buttons,
        )
    )
    default_index = choices.index(default_choice)
    if state.tasks[0].job == "take" and not path:
        choices = _group_animal_buttons(choices, offered_animal_buttons)
    return Menu(question, choices, path, default_index=default_index)


def _question(view: View[State], path: Path) -> str:
    task = view.state.tasks[0]
    if path:
        question = _DESTINATION_QUESTION if task.job == "take" else _SECOND_TARGET_QUESTION
    elif task.job in _OUT_OF_TURN_QUESTIONS and not view.state.setup.is_solo:
        question = _OUT_OF_TURN_QUESTIONS[task.job]
    else:
        question = _QUESTIONS[task.job]
    return say(question.fill(animal=Word(task.animal_kind), player=str(view.turn)))


def _group_animal_buttons(
    choices: list[Choice], offered_animal_buttons: Sequence[Target]
) -> list[Choice]:
    """Split the animal buttons into two labelled groups.

    The player can take the two animals on the elephant's space ("both:"), or a single animal of
    another kind ("or one:"). The buttons of the second group show only an emoji.
    """
    offered_animal_choices = [
        choice for choice in choices if choice.target in offered_animal_buttons
    ]
    # In this game, a button's `badge` is its animal's emoji.
    other_choices = [
        choice._replace(button_label=choice.badge)
        for choice in choices
        if choice.target not in offered_animal_buttons and isinstance(choice.target, ButtonTarget)
    ]
    if offered_animal_choices:
        offered_animal_choices[0] = offered_animal_choices[0]._replace(lead_in=_("both:"))
    if other_choices:
        other_choices[0] = other_choices[0]._replace(lead_in=_("or one:"))
    return [*offered_animal_choices, *other_choices] or choices


def _choice(
    view: View[State], path_if_picked: Path, move_by_complete_path: dict[Path, Move]
) -> Choice:
    """The choice that offers the last target of `path_if_picked`.

    `move_by_complete_path` holds the moves that the choice can lead to.
    """
    target = path_if_picked[-1]
    # Several paths can name the same move, so duplicates are removed.
    moves = tuple(dict.fromkeys(move_by_complete_path.values()))
    only_move = moves[0] if len(moves) == 1 else None
    is_answer_button = target in _ANSWER_BUTTON_LABELS
    # Every button other than YES, NO and DONE is named after a kind of animal.
    animal_kind = target.name if isinstance(target, ButtonTarget) and not is_answer_button else ""
    if isinstance(target, ButtonTarget):
        label = (
            say(_ANSWER_BUTTON_LABELS[target])
            if is_answer_button
            else say(Word(animal_kind)).title()
        )
        detail = move_as_typed(view, only_move) if only_move else ""
    else:
        label = (
            move_as_typed(view, only_move) if only_move else describe_target_from_view(view, target)
        )
        detail = ""
    if only_move:
        description = describe_move(view, only_move)
        detail = detail or description.rstrip(".。")
    elif animal_kind:
        description = describe_animal_choice(view.state, animal_kind)
    elif isinstance(moves[0], Stock):
        description = _("Move an animal in from here. {place}", place=label)
        if all(breaks_pair(view.state, move) for move in moves):
            description = say(paragraph(description, _("That breaks up a breeding pair.")))
    else:
        description = _("Breed here, and perhaps elsewhere too. {place}", place=label)
    if is_answer_button:
        long_text, short_text = say(paragraph(with_full_stop(label), description)), label
    else:
        long_text, short_text = description, _plain_mode_short_text(view.state, target, moves)
    is_path_complete = path_if_picked in move_by_complete_path
    return Choice(
        label,
        detail=detail,
        about=description,
        plain_mode_long_text=long_text,
        plain_mode_short_text=short_text,
        moves=moves,
        move_to_play=only_move,
        # `Choice.path` is the path of the menu to open next. A complete path has no next menu.
        path=() if is_path_complete else path_if_picked,
        badge=NEW_YORK_ANIMALS.get(animal_kind, ""),
        target=target,
        number=target.index + 1 if isinstance(target, PenTarget) else None,
    )


def _tile_choices(state: State, moves: Sequence[PlaceTile]) -> list[Choice]:
    """A choice for each shape. Picking one starts a `TilePicker`: a movable preview of the tile."""
    # A shape is a bit mask, with one bit for each of the tile's cells.
    moves_by_shape: dict[int, list[Move]] = {}
    for move in moves:
        moves_by_shape.setdefault(shape_of(move.cells.mask), []).append(move)
    return [
        Choice(
            shape_in_words(shape),
            about=_("Pick up this tile of {size}, to place it.", size=shape.bit_count()),
            moves=tuple(shape_moves),
            make_picker=partial(TilePicker, state.zoo, shape),
            target=TileTarget(shape),
        )
        for shape, shape_moves in moves_by_shape.items()
    ]


def _elephant_choices(view: View[State], moves: Sequence[Move]) -> list[Choice]:
    """A choice for each space in the elephant's reach, nearest first.

    If the elephant may not stop at a space, its choice is dimmed and gives the reason.
    """
    state = view.state
    nearest_first = sorted(strip.stops_in_reach(state), key=lambda stop: stop.distance)
    choices = []
    for index, (steps, distance) in enumerate(nearest_first):
        move = MoveElephant(steps)
        # `steps` is a count, or TO_NEXT_ANIMAL_SPACE (solo's "free" move, which spends no marker).
        step_count = None if steps == TO_NEXT_ANIMAL_SPACE else int(steps)
        choice = Choice(
            str(move),
            plain_mode_answer=_("free") if step_count is None else str(step_count),
            is_unlisted_in_plain_mode=index >= MAX_STOPS_LISTED,
            target=StopTarget(steps),
            number=step_count,
        )
        if refusal := strip.check_steps(state, steps):
            choices.append(choice._replace(about=say(refusal.reason), is_unavailable=True))
        elif move in moves:
            choices.append(_legal_stop_choice(view, choice, move, distance))
    return choices


def _legal_stop_choice(
    view: View[State], choice: Choice, move: MoveElephant, distance: int
) -> Choice:
    """Return `choice` with its descriptions and its move filled in.

    `distance` is the number of spaces from the elephant to the stop, including empty bays.

    At a bay, the player positions the tile first. The elephant's move and the tile's placement are
    then played together.
    """
    state = view.state
    space_index = strip.space_at(state, distance)
    # A bay has tiles, with the top tile first. An animal space has none.
    tiles = state.tiles_by_space[space_index]
    animals = state.setup.components.strip[space_index].animals
    tile_or_animals_text = shape_in_words(tiles[0]) if tiles else say(all_of(map(Word, animals)))
    breeding_texts = []
    if breeding_kinds := strip.breeding_kinds_crossed(state, distance):
        breeding_texts.append(_("{animals} breeding", animals=all_of(map(Word, breeding_kinds))))
    gain_text = clauses([tile_or_animals_text, *breeding_texts])
    return choice._replace(
        detail=say(gain_text),
        about=describe_move(view, move),
        plain_mode_long_text=say(
            paragraph(steps_in_words(move.steps), _("Take {gain}.", gain=gain_text))
        ),
        plain_mode_short_text=say(
            clauses([_tile_size_text(tiles[0]), *breeding_texts]) if tiles else gain_text
        ),
        moves=(move,),
        move_to_play=None if tiles else move,
        make_picker=partial(TilePicker, state.zoo, tiles[0], (move,)) if tiles else None,
    )


def _tile_size_text(shape: int) -> Message:
    return Message("tile of {size}", size=shape.bit_count())


def _plain_mode_short_text(state: State, target: Target, moves: Sequence[Move]) -> str:
    """A choice's short text for plain mode: its animal, house or enclosure, and side effects."""
    only_move = moves[0] if len(moves) == 1 else None
    phrases: list[Item] = []
    if isinstance(target, ButtonTarget):
        if target.name not in state.elephant_space_animals:
            return _("{animal} instead", animal=Word(target.name))
        phrases = [Word(target.name)]
        if isinstance(only_move, Take):
            phrases.append(house_or_pen_text(state, only_move.home))
    elif isinstance(target, PenTarget):
        pen = state.zoo.pens[target.index]
        occupancy = Message(
            "{animal_count} of {size}", animal_count=pen.animal_count, size=pen.size
        )
        phrases = [Word(pen.kind), occupancy] if pen.kind else [occupancy]
    elif isinstance(target, HouseTarget):
        is_occupied = target.index < len(state.zoo.animals_in_houses)
        if is_occupied:
            phrases.append(Word(state.zoo.animals_in_houses[target.index]))
        phrases.append(Message("a house"))
    if isinstance(only_move, Breed) and len(only_move.pens) > 1:
        phrases.append(Message("both breed"))
    if all(breaks_pair(state, move) for move in moves):
        phrases.append(Message("breaks a pair"))
    return say(series(phrases))


def _default_rank(state: State, move: Move) -> tuple[int, ...]:
    """A sort key that is lowest for the menu's default move."""
    pens = [state.zoo.pens[arg.index] for arg in move.args if isinstance(arg, PenAt)]
    vacant_count = sum(pen.size - pen.animal_count for pen in pens)
    if isinstance(move, Stock):
        # Here `pens` has an entry for each animal that is taken from another enclosure.
        return (
            bool(pens),  # Prefer taking animals only from houses.
            breaks_pair(state, move),  # Prefer leaving breeding pairs whole.
            len(pens),  # Prefer taking fewer animals from enclosures.
            -len(move.sources),  # Prefer stocking with two animals rather than one.
            -vacant_count,  # Prefer taking from the enclosures that are farthest from full.
        )
    space_animals = state.elephant_space_animals
    is_animal_not_on_space = isinstance(move, Take) and move.animal not in space_animals
    return (
        move == PASS,  # Prefer any other move to passing.
        is_animal_not_on_space,  # Prefer an animal that the elephant's space shows.
        -len(pens),  # Prefer an enclosure to a house, and two enclosures to one.
        vacant_count,  # Prefer the enclosures that are closest to full.
    )
