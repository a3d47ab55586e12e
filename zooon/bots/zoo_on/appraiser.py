"""Estimates the chance to win after each possible move, using the neural net.

The estimates use only what the deciding player knows.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import exp, log
from typing import TYPE_CHECKING

from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.cards import FACE_DOWN, Card
from ...engine.zoo_on.scoring import winners
from ...engine.zoo_on.state import State
from .columns import CERTAIN_WIN_LOG_ODDS, UNSEEN, UNSEEN_SCALED_TOTAL, Increment
from .features import Features
from .knowledge import Knowledge
from .manners import resigned_zoo_indexes

if TYPE_CHECKING:
    from .net import FirstLayerValues

# These two caps limit the work for a large card set.
MAX_HABITATS = 9
MAX_DRAW_OUTCOMES = 80
# Log odds are clamped to this minimum, so that `exp` cannot overflow.
MIN_LOG_ODDS = -100


def chance_of(log_odds: float) -> float:
    """Convert log odds to a probability."""
    return 1 / (1 + exp(-max(log_odds, MIN_LOG_ODDS)))


def mean_log_odds(weighted_log_odds: Iterable[tuple[float, float]]) -> float:
    """The weighted mean chance of the outcomes, as log odds. An outcome is (weight, log odds)."""
    outcomes = list(weighted_log_odds)
    win_weight = sum(weight * chance_of(log_odds) for weight, log_odds in outcomes)
    loss_weight = sum(weight * chance_of(-log_odds) for weight, log_odds in outcomes)
    return log(win_weight / loss_weight)


class Appraiser:
    """Evaluates states with the net, for one decision."""

    def __init__(self, knowledge: Knowledge) -> None:
        from .net import net_for  # Only the hard bot needs numpy, which is slow to import.

        known_state, unseen = knowledge
        # The state as the deciding player knows it, with the hidden cards face down.
        self.known_state = known_state
        # The number of copies of each card that the deciding player has not seen.
        self.unseen = unseen
        is_solo = known_state.setup.solo is not None
        self._net = net_for(is_solo)
        habitat_names = _habitat_names_for_net(known_state)
        self._habitat_count = len(habitat_names)
        # Each habitat has its own row of inputs.
        input_row_by_habitat = {name: row for row, name in enumerate(habitat_names)}
        self._features = Features(known_state.setup, known_state.seat, input_row_by_habitat)
        # The net's inputs for the unseen cards are counts, scaled to add up to a fixed total.
        self._unseen_count_scale = UNSEEN_SCALED_TOTAL / max(1, sum(unseen.values()))
        # The net's first layer computes weighted sums of the inputs. The inputs for the unseen
        # cards and the rivals rarely change, so their part of those sums is computed only once.
        self._unseen_sums = self._first_layer_sums(self._encode_unseen(dict(self.possible_draws)))
        rival_sums = self._first_layer_sums(
            self._features.of_rivals_and_settings(self._without_resigned(known_state))
        )
        self._unseen_and_rival_sums = self._unseen_sums + rival_sums

    def _without_resigned(self, state: State) -> State:
        """The state with the zoo of each resigned rival emptied.

        The net has no input for resignation. An empty zoo tells the net that a rival is no threat.
        """
        if not state.resigned:
            return state
        state = state.copy()
        for zoo in resigned_zoo_indexes(self.known_state):
            state.zoos[zoo] = ()
        return state

    def _first_layer_sums(self, increments: Sequence[Increment]) -> "FirstLayerValues":
        """What the increments add to the weighted sums of the net's first layer.

        Each increment is an amount that is added to one of the net's inputs.
        """
        return self._net.first_layer(increments, self._habitat_count)

    def _encode_unseen(self, copies_by_card: dict[Card, float]) -> list[Increment]:
        increments: list[Increment] = []
        for card, copies in copies_by_card.items():
            increments += self._features.of_card(card, UNSEEN, copies * self._unseen_count_scale)
        return increments

    @cached_property
    def possible_draws(self) -> list[tuple[Card, float]]:
        """The cards that could be drawn from the deck, each with its number of copies.

        Animals with the same diet, points and habitat look alike to the net, so they share an
        entry. A list longer than MAX_DRAW_OUTCOMES is cut down to a weighted sample.
        """
        equivalent_cards: dict[object, list[Card]] = {}
        for card in self.unseen:
            key = (card.diet, card.points, card.habitat) if card.is_animal_or_bird else card
            equivalent_cards.setdefault(key, []).append(card)
        draws = [
            (cards[0], sum(self.unseen[card] for card in cards))
            for cards in equivalent_cards.values()
        ]
        if len(draws) <= MAX_DRAW_OUTCOMES:
            return draws
        # Systematic sampling: go through the sorted copies and pick one every `interval` copies.
        picks_by_card: Counter[Card] = Counter()
        interval = sum(self.unseen.values()) / MAX_DRAW_OUTCOMES
        copies_so_far = 0.0
        for card, copies in sorted(draws, key=lambda draw: (draw[0].kind, draw[0].points)):
            earlier_pick_count = round(copies_so_far / interval)
            copies_so_far += copies
            picks_by_card[card] = round(copies_so_far / interval) - earlier_pick_count
        return [(card, count * interval) for card, count in picks_by_card.items() if count > 0]

    def log_odds(self, states: Sequence[State], drawn: Sequence[Card] = ()) -> list[float]:
        """The log odds of winning from each state.

        If `drawn` is given, `drawn[i]` is the card just drawn in `states[i]`, where it no longer
        counts as unseen.
        """
        sums_per_state = []
        for index, state in enumerate(map(self._without_resigned, states)):
            increments = self._features.of_player_and_table(state)
            if drawn:
                copies_drawn = min(1, self.unseen.get(drawn[index], 0))
                increments += self._encode_unseen({drawn[index]: -copies_drawn})
            if self._rivals_changed(state):
                increments += self._features.of_rivals_and_settings(state)
                precomputed_sums = self._unseen_sums
            else:
                precomputed_sums = self._unseen_and_rival_sums
            sums_per_state.append(precomputed_sums + self._first_layer_sums(increments))
        # The net's output for a state is a correction to a rough estimate, `baseline_log_odds`.
        corrections = self._net.log_odds_corrections(sums_per_state)
        log_odds_per_state = []
        for state, correction in zip(states, corrections, strict=True):
            if state.phase == "over":
                log_odds_per_state.append(self._final_log_odds(state))
            else:
                best_ending_log_odds = max(self._log_odds_of_game_ending_plays(state), default=0)
                can_win_now = best_ending_log_odds > 0
                estimate = correction + self._features.baseline_log_odds(
                    self._without_resigned(state)
                )
                log_odds_per_state.append(best_ending_log_odds if can_win_now else estimate)
        return log_odds_per_state

    def _log_odds_of_game_ending_plays(self, state: State) -> Iterator[float]:
        """Yield the exact log odds after each play that ends the game.

        Plays are tried only if a single card in hand has enough points to reach the goal.
        """
        if state.phase != "action" or state.seat != self.known_state.seat:
            return
        points_needed = state.setup.goal - state.points(state.own_zoo_index)
        if FACE_DOWN not in state.hand and any(card.points >= points_needed for card in state.hand):
            for move in legal.legal_plays(state):
                state_after_play = state.copy()
                turn.apply(state_after_play, move)
                if state_after_play.phase == "over":
                    yield self._final_log_odds(state_after_play)

    def _rivals_changed(self, state: State) -> bool:
        """Whether a rival's hand or zoo, or the shared project, differs from `known_state`."""
        known_state = self.known_state
        # Only in the advanced game can a move change any of these.
        return known_state.setup.advanced and (
            state.shared_project is not known_state.shared_project
            or any(
                state.hands[seat] is not known_state.hands[seat]
                or state.zoos[known_state.setup.zoo_of(seat)]
                is not known_state.zoos[known_state.setup.zoo_of(seat)]
                for seat in known_state.opponent_seats()
            )
        )

    def _final_log_odds(self, state: State) -> float:
        """The log odds of a finished game.

        A tiny bonus for points breaks a tie between two losses, or between two unshared wins.
        """
        winning_zoos = {state.setup.zoo_of(seat) for seat in winners(state)}
        points_bonus = state.points(self.known_state.own_zoo_index) / 1000
        if self.known_state.own_zoo_index not in winning_zoos:
            return points_bonus - CERTAIN_WIN_LOG_ODDS
        if len(winning_zoos) > 1:
            # A win shared by n zoos counts as probability 1/n, which is -log(n - 1) as log odds.
            return -log(len(winning_zoos) - 1)
        return points_bonus + CERTAIN_WIN_LOG_ODDS


def _habitat_names_for_net(known_state: State) -> list[str]:
    """The names of the habitats that each get a row of the net's inputs, up to MAX_HABITATS.

    Habitats are taken first from the hand, then from the stacks that can take a card, then from
    the marketplace, and last from the card set.
    """
    market_tops = [pile[0] for pile in known_state.market if pile]
    stacks_with_room = [stack for stack in known_state.zoo if stack.wants is not None]
    habitats_in_zoo = [stack.habitat for stack in stacks_with_room if stack.habitat]
    cards = (*known_state.hand, *habitats_in_zoo, *market_tops, *known_state.setup.cards.habitats)
    names = (
        card.name if card.kind == "habitat" else card.habitat for card in cards if not card.boost
    )
    return [*dict.fromkeys(filter(None, names))][:MAX_HABITATS]
