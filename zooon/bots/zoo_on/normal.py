"""Takes the move after which its zoo and hand look best."""

from collections.abc import Iterator
from functools import cached_property
from math import isclose

from ...engine.core.event import TurnEnded
from ...engine.core.game import View
from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.boosts import BOOSTS, pending_step
from ...engine.zoo_on.boosts.deck import SCOUT, TICKET_BOOTH, Order
from ...engine.zoo_on.boosts.hands import PARADE, VISITOR, Deal, Trade
from ...engine.zoo_on.boosts.maintenance import MAINTENANCE
from ...engine.zoo_on.boosts.security import Guard
from ...engine.zoo_on.cards import (
    ENCLOSURE,
    FACE_DOWN,
    HAND_SIZE,
    Card,
    Cards,
    names,
    without,
)
from ...engine.zoo_on.events import Drew, Took
from ...engine.zoo_on.exhibit import stack_of, zoo_points
from ...engine.zoo_on.moves import (
    REFILL,
    Build,
    Develop,
    Discard,
    Keep,
    Pile,
    PlayBoost,
    PlayOnRival,
    ZooOnMove,
)
from ...engine.zoo_on.redacting import recall
from ...engine.zoo_on.scoring import anyone_at_goal, winners
from ...engine.zoo_on.state import State
from ..strategy import Thought
from .knowledge import with_known_deck
from .manners import is_needless_attack, is_one_enclosure_too_many, resigned_zoos
from .outlook import Outlook

# A move, after the value that it leads to.
Rated = tuple[float, ZooOnMove]

WIN = 100.0
# What another turn is worth, and what a rival's loss is next to a gain of one's own.
EXTRA_TURN = 3.0
SPITE = 0.8
# A card on the marketplace that is worth this much is not to be swept away.
TEMPTING = 2.5


def choose(view: View[State], thought: Thought) -> list[ZooOnMove]:
    state = view.state
    if state.setup.advanced and state.phase == "draw":
        state = with_known_deck(state, recall(view.seat, view.events))
    options = _options(_Ranker(state, Outlook(state), just_taken(view)))
    options = [option for option in options if not _looks_foolish(state, option[1])] or options
    best, move = max(options, key=lambda option: option[0])
    if isinstance(move, PlayBoost):
        # Otherwise whoever sits first would bear every attack.
        tied = [m for value, m in options if isinstance(m, PlayBoost) and isclose(value, best)]
        move = thought.rng.choice(tied)
    return [move]


def _looks_foolish(state: State, move: ZooOnMove) -> bool:
    return is_needless_attack(state, move) or is_one_enclosure_too_many(state, move)


def just_taken(view: View[State]) -> str | None:
    """The card picked up face up in this turn. Throwing it back would look absent-minded."""
    for event in reversed(view.events):
        if isinstance(event, Took | Drew | TurnEnded):
            return event.card if isinstance(event, Took) else None
    return None


def _options(ranker: "_Ranker") -> list[Rated]:
    """The moves worth considering."""
    match ranker.state.phase:
        case "draw":
            return [*ranker.draws()]
        case "action":
            return [*ranker.actions()]
        case "refresh":
            return [*ranker.rest_of_refresh()]
        case "keep":
            return [*ranker.projects_to_keep()]
    return [*ranker.second_steps()]


