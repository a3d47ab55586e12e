"""Explains why one move is better than another, and what kind of mistake the worse move is.

Each function in `_CONTRASTS` looks for one advantage of the `better` move over the `worse` move. In
a reason's text, "It" is the better move.

A plan is a sequence of turns that would house one animal: see `plans.py`.
"""

from collections.abc import Callable, Iterable

from ....engine.core.message import Counted, Message
from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN
from ....engine.zoo_on.exhibit import Stack
from ....engine.zoo_on.moves import Build, Develop, Draw, Keep, Pile, Refresh
from ....engine.zoo_on.places import place_label
from ...table.contract import Reason
from .draw_contrasts import (
    draws_from_deck,
    spares_deck,
    takes_card_for_later,
    takes_good_animal,
    takes_needed_card,
)
from .outcome import Outcome
from .plans import Plan

# The kinds of mistake. The keys are stored in the players' statistics, so they must not change.
MISTAKE_KINDS = {
    "missed-win": Message("a missed win"),
    "last-chance": Message("a last chance let go"),
    "missed-points": Message("points left unscored"),
    "gift": Message("a gift to a rival"),
    "needless-draw": Message("a needless draw from the deck"),
    "missed-card": Message("a useful card left lying"),
    "idle-draw": Message("a draw that did little"),
    "wasted-card": Message("a wasted card"),
    "spoilt-home": Message("a home spoilt"),
    "buried-card": Message("a useful card buried"),
    "too-soon": Message("a card played too soon"),
    "missed-boost": Message("a boost left unplayed"),
    "slow": Message("a slow move"),
    "weaker-plan": Message("a weaker plan"),
}


def contrast(better: Outcome, worse: Outcome) -> Reason | None:
    """The most important advantage of the better move over the worse, or None if none is found."""
    return next(filter(None, (compare(better, worse) for compare in _CONTRASTS)), None)


def _keeps_game_going(better: Outcome, worse: Outcome) -> Reason | None:
    if worse.is_over and not worse.has_won and not better.is_over:
        return Reason("last-chance", Message("It keeps the game going."))
    return None


def _scores_more(better: Outcome, worse: Outcome) -> Reason | None:
    extra_points = better.points_gained - max(worse.points_gained, 0)
    if extra_points <= 0:
        return None
    text = Counted(
        "It scores {count} point more, at once.",
        "It scores {count} points more, at once.",
        extra_points,
    )
    return Reason("missed-points", text)


def _harms_rival(better: Outcome, worse: Outcome) -> Reason | None:
    before = better.before
    for zoo_index in range(before.setup.zoo_count):
        loss = before.points(zoo_index) - better.after.points(zoo_index)
        worse_loss = before.points(zoo_index) - worse.after.points(zoo_index)
        if zoo_index != before.own_zoo_index and loss > max(0, worse_loss):
            text = Counted(
                "It costs {player} {count} point.",
                "It costs {player} {count} points.",
                loss,
                player=before.setup.zoo_name(zoo_index),
            )
            return Reason("missed-boost", text)
    return None


def _goes_again(better: Outcome, worse: Outcome) -> Reason | None:
    if better.goes_again and not worse.goes_again:
        return Reason("missed-boost", Message("It costs no turn, and brings another draw."))
    return None


def _denies_rival(better: Outcome, worse: Outcome) -> Reason | None:
    """The worse move lets the next player take an animal and house it. The better move does not."""
    setup = better.before.setup
    rival = setup.seat_after(better.before.seat)
    if rival == better.before.seat or rival in better.before.resigned or worse.goes_again:
        return None
    for card in worse.market_tops:
        has_home = any(stack.takes(card) for stack in worse.after.zoos[setup.zoo_of(rival)])
        if card.is_animal_or_bird and has_home and card not in better.market_tops:
            text = Message("It keeps the {card} from {player}, who has a home ready for it.")
            return Reason("gift", text.fill(card=card, player=setup.players[rival]))
    return None


