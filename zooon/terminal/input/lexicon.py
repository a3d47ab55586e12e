"""The words of a game's moves, in the notation and in the player's language."""

import re

from ...engine.core.game import AnyView
from ...engine.core.text import fold, slug
from ..language import say, spellings_of
from ..table.contract import AnyTable

_WORD = re.compile(r"[^@. ]+")


class Lexicon:
    """Translates the words of moves between the notation (English) and the player's language.

    A player may type any word of `all_words` in full, and may abbreviate a word of `local_words`.
    """

    def __init__(self, table: AnyTable, view: AnyView) -> None:
        argument_words = {*map(fold, table.vocabulary(view)), *table.move_aliases(view)}
        notation_words = argument_words | set(table.verbs)
        # Each notation word's spellings in the player's language, preferred spelling first.
        spellings = {
            word: [slug(say(display_name))]
            for word, display_name in table.display_names(view).items()
        }
        spellings |= {verb: [*map(fold, spellings_of(verb))] for verb in table.verbs}
        # Skip a translation that is already a notation word, such as the name of a player or of a
        # custom card, so that the notation word keeps its meaning.
        self._to_local = {
            word: local for word, (local, *_) in spellings.items() if local not in notation_words
        }
        # Maps each synonym, in English or in the player's language, to the verb that it stands for.
        self.synonyms = {
            fold(local): verb
            for synonym, verb in table.synonyms.items()
            for local in (synonym, *spellings_of(synonym))
        }
        self._to_notation = self.synonyms | {
            local: word for word, local_spellings in spellings.items() for local in local_spellings
        }
        self._to_notation |= {word: word for word in notation_words}
        # Every word that is accepted in a move, in either language. A player's name counts as one
        # word, even if the name contains spaces.
        self.all_words = set(self._to_notation)
        # The preferred spelling of each notation word, in the player's language.
        self.local_words = {self._to_local.get(word, word) for word in notation_words}

    def in_notation(self, text: str) -> str:
        return _WORD.sub(lambda word: self._to_notation.get(word[0], word[0]), text)

    def in_local_words(self, notation: str) -> str:
        return _WORD.sub(lambda word: self._to_local.get(word[0], word[0]), notation)
