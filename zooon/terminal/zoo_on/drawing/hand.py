"""Draws the cards in hand, and the cards that a boost reveals.

In this module, `size` is the standard size of one card, and `row_width` is the number of columns
that the whole row of cards may take.
"""

from collections.abc import Sequence

from rich.cells import cell_len

from ....engine.zoo_on.boosts import ACTION_BOOST_BY_NAME, pending_second_step
from ....engine.zoo_on.cards import Card
from ....engine.zoo_on.state import State
from ...drawing.fitting import GAP_WIDTH, Variant, choose_variants
from ...drawing.look import Look
from ...drawing.sprite import Sprite, padded, stacked
from ...drawing.wrapping import wrap
from ...language import _, cached, say
from ...table.scene import Scene
from ..hand_order import display_order
from ..targets import HandCard, RevealedCard
from ..words.cards import fits_in_zoo
from .art import Art
from .faces import Tag, back_of_card, face
from .marks import UNMARKED, MarkedSprites, Marks, side_by_side, split_into_rows
from .row_budget import MAX_HAND_CARDS
from .sizes import Size

MIN_CARD_WIDTH = 8


def hand_sprite(scene: Scene[State], size: Size, row_width: int, marks: Marks, art: Art) -> Sprite:
    """Draw the viewer's hand. If the view has no seat, draw the home seat's hand face down."""
    state, seat = scene.view.state, scene.view.seat
    if seat is None:
        card_size = size._replace(width=_equal_width(size, row_width))
        title, subtitle = _("Zoo On"), ""
        back_sprite = back_of_card((title, subtitle), card_size, UNMARKED, art.look, target=None)
        card_count = len(state.hands[scene.home_seat])
        return _lay_out_cards([(back_sprite, UNMARKED)] * card_count, size, row_width, art.look)
    hand = state.hands[seat]
    hand_indexes = display_order(hand)
    card_sizes = _card_sizes(tuple(hand[index] for index in hand_indexes), size, row_width)
    marked_faces = []
    for number, (hand_index, card_size) in enumerate(zip(hand_indexes, card_sizes, strict=True), 1):
        card = hand[hand_index]
        target = HandCard(hand_index)
        mark = marks[target]
        tag = Tag(
            label="" if scene.is_for_child else f"[{number}]",
            is_playable=_can_be_played(state, seat, card),
            is_new=mark.is_recent,
            note_versions=_note_versions(scene, hand_index, marks),
        )
        marked_faces.append((face(card, card_size, tag, mark, art, target), mark))
    return _lay_out_cards(marked_faces, size, row_width, art.look)


def _can_be_played(state: State, seat: int, card: Card) -> bool:
    """Whether the card is drawn as playable.

    An action card is playable only on the seat's turn, and only if it has a legal move. Any other
    card is playable whenever it fits in the zoo.
    """
    if card.kind != "action":
        return fits_in_zoo(state, seat, card)
    if seat != state.decider or state.phase not in ("draw", "action"):
        return False
    boost = ACTION_BOOST_BY_NAME[card.name]
    verdicts = (boost.check(state, move) for move in boost.candidates(state))
    return any(verdict is None for verdict in verdicts)


def _note_versions(scene: Scene[State], hand_index: int, marks: Marks) -> tuple[str, ...]:
    """The wordings of a note on a card, such as "picked", from longest to shortest."""
    mark = marks[HandCard(hand_index)]
    if hand_index in marks.discard_destination_by_hand_index:
        pile = marks.discard_destination_by_hand_index[hand_index]
        # A child sees only the pile's number. Other players see the pile's notation, such as `m2`.
        return (f"→ {pile.index + 1 if scene.is_for_child else pile}",)
    if mark.is_picked:
        return _("picked"), "▸"
    return (_("★ this one"), _("★ this"), "★") if mark.is_advised else ()


def revealed_cards_sprite(
    scene: Scene[State], size: Size, row_width: int, marks: Marks, art: Art
) -> Sprite:
    """Draw the cards that a boost reveals.

    Each card is labelled with the number to type, such as `[3]`. A picked card also shows its place
    in the picking order: `#1` for first, `#2` for second, and so on.
    """
    state = scene.view.state
    second_step = pending_second_step(state)
    cards = second_step.shown_cards(state)
    card_sizes = _card_sizes(cards, size, row_width)
    marked_faces = []
    for index, (card, card_size) in enumerate(zip(cards, card_sizes, strict=True)):
        target = RevealedCard(index)
        mark = marks[target]
        note_versions: tuple[str, ...] = ()
        if pick_number := marks.pick_number(target):
            note_versions = (f"#{pick_number}",)
        elif mark.is_advised:
            note_versions = ("★",)
        tag = Tag(
            label=f"[{index + 1}]",
            is_playable=fits_in_zoo(state, state.seat, card),
            note_versions=note_versions,
        )
        marked_faces.append((face(card, card_size, tag, mark, art, target), mark))
    return _lay_out_cards(marked_faces, size, row_width, art.look)


def _equal_width(size: Size, row_width: int) -> int:
    """The width of each card when a full hand divides the row equally."""
    # The row has a gap before each card, and one more at its end.
    width_per_card = (row_width - GAP_WIDTH) // MAX_HAND_CARDS - GAP_WIDTH
    return max(MIN_CARD_WIDTH, min(size.width, width_per_card))


@cached(32)
def _card_sizes(cards: Sequence[Card], size: Size, row_width: int) -> list[Size]:
    """The size of each card.

    Cards with pictures are equally wide. A card without a picture is widened if its name is long,
    and is narrowed if the row would otherwise be too wide.
    """
    equal_width = _equal_width(size, row_width)
    if size.picture:
        return [size._replace(width=equal_width)] * len(cards)
    variants_by_card = [_width_variants(say(card), equal_width) for card in cards]
    # `choose_variants` counts a gap before each card, but not the gap at the end of the row.
    variant_indexes = choose_variants(variants_by_card, row_width - GAP_WIDTH)
    if variant_indexes is None:
        # The cards need more than one row even when narrowed, so each keeps its widest variant.
        variant_indexes = [0] * len(cards)
    return [
        size._replace(width=variants[index].width)
        for variants, index in zip(variants_by_card, variant_indexes, strict=True)
    ]


def _width_variants(name: str, equal_width: int) -> list[Variant]:
    """The possible widths for a card with this name, widest first.

    The higher a variant's `loss`, the worse the card looks at that width.
    """
    one_line_width = max(MIN_CARD_WIDTH, cell_len(name))
    # The narrowest width at which the name fits on two lines, even if a word must be broken.
    two_line_width = next(
        width for width in range(MIN_CARD_WIDTH, one_line_width + 1) if len(wrap(name, width)) <= 2
    )
    whole_words_width = max(two_line_width, *map(cell_len, name.split()))
    return [
        Variant(max(equal_width, one_line_width), loss=0),
        Variant(one_line_width, loss=1),
        Variant(whole_words_width, loss=2),
        Variant(two_line_width, loss=3),
    ]


def _lay_out_cards(sprites: MarkedSprites, size: Size, row_width: int, look: Look) -> Sprite:
    """Draw the cards side by side, in as many rows as they need."""
    card_rows = [side_by_side(cards, look) for cards in split_into_rows(sprites, row_width)]
    return padded(stacked(*card_rows), row_width, height=size.rows)
