"""Text to a move."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...core.errors import IllegalMove
from ...core.notation import Form, Move, Slot, complete, read, split_move
from ...core.text import fold
from .. import turn
from ..boosts import BOOSTS
from ..cards import Card, Project
from ..moves import REFILL, legal_moves
from ..places import Pile, Place, Seat
from ..state import SCOUTED, State
from .explaining import Pointer, refusal

VERBS = ("keep", "draw", "play", "build", "discard", "refill", "refresh", "order", "trade")
_USAGE = {"target": "CARD@PLACE", "place": "PLACE", "seat": "PLAYER", "card": "CARD"}


def parse(state: State, text: str, legal: Sequence[Move]) -> Move:
    verb, words = split_move(text, VERBS)
    reader = _Reader(state)
    if verb == "refresh":
        return _parse_refresh(state, reader, words)
    form = reader.form(verb, words)
    readings = read(form, words, reader.vocabulary)
    if move := complete(verb, form, readings, legal):
        return move
    raise refusal(state, verb, readings[0])


def _parse_refresh(state: State, reader: "_Reader", words: list[str]) -> Move:
    """Try the discards on a copy, so that the shorthand is all or nothing."""
    discards: list[list[str]] = []
    for word in words:
        if discards and len(discards[-1]) == 1 and reader.pile(word):
            discards[-1].append(word)
        else:
            discards.append([word])
    for discard in discards:
        read(reader.form("discard", discard), discard, reader.vocabulary)
    if state.setup.solo:
        raise IllegalMove("There is no Refresh in solo. Discard one card instead.", "wrong-mode")
    if not discards:
        if state.phase == "refresh":
            return REFILL
        discards = [[]]
    trial = state.copy()
    args: list[str | Pile] = []
    for discard in discards:
        move = parse(trial, " ".join(["discard", *discard]), legal_moves(trial))
        turn.apply(trial, move)
        args += move.args
    return Move("refresh", tuple(args))


@dataclass(frozen=True)
class _Reader:
    """The slots of Zoo On's moves. Each gives what a phrase could mean there."""

    state: State

    def form(self, verb: str, words: list[str]) -> Form:
        match verb:
            case "keep":
                return Form("keep PROJECT", (self.project,))
            case "draw":
                return Form("draw deck, draw enclosure or draw m1", (self.source,))
            case "build" | "discard":
                return Form(f"{verb} CARD PILE, as in {verb} meat m1", (self.card, self.pile))
            case "order":
                # A few cards too many are still read, so that the rules can refuse them.
                count = max(SCOUTED, min(len(words), 2 * SCOUTED))
                return Form("order CARD CARD ..., top first", (self.card,) * count)
            case "trade":
                return Form("trade CARD-YOU-TAKE CARD-YOU-GIVE", (self.card, self.card))
            case "play" if words and (boost := BOOSTS.get(words[0])):
                slots: list[Slot] = [getattr(self, argument) for argument in boost.arguments]
                usage = " ".join(["play", words[0], *(_USAGE[name] for name in boost.arguments)])
                return Form(usage, (self.card, *slots), boost.pair)
            case "play":
                return Form("play CARD STACK, as in play meat 1", (self.card, self.place))
        return Form(verb)

    def vocabulary(self) -> list[str]:
        setup = self.state.setup
        return ["deck", *setup.cards.named, *setup.cards.projects, *setup.players]

    def card(self, phrase: str) -> list[str]:
        found = self.state.setup.cards.find(phrase)
        return [found.name] if isinstance(found, Card) else []

    def project(self, phrase: str) -> list[str]:
        found = self.state.setup.cards.find(phrase)
        return [found.name] if isinstance(found, Project) else []

    def source(self, phrase: str) -> Sequence[str | Pile]:
        return [phrase] if phrase in ("deck", "enclosure") else self.pile(phrase)

    def pile(self, phrase: str) -> list[Pile]:
        return [Pile(int(phrase[1:]) - 1)] if re.fullmatch(r"m[0-9]+", phrase) else []

    def seat(self, phrase: str) -> list[Seat]:
        if re.fullmatch(r"p[0-9]+", phrase):
            return [Seat(int(phrase[1:]) - 1)]
        players = self.state.setup.players
        return [Seat(seat) for seat, name in enumerate(players) if fold(name) == phrase]

    def place(self, phrase: str) -> Sequence[Place | Pile]:
        owner, dot, number = phrase.rpartition(".")
        if not re.fullmatch(r"[0-9]+", number):
            return self.pile(phrase)
        if not dot:
            return [Place(int(number) - 1)]
        return [Place(int(number) - 1, self._zoo(seat)) for seat in self.seat(owner)]

    def _zoo(self, seat: Seat) -> int | None:
        if not 0 <= seat.index < len(self.state.hands):
            return seat.index
        zoo = self.state.setup.zoo_of(seat.index)
        return None if zoo == self.state.own else zoo

    def target(self, phrase: str) -> list[Pointer]:
        name, at, where = phrase.partition("@")
        if at and (not name or self.card(name)):
            card = self.card(name)[0] if name else None
            pointers = [Pointer(card, place, nth) for place, nth in self._spots(where)]
        else:
            pointers = [Pointer(card, None, None) for card in self.card(phrase)]
        pointers += [Pointer(None, place, nth) for place, nth in self._spots(phrase)]
        # The lower of two alike is meant. Only half a name may fall back on the upper.
        lower = [Pointer(p.card, p.place, p.nth or 1) for p in pointers]
        return lower + [p for p in pointers if p.nth is None and not (p.card and p.place)]

    def _spots(self, phrase: str) -> list[tuple[Place | Pile, int | None]]:
        if places := self.place(phrase):
            return [(place, None) for place in places]
        stack, _, nth = phrase.rpartition(".")
        if not re.fullmatch(r"[1-9][0-9]*", nth):
            return []
        return [(place, int(nth)) for place in self.place(stack)]
