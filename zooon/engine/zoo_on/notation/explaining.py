"""Why a move was refused. The rules that are asked are those that list the legal moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from ...core.errors import IllegalMove
from ...core.notation import Loose, Reading, satisfies
from ...core.text import a, counted, listing
from ..boosts import BOOSTS
from ..boosts.zoo_boosts import placing_objection
from ..cards import Card, names, title
from ..exhibit import starts_stack
from ..moves import VERBS
from ..places import Pile, Place, Seat, Target, label, on_table, stack_places
from ..state import SCOUTED, State

# When a shortened move fails in several ways, the one latest in this list came nearest.
_NEAREST_LAST = (
    *("wrong-target", "not-your-zoo", "own-zoo", "same-stack", "both-in-market"),
    *("not-an-opponent", "birds-only", "needs-aviary", "wrong-habitat", "has-habitat", "covered"),
    *("exhibit-full", "needs-habitat", "mixed-habitats", "lives-alone"),
)


@dataclass(frozen=True)
class Pointer(Loose):
    """A card on the table as it was typed, perhaps only in part."""

    card: str | None
    place: Place | Pile | None
    nth: int | None

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, Target)
            and self.card in (None, value.card)
            and self.place in (None, value.place)
            and self.nth in (None, value.nth)
        )


def refusal(state: State, verb: str, wishes: Reading) -> IllegalMove:
    """The reason that no legal move grants these wishes."""
    if verb not in VERBS[state.phase]:
        return _wrong_moment(state, verb)
    if missing := next(filter(None, (_absence(state, wish) for wish in wishes)), None):
        return missing
    held = names(state.hand)
    match verb, wishes:
        case "keep", _:
            offers = listing(state.offers[state.own], "or")
            return IllegalMove(f"You may keep {offers}.", "not-offered")
        case "draw", ("deck",):
            return IllegalMove("The deck has no cards left.", "deck-empty")
        case "draw", (Pile() as pile,):
            return IllegalMove(f"Pile {pile} is empty.", "pile-empty")
        case "order", _:
            seen = " ".join(names(state.deck[:SCOUTED]))
            return IllegalMove(f"Put exactly these cards in order: {seen}.", "not-offered")
        case "trade", (take, give) if give is None or give in held:
            return IllegalMove(f"That hand has no {title(take)}.", "not-in-hand")
        case ("trade", (_, name)) | (_, (str(name), *_)) if verb != "draw" and name not in held:
            return IllegalMove(f"You have no {title(name)} in your hand.", "not-in-hand")
        case "play", (None, *_):
            return IllegalMove("No card in your hand can be played there.", "nowhere-to-go")
        case "play", (name, *args):
            return why_not_played(state, state.setup.cards.named[name], args)
    return IllegalMove("The enclosure pile is empty.", "no-enclosures")


def _wrong_moment(state: State, verb: str) -> IllegalMove:
    if state.phase == "over":
        return IllegalMove("The game is over.", "game-over")
    if verb in ("keep", "order", "trade") and not state.setup.advanced:
        return IllegalMove(f'"{verb}" belongs to advanced mode.', "wrong-mode")
    if verb == "refill" and state.setup.solo:
        return IllegalMove("There is no Refresh in solo.", "wrong-mode")
    if state.phase == "draw":
        text = "Draw a card first: from the deck, the marketplace or the enclosures."
        return IllegalMove(text, "draw-first")
    if state.phase == "action" and verb == "refill":
        return IllegalMove("A Refresh discards at least one card first.", "discard-first")
    reminder = {
        "keep": "First choose a project to keep.",
        "action": "The draw is over. Now play a card, build or discard.",
        "refresh": "You are in the middle of a Refresh: discard more, or refill.",
        "scout": "First put the cards that you scouted in order.",
        "visitor": "First trade a card with the player you are visiting.",
    }
    return IllegalMove(reminder[state.phase], "wrong-moment")


def _absence(state: State, wish: object) -> IllegalMove | None:
    """A refusal if the wish names something that is not on the table."""
    match wish:
        case Pile(index) if not 0 <= index < state.setup.piles:
            piles = counted(state.setup.piles, "pile")
            return IllegalMove(f"There is no {wish}: the marketplace has {piles}.", "not-there")
        case Seat(index) | Place(_, int(index)) if not 0 <= index < len(state.hands):
            return IllegalMove(f"There is no player {Seat(index)}.", "not-there")
        case Place(index, zoo) if wish not in stack_places(state):
            whose = "Your" if zoo is None else f"{state.setup.zoo_name(zoo)}'s"
            return IllegalMove(f"{whose} zoo has no stack {index + 1}.", "not-there")
        case Pointer(card, place) if not any(wish.allows(f.target) for f in on_table(state)):
            if missing := _absence(state, place):
                return missing
            what = title(card) if card and wish.nth == 1 else "such card"
            where = f"in {label(state, place)}" if place else "in a zoo or on top of a pile"
            return IllegalMove(f"There is no {what} within reach {where}.", "not-there")
    return None


def why_not_played(state: State, card: Card, wishes: Sequence[Any] = ()) -> IllegalMove:
    """For a card in hand that has no legal play, or none that grants the wishes."""
    is_vague = all(wish is None for wish in wishes)
    if starts_stack(card):
        text = f"{a(str(card)).capitalize()} starts a stack of its own: play {card.name}."
        return IllegalMove(text, "not-stackable")
    if card.kind != "action":
        places = [Place(index) for index in range(len(state.zoo))] if is_vague else wishes
        if is_vague and card.kind == "bird":
            return IllegalMove(f"The {card} is a bird, and you have no aviary.", "needs-aviary")
        return _nearest(card, [placing_objection(state, card, place) for place in places])
    boost = BOOSTS[card.name]
    if is_vague and boost.needs:
        return IllegalMove(f"The {card} needs {boost.needs}.", "nowhere-to-go")
    choices = [_granting(state, *pair) for pair in zip(boost.arguments, wishes, strict=False)]
    return _nearest(card, [boost.objection(state, card, *args) for args in product(*choices)])


def _granting(state: State, argument: str, wish: object) -> Sequence[object]:
    """Everything that an argument could be, legal or not."""
    if argument == "target":
        return [found.target for found in on_table(state) if satisfies(found.target, wish)]
    if wish is not None:
        return [wish]
    if argument == "seat":
        return [Seat(seat) for seat in state.opponents()]
    return stack_places(state) if argument == "place" else names(state.hand)


def _nearest(card: Card, objections: list[IllegalMove | None]) -> IllegalMove:
    def nearness(objection: IllegalMove) -> int:
        return (*_NEAREST_LAST, objection.code).index(objection.code)

    nowhere = IllegalMove(f"The {card} has nowhere to go.", "nowhere-to-go")
    return max(filter(None, objections), key=nearness, default=nowhere)
