"""The Visitor, the Shady Deal and the Parade, which exchange cards between two hands."""

from collections.abc import Iterable
from itertools import combinations

from ...core.message import Counted, Message, all_of
from ...core.refusal import Refusal
from ..cards import Cards, action_card, names, sorted_by_name, without
from ..events import Revealing
from ..memory import Memory
from ..moves import FinishBoost, Player, PlayOnRival
from ..refusals import Verdict
from ..state import Setup, State
from .boost import ActionBoost, ArgumentSpec, SecondStep
from .rivals import RivalBoost, RivalBoostEvent, check_rival, with_rival_name


class Deal(PlayOnRival):
    """The move that plays the Shady Deal. The gifts are the two cards given to the rival."""

    gift: str
    other_gift: str


class Trade(FinishBoost, verb="trade"):
    """The Visitor's second step: take one of the rival's cards, and give the rival one card."""

    take: str
    give: str


class BetweenHands(RivalBoostEvent, Revealing):
    """An event whose cards are visible only to the two players involved."""

    @property
    def witnesses(self) -> tuple[int, ...]:
        return self.seat, self.other


class Visited(BetweenHands, kind="visited"):
    hand: tuple[str, ...] | None

    secret = ("hand",)
    is_boost_named_in_sentence = True

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        return self.played_sentence(VISITOR.card, setup, reader)

    def update_memory(self, memory: Memory) -> None:
        if self.hand is not None:
            memory.note_whole_hand_seen(self.other, self.hand)


def _cards_in_words(card_names: tuple[str, ...], setup: Setup) -> Message:
    return (
        all_of(setup.cards.card_by_name[name] for name in card_names)
        if card_names
        else Message("nothing")
    )


class Traded(BetweenHands, kind="traded"):
    """Cards changed hands, because of a Visitor, a Shady Deal or a Parade."""

    # The number of cards given by the player who played the boost.
    count: int
    # Whether both players gave their entire hands.
    whole: bool
    gave: tuple[str, ...] | None
    took: tuple[str, ...] | None

    secret = ("gave", "took")
    adds_new_cards_to_hand = True

    @property
    def cards_gained(self) -> int:
        return len(self.took or ())

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        player, other = setup.players[self.seat], setup.players[self.other]
        # `gave` and `took` are None for everyone except the two players.
        if self.gave is not None and self.took is not None:
            gave_in_words = _cards_in_words(self.gave, setup)
            took_in_words = _cards_in_words(self.took, setup)
            if reader == self.other:
                sentence = Message("{player} gave you {gave} for {took}.")
            else:
                sentence = Message("{player} gave {other} {gave} for {took}.")
            return sentence.fill(player=player, other=other, gave=gave_in_words, took=took_in_words)
        if self.whole:
            return Message("{player} swapped hands with {other}.", player=player, other=other)
        return Counted(
            "{player} swapped {count} card with {other}.",
            "{player} swapped {count} cards with {other}.",
            self.count,
            player=player,
            other=other,
        )

    def update_memory(self, memory: Memory) -> None:
        if self.gave is None or self.took is None:
            memory.note_cards_exchanged({self.seat, self.other}, whole_hands=self.whole)
            return
        for seat, leaving_cards in ((self.seat, self.gave), (self.other, self.took)):
            if self.whole:
                memory.note_whole_hand_given_away(seat, leaving_cards)
            else:
                for card in leaving_cards:
                    memory.note_card_leaving_hand(seat, card)
        memory.note_cards_entering_hand(self.seat, self.took)
        memory.note_cards_entering_hand(self.other, self.gave)


def _exchange(state: State, rival_seat: int, given: Cards, taken: Cards) -> None:
    """Move cards between the deciding player's hand and a rival's."""
    given, taken = sorted_by_name(given), sorted_by_name(taken)
    are_whole_hands = len(given) == len(state.hand) and len(taken) == len(state.hands[rival_seat])
    for seat, leaving_cards, arriving_cards in (
        (state.seat, given, taken),
        (rival_seat, taken, given),
    ):
        hand = state.hands[seat]
        for card in leaving_cards:
            hand = without(hand, card)
        state.hands[seat] = hand + arriving_cards
    state.report(
        Traded, state.seat, rival_seat, len(given), are_whole_hands, names(given), names(taken)
    )


def _visited_seat(state: State) -> int:
    assert state.pending and state.pending.rival is not None
    return state.pending.rival


