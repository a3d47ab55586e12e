"""Encodes a game state as the inputs of the `hard` bot's neural net.

The inputs form a grid. The grid has one row for each habitat, and a row called COMMON_ROW for the
other inputs. A block is a group of adjacent columns. An increment is (row, column, amount). It adds
the amount to the input at that row and column.

An `AnimalPlan` says where an animal in hand would live, and which cards the animal still lacks.
A `Housing` holds the plans for all the animals in one hand.

Animals are described by diet, points and habitat, not by name, so custom card sets work too.
Points are divided by 10, so that inputs stay near 1. Some numbers are encoded twice: once on a fine
scale, and once on a coarse scale with a wider range. `columns.py` says what each input means.
`trainer/features.hpp` is a C++ copy of this module, and the two must be changed together.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.boosts.thefts import MAX_STOLEN_WORTH
from ...engine.zoo_on.cards import AVIARY, CHEF, MEAT, TRAINER, VEGETABLES, Card
from ...engine.zoo_on.exhibit import Zoo, zoo_points
from ...engine.zoo_on.projects import bonus_earned
from ...engine.zoo_on.state import Setup, State
from . import columns as c
from . import measures
from .columns import COMMON_ROW, Increment, category_index
from .housing import AnimalPlan, Housing
from .prospects import prospects

_FOODS = (None, MEAT, VEGETABLES, CHEF)
# The roles of the zoos. OWN is the player's zoo, and NEXT is the next player's. Of the remaining
# zoos, the one with the most points is LEADER, and the rest are OTHER.
OWN, NEXT, LEADER, OTHER = range(4)


class Features:
    """Encodes states as increments, from the point of view of one seat.

    Each `of_x` method returns the increments that describe x. `block_start` is the first column of
    the block to fill, and `zoo_start` is the first column of a zoo's block.
    """

    def __init__(self, setup: Setup, seat: int, row_by_habitat: Mapping[str, int]) -> None:
        self.setup = setup
        self.seat = seat
        self._row_by_habitat = row_by_habitat
        self._points_scale = measures.points_scale(setup.cards)
        self._next_seat = setup.seat_after(seat)

    def _row(self, card: Card) -> int:
        """The row of the card's habitat, or COMMON_ROW if the card has no habitat."""
        habitat = card.name if card.kind == "habitat" and not card.boost else card.habitat
        if habitat is None:
            return COMMON_ROW
        # In a set with very many habitats, those without a row of their own share the last row.
        last_row = len(self._row_by_habitat) - 1
        return self._row_by_habitat.get(habitat, last_row)

    def of_card(self, card: Card, block_start: int, amount: float = 1) -> list[Increment]:
        row, column = self._row(card), block_start + category_index(card)
        if not card.is_animal_or_bird:
            return [(row, column, amount)]
        points = amount * card.points * self._points_scale / 10
        return [(row, column, amount), (row, column + c.POINTS_OFFSET, points)]

    def _of_animal_plan(self, animal_plan: AnimalPlan, block_start: int) -> list[Increment]:
        # The cards that this animal still lacks: 0 for none, 1 for food, 2 for a habitat, 3 for
        # both.
        lacking_cards_code = 0
        if animal_plan.lacks_habitat:
            lacking_cards_code += 2
        if animal_plan.lacks_food:
            lacking_cards_code += 1
        # `stage` runs from 0 (the exhibit is ready) to 4: see `housing.py`. The block has one
        # sub-block of columns for each pair of (stage, lacking_cards_code).
        sub_block_index = 4 * animal_plan.stage + lacking_cards_code
        # A sub-block has a column for each diet, followed by a column for the animal's points.
        sub_block_start = block_start + c.ANIMAL_PLAN_WIDTH * sub_block_index
        diet_column = sub_block_start + category_index(animal_plan.animal)
        points_column = sub_block_start + c.ANIMAL_PLAN_WIDTH - 1
        row = self._row(animal_plan.animal)
        points = animal_plan.animal.points * self._points_scale / 10
        return [(row, diet_column, 1), (row, points_column, points)]

    def _of_zoo(self, state: State, seat: int, housing: Housing, role: int) -> list[Increment]:
        """A seat's zoo, hand and projects. `role` is OWN, NEXT or LEADER."""
        zoo_start = c.ZOOS_START + c.ZOO_WIDTH * role
        zoo_index = self.setup.zoo_of(seat)
        zoo = state.zoos[zoo_index]
        increments = [
            *self._of_housing(housing, zoo_start),
            *self._of_goal_distance(
                zoo, self.setup.goal_after_head_start(zoo_index), housing, zoo_start
            ),
        ]
        for project in state.projects_of(zoo_index):
            animals_in_hand = tuple(card for card in state.hands[seat] if card.is_animal_or_bird)
            # Each prospect is one payout that the project offers, and the work left to earn it.
            for points, work_left_now, work_left_after_playing_hand in prospects(
                project, zoo, animals_in_hand, self.setup.cards
            ):
                amount = points * self._points_scale / 10
                increments += c.PROJECT_WORK_LEFT.encode(work_left_now, zoo_start, amount)
                increments += c.PROJECT_WORK_LEFT_AFTER_HAND.encode(
                    work_left_after_playing_hand, zoo_start, amount
                )
        return increments

    def _of_housing(self, housing: Housing, zoo_start: int) -> list[Increment]:
        """The animal plans, the spare cards, and the open exhibits.

        An exhibit is open if it has room for another card, and no animal plan uses it.
        """
        increments: list[Increment] = []
        for animal_plan in housing.animal_plans:
            increments += self._of_animal_plan(animal_plan, zoo_start + c.ANIMAL_PLANS)
        for index, card in enumerate(housing.spare_cards):
            earlier_copy_count = min(housing.spare_cards[:index].count(card), 2)
            increments += self.of_card(
                card, zoo_start + c.SPARE_CARDS + c.CARD_WIDTH * earlier_copy_count
            )
        bare_enclosure_count = 0
        for open_exhibit in housing.open_exhibits:
            if open_exhibit.habitat is None:
                row, column = COMMON_ROW, c.BARE_ENCLOSURES + min(bare_enclosure_count, 2)
                bare_enclosure_count += 1
            else:
                row = max(map(self._row, (open_exhibit.habitat, *open_exhibit.animals)))
                uncovered_food = next(
                    (spot.food for spot in open_exhibit.spots if not spot.animal), None
                )
                column = (
                    c.OPEN_EXHIBITS + 4 * len(open_exhibit.animals) + _FOODS.index(uncovered_food)
                )
            increments.append((row, zoo_start + column, 1))
            if open_exhibit.base is TRAINER:
                increments.append((row, zoo_start + c.OPEN_TRAINER, 1))
        return increments

    def _of_goal_distance(
        self, zoo: Zoo, goal: int, housing: Housing, zoo_start: int
    ) -> list[Increment]:
        """How far a zoo is from the goal, now and once the cards in hand are played."""
        points, has_aviary, complete_exhibit_count, stealable_count = _zoo_summary(zoo)
        can_house_birds = has_aviary or AVIARY in housing.spare_cards
        # Each gain is (points, number of plays), and needs only the cards in hand.
        sure_gains = [
            (animal_plan.animal.points, animal_plan.play_count)
            for animal_plan in housing.animal_plans
            if animal_plan.has_habitat_and_food
        ]
        sure_gains += [
            (card.points, 1)
            for card in housing.spare_cards
            if card is AVIARY or (card.kind == "bird" and can_house_birds)
        ]
        points_of_animals_lacking_cards = sum(
            [
                animal_plan.animal.points
                for animal_plan in housing.animal_plans
                if not animal_plan.has_habitat_and_food
            ]
        )
        points_needed = goal - points
        sure_points = plays_to_goal = 0
        for points_gained, play_count in sure_gains:
            if sure_points < points_needed:
                plays_to_goal += play_count
            sure_points += points_gained
        scale = self._points_scale
        return [
            (COMMON_ROW, zoo_start + c.HAS_AVIARY, 1 if has_aviary else 0),
            (COMMON_ROW, zoo_start + c.EXHIBITS, complete_exhibit_count / 4),
            (
                COMMON_ROW,
                zoo_start + c.STEALABLE,
                stealable_count / 2 if self.setup.advanced else 0,
            ),
            (COMMON_ROW, zoo_start + c.SURE_POINTS, sure_points * scale / 10),
            *c.POINTS_NEEDED.encode(points_needed * scale, zoo_start),
            *c.POINTS_NEEDED_COARSE.encode(points_needed * scale, zoo_start),
            *c.POINTS_NEEDED_AFTER_SURE.encode((points_needed - sure_points) * scale, zoo_start),
            *c.POINTS_NEEDED_IF_ALL_HOUSED.encode(
                (points_needed - sure_points - points_of_animals_lacking_cards) * scale, zoo_start
            ),
            *(
                c.PLAYS_TO_GOAL.encode(plays_to_goal, zoo_start)
                if sure_points >= points_needed
                else ()
            ),
        ]

    def housing(self, state: State, seat: int) -> Housing:
        return _cached_housing(state.zoos[self.setup.zoo_of(seat)], state.hands[seat])

    def _one_seat_per_remaining_zoo(self) -> list[int]:
        """One seat for each zoo, except the zoos of the player and of the next player."""
        return [
            (self.seat + offset) % len(self.setup.players)
            for offset in range(2, self.setup.zoo_count)
        ]

    def _leader_seat(self, state: State) -> int | None:
        """The seat whose zoo has the role LEADER, or None if there are fewer than three zoos."""
        zoo_of = self.setup.zoo_of
        return max(
            self._one_seat_per_remaining_zoo(),
            key=lambda seat: state.points(zoo_of(seat)),
            default=None,
        )

    def of_rivals_and_settings(self, state: State) -> list[Increment]:
        """The rivals and the game's settings. These seldom depend on the player's move."""
        setup = self.setup
        seat_count = len(setup.players)
        increments: list[Increment] = [
            (COMMON_ROW, c.ALWAYS, 1),
            (COMMON_ROW, c.PILES + setup.pile_count - 1, 1),
        ]
        if setup.solo:
            return increments
        seats_still_to_play_this_round = (state.first_seat - self.seat - 1) % seat_count
        increments += [
            (COMMON_ROW, c.PLAYERS + seat_count - 1, 1),
            (COMMON_ROW, c.TEAMS, 1 if setup.zoo_count < seat_count else 0),
            (COMMON_ROW, c.ADVANCED, 1 if setup.advanced else 0),
            (COMMON_ROW, c.LATER_SEATS_IN_ROUND + seats_still_to_play_this_round, 1),
            *self._of_zoo(state, self._next_seat, self.housing(state, self._next_seat), NEXT),
        ]
        for seat in self._one_seat_per_remaining_zoo():
            if seat == self._leader_seat(state):
                increments += self._of_zoo(state, seat, self.housing(state, seat), LEADER)
            else:
                points_to_goal = setup.goal - state.points(setup.zoo_of(seat))
                increments += c.REMAINING_ZOOS_POINTS_NEEDED.encode(
                    points_to_goal * self._points_scale
                )
        return increments

    def of_player_and_table(self, state: State) -> list[Increment]:
        """The player's zoo and hand, the marketplace, the deck, and whose turn it is."""
        housing = self.housing(state, self.seat)
        increments = self._of_zoo(state, self.seat, housing, OWN)
        increments += self._of_market(state, housing)
        if state.pending:
            increments += self.of_card(state.pending.card, c.PENDING_BOOST)
        has_drawn = state.seat == self.seat and state.phase == "action"
        increments.append((COMMON_ROW, c.HAS_DRAWN, 1 if has_drawn else 0))
        increments += c.DECK_COARSE.encode(len(state.deck))
        increments += (
            c.DECK.encode(len(state.deck)) if self.setup.solo else self._of_multiplayer(state)
        )
        return increments

    def _of_market(self, state: State, own_housing: Housing) -> list[Increment]:
        increments: list[Increment] = []
        housings = (
            [own_housing]
            if self.setup.solo
            else [own_housing, self.housing(state, self._next_seat)]
        )
        max_depth = c.SOLO_PILE_DEPTH if self.setup.solo else c.PILE_DEPTH
        for pile in filter(None, state.market):
            for depth, card in enumerate(pile[:max_depth]):
                increments += self.of_card(card, c.MARKET + c.CARD_WIDTH * min(depth, 2))
            for role, housing in enumerate(housings):
                increments += self._of_top_card_usefulness(
                    housing,
                    pile[0],
                    c.TOP_CARD_USEFULNESS_START + c.TOP_CARD_USEFULNESS_WIDTH * role,
                )
        return increments

    def _of_top_card_usefulness(
        self, housing: Housing, top_card: Card, block_start: int
    ) -> Iterable[Increment]:
        """How a pile's top card would help a player.

        For an animal, the increments give its animal plan. For a habitat or food, they give the
        points of the best animal in hand that needs the card.
        """
        if top_card.kind == "animal":
            return self._of_animal_plan(housing.plan_for(top_card), block_start)
        if top_card.kind in ("habitat", "food") and (
            animal := housing.best_animal_waiting_for(top_card)
        ):
            # The columns of the animal plans come first, then one for a habitat, then one for a
            # food.
            column = block_start + c.ALL_ANIMAL_PLANS_WIDTH
            if top_card.kind == "food":
                column += 1
            return [(self._row(top_card), column, animal.points * self._points_scale / 10)]
        return ()

    def _of_multiplayer(self, state: State) -> Iterator[Increment]:
        """The inputs used only in multiplayer: enclosures left, turn order, lost turns, lead."""
        yield from c.ENCLOSURES_LEFT.encode(state.enclosures)
        turns_until_own_turn = (self.seat - state.seat) % len(state.hands)
        yield COMMON_ROW, c.TURNS_UNTIL_OWN_TURN + turns_until_own_turn, 1
        for seat, skip_count in enumerate(state.turns_to_skip):
            if skip_count:
                role_by_seat = {
                    self.seat: OWN,
                    self._next_seat: NEXT,
                    self._leader_seat(state): LEADER,
                }
                yield COMMON_ROW, c.SKIPS + role_by_seat.get(seat, OTHER), skip_count
        lead = 10 * self.baseline_log_odds(state)
        yield from c.LEAD.encode(lead)
        yield from c.LEAD_COARSE.encode(lead)

    def baseline_log_odds(self, state: State) -> float:
        """A rough estimate of the log odds. The net's output is added as a correction.

        In multiplayer the estimate is (the lead over the best rival) / 10. In solo it is (cards
        left in the deck - points still needed) / 10, counting a card as about one point.
        """
        setup = self.setup
        if setup.solo:
            return (len(state.deck) - (setup.goal - state.points(0)) * self._points_scale) / 10
        totals = [_points_with_projects(state, zoo_index) for zoo_index in range(setup.zoo_count)]
        own_total = totals.pop(setup.zoo_of(self.seat))
        return (own_total - max(totals)) * self._points_scale / 10


_cached_housing = lru_cache(maxsize=64)(Housing)
_cached_bonus = lru_cache(maxsize=256)(bonus_earned)


def _points_with_projects(state: State, zoo_index: int) -> int:
    """A zoo's points, with what its projects would pay now."""
    zoo = state.zoos[zoo_index]
    bonuses = sum(_cached_bonus(project, zoo) for project in state.projects_of(zoo_index))
    return _zoo_summary(zoo).points + bonuses


class _ZooSummary(NamedTuple):
    points: int
    has_aviary: bool
    complete_exhibit_count: int
    # How many animals a Rogue could take.
    stealable_count: int


@lru_cache(maxsize=64)
def _zoo_summary(zoo: Zoo) -> _ZooSummary:
    unguarded_spots = [
        spot for stack in zoo if not stack.security for spot in stack.spots if spot.animal
    ]
    return _ZooSummary(
        zoo_points(zoo),
        any(stack.is_aviary for stack in zoo),
        sum(stack.is_complete for stack in zoo),
        sum(spot.worth <= MAX_STOLEN_WORTH for spot in unguarded_spots),
    )
