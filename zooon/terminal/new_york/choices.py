"""The menus of New York Zoo. The usual answer always comes first."""

from collections.abc import Sequence
from functools import partial

from ...engine.core.game import View
from ...engine.core.notation import Move
from ...engine.core.text import counted, listing
from ...engine.new_york import strip
from ...engine.new_york.moves import HOUSE, PASS, VERBS, PenNumber
from ...engine.new_york.notation.parsing import WORDS
from ...engine.new_york.shapes import shape_of, write_shape
from ...engine.new_york.state import State
from ..table.menu import Choice, Menu, Path
from .ghost import Ghost

NEAR_STOPS = 7
_QUESTIONS = {
    "start": "Place a starting tile",
    "move": "Move the elephant",
    "place": "Place the enclosure",
    "stock": "Stock the new enclosure",
    "take": "Take an animal",
    "second": "Take the {kind} too?",
    "add": "Add a {kind} from a house?",
    "keep": "Full! Keep one {kind}?",
    "attraction": "Place an attraction",
    "breed": "Each {kind} pair may breed",
    "bonus": "One bonus birth",
}


def vocabulary(view: View[State]) -> list[str]:
    return [*WORDS, "pen"]


def implied(view: View[State]) -> str:
    return VERBS[view.state.tasks[0].job][0]


def nicknames(view: View[State]) -> dict[str, list[Move]]:
    """A question that may be declined takes yes and no."""
    legal = view.legal_moves()
    return {"yes": legal[:-1], "no": [PASS]} if PASS in legal else {}


def spell(view: View[State], move: Move) -> str:
    words = [str(arg.index + 1) if isinstance(arg, PenNumber) else str(arg) for arg in move.args]
    return " ".join([move.verb, *words])


def menu(view: View[State], moves: Sequence[Move], chosen: Path) -> Menu:
    state, task = view.state, view.state.tasks[0]
    question = _QUESTIONS[task.job].format(kind=task.kind)
    if task.job in ("breed", "bonus") and len(view.players) > 1:
        question = f"{view.turn}: {'breed ' + task.kind if task.kind else 'bonus birth'}?"
    if moves[0].verb == "place":
        return Menu(question, _tiles(state, moves))
    if task.job == "move":
        stops = _stops(state, moves)
        if len(stops) > NEAR_STOPS + 1 and not chosen:
            far = tuple(choice.moves[0] for choice in stops[NEAR_STOPS:])
            sentence = "The 4+ marker can go any distance."
            stops[NEAR_STOPS:] = [Choice("further …", "", sentence, far, ("move",))]
        return Menu(question, stops, chosen)
    shown = state.setup.components.strip[state.elephant].animals
    others = tuple(m for m in moves if task.job == "take" and m.args[0] not in shown)
    if len(others) == len(moves):
        others = ()
    listed = sorted((m for m in moves if m not in others), key=partial(_unusualness, state))
    choices = [Choice(spell(view, m), _note(state, m), _about(state, m), (m,)) for m in listed]
    if others:
        sentence = "Take one animal of any kind instead of the two shown."
        choices.append(Choice("another kind …", "only one", sentence, others))
    return Menu(question, choices)


def _tiles(state: State, moves: Sequence[Move]) -> list[Choice]:
    by_shape: dict[int, list[Move]] = {}
    for move in moves:
        by_shape.setdefault(shape_of(move.args[0].mask), []).append(move)
    return [
        Choice(
            write_shape(shape),
            counted(shape.bit_count(), "cell"),
            "It shows on your board. Press Enter to move it about.",
            tuple(group),
            picker=partial(Ghost, state.zoo, shape),
        )
        for shape, group in by_shape.items()
    ]


def _stops(state: State, moves: Sequence[Move]) -> list[Choice]:
    distances = dict(strip.in_reach(state))
    choices = []
    for move in sorted(moves, key=lambda move: distances[move.args[0]]):
        distance = distances[move.args[0]]
        space = strip.space_at(state, distance)
        lines = strip.lines_crossed(state, distance)
        breeding = f" Then {listing(lines)} breed." if lines else ""
        if tiles := state.bays[space]:
            note = f"tile of {tiles[0].bit_count()}"
            sentence = f"Try this tile on your board before you decide.{breeding}"
            ghost = partial(Ghost, state.zoo, tiles[0], (move,))
            choices.append(Choice(str(move), note, sentence, (move,), picker=ghost))
        else:
            animals = state.setup.components.strip[space].animals
            sentence = f"Take {listing(animals)}, or one animal of any kind.{breeding}"
            choices.append(Choice(str(move), " ".join(animals), sentence, (move,)))
    return choices


def _pens(move: Move) -> list[int]:
    return [arg.index for arg in move.args if isinstance(arg, PenNumber)]


def _unusualness(state: State, move: Move) -> tuple[int, ...]:
    """Lower comes first: enclosures that are nearly full, and houses as the source of stock."""
    pens = [state.zoo.pens[index] for index in _pens(move)]
    missing = sum(pen.size - pen.animals for pen in pens)
    if move.verb == "stock":
        return len(pens), -len(move.args), -missing
    return move == PASS, -len(pens), missing


def _note(state: State, move: Move) -> str:
    pens, task = state.zoo.pens, state.tasks[0]
    if move.verb == "stock":
        return counted(len(move.args) - 1, "animal")
    if move.verb in ("keep", "pass"):
        return "no thanks" if move == PASS else "in a house"
    grown = [pens[index] for index in (task.pens if move.verb == "add" else _pens(move))]
    return ", ".join(
        "fills it!" if pen.animals + 1 == pen.size else f"{pen.animals + 1}/{pen.size}"
        for pen in grown
    )


def _about(state: State, move: Move) -> str:
    homes = ["a house" if arg == HOUSE else f"enclosure {arg.index + 1}" for arg in move.args[1:]]
    match move.verb:
        case "stock" if homes == ["a house"] * 2:
            return f"Move a {move.args[0]} in from each of two houses."
        case "stock":
            return f"Move {listing(f'a {move.args[0]} from {home}' for home in homes)} in."
        case "take":
            return f"Put a {move.args[0]} in {homes[0]}. A full enclosure earns an attraction."
        case "breed":
            pens = [f"{index + 1} ({state.zoo.pens[index].kind})" for index in _pens(move)]
            return f"One more animal is born in enclosure {listing(pens)}."
    return ""
