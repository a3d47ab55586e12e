"""The menus of New York Zoo. The usual answer always comes first."""

from collections.abc import Sequence
from functools import partial

from ...engine.core.game import View
from ...engine.core.message import Message, Word, all_of, paragraph
from ...engine.new_york import strip
from ...engine.new_york.legal import legal_moves, verbs
from ...engine.new_york.moves import (
    PASS,
    Add,
    Breed,
    Home,
    Keep,
    MoveElephant,
    NewYorkMove,
    Pass,
    PenAt,
    PlaceTile,
    Stock,
    Take,
)
from ...engine.new_york.notation.parsing import WORDS
from ...engine.new_york.shapes import shape_of
from ...engine.new_york.state import Job, State
from ..language import _, _n, say
from ..table.menu import Choice, Menu, Path
from .ghost import Ghost
from .wording import shape_in_words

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
    "breed": Message("{player}: breed {animal}?"),
    "bonus": Message("{player}: bonus birth?"),
}


def vocabulary(view: View[State]) -> list[str]:
    return [*WORDS, "pen"]


def implied(view: View[State]) -> str:
    return verbs(view.state)[0]


def nicknames(view: View[State]) -> dict[str, list[NewYorkMove]]:
    """A question that may be declined takes yes and no."""
    legal = legal_moves(view.state)
    return {"yes": legal[:-1], "no": [PASS]} if PASS in legal else {}


def spell(view: View[State], move: NewYorkMove) -> str:
    words = [str(arg.index + 1) if isinstance(arg, PenAt) else str(arg) for arg in move.args]
    return " ".join([move.verb, *words])


def describe_move(view: View[State], move: NewYorkMove) -> str:
    return f"{spell(view, move)}."


def menu(view: View[State], moves: Sequence[NewYorkMove], chosen: Path) -> Menu:
    """The choices are rows, and each row's target is its label."""
    rows = _menu(view, moves, chosen)
    return rows._replace(choices=[_as_row(choice, chosen) for choice in rows.choices], path=chosen)


def _as_row(choice: Choice, chosen: Path) -> Choice:
    row = choice._replace(target=choice.label)
    if choice.picker:
        return row
    if choice.moves[1:]:
        return row._replace(path=(*chosen, choice.label))
    return row._replace(plays=choice.moves[0])


def _menu(view: View[State], moves: Sequence[NewYorkMove], chosen: Path) -> Menu:
    state, task = view.state, view.state.tasks[0]
    questions = _QUESTIONS if state.setup.is_solo else _QUESTIONS | _OUT_OF_TURN
    question = say(questions[task.job].fill(animal=Word(task.kind), player=str(view.turn)))
    if tiles := [move for move in moves if isinstance(move, PlaceTile)]:
        return Menu(question, _tiles(state, tiles))
    if walks := [move for move in moves if isinstance(move, MoveElephant)]:
        stops = _stops(state, walks)
        if len(stops) > NEAR_STOPS + 1 and not chosen:
            far = tuple(choice.moves[0] for choice in stops[NEAR_STOPS:])
            sentence = _("The 4+ marker can go any distance.")
            stops[NEAR_STOPS:] = [Choice(_("further …"), "", sentence, far)]
        return Menu(question, stops)
    shown = state.setup.components.strip[state.elephant].animals
    others = tuple(m for m in moves if isinstance(m, Take) and m.animal not in shown)
    if len(others) == len(moves):
        others = ()
    listed = sorted((m for m in moves if m not in others), key=partial(_unusualness, state))
    choices = [Choice(spell(view, m), _note(state, m), _about(state, m), (m,)) for m in listed]
    if others:
        sentence = _("Take one animal of any kind instead of the two shown.")
        choices.append(Choice(_("another kind …"), _("only one"), sentence, others))
    return Menu(question, choices)


