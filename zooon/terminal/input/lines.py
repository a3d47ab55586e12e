"""Parsing typed moves, and completing them with Tab.

"Notation" is the English form of a move, which the engine parses: `play lion 1`. The first word is
the verb. The `Lexicon` translates between notation and "local words" in the player's language.

A player may use local words, abbreviate words, type spaces in place of a name's hyphens, and leave
out the verb.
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
    fold,
    fold_ignoring_accents,
    matching_name,
    names_beginning_with,
    quote,
    suggestion,
)
from ..table.contract import AnyTable
from .lexicon import Lexicon

# At most this many typed words are joined into one name, as `polar bear` is into `polar-bear`.
MAX_WORDS_IN_NAME = 5
# The error for an ambiguous prefix lists at most this many matching words.
MAX_MATCHES_LISTED = 6


class LineParser:
    """Parses and completes the lines that a player types during one decision."""

    def __init__(self, table: AnyTable, view: AnyView) -> None:
        self.table, self.view = table, view
        # An alias is another name for one or more legal moves. For example, in Zoo On the name of a
        # pile's top card is an alias for drawing from that pile.
        self._moves_by_alias = table.move_aliases(view)
        # Each legal move as a player would type it.
        self._text_by_legal_move = {
            move: fold(table.move_as_typed(view, move)) for move in view.legal_moves()
        }

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self.table, self.view)

    def interpret(
        self, line: str, implied_first_words: Sequence[str] = (), commands: Iterable[str] = ()
    ) -> Move:
        """Return the move that a typed line means.

        `implied_first_words` holds the move's first words, if menus have already settled them.
        `commands` holds names such as `help`, only to suggest a correction for an unknown word.
        """
        verbs = self.table.verbs
        starts_with_verb = fold(line).partition(" ")[0] in verbs
        if starts_with_verb:
            # The line might already be in notation, so first let the engine parse it unchanged.
            try:
                return self.view.parse(line)
            except AmbiguousMove:
                # AmbiguousMove is a subclass of UnknownMove, but must reach the caller.
                raise
            except UnknownMove:
                pass
        # A synonym is another word for a verb, such as `develop` for `play`.
        is_synonym_without_arguments = bool(matching_name(line, self._lexicon.verb_by_synonym))
        if is_synonym_without_arguments:
            raise UnknownMove(Message("{word} is only the start of a move.", word=quote(line)))
        known_words = self._lexicon.all_words
        # Accept a stack or a pile as the table names it. For example, `exhibit 2` becomes `2`.
        line = self.table.location_names_to_notation(self.view, fold(line))
        typed_words = _join_names(_split_typed_line(line, known_words), known_words)
        words = self._expand_and_translate(typed_words)
        if words[0] in verbs:
            return self._parse(words)
        # The line has no verb. It might name something unusable, like a card that cannot be drawn.
        if reason := self.table.explain_unavailable_card(self.view, " ".join(words)):
            raise UnknownMove(reason)
        # Refuse a line that begins with an unknown word. In `lion@ben.2`, only `lion` is checked.
        # The engine checks any part with a digit, such as the pile `m1`.
        first_part = re.split(r"[@.]", words[0])[0]
        if (
            first_part
            and not _has_digit(first_part)
            and first_part not in _split_at_spaces(known_words)
        ):
            correction = suggestion(first_part, [*commands, *sorted(self._lexicon.local_words)])
            problem = Message("{word} is not a move or a command.", word=quote(first_part))
            raise UnknownMove(problem, correction or Message("Try help."))
        try:
            return self._parse([*self._leading_words(implied_first_words), *words])
        except AmbiguousMove:
            raise
        except UnknownMove:
            # Try every verb, only to get a better error. An IllegalMove says why the move is
            # refused, so let one escape from this loop. If none does, re-raise the UnknownMove.
            for verb in verbs:
                with suppress(UnknownMove):
                    self._parse([verb, *words])
            raise

    def _leading_words(self, implied_first_words: Sequence[str]) -> list[str]:
        """The words to put before a line that has no verb.

        These are the words that were already chosen in menus. If there are none, use the game's
        default verb for this point of the turn.
        """
        return fold(" ".join(implied_first_words)).split() or [self.table.implied_verb(self.view)]

    def _parse(self, words: list[str]) -> Move:
        """Parse words that are either a move in notation, or the implied verb and an alias."""
        verb, argument_text = words[0], " ".join(words[1:])
        if verb == self.table.implied_verb(self.view) and argument_text in self._moves_by_alias:
            return only_move(self._moves_by_alias[argument_text])
        return self.view.parse(f"{verb} {argument_text}")

    def _expand_and_translate(self, words: list[str]) -> list[str]:
        """Expand each abbreviated word, and then translate all the words to notation.

        An abbreviation is compared with the words of the legal moves. If it matches none of those
        words, it is compared with all the local words.
        """
        lexicon = self._lexicon
        verbs = self.table.verbs
        known_single_words = _split_at_spaces(lexicon.all_words)
        local_single_words = _split_at_spaces(lexicon.local_words)
        legal_moves_text = lexicon.in_local_words(
            " ".join([*self._text_by_legal_move.values(), *self._moves_by_alias])
        )
        words_of_legal_moves = set(re.split(r"[ @.]", legal_moves_text))

        def expand(prefix: str, is_first_word: bool) -> str:
            if prefix in known_single_words or _has_digit(prefix):
                return prefix
            # If the text, accents and all, begins a local word, treat it as an abbreviation.
            # Otherwise it may be a whole word typed without its accents.
            is_start_of_local_word = any(word.startswith(prefix) for word in local_single_words)
            if not is_start_of_local_word and (word := matching_name(prefix, known_single_words)):
                return word
            for candidate_words in (words_of_legal_moves, local_single_words):
                # A word with a digit cannot be abbreviated. Only the first word can be a verb.
                expansions = sorted(
                    word
                    for word in names_beginning_with(prefix, candidate_words)
                    if not _has_digit(word)
                    and (is_first_word or lexicon.in_notation(word) not in verbs)
                )
                if len(expansions) == 1:
                    return expansions[0]
                if expansions:
                    problem = Message("{prefix} could be {words}.", prefix=quote(prefix))
                    raise UnknownMove(problem.fill(words=one_of(expansions[:MAX_MATCHES_LISTED])))
            return prefix

        # Each part of a word such as `lion@ben.2` is expanded separately.
        expanded_line = re.sub(
            r"[^@. ]+",
            lambda match: expand(match[0], is_first_word=match.start() == 0),
            " ".join(words),
        )
        return lexicon.in_notation(expanded_line).split()

    def could_begin_move(self, prefix: str) -> bool:
        """Whether `prefix` is either a whole word used in moves or the start of such a word."""
        return prefix in self._lexicon.all_words or bool(
            names_beginning_with(prefix, self._lexicon.local_words)
        )

    def matching_moves(self, line: str, moves: Sequence[Move]) -> list[Move]:
        """Return those of the moves that match a partly typed line.

        A move matches if every typed word is a prefix of one of the move's words.
        """
        lexicon = self._lexicon
        # To turn English words and synonyms into local words, translate to notation and back.
        typed_prefixes = _split_for_matching(
            fold_ignoring_accents(lexicon.in_local_words(lexicon.in_notation(fold(line))))
        )
        alias_by_move = {
            move: alias
            for alias, aliased_moves in self._moves_by_alias.items()
            for move in aliased_moves
        }

        def is_match(move: Move) -> bool:
            text = lexicon.in_local_words(
                f"{self._text_by_legal_move[move]} {alias_by_move.get(move, '')}"
            )
            move_words = _split_for_matching(fold_ignoring_accents(text))
            return all(
                any(word.startswith(prefix) for word in move_words) for prefix in typed_prefixes
            )

        return [move for move in moves if is_match(move)]

    def completions(
        self, line: str, implied_first_words: Sequence[str], commands: Iterable[str]
    ) -> list[str]:
        """The possible completions of the line's last word, which Tab offers.

        `implied_first_words` and `commands` hold the same words as they do in `interpret`.
        """
        # A trailing space means that a new word has begun. The temporary "|" stops `fold` from
        # stripping that space.
        *earlier_words, last_word = fold(f"{line}|").removesuffix("|").split(" ")
        earlier_words = [self._lexicon.in_notation(word) for word in earlier_words]
        # A phrase is the list of the words in one way to type a legal move.
        phrases = [text.split() for text in self._text_by_legal_move.values()]
        phrases += [[self.table.implied_verb(self.view), alias] for alias in self._moves_by_alias]
        candidates = _next_words(phrases, earlier_words)
        # Once the player has typed or chosen something, also complete a line that has no verb.
        if earlier_words or last_word or implied_first_words:
            candidates |= _next_words(
                phrases, self._leading_words(implied_first_words) + earlier_words
            )
        is_typing_first_word = bool(last_word) and not earlier_words
        if is_typing_first_word:
            candidates |= set(commands)
        # The English words are offered only if no local word fits.
        local_completions = names_beginning_with(
            last_word, map(self._lexicon.in_local_words, candidates)
        )
        return sorted(local_completions or names_beginning_with(last_word, candidates))


def _next_words(phrases: Iterable[list[str]], first_words: list[str]) -> set[str]:
    """For each phrase that begins with `first_words`, the word that comes next in the phrase."""
    next_index = len(first_words)
    return {
        phrase[next_index]
        for phrase in phrases
        if len(phrase) > next_index and phrase[:next_index] == first_words
    }


def _split_at_spaces(lexicon_entries: Iterable[str]) -> set[str]:
    """Split the entries at their spaces. A player's name, such as `mary ann`, can have spaces."""
    return {word for entry in lexicon_entries for word in entry.split()}


