"""The cards in hand, and what a decision lays out beside them."""

from rich.cells import cell_len

from ....engine.core.message import labelled
from ....engine.zoo_on.boosts import pending_step
from ....engine.zoo_on.cards import HAND_SIZE
from ....engine.zoo_on.state import OFFERS, State
from ...drawing.look import Look, Tint
from ...drawing.sprite import Span, Sprite, ends, padded, row, stacked
from ...drawing.wrapping import wrap
from ...language import _, say
from ...table.scene import Scene
from ..targets import Held, Offered, Shown
from ..terms import conditions
from ..wording import fits
from .art import Art
from .faces import Footer, back, face
from .marks import PLAIN, Marks, Things, in_rows, side_by_side
from .sizes import COMPACT, TINY, Size

# The most cards in a hand, outside a position that says otherwise.
USUAL_CARDS = HAND_SIZE + 1
NARROWEST = 12


def hand_sprite(scene: Scene[State], size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """Face down for anybody but its owner."""
    state, seat = scene.view.state, scene.view.seat
    each = _card_width(size, width)
    if seat is None:
        things = [
            (back((_("Zoo On"), ""), size, each, Footer(), PLAIN, art.look, None), PLAIN)
        ] * len(state.hands[scene.home])
    else:
        things = []
        for index, card in enumerate(state.hands[seat]):
            target = Held(index)
            footer = Footer(f"[{index + 1}]", _notes(state, seat, index, marks))
            things.append(
                (face(card, size, each, footer, marks[target], art, target), marks[target])
            )
    return _wrapped(things, size, width, art.look)


def _card_width(size: Size, width: int) -> int:
    shared = (width - 1) // USUAL_CARDS - 1
    return max(NARROWEST, min(shared, size.width + 2))


def _wrapped(things: Things, size: Size, width: int, look: Look) -> Sprite:
    rows = [side_by_side(each, look) for each in in_rows(things, width)]
    return padded(stacked(*rows), width, size.card_rows)


def _notes(state: State, seat: int, index: int, marks: Marks) -> tuple[str, ...]:
    card, target = state.hands[seat][index], Held(index)
    mark, choice = marks[target], marks.choices.get(target)
    if index in marks.discards:
        return f"→ {marks.discards[index]}", f"→{marks.discards[index]}"
    if mark.is_picked:
        return _("picked"), "▸"
    if mark.is_advised:
        return _("★ this one"), _("★ this"), "★"
    if where := fits(state, seat, card):
        return where, _("fits")
    if choice and choice.leads_to:
        return _("can play"), _("play")
    return (_("new"),) if mark.is_fresh else ("",)


def shown_sprite(scene: Scene[State], size: Size, width: int, marks: Marks, art: Art) -> Sprite:
    """The cards of a boost's second step, each numbered once it is picked."""
    state, things = scene.view.state, []
    cards = pending_step(state).shown(state)
    each = _card_width(size, width)
    if size is TINY:
        each = max(NARROWEST, min(TINY.width, (width - 1) // len(cards) - 1))
    for index, card in enumerate(cards):
        target, order = Shown(index), marks.order(Shown(index))
        notes = (f"#{order}",) if order else ("★" * marks[target].is_advised,)
        footer = Footer(f"[{index + 1}]" * (size is not TINY), notes)
        things.append((face(card, size, each, footer, marks[target], art, target), marks[target]))
    return _wrapped(things, size, width, art.look)


_PROJECT = Tint(194, "bright_green")


def offers_sprite(scene: Scene[State], height: int, width: int, marks: Marks) -> Sprite:
    """The projects to choose from: cards where there is room, and else a row each."""
    state, look = scene.view.state, scene.look
    style, things = _PROJECT.style(look), []
    is_card = height > COMPACT.stack_rows
    each = min(32, (width - 1) // OFFERS - 1) if is_card else width - 2
    for index, project in enumerate(state.offers[state.own]):
        target = Offered(index)
        mark, points = marks[target], f"+{project.points}"
        name = f"[{index + 1}]{'★' if mark.is_advised else ' '}{say(project)}"
        named = f"{style} bold {mark.style(look)}"
        if is_card:
            texts = ["", *wrap(conditions(project), each - 2)]
            texts += [""] * (height - 1 - len(texts))
            rows = [ends([name], [points], each, named, target)]
        else:
            title = say(labelled(f"{name} {points}", ""))
            first, *texts = wrap(conditions(project), max(10, each - cell_len(title)))
            rows = [row([Span(title, named), first], each, style, target)]
        rows += [row([" ", text], each, style, target) for text in texts]
        things.append((Sprite(tuple(rows), each), mark))
    bands = [things] if is_card else [[thing] for thing in things]
    return padded(stacked(*(side_by_side(band, look) for band in bands)), width, height)
