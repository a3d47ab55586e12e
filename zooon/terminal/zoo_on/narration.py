"""Events in words. A secret is worded only if the view's event still carries it."""

from typing import Any

from ...engine.core.event import Event
from ...engine.core.game import View
from ...engine.core.text import counted, listing
from ...engine.zoo_on.cards import title
from ...engine.zoo_on.state import State
from ..table.contract import Clause
from .faces import project_terms, whose

_ENDINGS = {
    "goal": "The goal is reached: the game is over.",
    "deck": "The deck has run out.",
    "idle": "No zoo has grown for a long time, so the game ends.",
}
_REVEALING = ("drew", "refilled", "turned-up", "scouted", "visited", "traded", "shared-project")


def reveals(event: Event, seat: int) -> bool:
    shows_a_hand = event.kind in ("placed", "boosted", "discarded", "kept") and event.seat != seat
    return shows_a_hand or event.kind in _REVEALING


def deals(event: Event) -> bool:
    return event.kind in ("refilled", "traded")


def clause(view: View[State], event: Event) -> Clause | None:
    details, cards = event.details, view.state.setup.cards
    card = title(details["card"]) if "card" in details else None
    match event.kind:
        case "drew":
            return Clause(f"drew {card}" if card else "drew from the deck", is_minor=True)
        case "took":
            return Clause(
                f"took {card} from m{details['pile']}" if details["pile"] else "took an enclosure"
            )
        case "placed":
            kind, number = cards.named[details["card"]].kind, details["number"]
            if kind in ("enclosure", "aviary"):
                return Clause(f"laid {card} as number {number}")
            return Clause(f"put {card} in {'aviary' if kind == 'bird' else 'exhibit'} {number}")
        case "discarded":
            return Clause(f"discarded {card} to m{details['pile']}")
        case "built":
            return Clause(f"built enclosure {details['number']}")
        case "refilled":
            return Clause(
                f"drew {card or 'a card'}", is_minor=True, repeated="" if card else "drew {} cards"
            )
        case "scored":
            return _score_change(view, event)
        case "kept":
            return Clause(f"chose the project {title(details['project'])}")
        case "boosted":
            return Clause(f"played {card}")
        case "passed":
            return Clause("had nothing to play, and passed")
        case "skipped":
            return Clause(
                "lost a turn to Maintenance", (event.seat,) if event.seat is not None else ()
            )
        case "shared-project":
            project = cards.projects[details["project"]]
            return Clause(f"The shared project is {project}: {project_terms(project)}.")
        case "alike":
            return Clause(f"The marketplace showed only {details['sort']}, so it was covered.")
        case "rebuilt":
            return Clause("The deck ran out, and the used cards were shuffled into a new one.")
        case "ended":
            return Clause(_ENDINGS[details["why"]])
    return _boost_effect(view, event)


def _score_change(view: View[State], event: Event) -> Clause:
    setup, changes = view.state.setup, []
    for zoo in range(setup.zoos):
        if change := event.details["scores"][zoo] - event.details["before"][zoo]:
            is_actors = event.seat in setup.owners(zoo)
            changes.append(f"{'' if is_actors else setup.zoo_name(zoo)} {change:+}".strip())
    return Clause(f" ({', '.join(changes)})", is_suffix=True)


def _boost_effect(view: View[State], event: Event) -> Clause | None:
    details, setup = event.details, view.state.setup

    def where(spot: dict[str, Any]) -> str:
        if spot["zoo"] is None:
            return f"m{spot['number']}"
        return f"{whose(view, spot['zoo'], event.seat)}stack {spot['number']}"

    def hit(*spots: dict[str, Any]) -> tuple[int, ...]:
        owners = [setup.owners(spot["zoo"]) for spot in spots if spot["zoo"] is not None]
        return tuple(seat for seats in owners if event.seat not in seats for seat in seats)

    match event.kind:
        case "swapped":
            one, other = details["one"], details["other"]
            halves = [f"{title(spot['card'])} in {where(spot)}" for spot in (one, other)]
            return Clause(f"swapped {halves[0]} with {halves[1]}", hit(one, other))
        case "stole":
            loot = details["loot"]
            return Clause(f"stole {title(loot['card'])} from {where(loot)}", hit(loot))
        case "attached":
            animal = details["animal"]
            return Clause(f" on {title(animal['card'])} in {where(animal)}", hit(animal), True)
        case "secured":
            return Clause(f" on {where(details)}", is_suffix=True)
        case "ordered":
            order = f": {', '.join(map(title, details['cards']))}" if "cards" in details else ""
            return Clause(f"put the top {counted(details['count'], 'card')} in order{order}")
        case "closed" | "visited" | "traded":
            return _on_a_player(view, event)
    return None


def _on_a_player(view: View[State], event: Event) -> Clause:
    details, other = event.details, event.details["other"]
    name = "you" if other == view.seat else view.players[other]
    if event.kind != "traded":
        return Clause(f" on {name}", (other,), is_suffix=True)
    if "gave" not in details:
        traded = "hands" if details["whole"] else counted(details["count"], "card")
        return Clause(f"swapped {traded} with {name}", (other,))
    gave, took = (listing(map(title, details[key])) or "nothing" for key in ("gave", "took"))
    return Clause(f"gave {name} {gave} for {took}", (other,))
