"""Draws the cards in hand, and the cards that a boost reveals."""

from collections.abc import Sequence

from rich.cells import cell_len

from ....engine.zoo_on.boosts import BOOSTS, pending_step
from ....engine.zoo_on.cards import Card
from ....engine.zoo_on.state import State
from ...drawing.fitting import Variant, fit
from ...drawing.look import Look
from ...drawing.sprite import Sprite, padded, stacked
from ...drawing.wrapping import wrap
from ...language import _, cached, say
from ...table.scene import Scene
from ..hand_order import display_order
from ..targets import Held, Shown
from ..words.cards import fits_in_zoo
from .art import Art
from .faces import Tag, back, face
from .marks import UNMARKED, MarkedSprites, Marks, side_by_side, split_into_rows
from .row_budget import MAX_HAND_CARDS
from .sizes import Size

MIN_CARD_WIDTH = 8


def hand_sprite(scene: Scene[State], size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """Draw the viewer's hand.

    An onlooker has no hand. For an onlooker, draw the nearest seat's hand face down.
    """
    state, seat = scene.view.state, scene.view.seat
    if seat is None:
        card_size = size._replace(width=_equal_width(size, width))
        card_back = back((_("Zoo On"), ""), card_size, UNMARKED, art.look, target=None)
        return _lay_out_cards(
            [(card_back, UNMARKED)] * len(state.hands[scene.home]), size, width, art.look
        )
    hand = state.hands[seat]
    order = display_order(hand)
    sizes = _card_sizes(tuple(hand[index] for index in order), size, width)
    faces = []
    for number, (index, card_size) in enumerate(zip(order, sizes, strict=True), 1):
        card = hand[index]
        target = Held(index)
        mark = marks[target]
        tag = Tag(
            label="" if scene.is_for_child else f"[{number}]",
            is_playable=_can_be_played(state, seat, card),
            is_new=mark.is_recent,
            notes=_note_versions(scene, index, marks),
        )
        faces.append((face(card, card_size, tag, mark, art, target), mark))
    return _lay_out_cards(faces, size, width, art.look)


def _can_be_played(state: State, seat: int, card: Card) -> bool:
    if card.kind != "action":
        return fits_in_zoo(state, seat, card)
    if seat != state.decider or state.phase not in ("draw", "action"):
        return False
    boost = BOOSTS[card.name]
    return any(boost.check(state, move) is None for move in boost.candidates(state))


def _note_versions(scene: Scene[State], index: int, marks: Marks) -> tuple[str, ...]:
    """Versions of the note on a card in hand, longest first. The first that fits is drawn.

    The note says that the card is to be discarded, is picked, or is advised by a hint.
    """
    mark = marks[Held(index)]
    if index in marks.discards:
        pile = marks.discards[index]
        return (f"→ {pile.index + 1 if scene.is_for_child else pile}",)
    if mark.is_picked:
        return _("picked"), "▸"
    return (_("★ this one"), _("★ this"), "★") if mark.is_advised else ()


def revealed_cards_sprite(
    scene: Scene[State], size: Size, width: int, marks: Marks, art: Art
) -> Sprite:
    """Draw the cards that a boost reveals.

    The first card that the player picked is labelled #1, the second #2, and so on.
    """
    state = scene.view.state
    cards = pending_step(state).shown(state)
    faces = []
    for index, (card, card_size) in enumerate(
        zip(cards, _card_sizes(cards, size, width), strict=True)
    ):
        target = Shown(index)
        mark = marks[target]
        notes: tuple[str, ...] = ()
        if pick_number := marks.pick_number(target):
            notes = (f"#{pick_number}",)
        elif mark.is_advised:
            notes = ("★",)
        tag = Tag(f"[{index + 1}]", fits_in_zoo(state, state.seat, card), notes=notes)
        faces.append((face(card, card_size, tag, mark, art, target), mark))
    return _lay_out_cards(faces, size, width, art.look)


def _equal_width(size: Size, width: int) -> int:
    """The width of each card when a full hand divides the row equally."""
    return max(MIN_CARD_WIDTH, min(size.width, (width - 1) // MAX_HAND_CARDS - 1))


@cached(32)
def _card_sizes(cards: Sequence[Card], size: Size, width: int) -> list[Size]:
    """The size of each card.

    Cards with pictures are equally wide. A card without a picture is widened for a long name.
    """
    equal_width = _equal_width(size, width)
    if size.picture:
        return [size._replace(width=equal_width)] * len(cards)
    variants = [_width_variants(say(card), equal_width) for card in cards]
    chosen_indexes = fit(variants, width - 1) or [0] * len(cards)
    return [
        size._replace(width=card_variants[index].width)
        for card_variants, index in zip(variants, chosen_indexes, strict=True)
    ]


def _width_variants(name: str, equal_width: int) -> list[Variant]:
    """The possible widths for a card with this name, widest first.

    The higher a variant's `loss`, the worse the card looks at that width.
    """
    one_row_width = max(MIN_CARD_WIDTH, cell_len(name))
    two_row_width = next(
        width for width in range(MIN_CARD_WIDTH, one_row_width + 1) if len(wrap(name, width)) <= 2
    )
    whole_words_width = max(two_row_width, *map(cell_len, name.split()))
    return [
        Variant(max(equal_width, one_row_width), loss=0),
        Variant(one_row_width, loss=1),
        Variant(whole_words_width, loss=2),
        Variant(two_row_width, loss=3),
    ]


def _lay_out_cards(sprites: MarkedSprites, size: Size, width: int, look: Look) -> Sprite:
    rows = [side_by_side(each, look) for each in split_into_rows(sprites, width)]
    return padded(stacked(*rows), width, size.rows)
