"""Parses a line of input as a move. Omitted arguments are inferred from the legal moves."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from ...core.errors import AmbiguousMove
from ...core.message import Message, joined
from ...core.notation import (
    ArgumentParser,
    Form,
    matching_legal_move,
    possible_readings,
    split_move,
)
from ...core.refusal import Refusal
from ...core.text import matching_name
from .. import turn
from ..boosts import ACTION_BOOST_BY_NAME, SECOND_STEPS
from ..boosts.boost import ArgumentKind
from ..cards import HAND_SIZE, Card, Project, names
from ..legal import legal_moves
from ..moves import REFILL, Discard, Pile, Place, Player, Refresh, StackAt, ZooOnMove
from ..state import MAX_PILES, State
from .explaining import CardPattern, explain

VERBS = ("keep", "draw", "play", "build", "discard", "refill", "refresh", *SECOND_STEPS)
# The error for an ambiguous Refresh lists at most this many moves. That is enough for every choice
# of piles when a player discards a full hand plus the drawn card.
MAX_REFRESHES_LISTED = MAX_PILES ** (HAND_SIZE + 1)
_USAGE_PLACEHOLDERS: dict[ArgumentKind, Message] = {
    "card-at": Message("CARD@PLACE"),
    "stack": Message("PLACE"),
    "player": Message("PLAYER"),
    "held": Message("CARD"),  # A card in the player's hand.
}


def parse(state: State, text: str, legal: Sequence[ZooOnMove]) -> ZooOnMove:
    """The legal move that the text means. Raises if there is none, or more than one."""
    verb, words = split_move(text, VERBS)
    parsers = _ArgumentParsers(state)
    if verb == Refresh.verb:
        return _parse_refresh(state, parsers, words)
    form = parsers.form(verb, words)
    readings = possible_readings(form, words, parsers.vocabulary)
    if move := matching_legal_move(verb, form, readings, legal):
        return move
    refusal = explain(state, verb, readings[0])
    raise refusal.error()


def _parse_refresh(state: State, parsers: "_ArgumentParsers", words: list[str]) -> ZooOnMove:
    """Parse several discards and their refill as one move.

    A Refresh must never be partly played, so one ambiguous discard makes the whole move ambiguous.
    """
    # Each group of words describes one discard: a card, a pile, or a card followed by its pile.
    word_groups: list[list[str]] = []
    for word in words:
        last_group_has_one_word = bool(word_groups) and len(word_groups[-1]) == 1
        if last_group_has_one_word and parsers.pile(word):
            word_groups[-1].append(word)
        else:
            word_groups.append([word])
    for group in word_groups:
        # The call only checks the syntax: it raises if the group cannot be read.
        possible_readings(parsers.form(Refresh.verb, group), group, parsers.vocabulary)
    if state.setup.solo:
        reason = Message("There is no Refresh in solo. Discard one card instead.")
        raise Refusal("wrong-mode", reason).error()
    if not word_groups and state.phase == "refresh":
        return REFILL
    # A Refresh has at least one discard. An empty group matches any discard.
    discard_sequences = islice(_matching_discards(state, word_groups or [[]]), MAX_REFRESHES_LISTED)
    first_match, *other_matches = map(Refresh, discard_sequences)
    if other_matches:
        advice = Message("Give each card and its pile, as in: {move}", move=str(first_match))
        raise AmbiguousMove(advice, [first_match, *other_matches])
    return first_match


def _matching_discards(state: State, word_groups: list[list[str]]) -> Iterator[tuple[Discard, ...]]:
    """Yield each sequence of legal discards that matches the words. Raise if none matches.

    Each group of words describes one discard.
    """
    if not word_groups:
        yield ()
        return
    try:
        moves: Sequence[object] = [
            parse(state, " ".join([Discard.verb, *word_groups[0]]), legal_moves(state))
        ]
    except AmbiguousMove as ambiguity:
        moves = ambiguity.moves
    # Reserve the cards that later groups name. In `refresh m1 lion m2`, the unnamed card for `m1`
    # should not be the hand's only Lion.
    cards_named_later = [state.setup.cards.find(group[0]) for group in word_groups[1:]]
    spare_count_by_name = Counter(names(state.hand)) - Counter(
        card.name for card in cards_named_later if card
    )
    discards = [move for move in moves if isinstance(move, Discard)]
    spare_card_discards = [discard for discard in discards if spare_count_by_name[discard.card]]
    for discard in spare_card_discards or discards:
        next_state = state.copy()
        turn.apply(next_state, discard)
        yield from ((discard, *rest) for rest in _matching_discards(next_state, word_groups[1:]))


class _ArgumentParsers:
    """The parsers for a move's arguments.

    Each parser takes a phrase, which is the text of one argument, and returns all its meanings.
    """

    def __init__(self, state: State) -> None:
        self.state = state

    def form(self, verb: str, words: list[str]) -> Form:
        """The syntax of a move with this verb: its usage message, and its argument parsers."""
        match verb:
            case "keep":
                return Form(Message("keep PROJECT"), (self.project,))
            case "draw":
                return Form(Message("draw deck, draw enclosure or draw m1"), (self.source,))
            case "build" | "discard":
                usage = Message("{verb} CARD PILE, as in {verb} meat m1", verb=verb)
                return Form(usage, (self.card, self.pile))
            case "refresh":
                usage = Message("refresh CARD PILE CARD PILE ..., as in refresh meat m1 lion m3")
                return Form(usage, (self.card, self.pile))
            case "play" if words and (boost := ACTION_BOOST_BY_NAME.get(words[0])):
                argument_kinds = [spec.kind for spec in boost.argument_specs]
                usage = joined(
                    [
                        verb,
                        boost.card.name,
                        *(_USAGE_PLACEHOLDERS[kind] for kind in argument_kinds),
                    ],
                    " ",
                )
                return Form(
                    usage,
                    (self.card, *map(self._parser_for, argument_kinds)),
                    boost.last_two_arguments_are_unordered,
                )
            case "play":
                return Form(Message("play CARD STACK, as in play meat 1"), (self.card, self.place))
        if second_step := SECOND_STEPS.get(verb):
            parsers = tuple(self._parser_for(spec.kind) for spec in second_step.argument_specs)
            if second_step.picked_cards_go_in_one_field:
                # Accept some surplus cards, so that a list that is too long gets a refusal instead
                # of a syntax error.
                surplus_count = max(0, len(words) - len(parsers))
                parsers += parsers[-1:] * min(surplus_count, len(parsers))
            return Form(second_step.usage, parsers)
        return Form(verb)

    def _parser_for(self, kind: ArgumentKind) -> ArgumentParser:
        parsers: dict[ArgumentKind, ArgumentParser] = {
            "card-at": self.card_at,
            "stack": self.place,
            "player": self.player,
        }
        return parsers.get(kind, self.card)

    def vocabulary(self) -> list[str]:
        return vocabulary(self.state)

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

    def player(self, phrase: str) -> list[Player]:
        if re.fullmatch(r"p[0-9]+", phrase):
            return [Player(int(phrase[1:]) - 1)]
        players = self.state.setup.players
        name = matching_name(phrase, players)
        return [Player(players.index(name))] if name else []

    def place(self, phrase: str) -> Sequence[Place]:
        owner, dot, number = phrase.rpartition(".")
        if not re.fullmatch(r"[0-9]+", number):
            return self.pile(phrase)
        if not dot:
            return [StackAt(int(number) - 1)]
        return [
            StackAt(int(number) - 1, self._zoo_index_unless_own(player))
            for player in self.player(owner)
        ]

    def _zoo_index_unless_own(self, player: Player) -> int | None:
        """The `StackAt.zoo` value for a player's zoo. None means the decider's zoo."""
        if not 0 <= player.seat < len(self.state.hands):
            # There is no such player, as with `p9`. Pass the bad number on, for the rules to
            # refuse.
            return player.seat
        zoo = self.state.setup.zoo_of(player.seat)
        return None if zoo == self.state.own_zoo_index else zoo

    def card_at(self, phrase: str) -> list[CardPattern]:
        """The patterns that `lion@ben.2`, `lion` or `ben.2` could mean, most likely first.

        A pattern's `nth` tells apart cards with the same name in one stack. It counts from 1.
        For example, `meat@ben.3.2` is the second meat card in Ben's stack 3, so its `nth` is 2.
        """
        name, at_sign, place_text = phrase.partition("@")
        if at_sign and (not name or self.card(name)):
            card = self.card(name)[0] if name else None
            patterns = [
                CardPattern(card, place, nth) for place, nth in self._places_with_nth(place_text)
            ]
        else:
            patterns = [CardPattern(card, None, None) for card in self.card(phrase)]
        patterns += [CardPattern(None, place, nth) for place, nth in self._places_with_nth(phrase)]
        patterns_with_default_nth = [
            CardPattern(pattern.card, pattern.place, pattern.nth or 1) for pattern in patterns
        ]
        # As a fallback, a phrase that gives only a card or only a place matches any `nth`.
        fallback_patterns = [
            pattern
            for pattern in patterns
            if pattern.nth is None and not (pattern.card and pattern.place)
        ]
        return patterns_with_default_nth + fallback_patterns

    def _places_with_nth(self, phrase: str) -> list[tuple[Place, int | None]]:
        """Each (place, nth) that a phrase could mean. `nth` is None if the phrase omits it."""
        if places := self.place(phrase):
            return [(place, None) for place in places]
        stack_text, _, nth_text = phrase.rpartition(".")
        if not re.fullmatch(r"[1-9][0-9]*", nth_text):
            return []
        return [(place, int(nth_text)) for place in self.place(stack_text)]


def vocabulary(state: State) -> list[str]:
    """Every name that can appear in a move."""
    setup = state.setup
    return ["deck", *setup.cards.card_by_name, *setup.cards.projects, *setup.players]
