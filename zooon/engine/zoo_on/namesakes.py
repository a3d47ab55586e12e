"""Finding a custom card's namesake: the built-in card with the same name in any language."""

from typing import NamedTuple

from ..core.message import split_article
from ..core.rules import Originals
from ..core.text import fold_ignoring_accents, slug
from .cards import Card, CardSet, Kind


class Namesake(NamedTuple):
    card: Card
    # The built-in card's name, in the language that matched.
    name: str
    # The grammatical article of `name` in that language, or "".
    article: str


class Namesakes:
    """An index of the built-in animals and habitats by their names in every language."""

    def __init__(self, originals: Originals | None) -> None:
        self._by_spelling: dict[str, Namesake] = {}
        if originals is None:
            return
        assert isinstance(originals.components, CardSet)
        for card in originals.components.copies:
            if card.broad_kind in ("animal", "habitat") and not card.boost:
                for displayed_name in originals.names_in_all_languages(card):
                    article, name = split_article(displayed_name)
                    self._by_spelling[fold_ignoring_accents(slug(name))] = Namesake(
                        card, name, article
                    )

    def find(self, name: str, broad_kind: Kind) -> Namesake | None:
        found = self._by_spelling.get(fold_ignoring_accents(slug(name)))
        return found if found and found.card.broad_kind == broad_kind else None

    def names(self, broad_kind: Kind) -> list[str]:
        return [
            found.name
            for found in self._by_spelling.values()
            if found.card.broad_kind == broad_kind
        ]