class _Ranker:
    """Rates the moves of one decision. `keep` names a card that is not to be discarded."""

    def __init__(self, state: State, outlook: Outlook, keep: str | None) -> None:
        self.state, self.zoo, self.hand = state, state.zoo, state.hand
        self.outlook, self.weights = outlook, outlook.weights
        self.projects = state.projects_of(state.own)
        self.plan = outlook.of_zoo(self.zoo, self.projects, outlook.goal).plan
        self.now = self.plan(self.hand)
        self.discardable = [card for card in self.hand if card.name != keep]

    def gain_from(self, card: Card) -> float:
        if card is FACE_DOWN:
            return self.weights.drawn
        return self.plan((*self.hand, card)).value - self.now.value

    def draws(self) -> Iterator[Rated]:
        deck_top = self.state.deck[0] if self.state.deck else FACE_DOWN
        for move in legal.draws(self.state):
            source = move.source
            if isinstance(source, Pile):
                card = self.state.market[source.index][0]
            else:
                card = deck_top if source == "deck" else ENCLOSURE
            yield self.gain_from(card), move

    def actions(self) -> Iterator[Rated]:
        state, now = self.state, self.now
        tried = set()
        for move in legal.plays(state):
            if isinstance(move, PlayBoost):
                yield self._boost(move), move
                continue
            card = state.card(move.card)
            if isinstance(move, Develop):
                at, stack = move.stack.index, self.zoo[move.stack.index].add(card)
            else:
                at, stack = len(self.zoo), stack_of(card)
            if stack not in tried:
                tried.add(stack)
                zoo = (*self.zoo[:at], stack, *self.zoo[at + 1 :])
                value = self.outlook.plan(zoo, without(self.hand, card), self.projects).value
                is_end = card.points and zoo_points(zoo) >= self.outlook.goal
                yield value + (self._ending(move) if is_end else 0), move

        worst = min(self.discardable or self.hand, key=now.cost.__getitem__)
        if state.enclosures:
            zoo = (*self.zoo, stack_of(ENCLOSURE))
            value = self.outlook.plan(zoo, without(self.hand, worst), self.projects).value
            yield value, Build(worst.name, self._dullest_pile)
        gains = sorted(
            (self.weights.refilled - now.cost[card] for card in self.discardable), reverse=True
        )
        later = 0 if state.setup.solo else sum(gain for gain in gains[1:] if gain > 0)
        yield now.value - now.cost[worst] + later, Discard(worst.name, self._dullest_pile)

    def rest_of_refresh(self) -> Iterator[Rated]:
        yield 0, REFILL
        if self.discardable:
            worst = min(self.discardable, key=self.now.cost.__getitem__)
            replaced = len(self.hand) <= HAND_SIZE and self.state.deck
            gain = (self.weights.refilled if replaced else 0) - self.now.cost[worst]
            yield gain, Discard(worst.name, self._dullest_pile)

    @cached_property
    def _dullest_pile(self) -> Pile:
        """The pile whose top card the bot would least mind covering."""
        market = self.state.market

        def loss(pile: int) -> float:
            return self.gain_from(market[pile][0]) if market[pile] else self.weights.drawn

        return Pile(min(range(len(market)), key=loss) if len(market) > 1 else 0)

    def _ending(self, move: ZooOnMove) -> float:
        """Ending the game is the best of moves or the worst."""
        after = self.state.copy()
        turn.apply(after, move)
        if after.phase != "over":
            return 0
        return WIN if self.state.seat in winners(after) else -WIN

    def _boost(self, move: PlayBoost) -> float:
        state, boost = self.state, BOOSTS[move.card]
        again = EXTRA_TURN + self.weights.drawn if boost.goes_again(state, move) else 0
        if not boost.targets_table:
            return again + self._hidden_boost(move)
        after = state.copy()
        after.spend(move.card)
        boost.play(after, move)
        value = again + self.outlook.plan(after.zoo, after.hand, self.projects).value
        if isinstance(move, Guard):
            is_own = move.stack.is_own
            return value + (self.zoo[move.stack.index].points / 20 if is_own else -EXTRA_TURN)
        for zoo, stacks in enumerate(after.zoos):
            if zoo != state.own and stacks is not state.zoos[zoo]:
                projects, goal = state.projects_of(zoo), state.setup.points_to_goal(zoo)
                before, later = (
                    self.outlook.of_zoo(z, projects, goal) for z in (state.zoos[zoo], stacks)
                )
                value += self._threat(zoo) * (before.value - later.value)
        return value + (self._ending(move) if anyone_at_goal(after) else 0)

    def _threat(self, zoo: int) -> float:
        """What a point taken from this rival is worth: most if they lead."""
        out = resigned_zoos(self.state)
        if zoo in out:
            return 0
        racing = (z for z in range(len(self.state.zoos)) if z != self.state.own and z not in out)
        rivals = [self.state.points(z) for z in racing]
        return SPITE if self.state.points(zoo) == max(rivals) else SPITE / len(rivals)

    def _hidden_boost(self, move: PlayBoost) -> float:
        """The boosts whose outcome is hidden, at what they are likely to bring."""
        state, boost = self.state, BOOSTS[move.card]
        value = self.now.value - self.now.cost[boost.card]
        if boost is TICKET_BOOTH:
            tops = [self.gain_from(pile[0]) for pile in state.market if pile]
            return value - (EXTRA_TURN if max(tops, default=0) > TEMPTING else 0)
        if not isinstance(move, PlayOnRival):
            return value
        threat = self._threat(state.setup.zoo_of(move.rival.seat))
        if boost is MAINTENANCE:
            return value + 2 * threat
        if boost is VISITOR:
            return value + 1 + threat
        if boost is PARADE:
            gifts, taken = without(self.hand, boost.card), len(state.hands[move.rival.seat])
            return self._after_exchange(value, gifts, taken, threat)
        if isinstance(move, Deal):
            gifts = state.card(move.gift), state.card(move.other_gift)
            return self._after_exchange(value, gifts, len(gifts), threat)
        return value

    def _after_exchange(self, value: float, gifts: Cards, taken: int, threat: float) -> float:
        # A card that a rival has kept is better than one from the deck.
        gain = taken * (self.weights.drawn + threat / 4) - sum(self.now.cost[g] for g in gifts)
        return value + gain - (EXTRA_TURN if gain < 0 else 0)

    def projects_to_keep(self) -> Iterator[Rated]:
        in_sight = self.hand + tuple(pile[0] for pile in self.state.market if pile)
        for project in self.state.offers[self.state.own]:
            value = self.outlook.plan(self.zoo, in_sight, (project,)).value
            yield value - project.points / 20, Keep(project.name)

    def second_steps(self) -> Iterator[Rated]:
        state, step = self.state, pending_step(self.state)
        if step is SCOUT.second_step:
            yield 0, self._order(step.shown(state))
            return
        for move in step.legal_moves(state):
            yield self._trade(move) if isinstance(move, Trade) else 0, move

    def _order(self, scouted: Cards) -> Order:
        """The best card on top, to draw at once. The worst next, for whoever follows."""
        best, *rest = sorted(scouted, key=self.gain_from, reverse=True)
        rest.sort(key=lambda card: (card.points, self.outlook.spare(card)))
        return Order(names((best, *rest)))

    def _trade(self, move: Trade) -> float:
        take, give = self.state.card(move.take), self.state.card(move.give)
        value = self.plan((*without(self.hand, give), take)).value
        return value + (take.points - give.points) / 10
