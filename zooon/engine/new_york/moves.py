"""The moves that answer the question being asked, and the rules that they rest on."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from ..core.errors import IllegalMove
from ..core.notation import Move
from . import strip
from .components import ANIMALS
from .shapes import SINGLE, fitting, write_cells
from .state import State, Task, Zoo

HOUSE = "house"
PASS, ADD, KEEP = Move("pass"), Move("add"), Move("keep")

# The verbs that answer each question.
VERBS = {
    "start": ("place",),
    "move": ("move",),
    "place": ("place",),
    "stock": ("stock",),
    "take": ("take",),
    "second": ("take", "pass"),
    "add": ("add", "pass"),
    "keep": ("keep", "pass"),
    "attraction": ("place",),
    "breed": ("breed", "pass"),
    "bonus": ("breed", "pass"),
}


@dataclass(frozen=True, slots=True)
class Cells:
    mask: int

    def __str__(self) -> str:
        return write_cells(self.mask)


@dataclass(frozen=True, slots=True)
class PenNumber:
    index: int

    def __str__(self) -> str:
        return f"pen{self.index + 1}"


# Where an animal comes from or goes: `HOUSE`, or an enclosure.
Home = str | PenNumber


@lru_cache(maxsize=1 << 15)
def place(cells: int) -> Move:
    return Move("place", (Cells(cells),))


def legal_moves(state: State) -> list[Move]:
    if not state.tasks:
        return []
    task, zoo = state.tasks[0], state.zoo
    match task.job:
        case "move":
            return [Move("move", (stop.steps,)) for stop in strip.stops(state)]
        case "start" | "place" | "attraction":
            ground, shapes = zoo.board.ground, shapes_to_place(state)
            return [place(cells) for shape in shapes for cells in fitting(shape, ground, zoo.free)]
        case "stock":
            return _stockings(zoo)
        case "take":
            return [move for kind in ANIMALS for move in _takings(zoo, kind)]
    return [*offers(zoo, task), PASS]


def offers(zoo: Zoo, task: Task) -> list[Move]:
    """The answers other than `pass` to a question that may be declined."""
    match task.job:
        case "second":
            return _takings(zoo, task.kind)
        case "add":
            return [ADD] if task.kind in zoo.houses and not zoo.pens[task.pens[0]].is_full else []
        case "keep":
            return [KEEP] if zoo.has_free_house else []
    ready = [PenNumber(n) for n in range(len(zoo.pens)) if not breeding_objection(zoo, task, n)]
    both = list(combinations(ready, 2)) if task.job == "breed" else []
    return [Move("breed", pens) for pens in (*both, *((pen,) for pen in ready))]


def shapes_to_place(state: State) -> list[int]:
    match state.tasks[0].job:
        case "start":
            return list(dict.fromkeys(state.zoo.tiles))
        case "place":
            return [state.bays[state.elephant][0]]
    return [*dict.fromkeys(state.attractions), SINGLE]


def _takings(zoo: Zoo, kind: str) -> list[Move]:
    homes: list[Home] = [*map(PenNumber, range(len(zoo.pens))), HOUSE]
    return [Move("take", (kind, home)) for home in homes if has_room(zoo, kind, home)]


def has_room(zoo: Zoo, kind: str, home: Home) -> bool:
    return zoo.pens[home.index].takes(kind) if isinstance(home, PenNumber) else zoo.has_free_house


def _stockings(zoo: Zoo) -> list[Move]:
    moves = []
    for kind in ANIMALS:
        homes: list[Home] = [HOUSE, *map(PenNumber, range(len(zoo.pens)))]
        homes = [home for home in homes if can_spare(zoo, kind, home)]
        moves += [Move("stock", (kind, home)) for home in homes]
        moves += [
            Move("stock", (kind, one, other))
            for one, other in combinations_with_replacement(homes, 2)
            if one != other or can_spare(zoo, kind, one) >= 2
        ]
    return moves


def can_spare(zoo: Zoo, kind: str, home: Home) -> int:
    """How many of a kind can leave. An enclosure may not be left empty."""
    if not isinstance(home, PenNumber):
        return zoo.houses.count(kind)
    pen = zoo.pens[home.index]
    return pen.animals - 1 if pen.kind == kind else 0


def breeding_objection(zoo: Zoo, task: Task, index: int) -> str | None:
    pen = zoo.pens[index]
    if task.job == "bonus" and index in task.pens:
        return "bred-already"
    if task.job == "breed" and pen.kind != task.kind:
        return "wrong-kind"
    return None if pen.has_pair else "needs-pair"


def breeding_refusal(code: str, task: Task, index: int) -> IllegalMove:
    reasons = {
        "bred-already": "has just bred, and the bonus birth must be in another",
        "wrong-kind": f"holds no {task.kind}, and that is the kind that breeds now",
        "needs-pair": "needs at least two animals to breed",
    }
    return IllegalMove(f"Enclosure {index + 1} {reasons[code]}.", code)
