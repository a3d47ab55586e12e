"""The words that Zoo On's prompt knows."""

import re

from ....engine.core.game import View
from ....engine.core.message import Item, Message, paragraph
from ....engine.core.move import Move
from ....engine.core.text import fold
from ....engine.zoo_on.cards import ENCLOSURE, Card
from ....engine.zoo_on.legal import draws, verbs
from ....engine.zoo_on.moves import CardAt, Pile, Player, StackAt, ZooOnMove
from ....engine.zoo_on.notation.parsing import vocabulary
from ....engine.zoo_on.places import stack_label
from ....engine.zoo_on.state import State
from ...language import say

_PILE = Message("pile {pile}")
# A dummy stack number. It is put into a stack's label, the label is translated, and then the number
# is replaced by `#`. The number is large, so that it is unlikely to occur in a player's name.
_PLACEHOLDER_NUMBER = 987
# If a player's name is longer than this, a move uses a seat label, such as `p2`, instead.
_MAX_TYPED_NAME_LENGTH = 10


def known_words(view: View[State]) -> list[str]:
    return vocabulary(view.state)


def displayed_names(view: View[State]) -> dict[str, Item]:
    """Map words of the move notation to their displayed names. Players may type either form."""
    cards = view.state.setup.cards
    return {"deck": Message("Deck"), **cards.named, **cards.projects}


def implied_verb(view: View[State]) -> str:
    """The default verb for the current decision, which the player need not type."""
    return verbs(view.state)[0]


def move_aliases(view: View[State]) -> dict[str, list[ZooOnMove]]:
    """Alternative names for legal moves: when drawing, a pile can be named by its top card."""
    state = view.state
    if state.phase != "draw":
        return {}
    named: dict[str, list[ZooOnMove]] = {}
    for move in draws(state):
        if isinstance(move.source, Pile):
            top = state.market[move.source.index][0]
            named.setdefault(fold(top.name), []).append(move)
    # `enclosure` always means the supply of enclosures, even if a pile has one on top.
    named.pop(ENCLOSURE.name, None)
    return named


def why_name_unusable(view: View[State], name: str) -> Message | None:
    """Explain that the named card cannot be drawn, because it is not the top card of any pile.

    Returns None outside the draw phase, if the card can be drawn, or if `name` is not a card.
    """
    card = view.state.setup.cards.find(name)
    if view.state.phase != "draw" or card is ENCLOSURE or name in move_aliases(view):
        return None
    if not isinstance(card, Card):
        return None
    missing = Message("The {card} is not in the marketplace.", card=card)
    return paragraph(missing, Message("Draw a card first.") if card in view.state.hand else None)


def places_to_notation(view: View[State], line: str) -> str:
    """Convert the names of stacks and piles in a typed line to move notation.

    `exhibit 2` becomes `2`, `pile 2` becomes `m2`, and `Ben's exhibit 2` becomes `p2.2`.
    """
    setup = view.state.setup
    # Each pair is (a place's displayed name, the place's prefix in notation). `#` is the number.
    spellings = [(fold(say(_PILE.fill(pile="m#"))), "m"), (fold(say(_PILE.fill(pile="#"))), "m")]
    for is_aviary in (False, True):
        for seat, name in enumerate(view.players):
            for owner in (setup.zoo_name(setup.zoo_of(seat)), name):
                spellings.append(
                    (
                        _label_template(stack_label(is_aviary, _PLACEHOLDER_NUMBER, owner)),
                        f"{Player(seat)}.",
                    )
                )
        spellings.append((_label_template(stack_label(is_aviary, _PLACEHOLDER_NUMBER)), ""))
    # Try the longest spellings first, since `Ben's exhibit 2` contains `exhibit 2`.
    for spelling, notation in sorted(spellings, key=lambda pair: -len(pair[0])):
        # A French article may be left out.
        pattern = re.sub(r"^l[ae]\\ ", "(?:l[ae] )?", re.escape(spelling))
        # Make `#` match any number, with or without a space before the number.
        pattern = pattern.replace("\\#", " ?([0-9]+)").replace("\\  ?", " ?")
        line = re.sub(f"(?<![a-z]){pattern}", rf" {notation}\g<1>", line)
    return line.replace("@ ", "@").strip()


def _label_template(label: Message) -> str:
    """A stack's label as it would be typed, with `#` for its number."""
    return fold(say(label)).replace(str(_PLACEHOLDER_NUMBER), "#")


def move_as_typed(view: View[State], move: Move) -> str:
    """A move as a person would type it."""
    return " ".join([move.verb, *(argument_as_typed(view, arg) for arg in move.args)])


def argument_as_typed(view: View[State], arg: object) -> str:
    """A move's argument as it is typed.

    A player is given by name if the name is one short word, and otherwise by seat, such as `p2`.
    """

    def player(seat: int) -> str:
        name = fold(view.players[seat])
        return name if name.isalnum() and len(name) <= _MAX_TYPED_NAME_LENGTH else str(Player(seat))

    match arg:
        case Player(seat):
            return player(seat)
        case StackAt(index, int(zoo)):
            return f"{player(zoo)}.{index + 1}"
        case CardAt(card, place, nth):
            return f"{card}@{argument_as_typed(view, place)}" + (f".{nth}" if nth > 1 else "")
    return str(arg)
