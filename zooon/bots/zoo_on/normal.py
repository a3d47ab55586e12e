"""Takes the move after which its zoo and hand look best."""

from collections.abc import Iterator
from functools import cached_property

from ...engine.core.game import View
from ...engine.core.generator import Rng
from ...engine.core.notation import Move
from ...engine.zoo_on import moves, turn
from ...engine.zoo_on.boosts import BOOSTS
from ...engine.zoo_on.boosts.boost import Args
from ...engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, HAND_SIZE, Card, Project, without
from ...engine.zoo_on.exhibit import Stack, zoo_points
from ...engine.zoo_on.memory import recall
from ...engine.zoo_on.places import Pile
from ...engine.zoo_on.scoring import anyone_at_goal, winners
from ...engine.zoo_on.state import SCOUTED, State
from .outlook import Outlook

Ranked = list[tuple[float, Move]]

WIN = 100.0
# What another turn is worth, and what a rival's loss is next to a gain of one's own.
EXTRA_TURN = 3.0
SPITE = 0.8


def choose(view: View[State], rng: Rng) -> list[Move]:
    state = remembered(view)
    return [rank(state, Outlook(state), just_taken(view))[0][1]]


def just_taken(view: View[State]) -> str | None:
    """The card picked up face up in this turn. Throwing it back would look absent-minded."""
    for event in reversed(view.events):
        if event.kind in ("took", "drew", "turn-ended"):
            return event.details["card"] if event.kind == "took" else None
    return None


def remembered(view: View[State]) -> State:
    """The view's state, with the top of the deck face up where a Scout has shown it."""
    state = view.state.copy()
    if state.setup.advanced and state.phase == "draw":
        top = tuple(state.setup.cards.named[name] for name in recall(view.seat, view.events).top)
        state.deck = top + state.deck[len(top) :]
    return state


def rank(
    state: State, outlook: Outlook, keep: str | None = None, in_playout: bool = False
) -> Ranked:
    """The moves worth considering, best first. A playout's deck is face up, but is not read."""
    mind = _Mind(state, outlook, keep, in_playout)
    match state.phase:
        case "draw":
            options = mind.draws(FACE_DOWN if in_playout or not state.deck else state.deck[0])
        case "action":
            options = mind.actions()
        case "refresh":
            options = mind.rest_of_refresh()
        case "keep":
            options = mind.projects_to_keep()
        case "scout":
            options = mind.orders()
        case _:
            options = mind.trades()
    return sorted(options, key=lambda option: -option[0])


def projects_of(state: State, zoo: int) -> tuple[Project, ...]:
    return tuple(filter(None, (state.projects[zoo], state.shared_project)))


