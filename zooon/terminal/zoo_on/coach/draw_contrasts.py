"""The reasons why one draw can be better than another, for `contrasts.py`.

Each function compares the `better` draw with the `worse` draw. In a reason's text, "It" is the
better draw.

A plan is a sequence of turns that would house one animal: see `plans.py`.
"""

from ....engine.core.message import Counted, Message, all_of
from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card
from ....engine.zoo_on.market import fewest_turns_left
from ....engine.zoo_on.moves import DRAW_DECK, StackAt
from ....engine.zoo_on.places import place_label
from ...table.contract import Reason
from ..words.cards import short_card_text
from .outcome import Outcome

# The kinds of mistake that the worse draw can be. The strings are keys in players' stored
# statistics, so they cannot be renamed.
SHOULD_HAVE_TAKEN_VISIBLE_CARD = "needless-draw"
SHOULD_HAVE_DRAWN_BLIND = "idle-draw"
TOOK_WRONG_CARD = "missed-card"


def takes_needed_card(better: Outcome, worse: Outcome) -> Reason | None:
    card, plan = better.drawn_card, better.plan_helped_by_move
    if card is None or plan is None or card is worse.drawn_card:
        return None
    mistake_kind = (
        SHOULD_HAVE_TAKEN_VISIBLE_CARD if worse.drawn_card is FACE_DOWN else TOOK_WRONG_CARD
    )
    worse_plan = worse.plan_helped_by_move
    if card is not plan.animal:
        if plan.is_for_held_animal and not (worse_plan and worse_plan.animal is plan.animal):
            text = Message("Your {animal} needs the {card}.", animal=plan.animal, card=card)
            return Reason(mistake_kind, text)
    elif plan.turn_count == 1 and not (worse_plan and worse_plan.turn_count == 1):
        return Reason(mistake_kind, Message("The {card} can move in at once.", card=card))
    elif plan.missing_card_count == 0 and (worse_plan is None or worse_plan.missing_card_count > 0):
        return Reason(mistake_kind, Message("You have all that the {card} needs.", card=card))
    return None


def spares_deck(better: Outcome, worse: Outcome) -> Reason | None:
    """In solo, the better move avoids a draw from the deck, which would shorten the game.

    This does not apply if the better move empties a pile, because the deck must refill that pile.
    """
    if better.before.setup.solo and worse.move == DRAW_DECK and all(better.after.market):
        return Reason(
            SHOULD_HAVE_TAKEN_VISIBLE_CARD, Message("It spares the deck, so the game lasts longer.")
        )
    return None


def takes_good_animal(better: Outcome, worse: Outcome) -> Reason | None:
    card = better.drawn_card
    if (
        card is None
        or not card.is_animal_or_bird
        or worse.drawn_card is not FACE_DOWN
        or not better.plan_helped_by_move
    ):
        return None
    count_of_equal_or_better_cards = sum(
        count for unseen, count in better.unseen_counts.items() if unseen.points >= card.points
    )
    if count_of_equal_or_better_cards >= sum(better.unseen_counts.values()) / 2:
        return None
    text = Message("Most of the unseen cards are worth less than the {card}.", card=card)
    return Reason(SHOULD_HAVE_TAKEN_VISIBLE_CARD, text)


def takes_card_for_later(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move takes a boost, or a card that fits the zoo. The worse move draws blind."""
    card = better.drawn_card
    if card is None or worse.drawn_card is not FACE_DOWN or card in better.before.hand:
        return None
    if card.boost:
        return Reason(
            SHOULD_HAVE_TAKEN_VISIBLE_CARD,
            Message("It is a boost: {effect}.", effect=short_card_text(card)),
        )
    is_animal = bool(card.points)
    for index, stack in enumerate(better.zoo):
        if stack.takes(card) and (is_animal or better.count_unseen_animals_for(stack.add(card))):
            label = place_label(better.before, StackAt(index))
            return Reason(
                SHOULD_HAVE_TAKEN_VISIBLE_CARD, Message("It fits your {stack}.", stack=label)
            )
    return None


def draws_from_deck(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move draws an unknown card from the deck, rather than taking a visible one."""
    if better.drawn_card is not FACE_DOWN or worse.drawn_card is None:
        return None
    wanted_card_count = sum(
        copies for card, copies in better.unseen_counts.items() if better.is_wanted_draw(card)
    )
    waiting_text = Counted(
        "About {count} of the {total} unseen cards is one that you are waiting for.",
        "About {count} of the {total} unseen cards are ones that you are waiting for.",
        max(1, round(wanted_card_count)),
        total=round(sum(better.unseen_counts.values())),
    )
    if wanted_card_count > 0 and not worse.is_wanted_draw(worse.drawn_card):
        return Reason(SHOULD_HAVE_DRAWN_BLIND, waiting_text)
    if why_not_useful := _why_not_useful(worse.drawn_card, worse):
        return Reason(SHOULD_HAVE_DRAWN_BLIND, why_not_useful)
    if better.before.setup.solo and fewest_turns_left(better.after) > 1:
        text = Message("Nobody else can take the {card}, so there is no hurry.")
        return Reason(SHOULD_HAVE_DRAWN_BLIND, text.fill(card=worse.drawn_card))
    return Reason(SHOULD_HAVE_DRAWN_BLIND, waiting_text) if wanted_card_count > 0 else None


def _why_not_useful(card: Card, worse: Outcome) -> Message | None:
    """The worse move takes `card`. Say why that card is of little use, or return None."""
    if card is ENCLOSURE:
        return Message("An enclosure can be built with any card that you do not need.")
    if card in worse.before.hand:
        return Message("You hold the same card already: the {card}.", card=card)
    if card.kind in ("habitat", "food") and not worse.could_use(card):
        text = Message("No animal in your hand or on top of a pile is waiting for the {card}.")
        return text.fill(card=card)
    if card.is_animal_or_bird and worse.plan_helped_by_move is None:
        return Message("The {card} can no longer be housed.", card=card)
    if (
        card.is_animal_or_bird
        and worse.plan_helped_by_move
        and worse.plan_helped_by_move.missing_card_count > 0
    ):
        labels = (
            turn.card_label for turn in worse.plan_helped_by_move.turns_needing_a_missing_card
        )
        text = Message("For the {card} you would still need: {cards}.")
        return text.fill(card=card, cards=all_of(labels))
    return None
