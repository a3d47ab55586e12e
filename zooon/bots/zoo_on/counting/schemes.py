"""Lists "schemes": sets of cards that would bring a solo zoo to the goal, if drawn in time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card, Cards, by_name, without
from ....engine.zoo_on.exhibit import MAX_ANIMALS, Stack, stack_of
from ....engine.zoo_on.market import most_turns_left
from ....engine.zoo_on.state import State
from .effort import Effort

EMPTY_ENCLOSURE = stack_of(ENCLOSURE)
# The fixed effort charged for setting up a search, where one search step costs 1.
SETUP_EFFORT = 20
# The most cards that can go on top of a habitat: a food and an animal for each spot.
MAX_CARDS_ON_HABITAT = 2 * MAX_ANIMALS


class Job(NamedTuple):
    """The cards to play on one exhibit, in order of play. The last card is an animal."""

    stack: Stack
    cards: Cards
    points: int


# A scheme is a set of jobs whose points together reach the goal.
Scheme = tuple[Job, ...]


def points_needed(state: State) -> int:
    return state.setup.goal - state.points(0)


def within_reach(state: State) -> Cards:
    """The cards in hand, plus the marketplace cards near enough to the top to be drawn in time."""
    turns = most_turns_left(state)
    return sum((pile[:turns] for pile in state.market), state.hand)


def turns_to_play(scheme: Scheme, state: State) -> int:
    """The fewest turns that the scheme takes: one per card, and one per missing enclosure."""
    new_exhibits = sum(job.stack is EMPTY_ENCLOSURE for job in scheme)
    return sum(len(job.cards) for job in scheme) + max(
        0, new_exhibits - state.zoo.count(EMPTY_ENCLOSURE)
    )


def schemes(state: State, unseen: Mapping[Card, int], effort: Effort) -> Iterator[Scheme]:
    """Yield each scheme that can be completed before the deck runs out.

    A scheme may use the cards within reach, and any cards in `unseen`. If `unseen` lists every
    hidden card and no scheme is yielded, the game cannot be won.
    """
    in_reach = within_reach(state)
    reachable_counts, unseen_counts = Counter(in_reach), Counter(unseen)
    # The zoo's stacks that can take another card.
    open_stacks = Counter(stack for stack in state.zoo if stack.wants)
    turns = most_turns_left(state)
    # `deck_budget` is the number of deck cards that a scheme may use. The search charges one deck
    # card for each turn, because a turn burns a card. It also charges one deck card for each unseen
    # card in the scheme, because that card must be drawn.
    # The budget starts at the size of the deck, which is one card for each turn left. The search
    # also charges for the winning turn, although that turn burns no card, so refund 1.
    deck_budget = turns + 1
    # A face-down card in the hand or the marketplace is an unseen card that has already left the
    # deck. The search still charges a deck card for drawing it, so refund 1 for each such card.
    deck_budget += in_reach.count(FACE_DOWN)
    jobs = _jobs([*open_stacks, EMPTY_ENCLOSURE], reachable_counts + unseen_counts, turns)
    effort.spend(len(jobs) + SETUP_EFFORT)
    # Drop jobs that use too many deck cards. Playing a card takes a turn, which burns one deck
    # card. A card that is not within reach must also be drawn, which uses a second deck card.
    jobs = [
        job
        for job in jobs
        if sum(1 if reachable_counts[card] else 2 for card in job.cards) <= deck_budget
    ]
    if unseen:
        # Schemes with unseen cards are never played on the engine, so the order of a job's cards
        # does not matter. Keep one job for each stack and set of cards.
        jobs = [*{(job.stack, by_name(job.cards)): job for job in jobs}.values()]
    chosen: list[Job] = []

    def choose(first_job: int, points_to_go: int, turns: int, deck_budget: int) -> Iterator[Scheme]:
        """Yield every way to complete `chosen` from `jobs[first_job:]`, within these limits."""
        for at in range(first_job, len(jobs)):
            job = jobs[at]
            stack, cards, points = job
            # The jobs are sorted by points per card, highest first. If this job scores too slowly
            # to win in time, every later job also scores too slowly.
            if points * turns < points_to_go * len(cards):
                return
            # If the job's stack is not available in the zoo, building it takes one more turn. Only
            # an empty enclosure can be built, so a job on any other unavailable stack is skipped.
            turns_used = len(cards) if open_stacks[stack] > 0 else len(cards) + 1
            if turns_used > turns or (stack is not EMPTY_ENCLOSURE and not open_stacks[stack]):
                continue
            effort.spend()
            sources = _take(cards, reachable_counts, unseen_counts)
            # One deck card is burned per turn, and one is drawn per unseen card.
            deck_cards_used = turns_used + sum(source is unseen_counts for source in sources)
            if len(sources) == len(cards) and deck_cards_used <= deck_budget:
                open_stacks[stack] -= 1
                chosen.append(job)
                if points >= points_to_go:
                    yield tuple(chosen)
                else:
                    yield from choose(
                        at, points_to_go - points, turns - turns_used, deck_budget - deck_cards_used
                    )
                chosen.pop()
                open_stacks[stack] += 1
            # Put back the cards that `_take` removed.
            for card, source in zip(cards, sources, strict=False):
                source[card] += 1

    return choose(0, points_needed(state), turns, deck_budget)


def _take(cards: Cards, reachable: Counter[Card], unseen: Counter[Card]) -> list[Counter[Card]]:
    """Remove each card from `reachable` or else `unseen`, and return the counter used for each.

    Removal stops at a card that is in neither counter, so the result may be shorter than `cards`.
    """
    sources = []
    for card in cards:
        source = reachable if reachable[card] else unseen
        if not source[card]:
            break
        source[card] -= 1
        sources.append(source)
    return sources


def _jobs(open_stacks: Iterable[Stack], supply: Counter[Card], turns: int) -> list[Job]:
    """Every job that these cards allow, sorted by points per card, highest first."""
    cards = by_name(card for card in supply for _ in range(min(supply[card], MAX_ANIMALS)))
    foods = tuple([card for card in cards if card.kind == "food"])
    animals = tuple(card for card in cards if card.kind == "animal")
    habitats = [card for card in dict.fromkeys(cards) if card.kind == "habitat"]
    jobs = []
    for open_stack in dict.fromkeys(open_stacks):
        # A job on a bare enclosure begins with a habitat.
        starts = (
            [((), open_stack)]
            if open_stack.habitat
            else [((card,), open_stack.add(card)) for card in habitats]
        )
        for habitat_cards, stack in starts:
            playable = foods + _animals_suiting(stack, animals)
            for rest, points in _card_sequences(
                stack, playable, min(turns - len(habitat_cards), MAX_CARDS_ON_HABITAT)
            ):
                jobs.append(Job(open_stack, (*habitat_cards, *rest), points))
    return sorted(jobs, key=lambda job: -job.points / len(job.cards))


def _animals_suiting(stack: Stack, animals: Cards) -> Cards:
    """The animals that suit a stack's habitat.

    Leaving out the other animals gives `_card_sequences` more cache hits.
    """
    habitat = stack.habitat
    if habitat is None or habitat.boost:
        return animals
    return tuple([animal for animal in animals if animal.habitat in (habitat.name, None)])


@lru_cache(maxsize=1 << 11)
def _card_sequences(stack: Stack, cards: Cards, turns: int) -> list[tuple[Cards, int]]:
    """List (sequence, points) for each way to play some of `cards` on the stack.

    A sequence has at most `turns` cards, and ends with an animal.
    """
    if turns <= 0:
        return []
    found: list[tuple[Cards, int]] = []
    for card in dict.fromkeys(cards):
        if card.kind == stack.wants and stack.takes(card):
            if card.kind == "animal":
                found.append(((card,), card.points))
            for rest, points in _card_sequences(stack.add(card), without(cards, card), turns - 1):
                found.append(((card, *rest), card.points + points))
    return found
