"""A position as the net's inputs. They give the facts of a card, and never its name.

`columns.py` says what each input means. Points go in as tens, so that amounts stay near 1.
`trainer/features.hpp` does all of this again, and must be changed with it.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.boosts.thefts import MOST_WORTH
from ...engine.zoo_on.cards import AVIARY, CHEF, MEAT, TRAINER, VEGETABLES, Card
from ...engine.zoo_on.exhibit import Zoo, zoo_points
from ...engine.zoo_on.projects import bonus
from ...engine.zoo_on.state import State
from . import columns as c
from . import measures
from .columns import COMMON, Token, sort_of
from .housing import Housing, Way
from .prospects import prospects

_FOODS = (None, MEAT, VEGETABLES, CHEF)
# A zoo is the player's own, the next player's, the best of the rest, or any other.
OWN, NEXT, LEADER, OTHER = range(4)


class Features:
    """Turns the positions of one seat's decision into tokens.

    `rows` gives the net's row for each habitat. In the methods, `first` is the first column of
    the block to fill, and `shift` is the first column of a zoo's block.
    """

    def __init__(self, seen: State, seat: int, rows: Mapping[str, int]) -> None:
        self.setup = seen.setup
        self.seat = seat
        self._rows = rows
        self._scale = measures.scale(seen.setup.cards)
        self._next = seen.setup.seat_after(seat)

    def _row(self, card: Card) -> int:
        """The row of a card's habitat. A habitat with no row of its own shares the last."""
        habitat = card.name if card.kind == "habitat" and not card.boost else card.habitat
        return COMMON if habitat is None else self._rows.get(habitat, len(self._rows) - 1)

    def of_card(self, card: Card, first: int, amount: float = 1) -> list[Token]:
        row, column = self._row(card), first + sort_of(card)
        if card.sort != "animal":
            return [(row, column, amount)]
        points = amount * card.points * self._scale / 10
        return [(row, column, amount), (row, column + c.POINTS, points)]

    def _of_way(self, way: Way, first: int) -> list[Token]:
        # Each starting point has four variants, by what the way lacks.
        variant = 4 * way.start
        if way.lacks_habitat:
            variant += 2
        if way.lacks_food:
            variant += 1
        first += c.WAY * variant
        row = self._row(way.animal)
        points = way.animal.points * self._scale / 10
        return [(row, first + sort_of(way.animal), 1), (row, first + c.WAY - 1, points)]

    def _of_zoo(self, state: State, seat: int, housing: Housing, place: int) -> list[Token]:
        """A seat's zoo, hand and projects. `place` is OWN, NEXT or LEADER."""
        shift = c.ZOOS + c.ZOO * place
        zoo = self.setup.zoo_of(seat)
        tokens = [
            *self._of_housing(housing, shift),
            *self._of_race(state.zoos[zoo], self.setup.points_to_goal(zoo), housing, shift),
        ]
        for project in state.projects_of(zoo):
            held = tuple(card for card in state.hands[seat] if card.sort == "animal")
            for points, now, later in prospects(project, state.zoos[zoo], held, self.setup.cards):
                amount = points * self._scale / 10
                tokens += c.PROJECT.tokens(now, shift, amount)
                tokens += c.PROJECT_LATER.tokens(later, shift, amount)
        return tokens

    def _of_housing(self, housing: Housing, shift: int) -> list[Token]:
        """The plan for the animals in hand, and the cards and exhibits that it leaves over."""
        tokens: list[Token] = []
        for way in housing.ways:
            tokens += self._of_way(way, shift + c.PLANNED)
        for at, card in enumerate(housing.spare):
            earlier_copies = min(housing.spare[:at].count(card), 2)
            tokens += self.of_card(card, shift + c.SPARE + c.CARD * earlier_copies)
        bare = 0
        for site in housing.sites:
            if site.habitat is None:
                row, column = COMMON, c.BARE + min(bare, 2)
                bare += 1
            else:
                row = max(map(self._row, (site.habitat, *site.animals)))
                food = next((spot.food for spot in site.spots if not spot.animal), None)
                column = c.OPEN + 4 * len(site.animals) + _FOODS.index(food)
            tokens.append((row, shift + column, 1))
            if site.base is TRAINER:
                tokens.append((row, shift + c.OPEN_TRAINER, 1))
        return tokens

    def _of_race(self, zoo: Zoo, goal: int, housing: Housing, shift: int) -> list[Token]:
        """How far a zoo is from the goal, now and once the cards in hand are played."""
        points, has_aviary, exhibits, stealable = _census(zoo)
        birds_fit = has_aviary or AVIARY in housing.spare
        # Each gain is some points that need no further card, and the plays that they take.
        gains = [(way.animal.points, way.steps) for way in housing.ways if way.is_sure]
        gains += [
            (card.points, 1)
            for card in housing.spare
            if card is AVIARY or (card.kind == "bird" and birds_fit)
        ]
        hoped = sum([way.animal.points for way in housing.ways if not way.is_sure])
        needed = goal - points
        sure = steps = 0
        for gain, plays in gains:
            if sure < needed:
                steps += plays
            sure += gain
        scale = self._scale
        return [
            (COMMON, shift + c.HAS_AVIARY, 1 if has_aviary else 0),
            (COMMON, shift + c.EXHIBITS, exhibits / 4),
            (COMMON, shift + c.STEALABLE, stealable / 2 if self.setup.advanced else 0),
            (COMMON, shift + c.SURE_POINTS, sure * scale / 10),
            *c.NEEDED.tokens(needed * scale, shift),
            *c.NEEDED_ROUGHLY.tokens(needed * scale, shift),
            *c.NEEDED_AFTER_SURE.tokens((needed - sure) * scale, shift),
            *c.NEEDED_AFTER_ALL.tokens((needed - sure - hoped) * scale, shift),
            *(c.STEPS_TO_GOAL.tokens(steps, shift) if sure >= needed else ()),
        ]

    def housing(self, state: State, seat: int) -> Housing:
        return _housing(state.zoos[self.setup.zoo_of(seat)], state.hands[seat])

    def _other_seats(self) -> list[int]:
        """A seat for each zoo but the player's own and the next one's."""
        return [(self.seat + step) % len(self.setup.players) for step in range(2, self.setup.zoos)]

    def _leader(self, state: State) -> int | None:
        """Of the other seats, the one whose zoo has the most points."""
        zoo_of = self.setup.zoo_of
        return max(self._other_seats(), key=lambda seat: state.points(zoo_of(seat)), default=None)

    def of_rivals(self, state: State) -> list[Token]:
        """The rivals and the set-up, which a player's own moves seldom change."""
        setup = self.setup
        seats = len(setup.players)
        tokens: list[Token] = [(COMMON, c.ALWAYS, 1), (COMMON, c.PILES + setup.piles - 1, 1)]
        if setup.solo:
            return tokens
        tokens += [
            (COMMON, c.PLAYERS + seats - 1, 1),
            (COMMON, c.TEAMS, 1 if setup.zoos < seats else 0),
            (COMMON, c.ADVANCED, 1 if setup.advanced else 0),
            (COMMON, c.SEATS_AFTER + (state.first - self.seat - 1) % seats, 1),
            *self._of_zoo(state, self._next, self.housing(state, self._next), NEXT),
        ]
        for seat in self._other_seats():
            if seat == self._leader(state):
                tokens += self._of_zoo(state, seat, self.housing(state, seat), LEADER)
            else:
                needed = setup.goal - state.points(setup.zoo_of(seat))
                tokens += c.OTHERS_NEED.tokens(needed * self._scale)
        return tokens

    def of_own(self, state: State) -> list[Token]:
        """The player's zoo and hand, the marketplace, the deck, and whose turn it is."""
        housing = self.housing(state, self.seat)
        tokens = self._of_zoo(state, self.seat, housing, OWN)
        tokens += self._of_market(state, housing)
        if state.pending:
            tokens += self.of_card(state.pending.card, c.PENDING)
        has_drawn = state.seat == self.seat and state.phase == "action"
        tokens.append((COMMON, c.HAS_DRAWN, 1 if has_drawn else 0))
        tokens += c.DECK_ROUGHLY.tokens(len(state.deck))
        tokens += c.DECK.tokens(len(state.deck)) if self.setup.solo else self._of_table(state)
        return tokens

    def _of_market(self, state: State, own: Housing) -> list[Token]:
        tokens: list[Token] = []
        housings = [own] if self.setup.solo else [own, self.housing(state, self._next)]
        deepest = c.SOLO_DEPTH if self.setup.solo else c.DEPTH
        for pile in filter(None, state.market):
            for depth, card in enumerate(pile[:deepest]):
                tokens += self.of_card(card, c.MARKET + c.CARD * min(depth, 2))
            for place, housing in enumerate(housings):
                tokens += self._of_use(housing, pile[0], c.USES + c.USE * place)
        return tokens

    def _of_use(self, housing: Housing, top: Card, first: int) -> Iterable[Token]:
        """What a player with this plan could do with the top card of a pile."""
        if top.kind == "animal":
            return self._of_way(housing.way_for(top), first)
        if top.kind in ("habitat", "food") and (animal := housing.wanted_for(top)):
            column = first + c.WAYS
            if top.kind == "food":
                column += 1
            return [(self._row(top), column, animal.points * self._scale / 10)]
        return ()

    def _of_table(self, state: State) -> Iterator[Token]:
        """What matters only with rivals: the enclosures left, the turn order, and the lead."""
        yield from c.ENCLOSURES.tokens(state.enclosures)
        yield COMMON, c.WAITING + (self.seat - state.seat) % len(state.hands), 1
        for seat, skips in enumerate(state.skips):
            if skips:
                places = {self.seat: OWN, self._next: NEXT, self._leader(state): LEADER}
                yield COMMON, c.SKIPS + places.get(seat, OTHER), skips
        lead = 10 * self.first_impression(state)
        yield from c.LEAD.tokens(lead)
        yield from c.LEAD_ROUGHLY.tokens(lead)

    def first_impression(self, state: State) -> float:
        """Rough log odds, which the net corrects: the lead, or in solo the cards to spare."""
        setup = self.setup
        if setup.solo:
            return (len(state.deck) - (setup.goal - state.points(0)) * self._scale) / 10
        totals = [_total(state, zoo) for zoo in range(setup.zoos)]
        own = totals.pop(setup.zoo_of(self.seat))
        return (own - max(totals)) * self._scale / 10


_housing = lru_cache(maxsize=64)(Housing)
_bonus = lru_cache(maxsize=256)(bonus)


def _total(state: State, zoo: int) -> int:
    """A zoo's points, with what its projects would pay now."""
    stacks = state.zoos[zoo]
    bonuses = sum(_bonus(project, stacks) for project in state.projects_of(zoo))
    return _census(stacks).points + bonuses


class _Census(NamedTuple):
    points: int
    has_aviary: bool
    complete_exhibits: int
    # How many animals a Rogue could take.
    stealable: int


@lru_cache(maxsize=64)
def _census(zoo: Zoo) -> _Census:
    spots = [spot for stack in zoo if not stack.security for spot in stack.spots if spot.animal]
    return _Census(
        zoo_points(zoo),
        any(stack.is_aviary for stack in zoo),
        sum(stack.is_complete for stack in zoo),
        sum(spot.worth <= MOST_WORTH for spot in spots),
    )
