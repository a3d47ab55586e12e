"""Builds a solo level's deck from a card set, following a recipe in the card file."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..core.message import Counted, Message, Word, all_of
from .cards import Card, Cards, Level, by_name


class Recipe(NamedTuple):
    """What a `[solo.LEVEL]` table of a card file asks for."""

    piles: int
    always_in_deck: Counter[Card]
    # How many animals of each point value the deck has for each habitat. For example, {4: 2} means
    # two 4-point animals for each habitat.
    animals_per_value: Counter[int]
    # A diet that none of the animals may have.
    excluded_diet: str | None

    def level(self, copies: Mapping[Card, int]) -> Level:
        """Build the solo level. `copies` maps each card of the card set to its number of copies."""
        # Each animal in the deck is later picked at random from its own tuple of candidates.
        candidates_per_animal = [
            candidates
            for _, points, candidates in self._candidate_animals(copies)
            for _ in range(self.animals_per_value[points])
        ]
        return Level(
            self.piles, by_name(self.always_in_deck.elements()), tuple(candidates_per_animal)
        )

    def shortage_messages(self, copies: Mapping[Card, int]) -> list[Message]:
        """Return one message that names all the missing cards, or [] if no card is missing."""
        missing = [
            Message("{number} more of {card}", number=count - copies[card], card=card)
            for card, count in self.always_in_deck.items()
            if count > copies[card]
        ]
        for habitat, points, candidates in self._candidate_animals(copies):
            available = sum(copies[animal] for animal in candidates)
            shortfall = self.animals_per_value[points] - available
            if shortfall > 0:
                missing.append(self._describe_animals(shortfall, habitat, points))
        lacking = Message("For this solo deck, the card set lacks {cards}.", cards=all_of(missing))
        return [lacking] if missing else []

    def _candidate_animals(self, copies: Mapping[Card, int]) -> Iterator[tuple[Card, int, Cards]]:
        """Yield each combination of habitat and point value, with the animals that match both."""
        fitting: dict[tuple[str | None, int], list[Card]] = {}
        for animal in by_name(copies):
            if animal.habitat and animal.diet != self.excluded_diet:
                fitting.setdefault((animal.habitat, animal.points), []).append(animal)
        habitats = by_name(card for card in copies if card.kind == "habitat" and not card.boost)
        for habitat in habitats:
            for points in sorted(self.animals_per_value):
                yield habitat, points, tuple(fitting.get((habitat.name, points), ()))

    def _describe_animals(self, count: int, habitat: Card, points: int) -> Message:
        animals = Counted(
            "{count} {habitat} animal of {points} points",
            "{count} {habitat} animals of {points} points",
            count,
            habitat=habitat.mid_sentence_name,
            points=points,
        )
        if self.excluded_diet is None:
            return animals
        return Message("{animals} (no {diet})", animals=animals, diet=Word(self.excluded_diet))
