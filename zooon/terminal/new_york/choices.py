"""The legal moves as things to point at. The cursor starts on the usual answer."""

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
from ..table.buttons import Press
from ..table.menu import Choice, Menu, Path
from .ghost import Ghost
from .routes import all_ways
from .targets import DONE, NO, YES, HouseOf, PenOf, StopAt, Tile
from .words.moves import breaks_pair, describe_kind, describe_move, home_in_words, steps_in_words
from .words.places import shape_in_words
from .words.pointed import describe_place
from .words.typed import spell

NEAR_STOPS = 7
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
# These come out of turn, so at a table they say who is asked.
_OUT_OF_TURN: dict[Job, Message] = {
    "breed": Message("Shall your {animal} pair breed, {player}?"),
    "bonus": Message("A bonus birth, {player}?"),
}
_NEXT: dict[str, Message] = {"take": Message("Where does it go?"), "": Message("And a second one?")}
_BUTTONS = {YES: Message("Yes"), NO: Message("No, thanks"), DONE: Message("Just one")}


def menu(view: View[State], moves: Sequence[Move], path: Path) -> Menu:
    state, task = view.state, view.state.tasks[0]
    questions = _QUESTIONS if state.setup.is_solo else _QUESTIONS | _OUT_OF_TURN
    question = _NEXT.get(task.job, _NEXT[""]) if path else questions[task.job]
    asked = say(question.fill(animal=Word(task.kind), player=str(view.turn)))
    if tiles := [move for move in moves if isinstance(move, PlaceTile)]:
        return Menu(asked, _tiles(state, tiles))
    if task.job == "move":
        stops = _stops(view, moves)
        start = next(at for at, stop in enumerate(stops) if not stop.is_dim)
        return Menu(asked, stops, start=start)
    branches: dict[Target, dict[Path, Move]] = {}
    for way, move in all_ways(state).items():
        if way[: len(path)] == path and move in moves:
            branches.setdefault(way[len(path)], {})[way] = move
    choices = [_choice(view, (*path, target), ways) for target, ways in branches.items()]
    usual = min(choices, key=lambda c: min(_unusualness(state, move) for move in c.moves))
    shown = [Press(kind) for kind in state.setup.components.strip[state.elephant].animals]
    choices.sort(key=lambda c: (isinstance(c.target, Press), c.target not in shown))
    start = choices.index(usual)
    if task.job == "take" and not path:
        choices = _set_apart(choices, shown)
    return Menu(asked, choices, path, start=start)


def _set_apart(choices: list[Choice], shown: Sequence[Target]) -> list[Choice]:
    """The two animals of the space come with their names, and any other kind after a word."""
    both = [choice for choice in choices if choice.target in shown]
    others = [it for it in choices if it.target not in shown and isinstance(it.target, Press)]
    if both:
        both[0] = both[0]._replace(lead_in=_("both:"))
    others = [choice._replace(button=choice.badge) for choice in others]
    if others:
        others[0] = others[0]._replace(lead_in=_("or one:"))
    return [*both, *others] or choices


def _choice(view: View[State], path: Path, ways: dict[Path, Move]) -> Choice:
    target, moves = path[-1], tuple(dict.fromkeys(ways.values()))
    plays = None if moves[1:] else moves[0]
    label, note = spell(view, plays) if plays else describe_place(view, target), ""
    kind = target.name if isinstance(target, Press) and target not in _BUTTONS else ""
    if isinstance(target, Press):
        label = say(Word(kind)).title() if kind else say(_BUTTONS[target])
        note = spell(view, plays) if plays else ""
    if plays:
        about = describe_move(view, plays)
        note = note or about.rstrip(".。")
    elif kind:
        about = describe_kind(view.state, kind)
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
        words=say(paragraph(full_stop(label), about)) if target in _BUTTONS else about,
        brief=label if target in _BUTTONS else _in_brief(view.state, target, moves),
        moves=moves,
        plays=plays,
        path=() if path in ways else path,
        badge=NEW_YORK_ANIMALS.get(kind, ""),
        target=target,
        number=target.index + 1 if isinstance(target, PenOf) else None,
        leads_to={way[len(path)]: "" for way in ways if way != path},
    )