def _keeps_needed_card(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move keeps a card that a plan uses. The worse move discards that card."""
    for plan in (plan for plan in better.plans if plan.is_for_held_animal):
        for card in worse.discarded_cards:
            if card in worse.hand or not plan.uses(card) or card is ENCLOSURE:
                continue
            if card is not plan.animal:
                text = Message("It keeps the {card} for your {animal}.", card=card)
            elif plan.missing_card_count > 0:
                text = Message("It keeps your {animal}, worth {points}.", points=card.points)
            else:
                text = Message("It keeps your {animal}, which lacks nothing.")
            return Reason("wasted-card", text.fill(animal=plan.animal))
    return None


def _keeps_home_open(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move leaves a stack usable for an animal in hand. The worse move does not."""
    if not isinstance(worse.move, Develop) or worse.points_gained:
        return None
    stack_index = worse.move.stack.index
    if better.zoo[stack_index] is not better.before.zoo[stack_index]:
        return None
    for plan in (plan for plan in better.plans if plan.is_for_held_animal):
        worse_plans = [each for each in worse.plans if each.animal is plan.animal]
        worse_is_slower = all(worse_plan.turn_count > plan.turn_count for worse_plan in worse_plans)
        worse_avoids_stack = all(each.stack_index != plan.stack_index for each in worse_plans)
        if plan.stack_index == stack_index and worse_is_slower and worse_avoids_stack:
            text = Message("It keeps your {stack} open for your {animal}.", animal=plan.animal)
            label = place_label(worse.before, worse.move.stack)
            return Reason("spoilt-home", text.fill(stack=label))
    return None


def _leaves_card_on_top(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move leaves a needed card on top of its pile. The worse move buries that card.

    This applies only in solo. In other modes, a rival could take the card first.
    """
    if not (better.before.setup.solo and worse.discarded_cards):
        return None
    for index, pile in enumerate(better.before.market):
        if not pile or pile[0] not in better.market_tops or pile[0] in worse.market_tops:
            continue
        if any(
            plan.is_waiting_for(pile[0]) and plan.missing_card_count == 1 for plan in better.plans
        ):
            text = Message("It leaves the {card} on top of pile {pile}, where you can use it.")
            return Reason("buried-card", text.fill(card=pile[0], pile=str(Pile(index))))
    return None


def _furthers_better_plan(better: Outcome, worse: Outcome) -> Reason | None:
    plan, worse_plan = better.plan_helped_by_move, worse.plan_helped_by_move
    if plan is None or (worse_plan and worse_plan.animal is plan.animal):
        return None
    if worse_plan is None:
        if isinstance(better.move, Draw) or worse.points_gained > 0:
            return None
        # The worse move furthers no plan, but it may be a boost that prepares the same home.
        if worse.count_plays_needed_to_house(plan.animal) <= better.count_plays_needed_to_house(
            plan.animal
        ):
            return None
        text = Message("Unlike the other move, it gets a home ready for the {animal}.")
        return Reason("slow", text.fill(animal=plan.animal))
    if why := _why_plan_is_better(plan, worse_plan):
        return Reason("slow", why.fill(animal=plan.animal, other=worse_plan.animal))
    return None


def _why_plan_is_better(plan: Plan, worse_plan: Plan) -> Message | None:
    """Say why `plan`'s animal should be housed first, or return None."""
    if plan.missing_card_count < worse_plan.missing_card_count:
        return Message("The {animal} lacks fewer cards than the {other}.")
    if plan.animal.points > worse_plan.animal.points:
        return Message("The {animal} is worth more than the {other}.")
    if plan.turn_count < worse_plan.turn_count:
        return Message("The {animal} can move in sooner than the {other}.")
    return None


def _prepares_for_more_animals(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move leaves exhibits in which more of the unseen animals could live."""
    if not (isinstance(better.move, Develop) and isinstance(worse.move, Develop)):
        return None
    if (
        better.plan_helped_by_move
        or worse.plan_helped_by_move
        or better.points_gained
        or worse.points_gained
    ):
        return None
    better_count = better.count_unseen_animals_for(
        *(stack for stack in better.zoo if stack.habitat)
    )
    worse_count = worse.count_unseen_animals_for(*(stack for stack in worse.zoo if stack.habitat))
    if better_count <= worse_count:
        return None
    text = Message("More unseen animals would have a home begun: about {here}, against {there}.")
    return Reason("weaker-plan", text.fill(here=better_count, there=worse_count))


def _holds_card_back(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move keeps a card that no plan needs yet. The worse move plays that card."""
    if not isinstance(worse.move, Develop) or worse.plan_helped_by_move or worse.points_gained:
        return None
    better_has_purpose = better.plan_helped_by_move or better.points_gained
    better_also_plays_too_soon = isinstance(better.move, Develop) and not better_has_purpose
    card = worse.before.card(worse.move.card)
    if better_also_plays_too_soon or card not in better.hand:
        return None
    text = Message("It keeps the {card} until you know which animal it is for.", card=card)
    return Reason("too-soon", text)


def _lets_animal_wait(better: Outcome, worse: Outcome) -> Reason | None:
    """The better move keeps an animal for later. The worse move houses that animal now.

    This applies only in solo. In other modes, a rival's boost could remove the habitat or food.
    """
    if not (
        better.before.setup.solo
        and isinstance(worse.move, Develop)
        and worse.points_gained > better.points_gained
    ):
        return None
    animal = worse.before.card(worse.move.card)
    if not any(
        plan.animal is animal and plan.turn_count == 1 and plan.missing_card_count == 0
        for plan in better.plans
    ):
        return None
    text = Message("The home of your {animal} stays ready, for a turn with nothing else to play.")
    return Reason("too-soon", text.fill(animal=animal))


def _builds_when_needed(better: Outcome, worse: Outcome) -> Reason | None:
    def has_empty_enclosure(zoo: Iterable[Stack]) -> bool:
        return any(stack.wants == "habitat" for stack in zoo)

    if (
        len(better.zoo) > len(worse.zoo)
        and has_empty_enclosure(better.zoo)
        and not has_empty_enclosure(worse.zoo)
    ):
        return Reason("slow", Message("Otherwise you would have no empty enclosure."))
    worse_builds_spare = has_empty_enclosure(worse.before.zoo) and isinstance(worse.move, Build)
    # In solo, a Build costs no more than a Discard, so a spare enclosure is not a mistake.
    if worse_builds_spare and not worse.before.setup.solo and len(better.zoo) < len(worse.zoo):
        return Reason("slow", Message("You have an empty enclosure already."))
    return None


def _brings_new_cards(better: Outcome, worse: Outcome) -> Reason | None:
    drawn_count = better.hand.count(FACE_DOWN)
    if isinstance(better.move, Refresh) and drawn_count > worse.hand.count(FACE_DOWN):
        text = Counted("It brings {count} new card.", "It brings {count} new cards.", drawn_count)
        return Reason("slow", text)
    return None


def _keeps_higher_scoring_project(better: Outcome, worse: Outcome) -> Reason | None:
    if not (isinstance(better.move, Keep) and isinstance(worse.move, Keep)):
        return None
    projects = better.before.setup.cards.projects
    points = projects[better.move.project].points
    worse_points = projects[worse.move.project].points
    if points <= worse_points:
        return None
    text = Message(
        "It pays more: {points} points, against {fewer}.", points=points, fewer=worse_points
    )
    return Reason("weaker-plan", text)


# In order of importance, because `contrast` returns the first reason that it finds.
_CONTRASTS: tuple[Callable[[Outcome, Outcome], Reason | None], ...] = (
    _keeps_game_going,
    _scores_more,
    _harms_rival,
    _goes_again,
    takes_needed_card,
    _denies_rival,
    takes_good_animal,
    spares_deck,
    takes_card_for_later,
    draws_from_deck,
    _keeps_needed_card,
    _keeps_home_open,
    _leaves_card_on_top,
    _furthers_better_plan,
    _prepares_for_more_animals,
    _holds_card_back,
    _lets_animal_wait,
    _brings_new_cards,
    _builds_when_needed,
    _keeps_higher_scoring_project,
)
