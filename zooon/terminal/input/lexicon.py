"""The words of a game's moves, in the notation and in the player's language."""

import re

from ...engine.core.game import AnyView
from ...engine.core.text import fold, slug
from ..language import say, spellings_of
from ..table.contract import AnyTable

# "@" and "." separate the words of a card's address, such as `lion@p2.1`.
_WORD = re.compile(r"[^@. ]+")


class Lexicon:
    """Translates the words of moves between the notation (English) and the player's language.

    "Local" means in the player's language. The player can type any of `all_words` in full, but can
    abbreviate only `local_words`.
    """

    def __init__(self, table: AnyTable, view: AnyView) -> None:
        argument_words = {*map(fold, table.vocabulary(view)), *table.move_aliases(view)}
        notation_words = argument_words | set(table.verbs)
        # The preferred spelling is first in each list.
        local_spellings_by_word = {
            word: [slug(say(display_name))]
            for word, display_name in table.display_names(view).items()
        }
        local_spellings_by_word |= {verb: [*map(fold, spellings_of(verb))] for verb in table.verbs}
        # Players' names are words of the notation too. Skip a translation that equals a player's
        # name, or any other word of the notation.
        self._to_local = {
            word: preferred
            for word, (preferred, *_) in local_spellings_by_word.items()
            if preferred not in notation_words
        }
        self.verb_by_synonym = {
            fold(spelling): verb
            for synonym, verb in table.synonyms.items()
            for spelling in (synonym, *spellings_of(synonym))
        }
        self._to_notation = self.verb_by_synonym | {
            spelling: word
            for word, spellings in local_spellings_by_word.items()
            for spelling in spellings
        }
        self._to_notation |= {word: word for word in notation_words}
        # This set includes the players' names, so an item may contain spaces.
        self.all_words = set(self._to_notation)
        # The preferred spelling of each notation word, in the player's language.
        self.local_words = {self._to_local.get(word, word) for word in notation_words}

    def in_notation(self, text: str) -> str:
        return _WORD.sub(lambda match: self._to_notation.get(match[0], match[0]), text)

    def in_local_words(self, notation: str) -> str:
        return _WORD.sub(lambda match: self._to_local.get(match[0], match[0]), notation)
