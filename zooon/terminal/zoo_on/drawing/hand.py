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
from .marks import PLAIN, Marks, Things, in_rows, side_by_side
from .row_budget import USUAL_CARDS
from .sizes import Size

NARROWEST = 8


def hand_sprite(scene: Scene[State], size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """Face down for anybody but its owner."""
    state, seat = scene.view.state, scene.view.seat
    if seat is None:
        each = size._replace(width=_share(size, width))
        card_back = back((_("Zoo On"), ""), each, PLAIN, art.look, None)
        return _in_rows([(card_back, PLAIN)] * len(state.hands[scene.home]), size, width, art.look)
    hand, things = state.hands[seat], []
    order = in_order(hand)
    sizes = _sizes(tuple(hand[index] for index in order), size, width)
    for number, (index, each) in enumerate(zip(order, sizes, strict=True), 1):
        card, target = hand[index], Held(index)
        mark = marks[target]
        notes = _notes(scene, index, marks)
        tag = Tag(
            "" if scene.is_for_child else f"[{number}]",
            _can_be_played(state, seat, card),
            mark.is_fresh,
            notes,
        )
        things.append((face(card, each, tag, mark, art, target), mark))
    return _in_rows(things, size, width, art.look)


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
    state, things = scene.view.state, []
    cards = pending_step(state).shown(state)
    for index, (card, each) in enumerate(zip(cards, _sizes(cards, size, width), strict=True)):
        target = Shown(index)
        mark, order = marks[target], marks.order(target)
        notes = (f"#{order}",) if order else ("★",) if mark.is_advised else ()
        tag = Tag(f"[{index + 1}]", has_a_place(state, state.seat, card), notes=notes)
        things.append((face(card, each, tag, mark, art, target), mark))
    return _in_rows(things, size, width, art.look)


def _share(size: Size, width: int) -> int:
    return max(NARROWEST, min(size.width, (width - 1) // USUAL_CARDS - 1))


@cached(32)
def _sizes(cards: Sequence[Card], size: Size, width: int) -> list[Size]:
    """The cards share the width alike, unless a long name needs more than its share."""
    share = _share(size, width)
    if size.picture:
        return [size._replace(width=share)] * len(cards)
    forms = [_widths(say(card), share) for card in cards]
    chosen = fit(forms, width - 1) or [0] * len(cards)
    return [size._replace(width=each[at].width) for each, at in zip(forms, chosen, strict=True)]


def _widths(name: str, share: int) -> list[Variant]:
    """With the name in one row, with nothing to spare, in two rows of words, and broken anyhow."""
    whole = max(NARROWEST, cell_len(name))
    in_two = next(width for width in range(NARROWEST, whole + 1) if len(wrap(name, width)) <= 2)
    by_words = max(in_two, *map(cell_len, name.split()))
    return [
        Variant(max(share, whole), 0),
        Variant(whole, 1),
        Variant(by_words, 2),
        Variant(in_two, 3),
    ]


def _in_rows(things: Things, size: Size, width: int, look: Look) -> Sprite:
    rows = [side_by_side(each, look) for each in in_rows(things, width)]
    return padded(stacked(*rows), width, size.rows)
