"""The words of a game's moves, in the notation and in the player's language."""

import re

from ...engine.core.game import AnyView
from ...engine.core.text import fold, slug
from ..language import say, typed_as
from ..table.contract import AnyTable

_WORD = re.compile(r"[^@. ]+")


class Lexicon:
    """Translates the words of moves between the notation and the player's own language.

    A word of the player's language may be cut short. Any other counts only when it is whole.
    """

    def __init__(self, table: AnyTable, view: AnyView) -> None:
        names = {*map(fold, table.vocabulary(view)), *table.nicknames(view)}
        identifiers = names | set(table.verbs)
        # The ways to type each word of the notation in the player's language, the usual one first.
        spellings = {word: [slug(say(thing))] for word, thing in table.shown(view).items()}
        spellings |= {verb: [*map(fold, typed_as(verb))] for verb in table.verbs}
        # A name that a player or the owner of the cards chose is never taken for a translation.
        self._to_own = {
            word: own for word, (own, *_) in spellings.items() if own not in identifiers
        }
        self.synonyms = {
            fold(own): verb
            for synonym, verb in table.synonyms.items()
            for own in (synonym, *typed_as(synonym))
        }
        self._to_notation = self.synonyms | {
            own: word for word, own_words in spellings.items() for own in own_words
        }
        self._to_notation |= {word: word for word in identifiers}
        # Every name and verb that is understood. A player's name can have spaces in it.
        self.whole = set(self._to_notation)
        # The usual word for each name and verb, in the player's language.
        self.own = {self._to_own.get(word, word) for word in identifiers}

    def in_notation(self, text: str) -> str:
        return _WORD.sub(lambda word: self._to_notation.get(word[0], word[0]), text)

    def in_own_words(self, notation: str) -> str:
        return _WORD.sub(lambda word: self._to_own.get(word[0], word[0]), notation)