def _split_for_matching(text: str) -> list[str]:
    """Split the text at each space, "@" and hyphen, so that `bear` can match `polar-bear`."""
    return re.findall(r"[^ @-]+", text)


def _has_digit(word: str) -> bool:
    return any(char.isdigit() for char in word)


def _split_typed_line(line: str, known_words: set[str]) -> list[str]:
    """Split a line into words, allowing for Japanese typing.

    Japanese has no space between a name and a number, and its keyboards produce "。" for ".".
    """

    def split_off_number(word: str) -> list[str]:
        # A known word stays whole, even if it ends in a digit. Any other word is split where a
        # Japanese character is followed by a final number, such as the stack `2` or the pile `m2`.
        is_known = re.split("[@.]", word)[0] in known_words
        return [word] if is_known else re.split("(?<=[ぁ-龥])(?=m?[0-9]+$)", word)

    words = re.sub("。(?=[0-9])", ".", fold(line)).split()
    return [part for word in words for part in split_off_number(word)]


def _join_names(words: list[str], known_words: set[str]) -> list[str]:
    """Join the words of each multi-word name with hyphens: `polar bear` becomes `polar-bear`.

    If several names begin at the same word, the name with the most words is used.
    """
    if len(words) < 2:
        return words
    known_without_accents = {fold_ignoring_accents(name) for name in known_words}

    def count_words_in_name(start: int) -> int:
        for word_count in range(min(MAX_WORDS_IN_NAME, len(words) - start), 1, -1):
            # In `polar bear@2`, the "@" and what follows it are not part of the name.
            name = "-".join(words[start : start + word_count]).partition("@")[0]
            if fold_ignoring_accents(name) in known_without_accents:
                return word_count
        return 1

    joined_words = []
    start = 0
    while start < len(words):
        word_count = count_words_in_name(start)
        joined_words.append("-".join(words[start : start + word_count]))
        start += word_count
    return joined_words
