"""The menu of a Refresh, in which a player selects cards to discard and then refills the hand."""

from collections.abc import Iterator, Sequence

from ...engine.core.game import View
from ...engine.core.message import paragraph
from ...engine.zoo_on.legal import check
from ...engine.zoo_on.moves import REFILL, Discard, Pile, Refresh
from ...engine.zoo_on.places import piles
from ...engine.zoo_on.state import State
from ..language import _, say
from ..table.menu import Choice, Menu, Path
from .hand_order import display_order, displayed_number
from .routes import default_discard_pile, route
from .targets import ALL_CARDS, CONFIRM, REFRESH, Held, MarketPile
from .words.cards import full_card_text, short_card_text
from .words.moves import describe_move


def chosen_discards(state: State, path: Path) -> dict[int, Pile]:
    """Map the hand index of each selected card to its destination pile, in order of selection.

    Picking a card again deselects it. Picking a pile sends the last selected card to that pile.
    """
    selected: dict[int, Pile] = {}
    if path[:1] != (REFRESH,):
        return selected
    for target in path:
        if isinstance(target, MarketPile):
            selected[next(reversed(selected))] = Pile(target.index)
        elif target == ALL_CARDS:
            selected |= {
                at: default_discard_pile(state)
                for at in display_order(state.hand)
                if at not in selected
            }
        elif isinstance(target, Held):
            if target.index in selected:
                del selected[target.index]
            else:
                selected[target.index] = default_discard_pile(state)
    return selected


def menu(view: View[State], path: Path) -> Menu:
    state = view.state
    selected = chosen_discards(state, path)
    cards = [_card_choice(state, path, selected, index) for index in display_order(state.hand)]
    choices = [*cards, _confirm_choice(view, selected)]
    if len(selected) < len(cards):
        about_all = _("Mark every card.")
        choices.append(Choice(_("All"), about=about_all, path=(*path, ALL_CARDS), target=ALL_CARDS))
    if selected:
        choices += _other_pile_choices(state, path, selected)
    question = _("Mark the cards to discard")
    has_already_discarded = state.phase == "refresh"
    start = _cursor_start(state, path, selected)
    return Menu(
        question,
        choices,
        path,
        (Discard.verb,),
        start,
        is_action_partly_played=has_already_discarded,
    )


def menu_for_typed(view: View[State], completions: Sequence[Refresh]) -> Menu:
    """The menu for an incomplete typed Refresh, in which the typed cards start out selected.

    `completions` has every Refresh that the typed text could mean.
    """
    discards = completions[0].discards
    default_pile = default_discard_pile(view.state)
    known_discards = []
    for at, discard in enumerate(discards):
        alternatives = {refresh.discards[at] for refresh in completions}
        if all(alternative.card == discard.card for alternative in alternatives):
            is_pile_unspecified = len(alternatives) > 1
            known_discards.append(
                Discard(discard.card, default_pile) if is_pile_unspecified else discard
            )
    path_before_confirm = route(view, Refresh(tuple(known_discards)))[:-1]
    refresh_menu = menu(view, path_before_confirm)
    if len(known_discards) == len(discards):
        # The cursor starts on Confirm, which comes after the cards.
        return refresh_menu._replace(start=len(view.state.hand))
    return refresh_menu


def _cursor_start(state: State, path: Path, selected: dict[int, Pile]) -> int:
    """The index of the choice that the cursor starts on.

    After a card is selected, the cursor moves to the next choice. After a card is deselected, the
    cursor stays on that card. After All is picked, the cursor moves to Confirm.
    """
    for target in reversed(path):
        if target == ALL_CARDS:
            # Confirm comes after the cards.
            return len(state.hand)
        if isinstance(target, Held):
            at = displayed_number(state.hand, target.index) - 1
            return at + 1 if target.index in selected else at
    return 0


def _card_choice(state: State, path: Path, selected: dict[int, Pile], index: int) -> Choice:
    card, target = state.hand[index], Held(index)
    if index in selected:
        note, description = _("marked"), _("Keep the {card} after all.", card=card)
    else:
        note, description = short_card_text(card), _("Mark the {card}, to discard it.", card=card)
    description_with_card_text = say(paragraph(description, full_card_text(card)))
    return Choice(
        say(card),
        note,
        description_with_card_text,
        description,
        path=(*path, target),
        target=target,
        number=displayed_number(state.hand, index),
    )


def _confirm_choice(view: View[State], selected: dict[int, Pile]) -> Choice:
    state = view.state
    label = _("Confirm")
    discards = tuple(Discard(state.hand[index].name, pile) for index, pile in selected.items())
    # If no card is selected, Confirm only refills the hand. That is legal only if the player has
    # already discarded a card in this turn, with a separate `discard` move.
    move = Refresh(discards) if discards else REFILL
    if not discards and (refusal := check(state, REFILL)):
        return Choice(label, about=say(refusal.reason), is_unavailable=True, target=CONFIRM)
    description = help_text = describe_move(view, move)
    if discards:
        help_text = _("{action} Pick another pile to send the last card there.", action=description)
    return Choice(
        label, about=help_text, plain_long_text=description, move_to_play=move, target=CONFIRM
    )


def _other_pile_choices(state: State, path: Path, selected: dict[int, Pile]) -> Iterator[Choice]:
    """A choice for each other pile that the last selected card could go to."""
    index, chosen = next(reversed(selected.items()))
    for pile in piles(state):
        if pile != chosen:
            target, card = MarketPile(pile.index), state.hand[index]
            sentence = _("Discard the {card} onto pile {pile} instead.", card=card, pile=str(pile))
            choice = Choice(str(pile), _("instead"), about=sentence, plain_long_text=sentence)
            yield choice._replace(path=(*path, target), target=target)
