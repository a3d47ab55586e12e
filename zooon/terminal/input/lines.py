"""The comforts of the prompt: prefixes, names with spaces, an implied verb, and Tab."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from ...engine.core.errors import AmbiguousMove, UnknownMove
from ...engine.core.game import View
from ...engine.core.notation import Move, only
from ...engine.core.text import fold, listing, quote, suggestion
from ..table.contract import Screens
from ..table.menu import Path

LONGEST_NAME_IN_WORDS = 5


class Typist:
    """Reads what one person types at one decision."""

    def __init__(self, screens: Screens, view: View[Any]) -> None:
        self.screens, self.view = screens, view
        self.nicknames = screens.nicknames(view)
        self.spelled = {move: fold(screens.spell(view, move)) for move in view.legal_moves()}

    def interpret(self, line: str, chosen: Path = (), commands: Iterable[str] = ()) -> Move:
        """The move that a line means, after the pieces already chosen from menus."""
        verbs = self.screens.verbs
        if fold(line).partition(" ")[0] in verbs:
            try:
                return self.view.parse(line)
            except AmbiguousMove:
                raise
            except UnknownMove:
                pass
        known = {fold(word) for word in (*self.screens.vocabulary(self.view), *self.nicknames)}
        words = self._expand(_join_names(fold(line).split(), known), known)
        if words[0] in verbs:
            return self._parse(words)
        first = re.split(r"[@.]", words[0])[0]
        if first and not _has_digit(first) and not any(first in name.split() for name in known):
            hint = suggestion(first, [*verbs, *commands, *sorted(known)]) or " Try help."
            raise UnknownMove(f"{quote(first)} is not a move or a command.{hint}")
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

    def _lead(self, chosen: Path) -> list[str]:
        return fold(" ".join(chosen)).split() or [self.screens.implied(self.view)]

    def _parse(self, words: list[str]) -> Move:
        verb, rest = words[0], " ".join(words[1:])
        if verb == self.screens.implied(self.view) and rest in self.nicknames:
            return only(self.nicknames[rest])
        return self.view.parse(f"{verb} {rest}")

    def _expand(self, words: list[str], known: set[str]) -> list[str]:
        """Prefixes made whole. Words of the legal moves are tried before all others."""
        verbs = set(self.screens.verbs)
        whole = verbs | {word for name in known for word in name.split()}
        likely = {word for text in self.spelled.values() for word in re.split(r"[ @.]", text)}
        likely |= set(self.nicknames)

        def expand(prefix: str, is_first: bool) -> str:
            if not prefix or prefix in whole or _has_digit(prefix):
                return prefix
            for pool in (likely, whole):
                found = sorted(w for w in pool if w.startswith(prefix) and not _has_digit(w))
                found = [word for word in found if is_first or word not in verbs]
                if len(found) == 1:
                    return found[0]
                if found:
                    raise UnknownMove(f"{quote(prefix)} could be {listing(found[:6], 'or')}.")
            return prefix

        line = " ".join(words)
        return re.sub(r"[^@. ]+", lambda part: expand(part[0], part.start() == 0), line).split()

    def begins_word(self, prefix: str) -> bool:
        words = (*self.screens.verbs, *self.screens.vocabulary(self.view), *self.nicknames)
        return any(fold(word).startswith(prefix) for word in words)

    def matching(self, line: str, moves: Sequence[Move]) -> list[Move]:
        """The moves in which every typed word starts some word."""
        typed = _pieces(fold(line))
        nicknamed = {move: name for name, named in self.nicknames.items() for move in named}

        def matches(move: Move) -> bool:
            words = _pieces(f"{self.spelled[move]} {nicknamed.get(move, '')}")
            return all(any(word.startswith(part) for word in words) for part in typed)

        return [move for move in moves if matches(move)]

    def completions(self, line: str, chosen: Path, commands: Iterable[str]) -> list[str]:
        """What the last word of the line could become."""
        *before, last = fold(f"{line}|").removesuffix("|").split(" ")
        lead = self._lead(chosen)
        phrases = [text.split() for text in self.spelled.values()]
        phrases += [[self.screens.implied(self.view), name] for name in self.nicknames]
        found = set()
        for start in (before, lead + before) if before or last or chosen else (before,):
            found |= {
                w[len(start)] for w in phrases if w[: len(start)] == start and w[len(start) :]
            }
        if last and not before:
            found |= set(commands)
        return sorted(word for word in found if word.startswith(last))


def _pieces(text: str) -> list[str]:
    return re.findall(r"[^ @-]+", text)


def _has_digit(word: str) -> bool:
    return any(char.isdigit() for char in word)


def _join_names(words: list[str], known: set[str]) -> list[str]:
    """`polar bear` as `polar-bear`. The longest name wins."""
    joined, at = [], 0
    while at < len(words):
        lengths = range(min(LONGEST_NAME_IN_WORDS, len(words) - at), 1, -1)
        names = ((n, "-".join(words[at : at + n])) for n in lengths)
        length, name = next((e for e in names if e[1].partition("@")[0] in known), (1, words[at]))
        joined.append(name)
        at += length
    return joined
