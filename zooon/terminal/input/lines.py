"""Parsing typed moves, and completing them with Tab.

A player may abbreviate words, type spaces in place of a name's hyphens, and leave out the verb.
"Notation" is the English form of a move, which the engine parses. "Local words" are the words of
the notation translated into the player's language.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from ...engine.core.errors import AmbiguousMove, UnknownMove
from ...engine.core.game import AnyView
from ...engine.core.message import Message, one_of
from ...engine.core.move import Move
from ...engine.core.notation import only_move
from ...engine.core.text import (
    beginning_with,
    fold,
    fold_ignoring_accents,
    matching_name,
    quote,
    suggestion,
)
from ..table.contract import AnyTable
from .lexicon import Lexicon

MAX_WORDS_IN_NAME = 5
# The error for an ambiguous prefix lists at most this many matching words.
MAX_MATCHES_LISTED = 6


class LineReader:
    """Parses and completes the lines that a player types during one decision."""

    def __init__(self, table: AnyTable, view: AnyView) -> None:
        self.table, self.view = table, view
        # Maps an alias to the legal moves that it stands for. For example, in Zoo On the name of a
        # pile's top card is an alias for drawing from that pile.
        self.move_aliases = table.move_aliases(view)
        # Each legal move as a player would type it.
        self.typed_moves = {
            move: fold(table.move_as_typed(view, move)) for move in view.legal_moves()
        }

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self.table, self.view)

    def interpret(
        self, line: str, chosen: Sequence[str] = (), commands: Iterable[str] = ()
    ) -> Move:
        """Return the move that a typed line means.

        `chosen` holds any first words of the move that the player has already picked from menus.
        `commands` is used only to suggest a correction for an unknown word.
        """
        verbs = self.table.verbs
        if fold(line).partition(" ")[0] in verbs:
            # Try exact notation first, which needs none of the shortcuts below.
            try:
                return self.view.parse(line)
            except AmbiguousMove:
                raise
            except UnknownMove:
                pass
        is_only_a_verb_synonym = bool(matching_name(line, self._lexicon.synonyms))
        if is_only_a_verb_synonym:
            raise UnknownMove(Message("{word} is only the start of a move.", word=quote(line)))
        known_words = self._lexicon.all_words
        # Convert displayed place names to notation. For example, `exhibit 2` becomes `2`.
        line = self.table.places_to_notation(self.view, fold(line))
        words = self._expand_prefixes(_join_names(_split_words(line, known_words), known_words))
        if words[0] in verbs:
            return self._parse(words)
        if reason := self.table.why_name_unusable(self.view, " ".join(words)):
            raise UnknownMove(reason)
        # In the notation, "@" and "." join the parts of one word. Only the first part is checked.
        first_word = re.split(r"[@.]", words[0])[0]
        if (
            first_word
            and not _has_digit(first_word)
            and not any(first_word in name.split() for name in known_words)
        ):
            hint = suggestion(first_word, [*commands, *sorted(self._lexicon.local_words)])
            unknown = Message("{word} is not a move or a command.", word=quote(first_word))
            raise UnknownMove(unknown, hint or Message("Try help."))
        try:
            return self._parse([*self._leading_words(chosen), *words])
        except AmbiguousMove:
            raise
        except UnknownMove:
            # With a different verb, the words may form a move that is illegal now. In that case
            # `_parse` raises IllegalMove, which explains more than this UnknownMove does.
            for verb in verbs:
                with suppress(UnknownMove):
                    self._parse([verb, *words])
            raise

    def _leading_words(self, chosen: Sequence[str]) -> list[str]:
        """The words to prepend if a line has no verb: `chosen`, or else the implied verb."""
        return fold(" ".join(chosen)).split() or [self.table.implied_verb(self.view)]

    def _parse(self, words: list[str]) -> Move:
        verb, rest = words[0], " ".join(words[1:])
        if verb == self.table.implied_verb(self.view) and rest in self.move_aliases:
            return only_move(self.move_aliases[rest])
        return self.view.parse(f"{verb} {rest}")

    def _expand_prefixes(self, words: list[str]) -> list[str]:
        """Expand each abbreviated word, and then translate all the words to notation.

        An abbreviation is compared with the words of the legal moves. If it matches none of those
        words, it is compared with all the local words.
        """
        lexicon = self._lexicon
        verbs = self.table.verbs
        known_words = _single_words(lexicon.all_words)
        local_words = _single_words(lexicon.local_words)
        legal_text = lexicon.in_local_words(
            " ".join([*self.typed_moves.values(), *self.move_aliases])
        )
        legal_words = set(re.split(r"[ @.]", legal_text))

        def expand(prefix: str, is_first_word: bool) -> str:
            if prefix in known_words or _has_digit(prefix):
                return prefix
            begins_local_word = any(word.startswith(prefix) for word in local_words)
            if not begins_local_word and (word := matching_name(prefix, known_words)):
                return word
            for pool in (legal_words, local_words):
                found = sorted(
                    word
                    for word in beginning_with(prefix, pool)
                    if not _has_digit(word)
                    and (is_first_word or lexicon.in_notation(word) not in verbs)
                )
                if len(found) == 1:
                    return found[0]
                if found:
                    ambiguous = Message("{prefix} could be {words}.", prefix=quote(prefix))
                    raise UnknownMove(ambiguous.fill(words=one_of(found[:MAX_MATCHES_LISTED])))
            return prefix

        line = re.sub(r"[^@. ]+", lambda word: expand(word[0], word.start() == 0), " ".join(words))
        return lexicon.in_notation(line).split()

    def is_word_prefix(self, prefix: str) -> bool:
        """Whether the prefix is a word of a move, or could be the first letters of one."""
        return prefix in self._lexicon.all_words or bool(
            beginning_with(prefix, self._lexicon.local_words)
        )

    def matching(self, line: str, moves: Sequence[Move]) -> list[Move]:
        """The moves for which every typed word is a prefix of one of the move's words."""
        lexicon = self._lexicon
        typed = _split_for_matching(
            fold_ignoring_accents(lexicon.in_local_words(lexicon.in_notation(fold(line))))
        )
        alias_of = {
            move: alias
            for alias, aliased_moves in self.move_aliases.items()
            for move in aliased_moves
        }

        def matches(move: Move) -> bool:
            text = lexicon.in_local_words(f"{self.typed_moves[move]} {alias_of.get(move, '')}")
            words = _split_for_matching(fold_ignoring_accents(text))
            return all(any(word.startswith(part) for word in words) for part in typed)

        return [move for move in moves if matches(move)]

    def completions(self, line: str, chosen: Sequence[str], commands: Iterable[str]) -> list[str]:
        """The possible completions of the line's last word, which Tab offers."""
        # A trailing space means that a new word has begun. The temporary "|" stops `fold` from
        # stripping that space.
        *before, last = fold(f"{line}|").removesuffix("|").split(" ")
        before = [self._lexicon.in_notation(word) for word in before]
        phrases = [text.split() for text in self.typed_moves.values()]
        phrases += [[self.table.implied_verb(self.view), alias] for alias in self.move_aliases]
        found = _next_words(phrases, before)
        # With nothing typed or chosen, only the verbs are offered.
        if before or last or chosen:
            found |= _next_words(phrases, self._leading_words(chosen) + before)
        if last and not before:
            found |= set(commands)
        local_completions = beginning_with(last, map(self._lexicon.in_local_words, found))
        return sorted(local_completions or beginning_with(last, found))


