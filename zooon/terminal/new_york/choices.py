"""Building the menu of legal moves for the pending decision, and choosing its default."""

from collections.abc import Sequence
from functools import partial

from ...engine.core.game import View
from ...engine.core.message import (
    Item,
    Message,
    Word,
    all_of,
    clauses,
    full_stop,
    paragraph,
    series,
)
from ...engine.core.move import Move
from ...engine.new_york import strip
from ...engine.new_york.moves import FREE, PASS, Breed, MoveElephant, PenAt, PlaceTile, Stock, Take
from ...engine.new_york.shapes import shape_of
from ...engine.new_york.state import Job, State
from ..drawing.sprite import Target
from ..drawing.symbols import NEW_YORK_ANIMALS
from ..language import _, say
from ..table.buttons import ButtonTarget
from ..table.menu import Choice, Menu, Path
from .ghost import Ghost
from .routes import all_routes
from .targets import DONE, NO, YES, HouseOf, PenOf, StopAt, Tile
from .words.moves import (
    breaks_pair,
    describe_animal_choice,
    describe_move,
    home_in_words,
    steps_in_words,
)
from .words.places import shape_in_words
from .words.pointed import describe_target_in_view
from .words.typed import move_as_typed

# How many of the elephant's nearest stops plain mode lists. The list is kept short because it may
# be read aloud.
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
# These questions can come during another player's turn, so in multiplayer they name the decider.
_OUT_OF_TURN_QUESTIONS: dict[Job, Message] = {
    "breed": Message("Shall your {animal} pair breed, {player}?"),
    "bonus": Message("A bonus birth, {player}?"),
}
# These questions are asked after the first target of a move has been picked.
_DESTINATION_QUESTION = Message("Where does it go?")
_SECOND_TARGET_QUESTION = Message("And a second one?")
_BUTTON_LABELS = {YES: Message("Yes"), NO: Message("No, thanks"), DONE: Message("Just one")}


def menu(view: View[State], moves: Sequence[Move], path: Path) -> Menu:
    """The menu for the next step towards one of `moves`. `path` is the targets picked so far."""
    state = view.state
    question = _question(view, path)
    if placements := [move for move in moves if isinstance(move, PlaceTile)]:
        return Menu(question, _tile_choices(state, placements))
    if state.tasks[0].job == "move":
        stops = _stop_choices(view, moves)
        start = next(index for index, stop in enumerate(stops) if not stop.is_unavailable)
        return Menu(question, stops, start=start)
    routes_by_next_target: dict[Target, dict[Path, Move]] = {}
    for route, move in all_routes(state).items():
        if route[: len(path)] == path and move in moves:
            next_target = route[len(path)]
            routes_by_next_target.setdefault(next_target, {})[route] = move
    choices = [
        _choice(view, (*path, target), routes) for target, routes in routes_by_next_target.items()
    ]
    default = min(
        choices, key=lambda choice: min(_default_rank(state, move) for move in choice.moves)
    )
    shown_animal_buttons = [
        ButtonTarget(kind) for kind in state.setup.components.strip[state.elephant].animals
    ]
    # Order: houses and enclosures, the animals shown on the elephant's space, other buttons.
    choices.sort(
        key=lambda choice: (
            isinstance(choice.target, ButtonTarget),
            choice.target not in shown_animal_buttons,
        )
    )
    start = choices.index(default)
    if state.tasks[0].job == "take" and not path:
        choices = _group_animal_buttons(choices, shown_animal_buttons)
    return Menu(question, choices, path, start=start)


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
    choices: list[Choice], shown_animal_buttons: Sequence[Target]
) -> list[Choice]:
    """Split the animal buttons into two groups, each with a few words in front of it.

    First come the animals shown on the elephant's space, which are labelled with their names. Then
    come the other animals, which are labelled with their emoji.
    """
    shown = [choice for choice in choices if choice.target in shown_animal_buttons]
    others = [
        choice
        for choice in choices
        if choice.target not in shown_animal_buttons and isinstance(choice.target, ButtonTarget)
    ]
    if shown:
        shown[0] = shown[0]._replace(lead_in=_("both:"))
    others = [choice._replace(button=choice.badge) for choice in others]
    if others:
        others[0] = others[0]._replace(lead_in=_("or one:"))
    return [*shown, *others] or choices


def _choice(view: View[State], path: Path, routes: dict[Path, Move]) -> Choice:
    """Build the choice for the last target of `path`.

    `routes` maps each complete path that starts with `path` to the move that it names.
    """
    target = path[-1]
    moves = tuple(dict.fromkeys(routes.values()))
    only_move = moves[0] if len(moves) == 1 else None
    # Any button but Yes, No and Done is a kind of animal.
    animal_kind = (
        target.name if isinstance(target, ButtonTarget) and target not in _BUTTON_LABELS else ""
    )
    if isinstance(target, ButtonTarget):
        label = say(Word(animal_kind)).title() if animal_kind else say(_BUTTON_LABELS[target])
        note = move_as_typed(view, only_move) if only_move else ""
    else:
        label = (
            move_as_typed(view, only_move) if only_move else describe_target_in_view(view, target)
        )
        note = ""
    if only_move:
        about = describe_move(view, only_move)
        note = note or about.rstrip(".。")
    elif animal_kind:
        about = describe_animal_choice(view.state, animal_kind)
    elif isinstance(moves[0], Stock):
        about = _("Move an animal in from here. {place}", place=label)
        if all(breaks_pair(view.state, move) for move in moves):
            about = say(paragraph(about, _("That breaks up a breeding pair.")))
    else:
        about = _("Breed here, and perhaps elsewhere too. {place}", place=label)
    return Choice(
        label,
        note,
        about,
        plain_long_text=say(paragraph(full_stop(label), about))
        if target in _BUTTON_LABELS
        else about,
        plain_short_text=label
        if target in _BUTTON_LABELS
        else _in_brief(view.state, target, moves),
        moves=moves,
        move_to_play=only_move,
        path=() if path in routes else path,
        badge=NEW_YORK_ANIMALS.get(animal_kind, ""),
        target=target,
        number=target.index + 1 if isinstance(target, PenOf) else None,
        leads_to={route[len(path)]: "" for route in routes if route != path},
    )


