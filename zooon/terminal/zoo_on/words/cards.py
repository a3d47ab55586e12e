"""Text descriptions of cards and stacks."""

from ....engine.core.message import Message, Word, clauses, series, with_note
from ....engine.zoo_on.boosts import BOOST_BY_NAME
from ....engine.zoo_on.cards import FOODS_BY_DIET, TRAINER, Card
from ....engine.zoo_on.exhibit import Spot, Stack
from ....engine.zoo_on.state import State
from ...language import _, say

MAX_STACKS_LISTED = 3

# Each value is (short text, full text). The key is a card's diet, or its kind if it has no diet.
_TEXTS_BY_DIET_OR_KIND = {
    "enclosure": (
        Message("starts an exhibit"),
        Message("Starts an exhibit. A habitat goes on it next."),
    ),
    "habitat": (
        Message("habitat"),
        Message("A habitat. It goes on an enclosure, and food goes on it next."),
    ),
    "food": (Message("food"), Message("Food for one animal. It goes on a habitat.")),
    "aviary": (
        Message("home for birds"),
        Message("Scores 2, and holds any number of birds. It needs no enclosure."),
    ),
    "bird": (
        Message("bird"),
        Message("A bird worth {points}: it needs an aviary and nothing else."),
    ),
    "carnivore": (
        Message("{habitat} carnivore"),
        Message("A carnivore worth {points}: needs {habitat} and meat, and lives alone."),
    ),
    "herbivore": (
        Message("{habitat} herbivore"),
        Message("A herbivore worth {points}: needs {habitat} and vegetables, and may share."),
    ),
    "omnivore": (
        Message("{habitat} omnivore"),
        Message(
            "An omnivore worth {points}: needs {habitat} and meat or vegetables, and may share."
        ),
    ),
}


def all_scores(state: State) -> Message:
    """Every zoo's points: `Ann 12, Ben 8`."""
    return series(
        f"{say(state.setup.zoo_name(zoo_index))} {state.points(zoo_index)}"
        for zoo_index in range(len(state.zoos))
    )


def name_with_points(card: Card) -> str:
    """A card's name, followed by its points if it scores any: `Tiger 10`.

    An action card, such as the Baby, is shown without points.
    """
    is_action_card = card.kind == "action"
    return f"{say(card)} {card.points}" if card.points and not is_action_card else say(card)


def _short_and_full_text(card: Card) -> tuple[Message, ...]:
    if boost := BOOST_BY_NAME.get(card.name):
        return boost.brief, boost.text
    texts = _TEXTS_BY_DIET_OR_KIND[card.diet or card.kind]
    habitat = card.habitat_card.mid_sentence_name if card.habitat_card else ""
    return tuple(text.fill(points=card.points, habitat=habitat) for text in texts)


def short_card_text(card: Card) -> str:
    """What a card is, in a few words."""
    return say(_short_and_full_text(card)[0])


def full_card_text(card: Card) -> str:
    """What a card does, in whole sentences."""
    return say(_short_and_full_text(card)[1])


def _fitting_stack_numbers(state: State, seat: int, card: Card) -> list[int]:
    """The numbers, from 1, of the stacks in a seat's zoo that the card can be played on."""
    zoo = state.zoos[state.setup.zoo_of(seat)]
    return [number for number, stack in enumerate(zoo, 1) if stack.takes(card)]


def fits_in_zoo(state: State, seat: int, card: Card) -> bool:
    """Whether the card could go into a seat's zoo just now."""
    starts_new_stack = card.kind in ("enclosure", "aviary")
    return starts_new_stack or bool(_fitting_stack_numbers(state, seat, card))


def fitting_stacks_text(state: State, seat: int, card: Card) -> str:
    """The stacks that the card can be played on, as in `fits 1,3`, or "" if there are none."""
    numbers = [*map(str, _fitting_stack_numbers(state, seat, card))]
    numbers_text = ",".join(numbers[:MAX_STACKS_LISTED])
    if len(numbers) > MAX_STACKS_LISTED:
        numbers_text += "…"
    return _("fits {stacks}", stacks=numbers_text) if numbers else ""


def best_animal_needing(state: State, habitat_or_food: Card) -> Card | None:
    """The highest-scoring animal in the current player's hand that can use the habitat or food."""
    animals = [
        animal
        for animal in state.hand
        if animal.diet and habitat_or_food.name in (animal.habitat, *FOODS_BY_DIET[animal.diet])
    ]
    return max(animals, key=lambda animal: animal.points, default=None)


def _wanted_card_in_words(stack: Stack) -> str:
    match stack.wants:
        case "habitat":
            return _("needs a habitat")
        case "bird":
            return _("takes birds")
        case "animal":
            return _("needs an animal")
        case "food":
            return _("takes more food") if stack.animals else _("needs food")
    return ""


def _animal_in_words(spot: Spot) -> str:
    """An animal with its current points and any Babies or Fleas: `Zebra 8 +baby`."""
    attachments = "".join(f"+{say(Word(card.name))}" for card in spot.attached)
    return f"{say(spot.animal or '')} {spot.worth} {attachments}".strip()


def stack_name(stack: Stack) -> str:
    if stack.base is TRAINER and stack.habitat:
        return say(with_note(stack.habitat, TRAINER))
    return say(stack.habitat or stack.base)


def _spot_in_words(spot: Spot) -> str:
    if spot.food is None:
        return _animal_in_words(spot)
    if spot.animal is None:
        return say(Word(spot.food.name))
    return _("{animal} on {food}", animal=_animal_in_words(spot), food=Word(spot.food.name))


def stack_in_words(stack: Stack) -> str:
    security_texts = [_("guarded by Security")] if stack.security else []
    content_texts = [stack_name(stack), *map(_spot_in_words, stack.spots), *security_texts]
    description = say(series(content_texts))
    return say(clauses([description, _wanted_card_in_words(stack)])) if stack.wants else description
