"""The commands that print part of the table in detail, such as `zoo NAME` and `look m2`."""

from rich.console import RenderableType
from rich.text import Text

from ...engine.core.errors import ZooError
from ...engine.core.game import View
from ...engine.core.message import Message, labelled, one_of
from ...engine.core.players import seat_of
from ...engine.core.text import fold, names_beginning_with
from ...engine.zoo_on.redacting import memory_from_events
from ...engine.zoo_on.state import State
from ..language import _, _n, say
from ..table.contract import Page, text_page, whole_table_page
from .unseen_page import unseen_page
from .words.cards import full_card_text, name_with_points
from .words.table import describe, hand_in_words, market_in_words, score_in_words, zoo_lines


def _seat_named(view: View[State], name: str) -> int:
    """Find a seat from a player's name, the start of a name, or a label such as `p2`.

    An empty `name` means the viewer's seat, or the first seat if the viewer is only watching.
    """
    if not name:
        return view.seat or 0
    seat_labels = [f"p{number}" for number in range(1, len(view.players) + 1)]
    if fold(name) in seat_labels:
        return seat_labels.index(fold(name))
    prefix_matches = names_beginning_with(name, view.players)
    return seat_of(prefix_matches[0] if len(prefix_matches) == 1 else name, view.players)


def _zoo_page(view: View[State], name: str) -> RenderableType:
    state = view.state
    zoo_index = state.setup.zoo_of(_seat_named(view, name))
    hand_size_lines = [
        _n(
            "{player}: {count} card in hand.",
            "{player}: {count} cards in hand.",
            len(state.hands[owner_seat]),
            player=view.players[owner_seat],
        )
        for owner_seat in state.setup.owners(zoo_index)
    ]
    return Text("\n".join([*zoo_lines(state, zoo_index), *hand_size_lines]))


def _look_page(view: View[State], pile_name: str) -> RenderableType:
    state = view.state
    pile_name = fold(pile_name)
    piles_by_name = {f"m{number}": pile for number, pile in enumerate(state.market, 1)}
    remembered_deck_top = memory_from_events(view.seat, view.events).known_deck_top
    piles_by_name["deck"] = tuple(map(state.card, remembered_deck_top))
    if not state.setup.solo:
        piles_by_name["discard"] = state.discard
    if pile_name not in piles_by_name:
        raise ZooError(Message("Look at {piles}.", piles=one_of(piles_by_name)))
    card_lines = [
        say(labelled(name_with_points(card), full_card_text(card)))
        for card in piles_by_name[pile_name]
    ] or [_("nothing")]
    if pile_name == "deck":
        title = _("What you know of the deck, top first:")
    else:
        title = _("Pile {pile}, top first:", pile=pile_name)
    return Text("\n  ".join([title, *card_lines]))


PAGES = {
    "unseen": Page(
        "unseen",
        Message("Count the cards that you have not seen."),
        unseen_page,
        # So that `u` means `undo`, and not `unseen`.
        has_low_prefix_priority=True,
    ),
    "table": whole_table_page(describe),
    "hand": text_page("hand", Message("Have your hand in words."), hand_in_words),
    "market": text_page("market", Message("Have the marketplace in words."), market_in_words),
    "score": text_page(
        "score", Message("Have the points, the round and the deck."), score_in_words
    ),
    "zoo": Page(Message("zoo NAME"), Message("Look at a zoo."), _zoo_page, has_argument=True),
    "look": Page(
        "look m2",
        Message("Look through a pile, or at what you scouted (look deck)."),
        _look_page,
        has_argument=True,
    ),
}