def _tile_choices(state: State, moves: Sequence[PlaceTile]) -> list[Choice]:
    """A choice for each shape. Picking it starts a `Ghost`: a movable preview of the tile."""
    by_shape: dict[int, list[Move]] = {}
    for move in moves:
        by_shape.setdefault(shape_of(move.cells.mask), []).append(move)
    return [
        Choice(
            shape_in_words(shape),
            about=_("Pick up this tile of {size}, to place it.", size=shape.bit_count()),
            moves=tuple(group),
            make_picker=partial(Ghost, state.zoo, shape),
            target=Tile(shape),
        )
        for shape, group in by_shape.items()
    ]


def _stop_choices(view: View[State], moves: Sequence[Move]) -> list[Choice]:
    """A choice for each space in the elephant's reach, nearest first.

    If the elephant may not stop at a space, its choice is dimmed and gives the reason.
    """
    state = view.state
    nearest_first = sorted(strip.in_reach(state), key=lambda stop: stop.distance)
    choices = []
    for index, (steps, distance) in enumerate(nearest_first):
        move = MoveElephant(steps)
        # FREE is the solo move to the next animal space, which spends no range marker.
        number = None if steps == FREE else int(steps)
        choice = Choice(
            str(move),
            plain_answer=_("free") if number is None else str(number),
            is_rarely_wanted=index >= MAX_STOPS_LISTED,
            target=StopAt(steps),
            number=number,
        )
        if refusal := strip.check_steps(state, steps):
            choices.append(choice._replace(about=say(refusal.reason), is_unavailable=True))
        elif move in moves:
            choices.append(_playable_stop(view, choice, move, distance))
    return choices


def _playable_stop(view: View[State], choice: Choice, move: MoveElephant, distance: int) -> Choice:
    """Complete the choice for a legal stop with its descriptions and its action.

    At a bay, the player positions the tile first. The elephant's move and the tile's placement are
    then played together.
    """
    state = view.state
    space = strip.space_at(state, distance)
    tiles = state.tiles_by_space[space]
    animals = state.setup.components.strip[space].animals
    tile_or_animals_text = shape_in_words(tiles[0]) if tiles else say(all_of(map(Word, animals)))
    breeding_texts = []
    if breeding_kinds := strip.lines_crossed(state, distance):
        breeding_texts.append(_("{animals} breeding", animals=all_of(map(Word, breeding_kinds))))
    gain_text = clauses([tile_or_animals_text, *breeding_texts])
    return choice._replace(
        note=say(gain_text),
        about=describe_move(view, move),
        plain_long_text=say(
            paragraph(steps_in_words(move.steps), _("Take {gain}.", gain=gain_text))
        ),
        plain_short_text=say(
            clauses([_tile_size_text(tiles[0]), *breeding_texts]) if tiles else gain_text
        ),
        moves=(move,),
        move_to_play=None if tiles else move,
        make_picker=partial(Ghost, state.zoo, tiles[0], (move,)) if tiles else None,
    )


def _tile_size_text(shape: int) -> Message:
    return Message("tile of {size}", size=shape.bit_count())


def _in_brief(state: State, target: Target, moves: Sequence[Move]) -> str:
    """A choice's short text for plain mode: the animal or the place, and any side effects."""
    only_move = moves[0] if len(moves) == 1 else None
    notes: list[Item] = []
    if isinstance(target, ButtonTarget):
        if target.name not in state.setup.components.strip[state.elephant].animals:
            return _("{animal} instead", animal=Word(target.name))
        notes = [Word(target.name)]
        if isinstance(only_move, Take):
            notes.append(home_in_words(state, only_move.home))
    elif isinstance(target, PenOf):
        pen = state.zoo.pens[target.index]
        occupancy = Message("{animals} of {size}", animals=pen.animal_count, size=pen.size)
        notes = [Word(pen.kind), occupancy] if pen.kind else [occupancy]
    elif isinstance(target, HouseOf):
        if target.index < len(state.zoo.houses):
            notes.append(Word(state.zoo.houses[target.index]))
        notes.append(Message("a house"))
    if isinstance(only_move, Breed) and len(only_move.pens) > 1:
        notes.append(Message("both breed"))
    if all(breaks_pair(state, move) for move in moves):
        notes.append(Message("breaks a pair"))
    return say(series(notes))


def _default_rank(state: State, move: Move) -> tuple[int, ...]:
    """A sort key that is lowest for the move that should be the menu's default.

    Taking and breeding prefer an animal shown on the space, and the enclosures closest to full.
    Stocking prefers animals from houses, and avoids breaking up a pair. Passing ranks last.
    """
    pens = [state.zoo.pens[arg.index] for arg in move.args if isinstance(arg, PenAt)]
    vacancies = sum(pen.size - pen.animal_count for pen in pens)
    if isinstance(move, Stock):
        return bool(pens), breaks_pair(state, move), len(pens), -len(move.sources), -vacancies
    space_animals = state.setup.components.strip[state.elephant].animals
    is_other_animal = isinstance(move, Take) and move.animal not in space_animals
    return move == PASS, is_other_animal, -len(pens), vacancies
