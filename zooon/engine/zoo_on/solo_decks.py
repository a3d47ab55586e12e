"""Builds a solo level's deck from a card set, following a recipe in the card file."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..core.message import Counted, Message, Word, all_of
from .cards import Card, Cards, Level, sorted_by_name


class Recipe(NamedTuple):
    """What a `[solo.LEVEL]` table of a card file asks for."""

    pile_count: int
    always_in_deck: Counter[Card]
    # For example, {4: 2} means two 4-point animals for each habitat.
    animal_count_by_points: Counter[int]
    # No animal of this diet goes into the deck.
    excluded_diet: str | None

    def build_level(self, count_by_card: Mapping[Card, int]) -> Level:
        animal_slots = [
            candidates
            for _, points, candidates in self._candidate_groups(count_by_card)
            for _ in range(self.animal_count_by_points[points])
        ]
        return Level(
            self.pile_count, sorted_by_name(self.always_in_deck.elements()), tuple(animal_slots)
        )

    def shortage_messages(self, count_by_card: Mapping[Card, int]) -> list[Message]:
        """Return one message that lists all the missing cards, or [] if none is missing."""
        shortages = [
            Message("{number} more of {card}", number=count - count_by_card[card], card=card)
            for card, count in self.always_in_deck.items()
            if count > count_by_card[card]
        ]
        for habitat, points, candidates in self._candidate_groups(count_by_card):
            available_count = sum(count_by_card[animal] for animal in candidates)
            shortfall = self.animal_count_by_points[points] - available_count
            if shortfall > 0:
                shortages.append(self._describe_animals(shortfall, habitat, points))
        message = Message(
            "For this solo deck, the card set lacks {cards}.", cards=all_of(shortages)
        )
        return [message] if shortages else []

    def _candidate_groups(
        self, count_by_card: Mapping[Card, int]
    ) -> Iterator[tuple[Card, int, Cards]]:
        """Yield (habitat, points, matching animals) for each habitat and each point value."""
        animals_by_habitat_and_points: dict[tuple[str | None, int], list[Card]] = {}
        for animal in sorted_by_name(count_by_card):
            if animal.habitat and animal.diet != self.excluded_diet:
                key = (animal.habitat, animal.points)
                animals_by_habitat_and_points.setdefault(key, []).append(animal)
        habitats = sorted_by_name(
            card for card in count_by_card if card.kind == "habitat" and not card.boost
        )
        for habitat in habitats:
            for points in sorted(self.animal_count_by_points):
                candidates = animals_by_habitat_and_points.get((habitat.name, points), ())
                yield habitat, points, tuple(candidates)

    def _describe_animals(self, count: int, habitat: Card, points: int) -> Message:
        description = Counted(
            "{count} {habitat} animal of {points} points",
            "{count} {habitat} animals of {points} points",
            count,
            habitat=habitat.mid_sentence_name,
            points=points,
        )
        if self.excluded_diet is None:
            return description
        return Message("{animals} (no {diet})", animals=description, diet=Word(self.excluded_diet))
