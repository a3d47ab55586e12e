"""Lists the legal moves and explains why other moves are refused, using the same checks."""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from ..core.message import Message, Word, one_of
from ..core.refusal import Refusal
from . import strip
from .components import ANIMALS
from .moves import (
    ADD,
    HOUSE,
    KEEP,
    PASS,
    Breed,
    Cells,
    HouseOrPen,
    MoveElephant,
    NewYorkMove,
    PenAt,
    PlaceTile,
    Stock,
    Take,
)
from .refusals import Code, Verdict
from .shapes import SINGLE_CELL, free_placements, shape_of, write_cells, write_shape
from .state import Job, State, Task, Zoo

# A `stock` move names at most two houses or pens, and a `breed` move names at most two pens.
MAX_HOUSES_OR_PENS_PER_MOVE = 2

# A verb is the first word of a move. Each job has its allowed verbs, and a message that refuses
# any other verb.
_VERBS_BY_JOB: dict[Job, tuple[tuple[str, ...], Message]] = {
    "start": (("place",), Message("Not now: first place one of your starting enclosures.")),
    "move": (("move",), Message("Not now: first move the elephant.")),
    "place": (("place",), Message("Not now: first place the tile from the bay.")),
    "stock": (
        ("stock",),
        Message("Not now: first stock the new enclosure with one or two animals."),
    ),
    "take": (("take",), Message("Not now: first take an animal.")),
    # "second" is the job of taking the second animal of an animal space.
    "second": (("take", "pass"), Message("Not now: first take the other animal, or pass.")),
    "add": (("add", "pass"), Message("Not now: first add an animal from a house, or pass.")),
    "keep": (
        ("keep", "pass"),
        Message("Not now: first keep an animal from the full enclosure, or pass."),
    ),
    "attraction": (("place",), Message("Not now: first place an attraction.")),
    "breed": (("breed", "pass"), Message("Not now: first breed, or pass.")),
    "bonus": (("breed", "pass"), Message("Not now: first take the bonus breeding, or pass.")),
}
_PEN_REFUSALS: dict[Code, Message] = {
    "not-there": Message("You have no enclosure {pen}."),
    "left-empty": Message("Enclosure {pen} may not be left empty."),
    "bred-already": Message(
        "Enclosure {pen} has just bred, and the bonus birth must be in another."
    ),
    "needs-pair": Message("Enclosure {pen} needs at least two animals to breed."),
}
_NO_FREE_HOUSE: Verdict = Refusal("no-room", Message("No house is free for that animal."))
_NONE_TO_SPARE: Verdict = Refusal(
    "no-animal", Message("You do not have that many of that animal there to spare.")
)


def allowed_verbs(state: State) -> tuple[str, ...]:
    allowed, _reason = _VERBS_BY_JOB[state.tasks[0].job]
    return allowed


def legal_moves(state: State) -> list[NewYorkMove]:
    if state.is_over:
        return []
    task, zoo = state.tasks[0], state.zoo
    match task.job:
        case "move":
            return [_cached_move_elephant(stop.steps) for stop in strip.legal_stops(state)]
        case "start" | "place" | "attraction":
            all_cells, shapes = zoo.board.all_cells, shapes_to_place(state)
            return [
                cached_place_tile_move(cells)
                for shape in shapes
                for cells in free_placements(shape, all_cells, zoo.free)
            ]
        case "stock":
            return [move for animal in ANIMALS for move in _stock_moves(zoo, animal)]
        case "take":
            return [move for animal in ANIMALS for move in _take_moves(zoo, task, animal)]
    return [*optional_moves(zoo, task), PASS]


