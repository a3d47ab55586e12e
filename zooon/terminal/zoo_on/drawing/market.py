"""Draws the deck, the enclosure pile, the marketplace piles and, in solo, the burned cards."""

from rich.cells import cell_len

from ....engine.zoo_on.cards import ENCLOSURE
from ....engine.zoo_on.events import Burned
from ....engine.zoo_on.moves import Pile
from ....engine.zoo_on.state import Setup, State
from ...drawing.look import ALARM, Look
from ...drawing.sprite import Sprite, first_that_fits
from ...language import _, _n
from ...table.scene import Scene
from ..targets import BURNED, DECK, ENCLOSURES, MarketPile
from ..words.cards import fits_in_zoo
from .art import Art
from .faces import Tag, back_of_card, face, text_only_card
from .marks import Mark, Marks, side_by_side
from .sizes import Size

# These widths are for cards with no picture.
DECK_WIDTH = 6
ENCLOSURES_WIDTH = 10
BURNED_WIDTH = 8
MAX_PILE_WIDTH = 22

MAX_FLAMES = 3


def market_width(setup: Setup, size: Size) -> int:
    """The width of `market_sprite`, for a card size that has a picture."""
    # The row has the marketplace piles, the deck, the enclosures and, in solo, the burned cards.
    card_count = setup.pile_count + (3 if setup.solo else 2)
    return card_count * (size.width + 1) + 1


def market_sprite(scene: Scene[State], size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    state = scene.view.state
    deck_size = enclosures_size = burned_size = pile_size = size
    if not size.picture:
        # The deck gets an extra column, for a highlight symbol before the word `Deck`.
        deck_size = size._replace(width=max(DECK_WIDTH, cell_len(_("Deck")) + 1))
        enclosures_size = size._replace(width=ENCLOSURES_WIDTH)
        burned_size = size._replace(width=BURNED_WIDTH)
        non_pile_sizes = (
            [deck_size, enclosures_size, burned_size]
            if state.setup.solo
            else [deck_size, enclosures_size]
        )
        width_for_piles = width - 1 - sum(each.width + 1 for each in non_pile_sizes)
        pile_size = size._replace(
            width=min(MAX_PILE_WIDTH, width_for_piles // state.setup.pile_count - 1)
        )
    marked_sprites = [
        (_deck(state, deck_size, marks[DECK], art.look), marks[DECK]),
        (_enclosures(state, enclosures_size, marks[ENCLOSURES], art), marks[ENCLOSURES]),
    ]
    for index in range(state.setup.pile_count):
        marked_sprites.append(
            (_pile(scene, index, pile_size, marks, art), marks[MarketPile(index)])
        )
    if state.setup.solo:
        marked_sprites.append((_burned(scene, burned_size, marks[BURNED]), marks[BURNED]))
    return side_by_side(marked_sprites, art.look)


def _deck(state: State, size: Size, mark: Mark, look: Look) -> Sprite:
    cards_left = len(state.deck)
    count_text = first_that_fits(
        [_n("{count} card", "{count} cards", cards_left), str(cards_left)], size.width
    )
    if mark.is_advised:
        sign = "★"
    elif mark.is_cursor:
        # `side_by_side` already draws the cursor next to the deck.
        sign = ""
    else:
        sign = mark.symbol.strip()
    return back_of_card((sign + _("Deck"), count_text), size, mark, look, DECK)


def _enclosures(state: State, size: Size, mark: Mark, art: Art) -> Sprite:
    star = "★" if mark.is_advised else ""
    if size.picture:
        count_text = star + _("{number} left", number=state.enclosures)
        return face(ENCLOSURE, size, Tag(count_text), mark, art, ENCLOSURES)
    texts = _("Enclosures"), f"{star}{art.emoji(ENCLOSURE)} {state.enclosures}".strip()
    return text_only_card(texts, size, art.style(ENCLOSURE), mark, art.look, ENCLOSURES)


def _pile(scene: Scene[State], index: int, size: Size, marks: Marks, art: Art) -> Sprite:
    """The top card of a pile, or a placeholder if the pile is empty."""
    state, seat = scene.view.state, scene.view.seat
    pile = state.market[index]
    target = MarketPile(index)
    mark = marks[target]
    label = "" if scene.is_for_child else str(Pile(index))
    incoming_card_count = sum(
        destination.index == index
        for destination in marks.discard_destination_by_hand_index.values()
    )
    # Wordings of a note on the pile, from long to short. The first wording that fits is drawn.
    note_versions: tuple[str, ...] = ()
    if incoming_card_count:
        note_versions = (
            _n("gets {count} card", "gets {count} cards", incoming_card_count),
            f"←{incoming_card_count}",
        )
    elif mark.is_advised:
        note_versions = _("★ this one"), "★"
    elif mark.can_be_picked_next:
        # The badge is the points that the move would score, such as `+4`, or is empty.
        here_text = _("here {points}", points=mark.badge).strip()
        note_versions = f"▸ {here_text}", f"▸{mark.badge}"
    elif mark.is_highlighted_as_recent:
        note_versions = (f"{mark.symbol}{label}",)
    if not pile:
        texts = _("empty"), first_that_fits(note_versions or [label], size.width)
        return text_only_card(texts, size, _empty_pile_style(art.look), mark, art.look, target)
    is_choosing_from_hand = (
        state.phase == "action" and scene.menu is not None and not scene.menu.path
    )
    # A check mark means that the card fits the player's zoo. It is hidden while the player chooses
    # from the hand, because a card on a pile cannot be played.
    shows_check_mark = (
        seat is not None and not is_choosing_from_hand and fits_in_zoo(state, seat, pile[0])
    )
    return face(
        pile[0], size, Tag(label, shows_check_mark, note_versions=note_versions), mark, art, target
    )


def _empty_pile_style(look: Look) -> str:
    return "color(252) on color(240)" if look.colour_count == 256 else ""


def _burned(scene: Scene[State], size: Size, mark: Mark) -> Sprite:
    """The burned cards of a solo game, face down. Flames appear just after a card is burned."""
    look = scene.look
    burned_count = len(scene.view.state.discard)
    was_just_burned = any(isinstance(event, Burned) for event in scene.last_move_events)
    flame = "🔥" if look.has_emoji else "^"
    if was_just_burned and scene.animation_progress < 1:
        flame_count = 1 + int(scene.animation_progress * MAX_FLAMES)
        texts = _("Burned"), f"{flame * flame_count}{burned_count}"
        return text_only_card(texts, size, ALARM.style(look), mark, look, BURNED)
    texts = _("Burned"), f"{flame if was_just_burned else ''}{burned_count}"
    if burned_count:
        return back_of_card(texts, size, mark, look, BURNED)
    return text_only_card(texts, size, _empty_pile_style(look), mark, look, BURNED)