class PickTrade(SecondStep[Trade]):
    move_class = Trade
    usage = Message("trade CARD-YOU-TAKE CARD-YOU-GIVE")
    argument_specs = (
        ArgumentSpec("shown", Message("Take which card?")),
        ArgumentSpec("held", Message("Give which of yours?")),
    )
    reminder = Message("First trade a card with the player you are visiting.")

    def shown_cards(self, state: State) -> Cards:
        return sorted_by_name(state.hands[_visited_seat(state)])

    def reveal(self, state: State, redacted_state: State) -> None:
        """Turn the rival's hand face up in `redacted_state`, the state as the decider sees it."""
        redacted_state.hands[_visited_seat(state)] = self.shown_cards(state)

    def candidates(self, state: State) -> Iterable[Trade]:
        rival_cards, own_cards = dict.fromkeys(self.shown_cards(state)), dict.fromkeys(state.hand)
        return (Trade(take.name, give.name) for take in rival_cards for give in own_cards)

    def check(self, state: State, move: Trade) -> Verdict:
        card_to_take, card_to_give = state.card(move.take), state.card(move.give)
        if card_to_give not in state.hand:
            return Refusal(
                "not-in-hand", Message("You have no {card} in your hand.", card=card_to_give)
            )
        if card_to_take not in self.shown_cards(state):
            return Refusal("not-in-hand", Message("That hand has no {card}.", card=card_to_take))
        return None

    def describe(self, state: State, move: Trade) -> Message:
        card_to_take, card_to_give = state.card(move.take), state.card(move.give)
        return Message(
            "Take the {take}, and give your {give}.", take=card_to_take, give=card_to_give
        )

    def play(self, state: State, move: Trade) -> None:
        _exchange(
            state,
            _visited_seat(state),
            given=(state.card(move.give),),
            taken=(state.card(move.take),),
        )


class Visitor(RivalBoost):
    cards_needed_in_each_hand = 1
    second_step = PickTrade()

    def describe(self, state: State, move: PlayOnRival) -> Message:
        return with_rival_name(Message("Look at {player}'s hand, and trade one card."), state, move)

    def play(self, state: State, move: PlayOnRival) -> None:
        rival_seat = move.rival.seat
        state.report(
            Visited, state.seat, rival_seat, names(sorted_by_name(state.hands[rival_seat]))
        )


class ShadyDeal(ActionBoost[Deal]):
    is_attack = True
    move_class = Deal
    argument_specs = (
        ArgumentSpec("player", Message("With which player?")),
        ArgumentSpec("held", Message("Give which card?")),
        ArgumentSpec("held", Message("And which other?")),
    )
    last_two_arguments_are_unordered = True

    def candidates(self, state: State) -> Iterable[Deal]:
        giveable_names = sorted(names(without(state.hand, self.card)))
        distinct_pairs = dict.fromkeys(combinations(giveable_names, 2))
        rivals = map(Player, state.opponent_seats())
        return (Deal(self.card.name, rival, *gifts) for rival in rivals for gifts in distinct_pairs)

    def check(self, state: State, move: Deal) -> Verdict:
        if refusal := check_rival(state, move, cards_needed_in_each_hand=2):
            return refusal
        giveable_names = names(without(state.hand, self.card))
        gifts = (move.gift, move.other_gift)
        if any(gifts.count(name) > giveable_names.count(name) for name in gifts):
            reason = Message("You do not hold both of those besides the Shady Deal.")
            return Refusal("not-in-hand", reason)
        return None

    def describe(self, state: State, move: Deal) -> Message:
        sentence = Message(
            "Give {player} your {one} and {other}, and take two cards at random.",
            one=state.card(move.gift),
            other=state.card(move.other_gift),
        )
        return with_rival_name(sentence, state, move)

    def play(self, state: State, move: Deal) -> None:
        rival_seat = move.rival.seat
        gifts = (state.card(move.gift), state.card(move.other_gift))
        taken = state.shuffled(sorted_by_name(state.hands[rival_seat]))[:2]
        _exchange(state, rival_seat, given=gifts, taken=taken)


class Parade(RivalBoost):
    def describe(self, state: State, move: PlayOnRival) -> Message:
        return with_rival_name(Message("Swap your whole hand with {player}'s."), state, move)

    def play(self, state: State, move: PlayOnRival) -> None:
        _exchange(state, move.rival.seat, given=state.hand, taken=state.hands[move.rival.seat])


VISITOR = Visitor(
    action_card("visitor"),
    Message("See another player's hand, take one card, and give one of yours. Go again."),
    Message("pick a card, go again"),
    always_goes_again=True,
    no_target_message=Message(
        "The Visitor needs a card of yours to give, and an opponent with a card."
    ),
)
SHADY_DEAL = ShadyDeal(
    action_card("shady-deal"),
    Message("Give another player two cards, and take two of theirs at random. Go again."),
    Message("trade two, go again"),
    always_goes_again=True,
    no_target_message=Message(
        "The Shady Deal needs two cards of yours to give, and an opponent with two."
    ),
)
PARADE = Parade(
    action_card("parade"),
    Message("Swap your whole hand with another player's. Go again."),
    Message("swap hands, go again"),
    always_goes_again=True,
)