def optional_moves(zoo: Zoo, task: Task) -> list[NewYorkMove]:
    """The legal moves other than `pass`, for a task that the player may decline."""
    match task.job:
        case "second":
            return [*_take_moves(zoo, task, task.animal_kind)]
        case "add":
            can_add = (
                task.animal_kind in zoo.animals_in_houses
                and not zoo.pens[task.pen_indexes[0]].is_full
            )
            return [ADD] if can_add else []
        case "keep":
            return [KEEP] if zoo.has_free_house else []
    # The remaining jobs are "breed" and "bonus".
    pens_with_pairs = [
        pen_address
        for pen_address, pen in zip(_pen_addresses(len(zoo.pens)), zoo.pens, strict=True)
        if pen.has_pair
    ]
    breeders = [
        pen_address
        for pen_address in pens_with_pairs
        if _check_breeder(zoo, task, pen_address) is None
    ]
    if not breeders:
        return []
    choices = [*combinations(breeders, MAX_HOUSES_OR_PENS_PER_MOVE), *combinations(breeders, 1)]
    return [_cached_breed(pens) for pens in choices if _check_birth_count(task, pens) is None]


def shapes_to_place(state: State) -> list[int]:
    """The distinct shapes that the decider can choose from."""
    match state.tasks[0].job:
        case "start":
            return list(dict.fromkeys(state.zoo.tiles))
        case "place":
            return [state.tiles_by_space[state.elephant][0]]
    # The remaining job that places a tile is "attraction".
    return [*dict.fromkeys(state.attractions), SINGLE_CELL]


def _take_moves(zoo: Zoo, task: Task, animal: str) -> list[Take]:
    homes: list[HouseOrPen] = [*_pen_addresses(len(zoo.pens)), HOUSE]
    return [
        _cached_take(animal, home) for home in homes if _check_take(zoo, task, animal, home) is None
    ]


def _stock_moves(zoo: Zoo, animal: str) -> list[Stock]:
    all_sources: list[HouseOrPen] = [HOUSE, *_pen_addresses(len(zoo.pens))]
    usable_sources = [source for source in all_sources if _spare_count(zoo, animal, source)]
    choices = [
        *combinations(usable_sources, 1),
        *combinations_with_replacement(usable_sources, MAX_HOUSES_OR_PENS_PER_MOVE),
    ]
    return [
        _cached_stock(animal, sources)
        for sources in choices
        if _check_stock(zoo, animal, sources) is None
    ]


def check(state: State, move: NewYorkMove) -> Verdict:
    if refusal := check_verb_allowed(state, move.verb):
        return refusal
    zoo, task = state.zoo, state.tasks[0]
    for argument in move.args:
        if isinstance(argument, PenAt) and not 0 <= argument.index < len(zoo.pens):
            return _pen_refusal("not-there", argument)
    match move:
        case MoveElephant(steps):
            return strip.check_steps(state, steps)
        case PlaceTile(cells):
            return _check_tile(state, cells.mask)
        case Stock(animal, sources):
            return _check_stock(zoo, animal, sources)
        case Take(animal, home):
            return _check_take(zoo, task, animal, home)
        case Breed(pens):
            for pen in pens:
                if refusal := _check_breeder(zoo, task, pen):
                    return refusal
            return _check_birth_count(task, pens)
    return None


def check_verb_allowed(state: State, verb: str) -> Verdict:
    """Return a refusal if the game is over or the pending decision does not allow this verb."""
    if state.is_over:
        return Refusal("game-over", Message("The game is over."))
    job_verbs, reason = _VERBS_BY_JOB[state.tasks[0].job]
    return None if verb in job_verbs else Refusal("wrong-moment", reason)


def _check_tile(state: State, cell_mask: int) -> Verdict:
    """Refuse a tile whose cells are occupied, or have a shape that the player may not place.

    `legal_moves` does not need this check, since `free_placements` yields only cells that pass it.
    """
    if occupied := cell_mask & ~state.zoo.free:
        reason = Message("You have already built on {cells}.", cells=write_cells(occupied))
        return Refusal("occupied", reason)
    shapes = shapes_to_place(state)
    if shape_of(cell_mask) not in shapes:
        reason = Message(
            "Those cells make {shape}, and you may place {shapes} (turned or flipped).",
            shape=write_shape(shape_of(cell_mask)),
            shapes=one_of(map(write_shape, shapes)),
        )
        return Refusal("wrong-shape", reason)
    return None


