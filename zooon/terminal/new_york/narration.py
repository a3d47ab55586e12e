"""Events, and the reasons for a hint, in words."""

from ...engine.core.event import Event
from ...engine.core.game import View
from ...engine.core.notation import Move
from ...engine.core.text import counted, listing
from ...engine.new_york import strip
from ...engine.new_york.state import State
from ..table.contract import Clause

_CLAUSES = {
    "enclosure": "built enclosure {pen}",
    "stocked": "stocked it with {count} {animal}",
    "added": "added one from a house",
    "born": "bred a {animal} in {pen}",
    "filled": "filled enclosure {pen}",
    "kept": "kept a {animal}",
    "took-nothing": "had no room for an animal",
    "set-aside": "set aside {count} that could not fit",
    "line": "The elephant crossed the {animal} breeding line.",
}
_ENDINGS = {"covered": "A zoo is complete.", "laps": "The elephant has finished its two laps."}
_REASONS = {
    "place": "It leaves the tidiest space for the tiles to come.",
    "stock": "That gets the new enclosure going at the least cost to the others.",
    "take": "That is where an animal brings you nearest to an attraction.",
    "add": "It brings the enclosure nearer to full, and frees a house.",
    "keep": "An animal in a house can stock your next enclosure.",
    "breed": "Births cost nothing, and full enclosures earn attractions.",
    "pass": "Your animals are of more use as they are.",
}


def clause(view: View[State], event: Event) -> Clause | None:
    details = event.details
    match event.kind:
        case "took":
            home = f"enclosure {details['pen']}" if details["pen"] else "a house"
            return Clause(f"put a {details['animal']} in {home}")
        case "attraction":
            return Clause(f"placed an attraction of {len(details['cells'].split())}")
        case "moved":
            return Clause(f"moved to space {details['space']}", is_minor=True)
        case "ended":
            return Clause(_ENDINGS[details["why"]])
    return Clause(_CLAUSES[event.kind].format(**details)) if event.kind in _CLAUSES else None


def reason(view: View[State], move: Move) -> str:
    state = view.state
    if move.verb != "move":
        return _REASONS[move.verb]
    distance = dict(strip.in_reach(state))[move.args[0]]
    space = strip.space_at(state, distance)
    if tiles := state.bays[space]:
        gain = f"That tile covers {counted(tiles[0].bit_count(), 'cell')}"
    else:
        gain = "Animals help you more than a tile just now"
    lines = [
        k
        for k in strip.lines_crossed(state, distance)
        if any(p.kind == k and p.has_pair for p in state.zoo.pens)
    ]
    return f"{gain}, and your {listing(lines)} pair will breed." if lines else f"{gain}."
