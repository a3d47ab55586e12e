"""A Refresh: mark the cards, and confirm."""

from collections.abc import Iterator, Sequence

from ...engine.core.game import View
from ...engine.core.message import paragraph
from ...engine.zoo_on.legal import check
from ...engine.zoo_on.moves import REFILL, Discard, Pile, Refresh
from ...engine.zoo_on.places import piles
from ...engine.zoo_on.state import State
from ..language import _, say
from ..table.menu import Choice, Menu, Path
from .hand_order import in_order, place_of
from .routes import offered_pile, route
from .targets import ALL_CARDS, CONFIRM, REFRESH, Held, OnPile
from .words.cards import about, brief
from .words.moves import describe_move


def marked(state: State, path: Path) -> dict[int, Pile]:
    """For each marked card, in the order marked, its pile. Picking a pile moves the last there."""
    marks: dict[int, Pile] = {}
    for target in path if path[:1] == (REFRESH,) else ():
        if isinstance(target, OnPile):
            marks[next(reversed(marks))] = Pile(target.index)
        elif target == ALL_CARDS:
            marks |= {at: offered_pile(state) for at in in_order(state.hand) if at not in marks}
        elif isinstance(target, Held) and not marks.pop(target.index, None):
            marks[target.index] = offered_pile(state)
    return marks


def menu(view: View[State], path: Path) -> Menu:
    state = view.state
    marks = marked(state, path)
    cards = [_card(state, path, marks, index) for index in in_order(state.hand)]
    choices = [*cards, _confirm(view, marks)]
    if len(marks) < len(cards):
        about_all = _("Mark every card.")
        choices.append(Choice(_("All"), about=about_all, path=(*path, ALL_CARDS), target=ALL_CARDS))
    if marks:
        choices += _other_piles(state, path, marks)
    question = _("Mark the cards to discard")
    is_midway = state.phase == "refresh"
    start = _start(state, path, marks)
    return Menu(question, choices, path, (Discard.verb,), start, is_midway=is_midway)


def menu_for_typed(view: View[State], completions: Sequence[Refresh]) -> Menu:
    """For a typed Refresh that left something unsaid. The cards that it named are marked."""
    first, offered = completions[0].discards, offered_pile(view.state)
    named = []
    for at, discard in enumerate(first):
        meanings = {refresh.discards[at] for refresh in completions}
        if all(meaning.card == discard.card for meaning in meanings):
            named.append(Discard(discard.card, offered) if len(meanings) > 1 else discard)
    *path, _confirm = route(view, Refresh(tuple(named)))
    marking = menu(view, tuple(path))
    return marking._replace(start=len(view.state.hand)) if len(named) == len(first) else marking


def _start(state: State, path: Path, marks: dict[int, Pile]) -> int:
    """On from the card that was just marked, which after the last is Confirm."""
    last = next((it for it in reversed(path) if isinstance(it, Held) or it == ALL_CARDS), None)
    if not isinstance(last, Held):
        return len(state.hand) if last else 0
    place = place_of(state.hand, last.index)
    return place if last.index in marks else place - 1


def _card(state: State, path: Path, marks: dict[int, Pile], index: int) -> Choice:
    card, target = state.hand[index], Held(index)
    if index in marks:
        note, action = _("marked"), _("Keep the {card} after all.", card=card)
    else:
        note, action = brief(card), _("Mark the {card}, to discard it.", card=card)
    sentence = say(paragraph(action, about(card)))
    return Choice(
        say(card),
        note,
        sentence,
        action,
        path=(*path, target),
        target=target,
        number=place_of(state.hand, index),
    )


def _confirm(view: View[State], marks: dict[int, Pile]) -> Choice:
    state, label = view.state, _("Confirm")
    discards = tuple(Discard(state.hand[index].name, pile) for index, pile in marks.items())
    move = Refresh(discards) if discards else REFILL
    if not discards and (refusal := check(state, REFILL)):
        return Choice(label, about=say(refusal.reason), is_dim=True, target=CONFIRM)
    sentence = action = describe_move(view, move)
    if discards:
        sentence = _("{action} Pick another pile to send the last card there.", action=action)
    return Choice(label, about=sentence, words=action, plays=move, target=CONFIRM)


def _other_piles(state: State, path: Path, marks: dict[int, Pile]) -> Iterator[Choice]:
    index, chosen = next(reversed(marks.items()))
    for pile in piles(state):
        if pile != chosen:
            target, card = OnPile(pile.index), state.hand[index]
            sentence = _("Discard the {card} onto pile {pile} instead.", card=card, pile=str(pile))
            choice = Choice(str(pile), _("instead"), about=sentence, words=sentence)
            yield choice._replace(path=(*path, target), target=target)
