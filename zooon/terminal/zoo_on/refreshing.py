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
from .routes import default_discard_pile, path_of_move
from .targets import ALL_CARDS, CONFIRM, REFRESH, HandCard, MarketPile
from .words.cards import full_card_text, short_card_text
from .words.moves import describe_move


def chosen_discards(state: State, path: Path) -> dict[int, Pile]:
    """Map the hand index of each selected card to its destination pile, in order of selection.

    `path` is the targets picked so far, which are replayed in order. Picking a card again deselects
    it. Picking a pile sends the most recently selected card there.
    """
    pile_by_hand_index: dict[int, Pile] = {}
    if path[:1] != (REFRESH,):
        return pile_by_hand_index
    for target in path:
        if isinstance(target, MarketPile):
            latest_hand_index = next(reversed(pile_by_hand_index))
            pile_by_hand_index[latest_hand_index] = Pile(target.index)
        elif target == ALL_CARDS:
            pile_by_hand_index |= {
                hand_index: default_discard_pile(state)
                for hand_index in display_order(state.hand)
                if hand_index not in pile_by_hand_index
            }
        elif isinstance(target, HandCard):
            if target.index in pile_by_hand_index:
                del pile_by_hand_index[target.index]
            else:
                pile_by_hand_index[target.index] = default_discard_pile(state)
    return pile_by_hand_index


def menu(view: View[State], path: Path) -> Menu:
    state = view.state
    pile_by_hand_index = chosen_discards(state, path)
    card_choices = [
        _card_choice(state, path, pile_by_hand_index, index) for index in display_order(state.hand)
    ]
    choices = [*card_choices, _confirm_choice(view, pile_by_hand_index)]
    if len(pile_by_hand_index) < len(card_choices):
        about_all = _("Mark every card.")
        choices.append(Choice(_("All"), about=about_all, path=(*path, ALL_CARDS), target=ALL_CARDS))
    if pile_by_hand_index:
        choices += _other_pile_choices(state, path, pile_by_hand_index)
    question = _("Mark the cards to discard")
    has_already_discarded = state.phase == "refresh"
    cursor_index = _cursor_start(state, path, pile_by_hand_index)
    return Menu(
        question,
        choices,
        path,
        # In this menu, typing `lion` means `discard lion`.
        implied_first_words=(Discard.verb,),
        default_index=cursor_index,
        is_mid_action=has_already_discarded,
    )


def menu_for_typed_refresh(view: View[State], matching_moves: Sequence[Refresh]) -> Menu:
    """The menu after a player types part of a Refresh. The named cards start out selected.

    `matching_moves` has every Refresh that the typed text could mean. A card is selected only if
    all of those moves agree on the card.
    """
    first_match_discards = matching_moves[0].discards
    default_pile = default_discard_pile(view.state)
    known_discards = []
    for index, discard in enumerate(first_match_discards):
        alternatives = {refresh.discards[index] for refresh in matching_moves}
        if all(alternative.card == discard.card for alternative in alternatives):
            is_pile_unspecified = len(alternatives) > 1
            known_discards.append(
                Discard(discard.card, default_pile) if is_pile_unspecified else discard
            )
    path_before_confirm = path_of_move(view, Refresh(tuple(known_discards)))[:-1]
    refresh_menu = menu(view, path_before_confirm)
    if len(known_discards) == len(first_match_discards):
        return refresh_menu._replace(default_index=_confirm_index(view.state))
    return refresh_menu


def _confirm_index(state: State) -> int:
    """The menu lists the cards in the hand, and then Confirm."""
    return len(state.hand)


def _cursor_start(state: State, path: Path, pile_by_hand_index: dict[int, Pile]) -> int:
    """The index of the choice that the cursor starts on.

    After a card is selected, the cursor moves to the next choice. After a card is deselected, the
    cursor stays on that card. After All is picked, the cursor moves to Confirm.
    """
    for target in reversed(path):
        if target == ALL_CARDS:
            return _confirm_index(state)
        if isinstance(target, HandCard):
            choice_index = displayed_number(state.hand, target.index) - 1
            return choice_index + 1 if target.index in pile_by_hand_index else choice_index
    return 0


def _card_choice(
    state: State, path: Path, pile_by_hand_index: dict[int, Pile], hand_index: int
) -> Choice:
    card, target = state.hand[hand_index], HandCard(hand_index)
    if hand_index in pile_by_hand_index:
        detail, description = _("marked"), _("Keep the {card} after all.", card=card)
    else:
        detail, description = short_card_text(card), _("Mark the {card}, to discard it.", card=card)
    description_with_card_text = say(paragraph(description, full_card_text(card)))
    return Choice(
        say(card),
        detail,
        about=description_with_card_text,
        plain_mode_long_text=description,
        path=(*path, target),
        target=target,
        number=displayed_number(state.hand, hand_index),
    )


def _confirm_choice(view: View[State], pile_by_hand_index: dict[int, Pile]) -> Choice:
    state = view.state
    label = _("Confirm")
    discards = tuple(
        Discard(state.hand[index].name, pile) for index, pile in pile_by_hand_index.items()
    )
    # A Refresh can also be played as single `discard` moves and then REFILL, which only draws. So
    # with nothing selected, Confirm is legal only if a card was already discarded.
    move = Refresh(discards) if discards else REFILL
    if not discards and (refusal := check(state, REFILL)):
        return Choice(label, about=say(refusal.reason), is_unavailable=True, target=CONFIRM)
    description = help_text = describe_move(view, move)
    if discards:
        help_text = _("{action} Pick another pile to send the last card there.", action=description)
    return Choice(
        label, about=help_text, plain_mode_long_text=description, move_to_play=move, target=CONFIRM
    )


def _other_pile_choices(
    state: State, path: Path, pile_by_hand_index: dict[int, Pile]
) -> Iterator[Choice]:
    """A choice for each other pile that the most recently selected card could go to."""
    hand_index, current_pile = next(reversed(pile_by_hand_index.items()))
    for pile in piles(state):
        if pile != current_pile:
            target, card = MarketPile(pile.index), state.hand[hand_index]
            sentence = _("Discard the {card} onto pile {pile} instead.", card=card, pile=str(pile))
            choice = Choice(
                str(pile), detail=_("instead"), about=sentence, plain_mode_long_text=sentence
            )
            yield choice._replace(path=(*path, target), target=target)