def _tiles(state: State, moves: Sequence[PlaceTile]) -> list[Choice]:
    by_shape: dict[int, list[NewYorkMove]] = {}
    for move in moves:
        by_shape.setdefault(shape_of(move.cells.mask), []).append(move)
    return [
        Choice(
            shape_in_words(shape),
            "",
            _("It shows on your board. Press Enter to move it about."),
            tuple(group),
            picker=partial(Ghost, state.zoo, shape),
        )
        for shape, group in by_shape.items()
    ]


def _stops(state: State, moves: Sequence[MoveElephant]) -> list[Choice]:
    distances = dict(strip.in_reach(state))
    choices = []
    for move in sorted(moves, key=lambda move: distances[move.steps]):
        distance = distances[move.steps]
        space = strip.space_at(state, distance)
        lines = strip.lines_crossed(state, distance)
        breeding = (
            Message("Then {animals} breed.", animals=all_of(map(Word, lines))) if lines else None
        )
        births = [_("{animals} breeding", animals=all_of(map(Word, lines)))] if lines else []
        if tiles := state.bays[space]:
            note = "; ".join([shape_in_words(tiles[0]), *births])
            sentence = paragraph(
                Message("Try this tile on your board before you decide."), breeding
            )
            ghost = partial(Ghost, state.zoo, tiles[0], (move,))
            choices.append(Choice(str(move), note, say(sentence), (move,), picker=ghost))
        else:
            animals = [*map(Word, state.setup.components.strip[space].animals)]
            offer = Message("Take {animals}, or one animal of any kind.", animals=all_of(animals))
            note = "; ".join([say(all_of(animals)), *births])
            choices.append(Choice(str(move), note, say(paragraph(offer, breeding)), (move,)))
    return choices


def _pens(move: NewYorkMove) -> list[int]:
    return [arg.index for arg in move.args if isinstance(arg, PenAt)]


def _unusualness(state: State, move: NewYorkMove) -> tuple[int, ...]:
    """Lower comes first: enclosures that are nearly full, and houses as the source of stock."""
    pens = [state.zoo.pens[index] for index in _pens(move)]
    missing = sum(pen.size - pen.animals for pen in pens)
    if isinstance(move, Stock):
        return len(pens), -len(move.sources), -missing
    return move == PASS, -len(pens), missing


def _note(state: State, move: NewYorkMove) -> str:
    pens, task = state.zoo.pens, state.tasks[0]
    match move:
        case Stock():
            return _n("{count} animal", "{count} animals", len(move.sources))
        case Keep():
            return _("in a house")
        case Pass():
            return _("no thanks")
    grown = [pens[index] for index in (task.pens if isinstance(move, Add) else _pens(move))]
    return say(
        [
            _("fills it!")
            if pen.animals + 1 == pen.size
            else _("makes {animals} of {size}", animals=pen.animals + 1, size=pen.size)
            for pen in grown
        ]
    )


def _home(home: Home) -> Message:
    if isinstance(home, PenAt):
        return Message("enclosure {pen}", pen=home.index + 1)
    return Message("a house")


def _about(state: State, move: NewYorkMove) -> str:
    match move:
        case Stock(animal, (source,)):
            return _("Move one {animal} in from {home}.", animal=Word(animal), home=_home(source))
        case Stock(animal, ("house", "house")):
            return _("Move one {animal} in from each of two houses.", animal=Word(animal))
        case Stock(animal, (one, other)):
            return _(
                "Move one {animal} in from {one}, and one from {other}.",
                animal=Word(animal),
                one=_home(one),
                other=_home(other),
            )
        case Take(animal, home):
            return _(
                "Put one {animal} in {home}. A full enclosure earns an attraction.",
                animal=Word(animal),
                home=_home(home),
            )
        case Breed(pens):
            return _n(
                "One more animal is born in enclosure {pens}.",
                "One more animal is born in each of enclosures {pens}.",
                len(pens),
                pens=all_of(pen.index + 1 for pen in pens),
            )
    return ""
