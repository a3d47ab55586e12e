"""The cards that a player has not seen yet, by habitat and points."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.game import View
from ...engine.core.message import one_of, series
from ...engine.zoo_on.cards import Card, Cards
from ...engine.zoo_on.redacting import memory_from_events
from ...engine.zoo_on.state import State
from ...engine.zoo_on.unseen import unseen
from ..drawing.grid import grid
from ..language import _, say


class _UnseenCard(NamedTuple):
    """An unseen card and its number of copies."""

    # The card itself or, for a slot of a solo deck, every animal that might fill the slot.
    candidates: Cards
    copy_count: int

    @property
    def first_candidate(self) -> Card:
        """One candidate can represent the rest, because all have the same habitat and points."""
        return self.candidates[0]


def _unseen_by_heading(view: View[State]) -> list[tuple[str, list[_UnseenCard]]]:
    """Group the unseen cards. Each habitat has a group, which also holds the habitat's animals."""
    state = view.state
    copies_by_card, candidates_per_slot = unseen(state, memory_from_events(view.seat, view.events))
    unseen_cards = [_UnseenCard((card,), count) for card, count in copies_by_card.items()]
    unseen_cards += [
        _UnseenCard(candidates, count)
        for candidates, count in Counter(candidates_per_slot).items()
        if candidates
    ]
    unseen_cards.sort(
        key=lambda unseen_card: (
            unseen_card.first_candidate.is_animal_or_bird,
            -unseen_card.first_candidate.points,
        )
    )

    def unseen_matching(belongs: Callable[[Card], bool]) -> list[_UnseenCard]:
        return [unseen_card for unseen_card in unseen_cards if belongs(unseen_card.first_candidate)]

    def habitat_group(habitat: Card) -> tuple[str, list[_UnseenCard]]:
        return say(habitat), unseen_matching(lambda card: habitat.name in (card.name, card.habitat))

    habitats = [
        card
        for card in state.setup.cards.count_by_card
        if card.kind == "habitat" and not card.boost
    ]
    other_groups = [
        (_("Birds"), unseen_matching(lambda card: card.kind in ("aviary", "bird"))),
        (_("Food"), unseen_matching(lambda card: card.kind == "food" and not card.boost)),
        (_("Boosts"), unseen_matching(lambda card: card.boost)),
    ]
    return [
        *map(habitat_group, habitats),
        *((heading, members) for heading, members in other_groups if members),
    ]


def _unseen_card_text(unseen_card: _UnseenCard) -> str:
    """Describe the card, for example as `Lion or Elephant 10` or `Meat ×4`."""
    is_animal = unseen_card.first_candidate.is_animal_or_bird
    points_text = f" {unseen_card.first_candidate.points}" if is_animal else ""
    copies_text = (
        f" ×{unseen_card.copy_count}" if unseen_card.copy_count > 1 or not is_animal else ""
    )
    return f"{say(one_of(unseen_card.candidates))}{points_text}{copies_text}"


def unseen_page(view: View[State], _text_after_command: str) -> RenderableType:
    rows = [
        (heading, say(series(map(_unseen_card_text, unseen_cards))) or _("none"))
        for heading, unseen_cards in _unseen_by_heading(view)
    ]
    if view.state.setup.solo:
        whereabouts_text = _(
            "They are in the deck, or were burned. Where two animals are named together, only "
            "one of them is in this game."
        )
    else:
        whereabouts_text = _("They are in the deck, or in other hands.")
    return Group(
        grid(("", _("Cards that you have not seen")), rows, left_aligned_count=2),
        Text(),
        Text(whereabouts_text),
    )
