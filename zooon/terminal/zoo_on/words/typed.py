"""The words that a player may type at Zoo On's prompt, and how they relate to move notation."""

import re

from ....engine.core.game import View
from ....engine.core.message import Item, Message, paragraph
from ....engine.core.move import Move
from ....engine.core.text import fold
from ....engine.zoo_on.cards import ENCLOSURE, Card
from ....engine.zoo_on.legal import allowed_verbs, legal_draws
from ....engine.zoo_on.moves import CardAt, Pile, Player, StackAt, ZooOnMove
from ....engine.zoo_on.notation.parsing import vocabulary
from ....engine.zoo_on.places import stack_label
from ....engine.zoo_on.state import State
from ...language import say

_PILE_LABEL = Message("pile {pile}")
# To make a template such as `exhibit #`, a stack's label is built with this number, and the number
# is then replaced with `#`. The number must be unlikely to occur in a player's name.
_PLACEHOLDER_NUMBER = 987
# A player's name that is longer than this is written as the seat, such as `p2`.
_MAX_TYPED_NAME_LENGTH = 10


def known_words(view: View[State]) -> list[str]:
    return vocabulary(view.state)


def displayed_names(view: View[State]) -> dict[str, Item]:
    """Map words of the move notation to their displayed names. Players may type either form."""
    cards = view.state.setup.cards
    return {"deck": Message("Deck"), **cards.card_by_name, **cards.projects}


def implied_verb(view: View[State]) -> str:
    """The default verb for the current decision, which the player need not type."""
    return allowed_verbs(view.state)[0]


def move_aliases(view: View[State]) -> dict[str, list[ZooOnMove]]:
    """Alternative names for legal moves: when drawing, a pile can be named by its top card."""
    state = view.state
    if state.phase != "draw":
        return {}
    draws_by_card_name: dict[str, list[ZooOnMove]] = {}
    for move in legal_draws(state):
        if isinstance(move.source, Pile):
            top_card = state.market[move.source.index][0]
            draws_by_card_name.setdefault(fold(top_card.name), []).append(move)
    # `enclosure` always means the supply of enclosures, even if a pile shows an enclosure.
    draws_by_card_name.pop(ENCLOSURE.name, None)
    return draws_by_card_name


def explain_card_not_in_market(view: View[State], card_name: str) -> Message | None:
    """Explain that no pile shows the card, or return None if that is not the problem."""
    card = view.state.setup.cards.find(card_name)
    if view.state.phase != "draw" or card is ENCLOSURE or card_name in move_aliases(view):
        return None
    if not isinstance(card, Card):
        return None
    reason = Message("The {card} is not in the marketplace.", card=card)
    return paragraph(reason, Message("Draw a card first.") if card in view.state.hand else None)


def location_names_to_notation(view: View[State], typed_line: str) -> str:
    """Convert the names of stacks and piles in a typed line to move notation.

    `exhibit 2` becomes `2`, and `Ben's exhibit 2` becomes `p2.2`. Both `pile 2` and `pile m2`
    become `m2`.
    """
    setup = view.state.setup
    # The pairs look like ("pile #", "m") and ("ben's exhibit #", "p2."), where `#` is a number.
    templates_and_prefixes = [(fold(say(_PILE_LABEL.fill(pile=pile))), "m") for pile in ("m#", "#")]
    for is_aviary in (False, True):
        for seat, player_name in enumerate(view.players):
            for owner_name in (setup.zoo_name(setup.zoo_of(seat)), player_name):
                label = stack_label(is_aviary, _PLACEHOLDER_NUMBER, owner_name)
                templates_and_prefixes.append((_label_template(label), f"{Player(seat)}."))
        own_stack_label = stack_label(is_aviary, _PLACEHOLDER_NUMBER)
        templates_and_prefixes.append((_label_template(own_stack_label), ""))
    # Try the longest templates first, since `Ben's exhibit 2` contains `exhibit 2`.
    for template, prefix in sorted(templates_and_prefixes, key=lambda pair: -len(pair[0])):
        # The player may leave out a leading French article, `le` or `la`.
        pattern = re.sub(r"^l[ae]\\ ", "(?:l[ae] )?", re.escape(template))
        # Make `#` match any number, with or without a space before the number.
        pattern = pattern.replace("\\#", " ?([0-9]+)")
        # `re.escape` kept the template's own space. Remove that required space, so that `exhibit2`
        # matches as well as `exhibit 2`.
        pattern = pattern.replace("\\  ?", " ?")
        typed_line = re.sub(f"(?<![a-z]){pattern}", rf" {prefix}\g<1>", typed_line)
    # The loop put a space before each place, but `lion@2` must remain one word.
    return typed_line.replace("@ ", "@").strip()


def _label_template(label: Message) -> str:
    """A stack's label as it would be typed, with `#` for its number."""
    return fold(say(label)).replace(str(_PLACEHOLDER_NUMBER), "#")


def move_as_typed(view: View[State], move: Move) -> str:
    """A move as a person would type it."""
    return " ".join([move.verb, *(argument_as_typed(view, arg) for arg in move.args)])


def argument_as_typed(view: View[State], arg: object) -> str:
    """A move's argument as it is typed.

    A player's name is used if it is one short word. Otherwise the seat is used, such as `p2`.
    """

    def player_as_typed(seat: int) -> str:
        name = fold(view.players[seat])
        return name if name.isalnum() and len(name) <= _MAX_TYPED_NAME_LENGTH else str(Player(seat))

    match arg:
        case Player(seat):
            return player_as_typed(seat)
        case StackAt(stack_index, int(zoo_index)):
            owner_seat = view.state.setup.lowest_seat_of(zoo_index)
            return f"{player_as_typed(owner_seat)}.{stack_index + 1}"
        case CardAt(card_name, place, copy_number):
            suffix = f".{copy_number}" if copy_number > 1 else ""
            return f"{card_name}@{argument_as_typed(view, place)}{suffix}"
    return str(arg)
