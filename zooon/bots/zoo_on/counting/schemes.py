"""Lists "schemes": sets of cards that would bring a solo zoo to the goal, if drawn in time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card, Cards, sorted_by_name, without
from ....engine.zoo_on.exhibit import MAX_ANIMALS, Stack, stack_of
from ....engine.zoo_on.market import most_turns_left
from ....engine.zoo_on.state import State
from .effort import Effort

EMPTY_ENCLOSURE = stack_of(ENCLOSURE)
# The effort charged for setting up a search. Each step of the search is then charged 1.
SETUP_EFFORT = 20
# The most cards that can go on top of a habitat: a food and an animal for each spot.
MAX_CARDS_ON_HABITAT = 2 * MAX_ANIMALS


class ExhibitPlan(NamedTuple):
    """The cards that add one or two animals to one exhibit."""

    # The exhibit before any of `cards` is played. If it is EMPTY_ENCLOSURE, the enclosure might
    # still have to be built.
    stack: Stack
    # The cards in order of play. The last card is an animal.
    cards: Cards
    # The points that `cards` add to the score.
    points: int


Scheme = tuple[ExhibitPlan, ...]


def points_needed(state: State) -> int:
    """The points that the zoo lacks to reach the goal. The only zoo in solo has index 0."""
    return state.setup.goal - state.points(0)


def cards_within_reach(state: State) -> Cards:
    """The cards in hand, plus the marketplace cards near enough to the top to be drawn in time."""
    # One card is drawn in each turn, so at most `turns_left` cards can be drawn from a pile.
    turns_left = most_turns_left(state)
    return sum((pile[:turns_left] for pile in state.market), start=state.hand)


def missing_enclosure_count(scheme: Scheme, state: State) -> int:
    """The number of enclosures that the scheme needs, beyond the empty ones in the zoo."""
    needed_count = sum(plan.stack is EMPTY_ENCLOSURE for plan in scheme)
    return max(0, needed_count - state.zoo.count(EMPTY_ENCLOSURE))


def turns_to_play(scheme: Scheme, state: State) -> int:
    """The fewest turns that the scheme takes: one per card, and one per missing enclosure."""
    return sum(len(plan.cards) for plan in scheme) + missing_enclosure_count(scheme, state)


def possible_schemes(state: State, unseen: Mapping[Card, int], effort: Effort) -> Iterator[Scheme]:
    """Yield each scheme that can be completed before the deck runs out.

    A scheme may use the cards within reach and those in `unseen`, which counts each card's copies.
    The caller may pass only some of the unseen cards, or none. If the caller passes all of them and
    no scheme is found, the game is lost.
    """
    reachable_cards = cards_within_reach(state)
    reachable_counts, unseen_counts = Counter(reachable_cards), Counter(unseen)
    # A stack is open if it can take another card. A zoo may have several equal stacks.
    open_stack_counts = Counter(stack for stack in state.zoo if stack.wants)
    turns_left = most_turns_left(state)
    deck_size = max(1, len(state.deck))
    # `deck_budget` is how many deck cards a scheme may burn or draw. Add 1, because the search
    # charges a burn for every turn, but the winning turn burns nothing.
    deck_budget = deck_size + 1
    # A face-down card in the hand or the marketplace is still counted in `unseen`, so the search
    # charges a deck draw for it, though it has left the deck. Refund one draw for each.
    deck_budget += reachable_cards.count(FACE_DOWN)
    plans = _possible_plans(
        [*open_stack_counts, EMPTY_ENCLOSURE], reachable_counts + unseen_counts, turns_left
    )
    effort.spend(len(plans) + SETUP_EFFORT)
    # Drop plans that use too many deck cards. Playing a card takes a turn, which burns one deck
    # card. A card that is not within reach must also be drawn, which uses a second deck card.
    plans = [
        plan
        for plan in plans
        if sum(1 if reachable_counts[card] else 2 for card in plan.cards) <= deck_budget
    ]
    if unseen:
        # Keep one plan for each stack and set of cards. A caller that passes `unseen` asks only
        # which cards can win, not in which order.
        plan_by_contents = {(plan.stack, sorted_by_name(plan.cards)): plan for plan in plans}
        plans = list(plan_by_contents.values())
    chosen_plans: list[ExhibitPlan] = []

    def search(
        start_index: int, points_to_go: int, turns_left: int, deck_budget: int
    ) -> Iterator[Scheme]:
        """Yield every scheme that extends `chosen_plans` with plans from `plans[start_index:]`.

        The added plans must score at least `points_to_go`, within `turns_left` and `deck_budget`.
        """
        for plan_index in range(start_index, len(plans)):
            plan = plans[plan_index]
            stack, cards, points = plan
            # Each card takes a turn. The plans are sorted by points per card, so if this plan
            # scores too slowly to reach the goal in time, all the later plans do too.
            scores_too_slowly = points * turns_left < points_to_go * len(cards)
            if scores_too_slowly:
                return
            # Each plan needs its own stack. The only stack that can be built is an empty enclosure.
            must_build = open_stack_counts[stack] <= 0
            if must_build and stack is not EMPTY_ENCLOSURE:
                continue
            turns_used = len(cards) + 1 if must_build else len(cards)
            if turns_used > turns_left:
                continue
            effort.spend()
            sources = _remove_cards(cards, reachable_counts, unseen_counts)
            has_every_card = len(sources) == len(cards)
            # One deck card is burned per turn, and one is drawn per unseen card.
            deck_cards_used = turns_used + sum(source is unseen_counts for source in sources)
            if has_every_card and deck_cards_used <= deck_budget:
                open_stack_counts[stack] -= 1
                chosen_plans.append(plan)
                if points >= points_to_go:
                    yield tuple(chosen_plans)
                else:
                    # Start at this plan again, since a scheme may have the same plan twice.
                    yield from search(
                        plan_index,
                        points_to_go - points,
                        turns_left - turns_used,
                        deck_budget - deck_cards_used,
                    )
                chosen_plans.pop()
                open_stack_counts[stack] += 1
            # Put back the cards that `_remove_cards` removed.
            for card, source in zip(cards, sources, strict=False):
                source[card] += 1

    return search(0, points_needed(state), turns_left, deck_budget)


def _remove_cards(
    cards: Cards, reachable_counts: Counter[Card], unseen_counts: Counter[Card]
) -> list[Counter[Card]]:
    """Remove each card from `reachable_counts` if possible, and otherwise from `unseen_counts`.

    Returns the counter that each card came from. The list stops short at the first missing card.
    """
    sources = []
    for card in cards:
        source = reachable_counts if reachable_counts[card] else unseen_counts
        if not source[card]:
            break
        source[card] -= 1
        sources.append(source)
    return sources


def _possible_plans(
    open_stacks: Iterable[Stack], card_counts: Counter[Card], turns_left: int
) -> list[ExhibitPlan]:
    """Every plan that can be played on one of the stacks with the cards in `card_counts`.

    The plans are sorted by points per card, highest first.
    """
    # An exhibit has at most MAX_ANIMALS spots, so no plan can use more copies of a card than that.
    cards = sorted_by_name(
        card for card in card_counts for _ in range(min(card_counts[card], MAX_ANIMALS))
    )
    foods = tuple([card for card in cards if card.kind == "food"])
    animals = tuple(card for card in cards if card.kind == "animal")
    habitats = [card for card in dict.fromkeys(cards) if card.kind == "habitat"]
    plans = []
    for open_stack in dict.fromkeys(open_stacks):
        # Each start is a pair: the habitat card to play, if any, and the resulting stack.
        starts = (
            [((), open_stack)]
            if open_stack.habitat
            else [((card,), open_stack.add(card)) for card in habitats]
        )
        for habitat_cards, stack_with_habitat in starts:
            playable_cards = foods + _animals_suiting(stack_with_habitat, animals)
            max_length = min(turns_left - len(habitat_cards), MAX_CARDS_ON_HABITAT)
            for later_cards, points in _card_sequences(
                stack_with_habitat, playable_cards, max_length
            ):
                plans.append(ExhibitPlan(open_stack, (*habitat_cards, *later_cards), points))
    return sorted(plans, key=lambda plan: -plan.points / len(plan.cards))


def _animals_suiting(stack: Stack, animals: Cards) -> Cards:
    """The animals that suit a stack's habitat.

    Filtering here gives `_card_sequences` more cache hits. It would reject the others anyway.
    """
    habitat = stack.habitat
    # The only habitat that is a boost is the Enchanted Land, which suits every animal.
    if habitat is None or habitat.boost:
        return animals
    # An animal whose habitat is None, such as the Enchanted Animal, suits every habitat.
    return tuple([animal for animal in animals if animal.habitat in (habitat.name, None)])


@lru_cache(maxsize=1 << 11)
def _card_sequences(stack: Stack, cards: Cards, max_length: int) -> list[tuple[Cards, int]]:
    """List (sequence, points) for each way to play some of `cards` on the stack.

    A sequence has at most `max_length` cards, and ends with an animal.
    """
    if max_length <= 0:
        return []
    scored_sequences: list[tuple[Cards, int]] = []
    for card in dict.fromkeys(cards):
        if card.kind == stack.wants and stack.takes(card):
            if card.kind == "animal":
                scored_sequences.append(((card,), card.points))
            for later_cards, later_points in _card_sequences(
                stack.add(card), without(cards, card), max_length - 1
            ):
                scored_sequences.append(((card, *later_cards), card.points + later_points))
    return scored_sequences
