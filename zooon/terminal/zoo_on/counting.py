"""The cards that a player has not seen yet, by habitat and points."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.game import View
from ...engine.core.message import one_of, series
from ...engine.zoo_on.cards import AVIARY, CHEF, MEAT, Card, Cards
from ...engine.zoo_on.redacting import recall
from ...engine.zoo_on.state import State
from ...engine.zoo_on.unseen import unseen
from ..drawing.grid import grid
from ..language import _, say


class UnseenLine(NamedTuple):
    """One line: a habitat or a kind of card, and what is still to come of it."""

    heading: str
    # The card that gives the line its colour.
    sample: Card
    # Each as the cards that it could be, and its copies.
    entries: list[tuple[Cards, int]]


def tallies(view: View[State]) -> list[UnseenLine]:
    state = view.state
    copies, slots = unseen(state, recall(view.seat, view.events))
    entries = [((card,), count) for card, count in copies.items()] + [*Counter(slots).items()]
    entries = [entry for entry in entries if entry[0]]
    entries.sort(key=lambda entry: (entry[0][0].sort == "animal", -entry[0][0].points))

    def tally(heading: str, sample: Card, belongs: Callable[[Card], bool]) -> UnseenLine:
        return UnseenLine(heading, sample, [entry for entry in entries if belongs(entry[0][0])])

    def of_habitat(land: Card) -> UnseenLine:
        return tally(say(land), land, lambda card: land.name in (card.name, card.habitat))

    lands = [card for card in state.setup.cards.copies if card.kind == "habitat" and not card.boost]
    others = [
        tally(_("Birds"), AVIARY, lambda card: card.kind in ("aviary", "bird")),
        tally(_("Food"), MEAT, lambda card: card.kind == "food" and not card.boost),
        tally(_("Boosts"), CHEF, lambda card: card.boost),
    ]
    return [*map(of_habitat, lands), *(each for each in others if each.entries)]


def entry_in_words(cards: Cards, copies: int) -> str:
    """`Lion or Elephant 10`, or `Meat ×4`."""
    points = f" {cards[0].points}" if cards[0].sort == "animal" else ""
    times = f" ×{copies}" if copies > 1 or cards[0].sort != "animal" else ""
    return f"{say(one_of(cards))}{points}{times}"


def unseen_page(view: View[State], argument: str) -> RenderableType:
    rows = [
        (tally.heading, say(series(entry_in_words(*entry) for entry in tally.entries)) or _("none"))
        for tally in tallies(view)
    ]
    if view.state.setup.solo:
        where = _("They are in the deck, or were burned. Of two names, only one is in this game.")
    else:
        where = _("They are in the deck, or in other hands.")
    return Group(grid(("", _("Cards that you have not seen")), rows, left=2), Text(), Text(where))
