"""The chance to win in the positions that follow from one decision, as its maker sees them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import exp, log
from typing import TYPE_CHECKING

from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.cards import FACE_DOWN, Card
from ...engine.zoo_on.scoring import winners
from ...engine.zoo_on.state import State
from .columns import CERTAIN, DRAWS, UNSEEN, Token
from .features import Features
from .knowledge import Knowledge
from .manners import resigned_zoos

if TYPE_CHECKING:
    from .net import Rows

# The work of a decision is bounded by these, whatever the size of the card set.
MOST_HABITATS = 9
MOST_DRAWS = 80
# Lower log odds are taken as these, so that `exp` cannot overflow.
LOWEST_ODDS = -100


def chance_of(odds: float) -> float:
    """The probability that these log odds stand for."""
    return 1 / (1 + exp(-max(odds, LOWEST_ODDS)))


def mean_odds(weighted: Iterable[tuple[float, float]]) -> float:
    """The log odds of a gamble, from the weight and the log odds of each outcome."""
    outcomes = list(weighted)
    wins = sum(weight * chance_of(odds) for weight, odds in outcomes)
    losses = sum(weight * chance_of(-odds) for weight, odds in outcomes)
    return log(wins / losses)


class Appraiser:
    """Asks the net about the positions that one decision can lead to."""

    def __init__(self, knowledge: Knowledge) -> None:
        from .net import net_for  # Only the hard bot needs numpy, which is slow to import.

        seen, unseen = knowledge
        self.seen = seen
        self.unseen = unseen
        self._net = net_for(seen.setup.solo is not None)
        habitats = _habitats(seen)
        self._habitat_count = len(habitats)
        self._features = Features(seen, seen.seat, {name: row for row, name in enumerate(habitats)})
        self._amount_per_copy = DRAWS / max(1, sum(unseen.values()))
        # The net's first layer is a sum, so the parts that positions share are worked out once.
        self._unseen_rows = self._rows(self._of_unseen(dict(self.draws)))
        rival_rows = self._rows(self._features.of_rivals(self._without_resigned(seen)))
        self._unseen_and_rival_rows = self._unseen_rows + rival_rows

    def _without_resigned(self, state: State) -> State:
        """The state with each zoo that has given up emptied. The net knows no resignations."""
        if not state.resigned:
            return state
        state = state.copy()
        for zoo in resigned_zoos(self.seen):
            state.zoos[zoo] = ()
        return state

    def _rows(self, tokens: Sequence[Token]) -> "Rows":
        return self._net.rows(tokens, self._habitat_count)

    def _of_unseen(self, cards: dict[Card, float]) -> list[Token]:
        tokens: list[Token] = []
        for card, copies in cards.items():
            tokens += self._features.of_card(card, UNSEEN, copies * self._amount_per_copy)
        return tokens

    @cached_property
    def draws(self) -> list[tuple[Card, float]]:
        """The cards that the deck might give, each with its number of copies.

        One card stands for all that are alike to the net, and a fair sample for a huge set.
        """
        alike: dict[object, list[Card]] = {}
        for card in self.unseen:
            facts = (card.diet, card.points, card.habitat) if card.sort == "animal" else card
            alike.setdefault(facts, []).append(card)
        draws = [(cards[0], sum(self.unseen[card] for card in cards)) for cards in alike.values()]
        if len(draws) <= MOST_DRAWS:
            return draws
        # Lay all the copies in a row, and pick one at every `gap`.
        sample: Counter[Card] = Counter()
        gap = sum(self.unseen.values()) / MOST_DRAWS
        passed = 0.0
        for card, copies in sorted(draws, key=lambda draw: (draw[0].kind, draw[0].points)):
            sample[card] = round((passed + copies) / gap) - round(passed / gap)
            passed += copies
        return [(card, count * gap) for card, count in sample.items() if count > 0]

    def odds(self, states: Sequence[State], drawn: Sequence[Card] = ()) -> list[float]:
        """The log odds of winning from each state.

        If `drawn` is given, it has a card for each state, which is no longer unseen there.
        """
        positions = []
        for at, state in enumerate(map(self._without_resigned, states)):
            tokens = self._features.of_own(state)
            if drawn:
                copies_drawn = min(1, self.unseen.get(drawn[at], 0))
                tokens += self._of_unseen({drawn[at]: -copies_drawn})
            if self._touches_rivals(state):
                tokens += self._features.of_rivals(state)
                shared_rows = self._unseen_rows
            else:
                shared_rows = self._unseen_and_rival_rows
            positions.append(shared_rows + self._rows(tokens))
        found = []
        for state, correction in zip(states, self._net.odds(positions), strict=True):
            if state.phase == "over":
                found.append(self._result(state))
            else:
                sure = max(self._results_at_once(state), default=0)
                guess = correction + self._features.first_impression(self._without_resigned(state))
                found.append(sure if sure > 0 else guess)
        return found

    def _results_at_once(self, state: State) -> Iterator[float]:
        """The log odds after each play that would end the game. A win in hand needs no guess."""
        if state.phase != "action" or state.seat != self.seen.seat:
            return
        needed = state.setup.goal - state.points(state.own)
        if FACE_DOWN not in state.hand and any(card.points >= needed for card in state.hand):
            for move in legal.plays(state):
                after = state.copy()
                turn.apply(after, move)
                if after.phase == "over":
                    yield self._result(after)

    def _touches_rivals(self, state: State) -> bool:
        """Whether a rival's hand, a rival's zoo or the shared project has changed."""
        seen = self.seen
        return seen.setup.advanced and (
            state.shared_project is not seen.shared_project
            or any(
                state.hands[seat] is not seen.hands[seat]
                or state.zoos[seen.setup.zoo_of(seat)] is not seen.zoos[seen.setup.zoo_of(seat)]
                for seat in seen.opponents()
            )
        )

    def _result(self, state: State) -> float:
        """The log odds of a finished game. More points make the same result slightly better."""
        winning_zoos = {state.setup.zoo_of(seat) for seat in winners(state)}
        tie_break = state.points(self.seen.own) / 1000
        if self.seen.own not in winning_zoos:
            return tie_break - CERTAIN
        if len(winning_zoos) > 1:
            # A win that n zoos share counts as one chance in n.
            return -log(len(winning_zoos) - 1)
        return tie_break + CERTAIN


def _habitats(seen: State) -> list[str]:
    """The habitats that get a row of the net. In a set with many, those nearest to hand do."""
    tops = [pile[0] for pile in seen.market if pile]
    in_zoo = [stack.habitat for stack in seen.zoo if stack.habitat and stack.wants]
    cards = (*seen.hand, *in_zoo, *tops, *seen.setup.cards.habitats)
    names = (
        card.name if card.kind == "habitat" else card.habitat for card in cards if not card.boost
    )
    return [*dict.fromkeys(filter(None, names))][:MOST_HABITATS]
