"""Parses a player's text into a legal move, or raises an error that explains the refusal."""

import re
from collections.abc import Sequence

from ...core.errors import UnknownMove
from ...core.message import Message
from ...core.notation import (
    Form,
    ParsedArguments,
    how_to_write,
    matching_legal_move,
    possible_readings,
    split_move,
)
from ...core.refusal import Refusal
from ...core.text import quote
from ..components import ANIMALS
from ..legal import MAX_HOUSES_OR_PENS_PER_MOVE, cached_place_tile_move, check, check_verb_allowed
from ..moves import (
    HOUSE,
    TO_NEXT_ANIMAL_SPACE,
    Breed,
    HouseOrPen,
    MoveElephant,
    NewYorkMove,
    PenAt,
    Steps,
    Stock,
    Take,
)
from ..refusals import Code, Verdict
from ..shapes import in_grid, mask_of, read_cell
from ..state import State

ARGUMENT_WORDS = [*ANIMALS, HOUSE, TO_NEXT_ANIMAL_SPACE]
_TOO_MANY_MESSAGE_BY_VERB = {
    "stock": Message("You may stock two at most."),
    "breed": Message("You may breed two at most."),
}


# Each of these parsers returns the values that the phrase could mean, or [] if there are none.
def _read_steps(phrase: str) -> Sequence[Steps]:
    if re.fullmatch(r"[0-9]+", phrase):
        return [int(phrase)]
    return [TO_NEXT_ANIMAL_SPACE] if phrase == TO_NEXT_ANIMAL_SPACE else []


def _read_animal(phrase: str) -> list[str]:
    return [phrase] if phrase in ANIMALS else []


def _read_pen(phrase: str) -> list[PenAt]:
    match = re.fullmatch(r"(?:pen)?([0-9]+)", phrase)
    return [PenAt(int(match[1]) - 1)] if match else []


def _read_house_or_pen(phrase: str) -> Sequence[HouseOrPen]:
    return [HOUSE] if phrase == HOUSE else _read_pen(phrase)


FORMS = {
    "move": Form(Message("move STEPS, or in solo move free"), (_read_steps,)),
    "place": Form(Message("place CELL CELL ..., as in place e1 f1 g1 f2")),
    "stock": Form(
        Message("stock ANIMAL FROM [FROM], as in stock fox house 2"),
        (_read_animal, _read_house_or_pen, _read_house_or_pen),
        last_two_arguments_are_unordered=True,
    ),
    "take": Form(
        Message("take ANIMAL house, or take ANIMAL ENCLOSURE"), (_read_animal, _read_house_or_pen)
    ),
    "add": Form("add"),
    "keep": Form("keep"),
    "breed": Form(
        Message("breed ENCLOSURE [ENCLOSURE]"),
        (_read_pen, _read_pen),
        last_two_arguments_are_unordered=True,
    ),
    "pass": Form("pass"),
}


def parse(state: State, text: str, legal: Sequence[NewYorkMove]) -> NewYorkMove:
    verb, words = split_move(text, FORMS)
    if verb == "place" and words:
        return _parse_place_move(state, words)
    if (
        verb in _TOO_MANY_MESSAGE_BY_VERB
        and _count_houses_and_pens(words) > MAX_HOUSES_OR_PENS_PER_MOVE
    ):
        # If a word is unknown, report that, not that there are too many houses or pens.
        # `possible_readings` raises the error for an unknown word.
        for word in words:
            possible_readings(FORMS[verb], [word], vocabulary=lambda: ARGUMENT_WORDS)
        raise (
            check_verb_allowed(state, verb) or Refusal("too-many", _TOO_MANY_MESSAGE_BY_VERB[verb])
        ).error()
    readings = possible_readings(FORMS[verb], words, vocabulary=lambda: ARGUMENT_WORDS)
    if matching_move := matching_legal_move(verb, FORMS[verb], readings, legal):
        return matching_move
    raise (check_verb_allowed(state, verb) or _likeliest_refusal(state, verb, readings[0])).error()


def _count_houses_and_pens(words: list[str]) -> int:
    return sum(bool(_read_house_or_pen(word)) for word in words)


def _parse_place_move(state: State, words: list[str]) -> NewYorkMove:
    cells = []
    for word in words:
        if (cell := read_cell(word)) is None:
            not_a_cell = Message("{word} is not a cell.", word=quote(word))
            raise UnknownMove(not_a_cell, how_to_write(FORMS["place"]))
        cells.append(cell)
    if refusal := check_verb_allowed(state, "place") or _check_cells(state, words, cells):
        raise refusal.error()
    move = cached_place_tile_move(mask_of(cells))
    if refusal := check(state, move):
        raise refusal.error()
    return move


def _check_cells(state: State, words: list[str], cells: list[tuple[int, int]]) -> Verdict:
    for word, cell in zip(words, cells, strict=True):
        if not in_grid(cell) or not mask_of([cell]) & state.zoo.board.all_cells:
            reason = Message("Your board has no cell {word} to build on.", word=quote(word))
            return Refusal("not-there", reason)
    if len(set(cells)) < len(cells):
        return Refusal("wrong-shape", Message("Name each cell once."))
    return None


def _likeliest_refusal(state: State, verb: str, arguments: ParsedArguments) -> Refusal[Code]:
    """Return the refusal for the move that the player most likely meant.

    For example, `take fox` is checked as `take fox house`.
    """
    houses_or_pens: tuple[HouseOrPen, ...] = tuple(
        argument if isinstance(argument, PenAt) else HOUSE
        for argument in arguments
        if isinstance(argument, PenAt) or argument == HOUSE
    )
    animals = [animal for animal in ANIMALS if animal in arguments]
    if not animals:
        task_animal = state.tasks[0].animal_kind
        animals = [task_animal] if task_animal else list(ANIMALS)
    candidates: list[NewYorkMove]
    match verb:
        case "stock":
            candidates = [Stock(animal, houses_or_pens or (HOUSE,)) for animal in animals]
        case "take":
            destination = houses_or_pens[0] if houses_or_pens else HOUSE
            candidates = [Take(animal, destination) for animal in animals]
        case "breed":
            candidates = [Breed(tuple(pen for pen in houses_or_pens if isinstance(pen, PenAt)))]
        case _:
            candidates = [MoveElephant.of(arguments)]
    refusals = filter(None, (check(state, move) for move in candidates))
    # Rank "no-animal" last: the player probably meant an animal that they have.
    return min(refusals, key=lambda refusal: refusal.code == "no-animal")
