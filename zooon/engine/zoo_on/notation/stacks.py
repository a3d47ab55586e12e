"""Reads and writes cards, stacks and projects in the text format of a position."""

from ...core.message import Message
from ...core.schema import Entry
from ...core.text import quote, suggestion
from .. import exhibit, stacking_refusals
from ..cards import BABY, FLEA, SECURITY, Card, Cards, CardSet, Project, names, sorted_by_name
from ..exhibit import MAX_ANIMALS, Spot, Stack, stack_of, starts_stack

UNKNOWN_CARD = Message("unknown card {word}.")
UNKNOWN_PROJECT = Message("unknown project {word}.")
# What an error message calls the stack that is being read.
_THIS_STACK = Message("this stack")


def write_cards(cards: Cards) -> str:
    return " ".join(names(cards))


def read_card(entry: Entry, word: str, card_set: CardSet) -> Card:
    card = card_set.find(word)
    if not isinstance(card, Card):
        raise entry.error(
            UNKNOWN_CARD.fill(word=quote(word)), suggestion(word, card_set.card_by_name)
        )
    return card


def read_cards(entry: Entry, card_set: CardSet) -> Cards:
    return tuple(read_card(entry, word, card_set) for word in entry.words())


def read_projects(entry: Entry, card_set: CardSet) -> tuple[Project, ...]:
    words = [] if entry.value is None else entry.words()
    return tuple(
        card_set.projects[entry.with_value(word).known_name(card_set.projects, UNKNOWN_PROJECT)]
        for word in words
    )


def read_project(entry: Entry, card_set: CardSet) -> Project | None:
    projects = read_projects(entry, card_set)
    if len(projects) > 1:
        raise entry.error(Message("name one project."))
    return projects[0] if projects else None


def write_stack(stack: Stack) -> str:
    """A stack's cards from the bottom up, as in `enclosure savanna meat lion+baby`."""
    words = [stack.base.name + ("+security" if stack.security else "")]
    if stack.habitat:
        words.append(stack.habitat.name)
    for food, animal, attached in stack.spots:
        if food:
            words.append(food.name)
        if animal:
            words.append("+".join(names((animal, *attached))))
    return " ".join(words)


def in_canonical_order(stack: Stack) -> Stack:
    """The stack with its birds, Babies and Fleas sorted, so that equivalent stacks are equal."""
    spots = [spot._replace(attached=sorted_by_name(spot.attached)) for spot in stack.spots]
    if stack.is_aviary:
        spots.sort(key=repr)
    return stack.with_spots(tuple(spots))


def read_stack(entry: Entry, card_set: CardSet) -> Stack:
    """Read a stack. Call `check_stack` to test whether its animals can live there."""
    # Each space-separated word, such as `lion+baby`, gives one card and the cards attached to it.
    layers = [
        [read_card(entry, name, card_set) for name in word.split("+")] for word in entry.words()
    ]
    if not layers or not starts_stack(layers[0][0]):
        raise entry.error(Message("a stack starts with an enclosure, a trainer or an aviary."))
    base, *attached_to_base = layers[0]
    stack = stack_of(base, security=bool(attached_to_base))
    if attached_to_base and (attached_to_base != [SECURITY] or stack.is_aviary):
        raise entry.error(
            Message("the first card may carry only +security, and only in an exhibit.")
        )
    for card, *attached in layers[1:]:
        if attached and (not card.is_animal_or_bird or not set(attached) <= {BABY, FLEA}):
            raise entry.error(Message("only an animal carries cards, and only +baby and +flea."))
        stack = _add_layer(entry, stack, card, tuple(attached))
    return stack


def _add_layer(entry: Entry, stack: Stack, card: Card, attached: Cards) -> Stack:
    """Return the stack with `card` added on top. Raises an error if the card does not fit."""
    spots = stack.spots
    # Thefts and swaps can leave stacks that the stacking rules forbid, such as two food cards with
    # no animal. So food and animals bypass those rules here.
    if card.kind == "food" and stack.habitat and len(spots) < MAX_ANIMALS:
        return stack.add(card)
    if card.kind == "animal" and stack.habitat:
        if not spots or spots[-1].animal:
            raise entry.error(Message("the {card} needs a food card just before it.", card=card))
        return stack.with_spot(len(spots) - 1, Spot(spots[-1].food, card, attached))
    if refusal_code := exhibit.stacking_refusal_code(stack, card):
        raise entry.error(stacking_refusals.refusal(refusal_code, stack, card, _THIS_STACK).reason)
    return stack.add(card, attached)


def check_stack(entry: Entry, stack: Stack) -> None:
    """Raise an error if an animal of the stack could not live where it is."""
    for index, spot in enumerate(stack.spots):
        without_animal = stack.vacated(index)
        if spot.animal and (
            refusal_code := exhibit.stacking_refusal_code_at(without_animal, index, spot.animal)
        ):
            raise entry.error(
                stacking_refusals.refusal(
                    refusal_code, without_animal, spot.animal, _THIS_STACK
                ).reason
            )