def _check_stock(zoo: Zoo, animal: str, sources: tuple[HouseOrPen, ...]) -> Verdict:
    sources_with_too_few = [
        source for source in sources if _spare_count(zoo, animal, source) < sources.count(source)
    ]
    for source in sources_with_too_few:
        if isinstance(source, PenAt) and zoo.pens[source.index].kind == animal:
            return _pen_refusal("left-empty", source)
    return _NONE_TO_SPARE if sources_with_too_few else None


def _spare_count(zoo: Zoo, animal: str, source: HouseOrPen) -> int:
    """How many animals of this kind can be taken from `source`. An enclosure must keep one."""
    if not isinstance(source, PenAt):
        return zoo.animals_in_houses.count(animal)
    pen = zoo.pens[source.index]
    return pen.animal_count - 1 if pen.kind == animal else 0


def _check_take(zoo: Zoo, task: Task, animal: str, home: HouseOrPen) -> Verdict:
    if task.job == "second" and animal != task.animal_kind:
        reason = Message("The second animal is the other one shown: {animal}.")
        return Refusal("wrong-kind", reason.fill(animal=Word(task.animal_kind)))
    if not isinstance(home, PenAt):
        return None if zoo.has_free_house else _NO_FREE_HOUSE
    resident_kind = zoo.pens[home.index].kind
    return None if resident_kind in (None, animal) else _another_kind_refusal(home, resident_kind)


def _check_breeder(zoo: Zoo, task: Task, pen_address: PenAt) -> Verdict:
    pen = zoo.pens[pen_address.index]
    has_just_bred = task.job == "bonus" and pen_address.index in task.pen_indexes
    if has_just_bred:
        return _pen_refusal("bred-already", pen_address)
    if task.job == "breed" and pen.kind != task.animal_kind:
        return _not_breeding_kind_refusal(pen_address, task.animal_kind)
    return None if pen.has_pair else _pen_refusal("needs-pair", pen_address)


def _check_birth_count(task: Task, pens: tuple[PenAt, ...]) -> Verdict:
    if task.job == "bonus" and len(pens) > 1:
        return Refusal("too-many", Message("The bonus is one birth."))
    if len(set(pens)) < len(pens):
        return Refusal("too-many", Message("An enclosure breeds once."))
    return None


# A bot's search needs the same moves and refusals many times, so the functions below are cached.

_cached_move_elephant = lru_cache(MoveElephant)
_cached_take = lru_cache(maxsize=1 << 10)(Take)
_cached_stock = lru_cache(maxsize=1 << 12)(Stock)
_cached_breed = lru_cache(maxsize=1 << 10)(Breed)


@lru_cache(maxsize=1 << 15)
def cached_place_tile_move(cells: int) -> PlaceTile:
    return PlaceTile(Cells(cells))


@lru_cache
def _pen_addresses(pen_count: int) -> tuple[PenAt, ...]:
    return tuple(map(PenAt, range(pen_count)))


@lru_cache
def _pen_refusal(code: Code, pen_address: PenAt) -> Verdict:
    return Refusal(code, _PEN_REFUSALS[code].fill(pen=pen_address.index + 1))


@lru_cache
def _another_kind_refusal(pen_address: PenAt, resident_kind: str) -> Verdict:
    reason = Message("Enclosure {pen} is home to the {animal}, and an enclosure holds one kind.")
    return Refusal("wrong-kind", reason.fill(pen=pen_address.index + 1, animal=Word(resident_kind)))


@lru_cache
def _not_breeding_kind_refusal(pen_address: PenAt, animal: str) -> Verdict:
    reason = Message("Enclosure {pen} holds no {animal}, and that is the kind that breeds now.")
    return Refusal("wrong-kind", reason.fill(pen=pen_address.index + 1, animal=Word(animal)))