def _tiles(state: State, moves: Sequence[PlaceTile]) -> list[Choice]:
    by_shape: dict[int, list[Move]] = {}
    for move in moves:
        by_shape.setdefault(shape_of(move.cells.mask), []).append(move)
    return [
        Choice(
            shape_in_words(shape),
            about=_("Pick up this tile of {size}, to place it.", size=shape.bit_count()),
            moves=tuple(group),
            picker=partial(Ghost, state.zoo, shape),
            target=Tile(shape),
        )
        for shape, group in by_shape.items()
    ]


def _stops(view: View[State], moves: Sequence[Move]) -> list[Choice]:
    """A stop that is out of bounds says why."""
    state, choices = view.state, []
    for at, (steps, distance) in enumerate(sorted(strip.in_reach(state), key=lambda s: s.distance)):
        move, space = MoveElephant(steps), strip.space_at(state, distance)
        choice = Choice(str(move), target=StopAt(steps), is_remote=at >= NEAR_STOPS)
        number = None if steps == FREE else int(steps)
        choice = choice._replace(number=number, key=_("free") if number is None else str(number))
        if refusal := strip.check_steps(state, steps):
            choices.append(choice._replace(about=say(refusal.reason), is_dim=True))
        elif move in moves:
            tiles, animals = state.bays[space], state.setup.components.strip[space].animals
            notes = [shape_in_words(tiles[0]) if tiles else say(all_of(map(Word, animals)))]
            if lines := strip.lines_crossed(state, distance):
                notes.append(_("{animals} breeding", animals=all_of(map(Word, lines))))
            gain = _("Take {gain}.", gain=clauses(notes))
            choice = choice._replace(
                note=say(clauses(notes)),
                about=describe_move(view, move),
                words=say(paragraph(steps_in_words(steps), gain)),
                brief=say(clauses([_tile_of(tiles[0]), *notes[1:]] if tiles else notes)),
                moves=(move,),
                plays=None if tiles else move,
                picker=partial(Ghost, state.zoo, tiles[0], (move,)) if tiles else None,
            )
            choices.append(choice)
    return choices


def _tile_of(shape: int) -> Message:
    return Message("tile of {size}", size=shape.bit_count())


def _in_brief(state: State, target: Target, moves: Sequence[Move]) -> str:
    """For a list that is read aloud: the animal or the place, and what else the choice does."""
    only, notes = None if moves[1:] else moves[0], list[Item]()
    if isinstance(target, Press):
        if target.name not in state.setup.components.strip[state.elephant].animals:
            return _("{animal} instead", animal=Word(target.name))
        notes = [Word(target.name)]
        if isinstance(only, Take):
            notes.append(home_in_words(state, only.home))
    elif isinstance(target, PenOf):
        pen = state.zoo.pens[target.index]
        held = Message("{animals} of {size}", animals=pen.animals, size=pen.size)
        notes = [Word(pen.kind), held] if pen.kind else [held]
    elif isinstance(target, HouseOf):
        notes = [*map(Word, state.zoo.houses[target.index :][:1]), Message("a house")]
    if isinstance(only, Breed) and only.pens[1:]:
        notes.append(Message("both breed"))
    if all(breaks_pair(state, move) for move in moves):
        notes.append(Message("breaks a pair"))
    return say(series(notes))


def _unusualness(state: State, move: Move) -> tuple[int, ...]:
    """Lower comes first: animals shown, enclosures nearly full, and stock that parts no pair."""
    pens = [state.zoo.pens[arg.index] for arg in move.args if isinstance(arg, PenAt)]
    missing = sum(pen.size - pen.animals for pen in pens)
    if isinstance(move, Stock):
        return bool(pens), breaks_pair(state, move), len(pens), -len(move.sources), -missing
    shown = state.setup.components.strip[state.elephant].animals
    is_other = isinstance(move, Take) and move.animal not in shown
    return move == PASS, is_other, -len(pens), missing
