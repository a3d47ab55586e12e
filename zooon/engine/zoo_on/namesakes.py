"""Matches the cards in a user's own card file to built-in cards, by name.

The matching built-in card is the namesake. The name can be in any supported language.
"""

from typing import NamedTuple

from ..core.message import split_article
from ..core.rules import BuiltInSet
from ..core.text import fold_ignoring_accents, slug
from .cards import Card, CardSet, Kind


class Namesake(NamedTuple):
    card: Card
    # The built-in card's name, in one language, without its article.
    name: str
    # The article that goes before `name`, such as "le ", or "".
    article: str


def _lookup_key(name: str) -> str:
    return fold_ignoring_accents(slug(name))


class Namesakes:
    """An index of the built-in animals and habitats by their names in every language."""

    def __init__(self, built_in: BuiltInSet | None) -> None:
        self._by_lookup_key: dict[str, Namesake] = {}
        if built_in is None:
            return
        assert isinstance(built_in.components, CardSet)
        for card in built_in.components.count_by_card:
            if card.broad_kind in ("animal", "habitat") and not card.boost:
                for displayed_name in built_in.names_in_all_languages(card):
                    article, name = split_article(displayed_name)
                    self._by_lookup_key[_lookup_key(name)] = Namesake(card, name, article)

    def find(self, name: str, broad_kind: Kind) -> Namesake | None:
        namesake = self._by_lookup_key.get(_lookup_key(name))
        return namesake if namesake and namesake.card.broad_kind == broad_kind else None

    def names(self, broad_kind: Kind) -> list[str]:
        return [
            namesake.name
            for namesake in self._by_lookup_key.values()
            if namesake.card.broad_kind == broad_kind
        ]
