"""The public view of Zoo On, for custom bots. This API must stay backward compatible."""

from collections import Counter
from typing import NamedTuple

from ..core.errors import ZooError
from ..core.game import View
from ..core.players import seat_of
from ..core.schema import Entry
from ..core.text import fold, quote, suggestion
from .boosts import pending_step
from .cards import FACE_DOWN, Card, Cards, Kind, Project, names
from .exhibit import Stack
from .notation.position import phase_name
from .notation.stacks import UNKNOWN_CARD, UNKNOWN_PROJECT
from .projects import progress
from .redacting import recall
from .state import State
from .unseen import unseen


class StackFacts(NamedTuple):
    """One exhibit or aviary, as a custom bot sees it."""

    habitat: str | None
    animals: Cards
    cards: Cards
    # The names of the food cards that do not have an animal yet.
    food: tuple[str, ...]
    # The kind of card that the stack takes next, or None if the stack is full.
    wants: Kind | None
    points: int
    security: bool

    @classmethod
    def of(cls, stack: Stack) -> "StackFacts":
        food = names(spot.food for spot in stack.spots if spot.food and not spot.animal)
        habitat = stack.habitat.name if stack.habitat else None
        cards = tuple(stack.cards())
        return cls(habitat, stack.animals, cards, food, stack.wants, stack.points, stack.security)


class ZooOnView(View[State]):
    """What one seat may know about a game. It reads a redacted state, so it cannot leak secrets."""

    __slots__ = ()

    @property
    def phase(self) -> str:
        return phase_name(self.state)

    @property
    def goal(self) -> int:
        return self.state.setup.goal

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else self.state.hands[self.seat]

    @property
    def hand_sizes(self) -> dict[str, int]:
        return dict(zip(self.players, map(len, self.state.hands), strict=True))

    @property
    def market(self) -> tuple[Cards, ...]:
        return tuple(self.state.market)

    @property
    def deck_size(self) -> int:
        return len(self.state.deck)

    @property
    def discard(self) -> Cards:
        return tuple(card for card in self.state.discard if card is not FACE_DOWN)

    @property
    def enclosures(self) -> int:
        return self.state.enclosures

    @property
    def zoos(self) -> dict[str, tuple[StackFacts, ...]]:
        zoos = [tuple(map(StackFacts.of, zoo)) for zoo in self.state.zoos]
        return {name: zoos[self._zoo_of(name)] for name in self.players}

    @property
    def shown(self) -> Cards:
        """The cards that this seat's Scout or Visitor is currently revealing."""
        is_finishing_boost = self.is_deciding and self.state.pending
        return pending_step(self.state).shown(self.state) if is_finishing_boost else ()

    @property
    def unseen(self) -> Counter[str]:
        """How many copies of each card this seat has not seen, by name."""
        copies, slots = unseen(self.state, recall(self.seat, self.events))
        # A solo deck has one animal picked in secret from each slot (a group of candidates), so
        # count every candidate as unseen.
        for animal, count in Counter(animal for slot in slots for animal in slot).items():
            copies[animal] += min(count, self.state.setup.cards.copies[animal])
        return Counter({card.name: copies[card] for card in self.state.setup.cards.copies})

    @property
    def projects(self) -> dict[str, Project | None]:
        return {name: self.state.projects[self._zoo_of(name)] for name in self.players}

    @property
    def shared_project(self) -> Project | None:
        return self.state.shared_project

    @property
    def offers(self) -> tuple[Project, ...]:
        """The projects that this seat's zoo has yet to choose from."""
        return () if self.player is None else self.state.offers[self._zoo_of(self.player)]

    def card(self, name: str) -> Card:
        cards = self.state.setup.cards
        found = cards.find(fold(Entry(name, "card").text()))
        if not isinstance(found, Card):
            raise ZooError(UNKNOWN_CARD.fill(word=quote(name)), suggestion(name, cards.named))
        return found

    def project(self, name: str) -> Project:
        known = self.state.setup.cards.projects
        return known[Entry(name).known_name(known, UNKNOWN_PROJECT)]

    def progress(self, project: str, player: str) -> tuple[int, int]:
        """A player's (achieved, required) counts for a project. Equal counts mean it is met."""
        zoo = self._zoo_of(player)
        # If the project asks for "the most" of something, the rivals' zoos set the required count.
        adjusted_project = self.state.project_adjusted_for_rivals(self.project(project), zoo)
        return progress(adjusted_project, self.state.zoos[zoo])

    def _zoo_of(self, player: str) -> int:
        return self.state.setup.zoo_of(seat_of(player, self.players))