class _Mind:
    def __init__(self, state: State, outlook: Outlook, keep: str | None, is_hasty: bool) -> None:
        self.state, self.outlook, self.weights = state, outlook, outlook.weights
        self.zoo, self.hand, self.projects = state.zoo, state.hand, projects_of(state, state.own)
        self.plan = outlook.yard(self.zoo, self.projects).plan
        self.now, self.is_hasty = self.plan(self.hand), is_hasty
        self.discardable = [card for card in self.hand if card.name != keep]

    def gain_from(self, card: Card) -> float:
        if card is FACE_DOWN:
            return self.weights.drawn
        return self.plan((*self.hand, card)).value - self.now.value

    def draws(self, deck_top: Card) -> Iterator[tuple[float, Move]]:
        for move in moves.draws(self.state):
            source = move.args[0]
            if isinstance(source, Pile):
                card = self.state.market[source.index][0]
            else:
                card = deck_top if source == "deck" else ENCLOSURE
            yield self.gain_from(card), move

    def actions(self) -> Iterator[tuple[float, Move]]:
        state, now = self.state, self.now
        tried = set()
        for move in moves.plays(state):
            card = state.setup.cards.named[move.args[0]]
            if card.kind == "action":
                yield self._boost(card, move), move
                continue
            at = move.args[1].index if move.args[1:] else len(self.zoo)
            stack = self.zoo[at].add(card) if move.args[1:] else Stack(card)
            if stack not in tried:
                tried.add(stack)
                zoo = (*self.zoo[:at], stack, *self.zoo[at + 1 :])
                value = self.outlook.plan(zoo, without(self.hand, card), self.projects).value
                is_end = card.points and zoo_points(zoo) >= state.setup.goal
                yield value + (self._ending(move) if is_end else 0), move

        worst = min(self.discardable or self.hand, key=now.cost.__getitem__)
        if state.enclosures:
            zoo = (*self.zoo, Stack(ENCLOSURE))
            value = self.outlook.plan(zoo, without(self.hand, worst), self.projects).value
            yield value, self._discard("build", worst)
        gains = sorted(
            (self.weights.refilled - now.cost[card] for card in self.discardable), reverse=True
        )
        later = 0 if state.setup.solo else sum(gain for gain in gains[1:] if gain > 0)
        yield now.value - now.cost[worst] + later, self._discard("discard", worst)

    def rest_of_refresh(self) -> Iterator[tuple[float, Move]]:
        yield 0, moves.REFILL
        if self.discardable:
            worst = min(self.discardable, key=self.now.cost.__getitem__)
            replaced = len(self.hand) <= HAND_SIZE and self.state.deck
            gain = (self.weights.refilled if replaced else 0) - self.now.cost[worst]
            yield gain, self._discard("discard", worst)

    def _discard(self, verb: str, card: Card) -> Move:
        return Move(verb, (card.name, Pile(self._dullest_pile)))

    @cached_property
    def _dullest_pile(self) -> int:
        market = self.state.market

        def loss(pile: int) -> float:
            if not market[pile]:
                return self.weights.drawn
            top = market[pile][0]
            return self.outlook.spare(top) if self.is_hasty and market[2:] else self.gain_from(top)

        return min(range(len(market)), key=loss) if market[1:] else 0

    def _ending(self, move: Move) -> float:
        """Ending the game is the best of moves or the worst."""
        after = self.state.copy()
        turn.apply(after, move)
        return 0 if after.phase != "over" else WIN if self.state.seat in winners(after) else -WIN

    def _boost(self, card: Card, move: Move) -> float:
        state, boost, args = self.state, BOOSTS[card.name], move.args[1:]
        again = EXTRA_TURN + self.weights.drawn if boost.goes_again(state, *args) else 0
        if boost.arguments[:1] not in (("target",), ("place",)):
            return again + self._card_boost(card, args)
        after = state.copy()
        boost.play(after, after.spend(card.name), *args)
        value = again + self.outlook.plan(after.zoo, after.hand, self.projects).value
        if card.name == "security":
            is_own = args[0].zoo is None
            return value + (zoo_points((self.zoo[args[0].index],)) / 20 if is_own else -EXTRA_TURN)
        for zoo, stacks in enumerate(after.zoos):
            if zoo != state.own and stacks is not state.zoos[zoo]:
                projects = projects_of(state, zoo)
                before, later = (self.outlook.yard(z, projects) for z in (state.zoos[zoo], stacks))
                value += self._threat(zoo) * (before.value - later.value)
        return value + (self._ending(move) if anyone_at_goal(after) else 0)

    def _threat(self, zoo: int) -> float:
        rivals = [self.state.points(z) for z in range(len(self.state.zoos)) if z != self.state.own]
        return SPITE if self.state.points(zoo) == max(rivals) else SPITE / len(rivals)

    def _card_boost(self, card: Card, args: Args) -> float:
        """The boosts whose outcome is hidden, at what they are likely to bring."""
        state, cost = self.state, self.now.cost
        value = self.now.value - cost[card]
        if not args:
            tops = [self.gain_from(pile[0]) for pile in state.market if pile]
            covers_a_prize = card.name == "ticket-booth" and max(tops, default=0) > 2.5
            return value - (EXTRA_TURN if covers_a_prize else 0)
        other = args[0].index
        threat = self._threat(state.setup.zoo_of(other))
        if card.name == "maintenance":
            return value + 2 * threat
        if card.name == "visitor":
            return value + 1 + threat
        named = state.setup.cards.named
        gifts = [named[name] for name in args[1:]] or without(self.hand, card)
        taken = len(args[1:]) or len(state.hands[other])
        # A card that a rival has kept is better than one from the deck.
        gain = taken * (self.weights.drawn + threat / 4) - sum(cost[gift] for gift in gifts)
        return value + gain - (EXTRA_TURN if gain < 0 else 0)

    def projects_to_keep(self) -> Iterator[tuple[float, Move]]:
        in_sight = self.hand + tuple(pile[0] for pile in self.state.market if pile)
        for project in self.state.offers[self.state.own]:
            value = self.outlook.plan(self.zoo, in_sight, (project,)).value
            yield value - project.points / 20, Move("keep", (project.name,))

    def orders(self) -> Iterator[tuple[float, Move]]:
        """The best card on top, to draw at once. The worst next, for whoever follows."""
        best, *rest = sorted(self.state.deck[:SCOUTED], key=self.gain_from, reverse=True)
        rest.sort(key=lambda card: (card.points, self.outlook.spare(card)))
        yield 0, Move("order", tuple(card.name for card in (best, *rest)))

    def trades(self) -> Iterator[tuple[float, Move]]:
        named = self.state.setup.cards.named
        for move in moves.legal_moves(self.state):
            take, give = (named[name] for name in move.args)
            value = self.plan((*without(self.hand, give), take)).value
            yield value + (take.points - give.points) / 10, move
