"""The public view of Zoo On, for custom bots. This API must stay backward compatible."""

from collections import Counter
from typing import NamedTuple

from ..core.errors import ZooError
from ..core.game import View
from ..core.players import seat_of
from ..core.schema import Entry
from ..core.text import fold, quote, suggestion
from .boosts import pending_second_step
from .cards import FACE_DOWN, Card, Cards, Kind, Project, names
from .exhibit import Stack
from .notation.position import phase_name
from .notation.stacks import UNKNOWN_CARD, UNKNOWN_PROJECT
from .projects import progress
from .redacting import memory_from_events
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
    """One seat's view of Zoo On. Hidden cards are already face down in `self.state`."""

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
        """How many enclosures are left to draw or build."""
        return self.state.enclosures

    @property
    def zoos(self) -> dict[str, tuple[StackFacts, ...]]:
        zoos = [tuple(map(StackFacts.of, zoo)) for zoo in self.state.zoos]
        return {name: zoos[self._zoo_index_of(name)] for name in self.players}

    @property
    def shown(self) -> Cards:
        """The cards that this seat is looking at, to finish its Scout or Visitor."""
        is_finishing_boost = self.is_deciding and self.state.pending
        return pending_second_step(self.state).shown_cards(self.state) if is_finishing_boost else ()

    @property
    def unseen(self) -> Counter[str]:
        """The number of unseen copies of each card, by card name."""
        unseen_copies, slots = unseen(self.state, memory_from_events(self.seat, self.events))
        copies_in_set = self.state.setup.cards.count_by_card
        # A solo deck picks some animals at random from a group (a slot). The pick is secret, so
        # every animal of the group counts as unseen.
        for animal, slot_count in Counter(animal for slot in slots for animal in slot).items():
            unseen_copies[animal] += min(slot_count, copies_in_set[animal])
        return Counter({card.name: unseen_copies[card] for card in copies_in_set})

    @property
    def projects(self) -> dict[str, Project | None]:
        return {name: self.state.projects[self._zoo_index_of(name)] for name in self.players}

    @property
    def shared_project(self) -> Project | None:
        return self.state.shared_project

    @property
    def offers(self) -> tuple[Project, ...]:
        """The projects on offer to this seat's zoo, until it keeps one."""
        return () if self.player is None else self.state.offers[self._zoo_index_of(self.player)]

    def card(self, name: str) -> Card:
        card_set = self.state.setup.cards
        validated_name = Entry(name, "card").text()
        found = card_set.find(fold(validated_name))
        if not isinstance(found, Card):
            raise ZooError(
                UNKNOWN_CARD.fill(word=quote(name)), suggestion(name, card_set.card_by_name)
            )
        return found

    def project(self, name: str) -> Project:
        project_by_name = self.state.setup.cards.projects
        return project_by_name[Entry(name).known_name(project_by_name, UNKNOWN_PROJECT)]

    def progress(self, project: str, player: str) -> tuple[int, int]:
        """A player's (achieved, required) counts for a project. The two are equal if it is met."""
        zoo_index = self._zoo_index_of(player)
        # If the project asks for "the most" of something, the rivals' zoos set the required count.
        adjusted_project = self.state.project_adjusted_for_rivals(self.project(project), zoo_index)
        return progress(adjusted_project, self.state.zoos[zoo_index])

    def _zoo_index_of(self, player: str) -> int:
        return self.state.setup.zoo_of(seat_of(player, self.players))
