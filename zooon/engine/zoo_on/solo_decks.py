"""Builds a solo level's deck from a card set, following a recipe in the card file."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..core.message import Counted, Message, Word, all_of
from .cards import Card, Cards, Level, by_name


class Recipe(NamedTuple):
    """What a `[solo.LEVEL]` table of a card file asks for."""

    piles: int
    # The cards that are always in the deck.
    fixed: Counter[Card]
    # For each point value, the number of animals of that value per habitat.
    points: Counter[int]
    # A diet that none of the animals may have.
    excluded_diet: str | None

    def level(self, copies: Mapping[Card, int]) -> Level:
        slots = [
            slot for _, points, slot in self._slots(copies) for _ in range(self.points[points])
        ]
        return Level(self.piles, by_name(self.fixed.elements()), tuple(slots))

    def shortage_messages(self, copies: Mapping[Card, int]) -> list[Message]:
        """Return a list with one message that names the missing cards. Empty if none is missing."""
        missing = [
            Message("{number} more of {card}", number=count - copies[card], card=card)
            for card, count in self.fixed.items()
            if count > copies[card]
        ]
        for habitat, points, slot in self._slots(copies):
            shortfall = self.points[points] - sum(copies[animal] for animal in slot)
            if shortfall > 0:
                missing.append(self._describe_animals(shortfall, habitat, points))
        lacking = Message("For this solo deck, the card set lacks {cards}.", cards=all_of(missing))
        return [lacking] if missing else []

    def _slots(self, copies: Mapping[Card, int]) -> Iterator[tuple[Card, int, Cards]]:
        """Yield each combination of habitat and point value, with the animals that match both."""
        fitting: dict[tuple[str | None, int], list[Card]] = {}
        for animal in by_name(copies):
            if animal.habitat and animal.diet != self.excluded_diet:
                fitting.setdefault((animal.habitat, animal.points), []).append(animal)
        habitats = by_name(card for card in copies if card.kind == "habitat" and not card.boost)
        for habitat in habitats:
            for points in sorted(self.points):
                yield habitat, points, tuple(fitting.get((habitat.name, points), ()))

    def _describe_animals(self, count: int, habitat: Card, points: int) -> Message:
        animals = Counted(
            "{count} {habitat} animal of {points} points",
            "{count} {habitat} animals of {points} points",
            count,
            habitat=habitat.as_word,
            points=points,
        )
        if self.excluded_diet is None:
            return animals
        return Message("{animals} (no {diet})", animals=animals, diet=Word(self.excluded_diet))
