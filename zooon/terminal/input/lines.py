"""The comforts of the prompt: prefixes, names with spaces, an implied verb, and Tab."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from ...engine.core.errors import AmbiguousMove, UnknownMove
from ...engine.core.game import AnyView
from ...engine.core.message import Message, one_of
from ...engine.core.move import Move
from ...engine.core.notation import only
from ...engine.core.text import beginning_with, fold, loosen, meant, quote, slug, suggestion
from ..language import say
from ..table.contract import AnyTable

LONGEST_NAME_IN_WORDS = 5


class LineReader:
    """Reads what one person types at one decision."""

    def __init__(self, table: AnyTable, view: AnyView) -> None:
        self.table, self.view = table, view
        self.nicknames = table.nicknames(view)
        self.spelled = {move: fold(table.spell(view, move)) for move in view.legal_moves()}

    @cached_property
    def _shown(self) -> dict[str, str]:
        """By a word of the notation, its name in the player's language, if that is free."""
        taken = {*map(fold, self.table.vocabulary(self.view)), *self.table.verbs}
        names = {word: slug(say(thing)) for word, thing in self.table.shown(self.view).items()}
        return {word: name for word, name in names.items() if name not in taken}

    @cached_property
    def _notation(self) -> dict[str, str]:
        return {name: word for word, name in self._shown.items()}

    def _words(self) -> list[str]:
        return [*self.table.vocabulary(self.view), *self.nicknames, *self._notation]

    def interpret(
        self, line: str, chosen: Sequence[str] = (), commands: Iterable[str] = ()
    ) -> Move:
        """The move that a line means, after the pieces already chosen from menus."""
        verbs = self.table.verbs
        if fold(line).partition(" ")[0] in verbs:
            try:
                return self.view.parse(line)
            except AmbiguousMove:
                raise
            except UnknownMove:
                pass
        known = {*map(fold, self._words())}
        words = self._expand(_join_names(_spaced(line, known), known), known)
        if words[0] in verbs:
            return self._parse(words)
        if reason := self.table.misnamed(self.view, " ".join(words)):
            raise UnknownMove(reason)
        first = re.split(r"[@.]", words[0])[0]
        if first and not _has_digit(first) and not any(first in name.split() for name in known):
            hint = suggestion(first, [*verbs, *commands, *sorted(known)])
            unknown = Message("{word} is not a move or a command.", word=quote(first))
            raise UnknownMove(unknown, hint or Message("Try help."))
        try:
            return self._parse([*self._lead(chosen), *words])
        except AmbiguousMove:
            raise
        except UnknownMove:
            # It may answer another question, and then the rules can say that it is too soon.
            for verb in verbs:
                with suppress(UnknownMove):
                    self._parse([verb, *words])
            raise

    def _lead(self, chosen: Sequence[str]) -> list[str]:
        return fold(" ".join(chosen)).split() or [self.table.implied(self.view)]

    def _parse(self, words: list[str]) -> Move:
        verb, rest = words[0], " ".join(words[1:])
        if verb == self.table.implied(self.view) and rest in self.nicknames:
            return only(self.nicknames[rest])
        return self.view.parse(f"{verb} {rest}")

    def _expand(self, words: list[str], known: set[str]) -> list[str]:
        """Prefixes made whole, in notation. Words of the legal moves are tried before others."""
        verbs = set(self.table.verbs)
        whole = verbs | {word for name in known for word in name.split()}
        likely = {word for text in self.spelled.values() for word in re.split(r"[ @.]", text)}
        likely |= set(self.nicknames)
        likely |= {self._shown[word] for word in likely & self._shown.keys()}

        def notation(word: str) -> str:
            return self._notation.get(word, word)

        def expand(prefix: str, is_first: bool) -> str:
            if not prefix or prefix in whole or _has_digit(prefix):
                return prefix
            if not any(word.startswith(prefix) for word in whole) and (
                word := meant(prefix, whole)
            ):
                return word
            for pool in (likely, whole):
                begun = {notation(w) for w in beginning_with(prefix, pool) if not _has_digit(w)}
                found = sorted(self._shown.get(w, w) for w in begun if is_first or w not in verbs)
                if len(found) == 1:
                    return found[0]
                if found:
                    unclear = Message("{prefix} could be {words}.", prefix=quote(prefix))
                    raise UnknownMove(unclear.fill(words=one_of(found[:6])))
            return prefix

        line = " ".join(words)
        return re.sub(r"[^@. ]+", lambda m: notation(expand(m[0], m.start() == 0)), line).split()

    def begins_word(self, prefix: str) -> bool:
        return bool(beginning_with(prefix, [*self.table.verbs, *self._words()]))

    def matching(self, line: str, moves: Sequence[Move]) -> list[Move]:
        """The moves in which every typed word starts some word."""
        typed = _pieces(loosen(line))
        nicknamed = {move: name for name, named in self.nicknames.items() for move in named}

        def matches(move: Move) -> bool:
            text = f"{self.spelled[move]} {nicknamed.get(move, '')}"
            words = _pieces(loosen(f"{text} {self._as_shown(text)}"))
            return all(any(word.startswith(part) for word in words) for part in typed)

        return [move for move in moves if matches(move)]

    def _as_shown(self, text: str) -> str:
        return re.sub(r"[^@. ]+", lambda word: self._shown.get(word[0], word[0]), text)

    def completions(self, line: str, chosen: Sequence[str], commands: Iterable[str]) -> list[str]:
        """What the last word of the line could become."""
        *before, last = fold(f"{line}|").removesuffix("|").split(" ")
        before, lead = [self._notation.get(word, word) for word in before], self._lead(chosen)
        phrases = [text.split() for text in self.spelled.values()]
        phrases += [[self.table.implied(self.view), name] for name in self.nicknames]
        found = set()
        for start in (before, lead + before) if before or last or chosen else (before,):
            found |= {
                w[len(start)] for w in phrases if w[: len(start)] == start and w[len(start) :]
            }
        if last and not before:
            found |= set(commands)
        shown = beginning_with(last, map(self._as_shown, found))
        return sorted(shown or beginning_with(last, found))


def _pieces(text: str) -> list[str]:
    return re.findall(r"[^ @-]+", text)


def _has_digit(word: str) -> bool:
    return any(char.isdigit() for char in word)


def _spaced(line: str, known: set[str]) -> list[str]:
    """Japanese puts no space between a name and a number."""

    def split(word: str) -> list[str]:
        is_name = re.split("[@.]", word)[0] in known
        return [word] if is_name else re.split("(?<=[ぁ-龥])(?=m?[0-9]+$)", word)

    return [part for word in fold(line).split() for part in split(word)]


def _join_names(words: list[str], known: set[str]) -> list[str]:
    """`polar bear` as `polar-bear`. The longest name wins."""
    joined, at, loose = [], 0, {*map(loosen, known)} if words[1:] else ()
    while at < len(words):
        lengths = range(min(LONGEST_NAME_IN_WORDS, len(words) - at), 1, -1)
        names = ((n, "-".join(words[at : at + n])) for n in lengths)
        found = (entry for entry in names if loosen(entry[1].partition("@")[0]) in loose)
        length, name = next(found, (1, words[at]))
        joined.append(name)
        at += length
    return joined
