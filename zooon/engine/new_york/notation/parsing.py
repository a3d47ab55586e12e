"""Text to a move, or to the reason that it is refused."""

import re
from collections.abc import Sequence

from ...core.errors import IllegalMove, UnknownMove
from ...core.notation import Form, Move, Reading, complete, read, split_move
from ...core.text import a, listing, quote
from .. import strip
from ..components import ANIMALS
from ..moves import (
    HOUSE,
    VERBS,
    Home,
    PenNumber,
    breeding_objection,
    breeding_refusal,
    can_spare,
    place,
    shapes_to_place,
)
from ..shapes import in_grid, mask_of, read_cell, shape_of, write_cells, write_shape
from ..state import State

WORDS = [*ANIMALS, HOUSE, strip.FREE]


def _steps(phrase: str) -> Sequence[int | str]:
    if re.fullmatch(r"[0-9]+", phrase):
        return [int(phrase)]
    return [phrase] if phrase == strip.FREE else []


def _kind(phrase: str) -> list[str]:
    return [phrase] if phrase in ANIMALS else []


def _pen(phrase: str) -> list[PenNumber]:
    match = re.fullmatch(r"(?:pen)?([0-9]+)", phrase)
    return [PenNumber(int(match[1]) - 1)] if match else []


def _home(phrase: str) -> Sequence[Home]:
    return [phrase] if phrase == HOUSE else _pen(phrase)


FORMS = {
    "move": Form("move STEPS, or in solo move free", (_steps,)),
    "place": Form("place CELL CELL ..., as in place e1 f1 g1 f2"),
    "stock": Form("stock ANIMAL FROM [FROM], as in stock fox house 2", (_kind, _home, _home), True),
    "take": Form("take ANIMAL house, or take ANIMAL ENCLOSURE", (_kind, _home)),
    "add": Form("add"),
    "keep": Form("keep"),
    "breed": Form("breed ENCLOSURE [ENCLOSURE]", (_pen, _pen), True),
    "pass": Form("pass"),
}


def parse(state: State, text: str, legal: Sequence[Move]) -> Move:
    verb, words = split_move(text, FORMS)
    if verb == "place" and words:
        return _parse_cells(state, words, legal)
    if verb in ("stock", "breed") and sum(bool(_home(word)) for word in words) > 2:
        for word in words:
            read(FORMS[verb], [word], WORDS.copy)
        raise _wrong_moment(state, verb) or IllegalMove(f"You may {verb} two at most.", "too-many")
    readings = read(FORMS[verb], words, WORDS.copy)
    if move := complete(verb, FORMS[verb], readings, legal):
        return move
    raise _wrong_moment(state, verb) or _refusal(state, verb, readings[0])


def _parse_cells(state: State, words: list[str], legal: Sequence[Move]) -> Move:
    points = []
    for word in words:
        if (point := read_cell(word)) is None:
            raise UnknownMove(f"{quote(word)} is not a cell. Write: {FORMS['place'].usage}")
        points.append(point)
    if refusal := _wrong_moment(state, "place"):
        raise refusal
    for word, point in zip(words, points, strict=True):
        if not in_grid(point) or not mask_of([point]) & state.zoo.board.ground:
            raise IllegalMove(f"Your board has no cell {quote(word)} to build on.", "not-there")
    cells = mask_of(points)
    if cells.bit_count() < len(points):
        raise IllegalMove("Name each cell once.", "wrong-shape")
    if place(cells) in legal:
        return place(cells)
    if taken := cells & ~state.zoo.free:
        raise IllegalMove(f"You have already built on {write_cells(taken)}.", "occupied")
    shapes = listing(map(write_shape, shapes_to_place(state)), "or")
    text = f"Those cells make {write_shape(shape_of(cells))}, and you may place {shapes}"
    raise IllegalMove(f"{text} (turned or flipped).", "wrong-shape")


_QUESTIONS = {
    "start": "place one of your starting enclosures",
    "move": "move the elephant",
    "place": "place the tile from the bay",
    "stock": "stock the new enclosure with one or two animals",
    "take": "take an animal",
    "second": "take the other animal, or pass",
    "add": "add an animal from a house, or pass",
    "keep": "keep an animal from the full enclosure, or pass",
    "attraction": "place an attraction",
    "breed": "breed, or pass",
    "bonus": "take the bonus breeding, or pass",
}


def _wrong_moment(state: State, verb: str) -> IllegalMove | None:
    if not state.tasks:
        return IllegalMove("The game is over.", "game-over")
    job = state.tasks[0].job
    if verb in VERBS[job]:
        return None
    return IllegalMove(f"Not now: first {_QUESTIONS[job]}.", "wrong-moment")


def _refusal(state: State, verb: str, wishes: Reading) -> IllegalMove:
    zoo, task = state.zoo, state.tasks[0]
    for wish in wishes:
        if isinstance(wish, PenNumber) and not 0 <= wish.index < len(zoo.pens):
            return IllegalMove(f"You have no enclosure {wish.index + 1}.", "not-there")
    if verb == "move":
        return _move_refusal(state, wishes[0])
    if verb == "breed":
        for pen in filter(None, wishes):
            if code := breeding_objection(zoo, task, pen.index):
                return breeding_refusal(code, task, pen.index)
        limit = "The bonus is one birth" if task.job == "bonus" else "An enclosure breeds once"
        return IllegalMove(f"{limit}.", "too-many")
    kind, *homes = wishes
    if verb == "stock":
        return _stock_refusal(state, kind, [home for home in homes if home])
    if task.job == "second" and kind not in (None, task.kind):
        return IllegalMove(f"The second animal is the other one shown: {task.kind}.", "wrong-kind")
    if isinstance(homes[0], PenNumber):
        held = f"Enclosure {homes[0].index + 1} has {a(str(zoo.pens[homes[0].index].kind))}"
        return IllegalMove(f"{held}, and an enclosure holds one kind.", "wrong-kind")
    return IllegalMove(f"No house is free for {a(kind or 'animal')}.", "no-room")


def _stock_refusal(state: State, kind: str | None, homes: list[Home]) -> IllegalMove:
    for home in homes:
        if not isinstance(home, PenNumber):
            continue
        held = state.zoo.pens[home.index].kind
        if held and kind in (None, held) and can_spare(state.zoo, held, home) < homes.count(home):
            return IllegalMove(f"Enclosure {home.index + 1} may not be left empty.", "left-empty")
    animal = kind or "animal"
    return IllegalMove(f"You do not have that many of the {animal} there to spare.", "no-animal")


def _move_refusal(state: State, steps: int | str) -> IllegalMove:
    for stop in strip.in_reach(state):
        if stop.steps == steps and (objection := strip.objection(state, stop)):
            return objection
    if not state.setup.is_solo:
        return IllegalMove(f"The elephant moves 1 to {state.setup.reach} steps.", "out-of-reach")
    if strip.marker_for(int(steps)) not in state.markers:
        return IllegalMove(f"The marker for {steps} steps is spent.", "marker-spent")
    if steps == 0:
        return IllegalMove("The elephant stands at an empty bay.", "out-of-reach")
    text = "The elephant may not go a whole lap at once, nor past the end of its second lap."
    return IllegalMove(text, "out-of-reach")