def _next_words(phrases: Iterable[list[str]], start: list[str]) -> set[str]:
    """The word that follows `start`, in each phrase that begins with the words in `start`."""
    at = len(start)
    return {words[at] for words in phrases if len(words) > at and words[:at] == start}


def _single_words(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in name.split()}


def _split_for_matching(text: str) -> list[str]:
    return re.findall(r"[^ @-]+", text)


def _has_digit(word: str) -> bool:
    return any(char.isdigit() for char in word)


def _split_words(line: str, known_words: set[str]) -> list[str]:
    """Split a line into words, allowing for Japanese typing.

    Japanese has no space between a name and a number, and its keyboard types "。" for ".".
    """

    def split(word: str) -> list[str]:
        is_name = re.split("[@.]", word)[0] in known_words
        return [word] if is_name else re.split("(?<=[ぁ-龥])(?=m?[0-9]+$)", word)

    words = re.sub("。(?=[0-9])", ".", fold(line)).split()
    return [part for word in words for part in split(word)]


def _join_names(words: list[str], known_words: set[str]) -> list[str]:
    """Join the words of each multi-word name, as in `polar-bear`. The longest name wins."""
    if len(words) < 2:
        return words
    loosely_known = {fold_ignoring_accents(name) for name in known_words}

    def name_length_at(start: int) -> int:
        for length in range(min(MAX_WORDS_IN_NAME, len(words) - start), 1, -1):
            name = "-".join(words[start : start + length]).partition("@")[0]
            if fold_ignoring_accents(name) in loosely_known:
                return length
        return 1

    joined = []
    at = 0
    while at < len(words):
        length = name_length_at(at)
        joined.append("-".join(words[at : at + length]))
        at += length
    return joined
