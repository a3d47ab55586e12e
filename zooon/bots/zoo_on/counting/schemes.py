"""Lists "schemes": sets of cards that would bring a solo zoo to the goal, if drawn in time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card, Cards, by_name, without
from ....engine.zoo_on.exhibit import MOST_ANIMALS, Stack, stack_of
from ....engine.zoo_on.market import most_turns_left
from ....engine.zoo_on.state import State
from .effort import Effort

BARE = stack_of(ENCLOSURE)
# The fixed effort charged for setting up a search, where one search step costs 1.
LISTING_EFFORT = 20
# Filling an exhibit takes at most a food and an animal for each of its places.
LONGEST_FILLING = 2 * MOST_ANIMALS


class Job(NamedTuple):
    """Cards to play on one exhibit, in this order. The last of them is an animal."""

    stack: Stack
    cards: Cards
    points: int


# A scheme is a set of jobs whose points together reach the goal.
Scheme = tuple[Job, ...]


def points_needed(state: State) -> int:
    return state.setup.goal - state.points(0)


def within_reach(state: State) -> Cards:
    """The cards in hand, plus the marketplace cards shallow enough to draw in the turns left."""
    turns = most_turns_left(state)
    return sum((pile[:turns] for pile in state.market), state.hand)


def plays_in(scheme: Scheme, state: State) -> int:
    """The fewest turns that the scheme takes: one per card, and one per missing enclosure."""
    new_exhibits = sum(job.stack is BARE for job in scheme)
    return sum(len(job.cards) for job in scheme) + max(0, new_exhibits - state.zoo.count(BARE))


def schemes(state: State, unseen: Mapping[Card, int], effort: Effort) -> Iterator[Scheme]:
    """Yield each scheme that can be completed before the deck runs out.

    A scheme may use the cards within reach, and any of the `unseen` ones. If `unseen` holds all the
    unseen cards and there is no scheme, the game cannot be won.
    """
    in_reach = within_reach(state)
    known, hidden = Counter(in_reach), Counter(unseen)
    sites = Counter(stack for stack in state.zoo if stack.wants)
    turns = most_turns_left(state)
    # How many deck cards a scheme may use up. Below, every turn is charged one burned card and
    # every unseen card one draw. So add 1 for the winning turn, which burns nothing, and 1 for each
    # face-down card within reach, which has already left the deck.
    deck_budget = turns + 1 + in_reach.count(FACE_DOWN)
    jobs = _jobs([*sites, BARE], known + hidden, turns)
    effort.spend(len(jobs) + LISTING_EFFORT)
    # Playing a known card uses one deck card (the burn). An unseen card uses two (draw and burn).
    jobs = [
        job for job in jobs if sum(1 if known[card] else 2 for card in job.cards) <= deck_budget
    ]
    if unseen:
        # Schemes with unseen cards are never played out, so the order of a job's cards does not
        # matter. Keep one job for each stack and set of cards.
        jobs = [*{(job.stack, by_name(job.cards)): job for job in jobs}.values()]
    chosen: list[Job] = []

    def choose(first_job: int, needed: int, turns: int, deck_budget: int) -> Iterator[Scheme]:
        """Yield every way to complete `chosen` from `jobs[first_job:]`, within these limits."""
        for at in range(first_job, len(jobs)):
            job = jobs[at]
            stack, cards, points = job
            # Jobs are sorted by points per card. If this one is too slow, so are all the rest.
            if points * turns < needed * len(cards):
                return
            # If the zoo has no such stack left, one more turn goes on a new enclosure.
            plays = len(cards) if sites[stack] > 0 else len(cards) + 1
            if plays > turns or (stack is not BARE and not sites[stack]):
                continue
            effort.spend()
            supplies = _take(cards, known, hidden)
            # Each turn burns a card of the deck, and each card not yet seen takes another.
            cost = plays + sum(supply is hidden for supply in supplies)
            if len(supplies) == len(cards) and cost <= deck_budget:
                sites[stack] -= 1
                chosen.append(job)
                if points >= needed:
                    yield tuple(chosen)
                else:
                    yield from choose(at, needed - points, turns - plays, deck_budget - cost)
                chosen.pop()
                sites[stack] += 1
            # Put back what was taken.
            for card, supply in zip(cards, supplies, strict=False):
                supply[card] += 1

    return choose(0, points_needed(state), turns, deck_budget)


def _take(cards: Cards, known: Counter[Card], hidden: Counter[Card]) -> list[Counter[Card]]:
    """Remove each card from `known` or else `hidden`, and return the counter used for each.

    It stops early at a card that is in neither, so the result may be shorter than `cards`.
    """
    supplies = []
    for card in cards:
        supply = known if known[card] else hidden
        if not supply[card]:
            break
        supply[card] -= 1
        supplies.append(supply)
    return supplies


def _jobs(sites: Iterable[Stack], supply: Counter[Card], turns: int) -> list[Job]:
    """Every job that these cards allow, sorted by points per card, highest first."""
    cards = by_name(card for card in supply for _ in range(min(supply[card], MOST_ANIMALS)))
    foods = tuple([card for card in cards if card.kind == "food"])
    animals = tuple(card for card in cards if card.kind == "animal")
    habitats = [card for card in dict.fromkeys(cards) if card.kind == "habitat"]
    jobs = []
    for site in dict.fromkeys(sites):
        # A job on a bare enclosure begins with a habitat.
        starts = [((), site)] if site.habitat else [((card,), site.add(card)) for card in habitats]
        for first, stack in starts:
            fitting = foods + _natives(stack, animals)
            for rest, points in _fillings(stack, fitting, min(turns - len(first), LONGEST_FILLING)):
                jobs.append(Job(site, (*first, *rest), points))
    return sorted(jobs, key=lambda job: -job.points / len(job.cards))


def _natives(stack: Stack, animals: Cards) -> Cards:
    """The animals that suit a stack's habitat. Filtering gives `_fillings` more cache hits."""
    habitat = stack.habitat
    if habitat is None or habitat.boost:
        return animals
    return tuple([animal for animal in animals if animal.habitat in (habitat.name, None)])


@lru_cache(maxsize=1 << 11)
def _fillings(stack: Stack, cards: Cards, turns: int) -> list[tuple[Cards, int]]:
    """Each sequence of these cards that the stack takes, ending in an animal, with its points."""
    if turns <= 0:
        return []
    found: list[tuple[Cards, int]] = []
    for card in dict.fromkeys(cards):
        if card.kind == stack.wants and stack.takes(card):
            if card.kind == "animal":
                found.append(((card,), card.points))
            for rest, points in _fillings(stack.add(card), without(cards, card), turns - 1):
                found.append(((card, *rest), card.points + points))
    return found
