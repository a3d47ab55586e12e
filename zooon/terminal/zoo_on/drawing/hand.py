"""The cards in hand, and those that a boost lays out."""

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
from ..hand_order import in_order
from ..targets import Held, Shown
from ..words.cards import has_a_place
from .art import Art
from .faces import Tag, back, face
from .marks import PLAIN, MarkedSprites, Marks, in_rows, side_by_side
from .row_budget import USUAL_CARDS
from .sizes import Size

NARROWEST = 8


def hand_sprite(scene: Scene[State], size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """The near player's hand, which is face down for anybody but its owner."""
    state, seat = scene.view.state, scene.view.seat
    if seat is None:
        card_size = size._replace(width=_share(size, width))
        card_back = back((_("Zoo On"), ""), card_size, PLAIN, art.look, None)
        return _in_rows([(card_back, PLAIN)] * len(state.hands[scene.home]), size, width, art.look)
    hand = state.hands[seat]
    order = in_order(hand)
    sizes = _sizes(tuple(hand[index] for index in order), size, width)
    faces = []
    for number, (index, card_size) in enumerate(zip(order, sizes, strict=True), 1):
        card = hand[index]
        target = Held(index)
        mark = marks[target]
        tag = Tag(
            label="" if scene.is_for_child else f"[{number}]",
            fits=_can_be_played(state, seat, card),
            is_new=mark.is_fresh,
            notes=_notes(scene, index, marks),
        )
        faces.append((face(card, card_size, tag, mark, art, target), mark))
    return _in_rows(faces, size, width, art.look)


def _can_be_played(state: State, seat: int, card: Card) -> bool:
    if card.kind != "action":
        return has_a_place(state, seat, card)
    if seat != state.decider or state.phase not in ("draw", "action"):
        return False
    boost = BOOSTS[card.name]
    return any(boost.check(state, move) is None for move in boost.candidates(state))


def _notes(scene: Scene[State], index: int, marks: Marks) -> tuple[str, ...]:
    mark = marks[Held(index)]
    if index in marks.discards:
        pile = marks.discards[index]
        return (f"→ {pile.index + 1 if scene.is_for_child else pile}",)
    if mark.is_picked:
        return _("picked"), "▸"
    return (_("★ this one"), _("★ this"), "★") if mark.is_advised else ()


def shown_sprite(scene: Scene[State], size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """The cards of a boost's second step, each numbered once it is picked."""
    state = scene.view.state
    cards = pending_step(state).shown(state)
    faces = []
    for index, (card, card_size) in enumerate(zip(cards, _sizes(cards, size, width), strict=True)):
        target = Shown(index)
        mark = marks[target]
        notes: tuple[str, ...] = ()
        if order := marks.order(target):
            notes = (f"#{order}",)
        elif mark.is_advised:
            notes = ("★",)
        tag = Tag(f"[{index + 1}]", has_a_place(state, state.seat, card), notes=notes)
        faces.append((face(card, card_size, tag, mark, art, target), mark))
    return _in_rows(faces, size, width, art.look)


def _share(size: Size, width: int) -> int:
    """The width of each card, when a full hand shares the row alike."""
    return max(NARROWEST, min(size.width, (width - 1) // USUAL_CARDS - 1))


@cached(32)
def _sizes(cards: Sequence[Card], size: Size, width: int) -> list[Size]:
    """The cards share the width alike, unless a long name needs more than its share."""
    share = _share(size, width)
    if size.picture:
        return [size._replace(width=share)] * len(cards)
    variants = [_variants(say(card), share) for card in cards]
    chosen = fit(variants, width - 1) or [0] * len(cards)
    return [size._replace(width=each[at].width) for each, at in zip(variants, chosen, strict=True)]


def _variants(name: str, share: int) -> list[Variant]:
    """Ever narrower widths for a card with this name."""
    one_row = max(NARROWEST, cell_len(name))
    two_rows = next(width for width in range(NARROWEST, one_row + 1) if len(wrap(name, width)) <= 2)
    two_rows_of_whole_words = max(two_rows, *map(cell_len, name.split()))
    return [
        Variant(max(share, one_row), loss=0),
        Variant(one_row, loss=1),
        Variant(two_rows_of_whole_words, loss=2),
        Variant(two_rows, loss=3),
    ]


def _in_rows(sprites: MarkedSprites, size: Size, width: int, look: Look) -> Sprite:
    rows = [side_by_side(each, look) for each in in_rows(sprites, width)]
    return padded(stacked(*rows), width, size.rows)
