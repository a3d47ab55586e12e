"""The cards that a player has not seen yet, by habitat and points."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.game import View
from ...engine.core.message import one_of, series
from ...engine.zoo_on.cards import Card, Cards
from ...engine.zoo_on.redacting import recall
from ...engine.zoo_on.state import State
from ...engine.zoo_on.unseen import unseen
from ..drawing.grid import grid
from ..language import _, say


class _Unseen(NamedTuple):
    """An unseen card and its number of copies.

    A solo deck picks some animals at random, so the card may be any one of several candidates.
    """

    candidates: Cards
    copies: int

    @property
    def card(self) -> Card:
        """The first candidate. All the candidates have the same habitat and points."""
        return self.candidates[0]


def _unseen_by_heading(view: View[State]) -> list[tuple[str, list[_Unseen]]]:
    """The unseen cards under a heading for each habitat, then birds, food and boosts.

    The last three headings are left out when they have no unseen cards.
    """
    state = view.state
    # A slot lists the candidates for one randomly picked animal of a solo deck.
    copies, slots = unseen(state, recall(view.seat, view.events))
    entries = [_Unseen((card,), count) for card, count in copies.items()]
    entries += [_Unseen(slot, count) for slot, count in Counter(slots).items() if slot]
    entries.sort(key=lambda entry: (entry.card.broad_kind == "animal", -entry.card.points))

    def entries_where(belongs: Callable[[Card], bool]) -> list[_Unseen]:
        return [entry for entry in entries if belongs(entry.card)]

    def habitat_group(habitat: Card) -> tuple[str, list[_Unseen]]:
        return say(habitat), entries_where(lambda card: habitat.name in (card.name, card.habitat))

    habitats = [
        card for card in state.setup.cards.copies if card.kind == "habitat" and not card.boost
    ]
    others = [
        (_("Birds"), entries_where(lambda card: card.kind in ("aviary", "bird"))),
        (_("Food"), entries_where(lambda card: card.kind == "food" and not card.boost)),
        (_("Boosts"), entries_where(lambda card: card.boost)),
    ]
    return [
        *map(habitat_group, habitats),
        *((heading, found) for heading, found in others if found),
    ]


def _in_words(entry: _Unseen) -> str:
    """An entry as `Lion or Elephant 10`, or as `Meat ×4`."""
    is_animal = entry.card.broad_kind == "animal"
    points = f" {entry.card.points}" if is_animal else ""
    copies_text = f" ×{entry.copies}" if entry.copies > 1 or not is_animal else ""
    return f"{say(one_of(entry.candidates))}{points}{copies_text}"


def unseen_page(view: View[State], argument: str) -> RenderableType:
    rows = [
        (heading, say(series(map(_in_words, entries))) or _("none"))
        for heading, entries in _unseen_by_heading(view)
    ]
    if view.state.setup.solo:
        where = _(
            "They are in the deck, or were burned. Where two animals are named together, only "
            "one of them is in this game."
        )
    else:
        where = _("They are in the deck, or in other hands.")
    return Group(
        grid(("", _("Cards that you have not seen")), rows, left_aligned_columns=2),
        Text(),
        Text(where),
    )
