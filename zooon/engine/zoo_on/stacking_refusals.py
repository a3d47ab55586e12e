"""The messages that explain why a card cannot be added to a stack."""

from ..core.message import Message, Word, one_of
from ..core.refusal import Refusal
from .cards import FOODS_BY_DIET, Card
from .exhibit import Stack, lives_alone
from .refusals import StackingCode

# The fields of these messages are:
#   {card}           the card that is being added
#   {card_habitat}   the habitat that this card needs
#   {food}           the food that this card eats
#
#   {place}          the name of the stack, such as `exhibit 2`
#   {stack_habitat}  the habitat card that is already in this stack
#   {resident}       an animal that already lives in this stack
_REASON_BY_CODE: dict[StackingCode, Message] = {
    "not-stackable": Message("The {card} does not go on top of another card."),
    "needs-aviary": Message("The {card} is a bird, so it needs an aviary, and {place} is not one."),
    "birds-only": Message("Only birds go in {place}."),
    "has-habitat": Message("There is a habitat in {place} already, the {stack_habitat}."),
    "needs-habitat": Message(
        "The {card} must wait: {place} needs a habitat, then food, then an animal."
    ),
    "exhibit-full": Message(
        "There is no room in {place}: an exhibit holds two animals, each on one food card."
    ),
    "needs-animal": Message("The food in {place} needs its animal before more food goes on."),
    "wrong-habitat": Message(
        "The {card} needs the {card_habitat} habitat, and {place} is {stack_habitat}."
    ),
    "mixed-habitats": Message(
        "The {card} and the {resident} in {place} come from different habitats."
    ),
    "lives-alone": Message("The {resident} in {place} is a carnivore, and lives alone."),
    "needs-food": Message("The {card} needs food of its own: put {food} in {place} first."),
    "wrong-food": Message("The {card} eats {food}, which is not the food waiting in {place}."),
}
# This replaces the "lives-alone" message when the card being added is a carnivore.
_CARNIVORE_ARRIVING_REASON = Message(
    "The {card} lives alone, and {place} already has the {resident}."
)


def refusal(
    code: StackingCode, stack: Stack, card: Card, stack_label: Message
) -> Refusal[StackingCode]:
    """Build the refusal to add `card` to `stack`."""
    is_carnivore_arriving = code == "lives-alone" and lives_alone(card)
    reason = _CARNIVORE_ARRIVING_REASON if is_carnivore_arriving else _REASON_BY_CODE[code]
    # Each message uses only some fields. A field with no value gets a filler that is never shown.
    return Refusal(
        code,
        reason.fill(
            card=card,
            place=stack_label,
            stack_habitat=stack.habitat or stack.base,
            resident=stack.animals[0] if stack.animals else card,
            card_habitat=card.habitat_card.mid_sentence_name if card.habitat_card else "",
            food=one_of(map(Word, FOODS_BY_DIET[card.diet] if card.diet else ())),
        ),
    )
