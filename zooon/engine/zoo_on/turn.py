"""Applying a move, and advancing the game to the next decision."""

from ..core.event import Scored, TurnEnded
from . import legal, market
from .boosts import ACTION_BOOST_BY_NAME, pending_second_step
from .cards import ENCLOSURE, HAND_SIZE, MAINTENANCE, Card
from .events import (
    Boosted,
    Built,
    Burned,
    Discarded,
    Drew,
    Ended,
    Ending,
    Kept,
    Passed,
    Placed,
    Refilled,
    SharedProject,
    Skipped,
    Took,
)
from .exhibit import Stack, stack_of
from .moves import (
    Build,
    Develop,
    Discard,
    Draw,
    FinishBoost,
    Keep,
    Pile,
    Play,
    PlayBoost,
    PlayOnRival,
    Refill,
    Refresh,
    Source,
    StartStack,
    ZooOnMove,
)
from .scoring import anyone_at_goal, seat_points
from .state import Pending, State

# A multiplayer game ends after this many turns per player in which no zoo gains a card.
MAX_IDLE_TURNS_PER_PLAYER = 20


def apply(state: State, move: ZooOnMove) -> None:
    """Apply a move, which must be legal, and advance the game to the next decision."""
    # The most frequent moves are matched first, for speed.
    match move:
        case Discard():
            _discard_onto_pile(state, move)
            if state.setup.solo:
                _end_turn(state)
            else:
                state.phase = "refresh"
        case Draw():
            _draw(state, move.source)
        case Refill():
            _refill_hand(state)
        case Build():
            _build(state, move)
        case Develop():
            card = state.remove_from_hand(move.card)
            stack_index = move.stack.index
            _develop(state, card, stack_index, state.zoo[stack_index].add(card))
        case StartStack():
            card = state.remove_from_hand(move.card)
            _develop(state, card, len(state.zoo), stack_of(card))
        case PlayBoost():
            _play_boost(state, move)
        case FinishBoost():
            _finish_boost(state, move)
        case Keep():
            _keep_project(state, move.project)
        case Refresh():
            for discard in move.discards:
                _discard_onto_pile(state, discard)
            _refill_hand(state)


def score_changes(state: State, move: Play) -> list[int]:
    """The change in each zoo's points that a legal play would cause.

    The result does not depend on hidden cards, so `state` may be a player's redacted view.
    """
    state_after = state.copy()
    if not isinstance(move, PlayBoost):
        apply(state_after, move)
    elif ACTION_BOOST_BY_NAME[move.card].targets_card_or_stack_on_table:
        # Only a boost that targets a card or a stack on the table can change the points.
        ACTION_BOOST_BY_NAME[move.card].play(state_after, move)
    return [state_after.points(zoo) - state.points(zoo) for zoo in range(len(state.zoos))]


def begin(state: State) -> None:
    """Advance a newly set up state to its first decision."""
    if _end_if_goal_reached(state) or _ask_for_project(state):
        return
    if not _try_start_turn(state, has_drawn=state.phase == "action"):
        _end_turn(state)


def _keep_project(state: State, project_name: str) -> None:
    zoo_index = state.own_zoo_index
    project = state.setup.cards.projects[project_name]
    state.projects = (*state.projects[:zoo_index], project, *state.projects[zoo_index + 1 :])
    state.offers = (*state.offers[:zoo_index], (), *state.offers[zoo_index + 1 :])
    state.report(Kept, state.seat, project_name)
    if _ask_for_project(state):
        return
    # Every zoo has chosen its own project, so turn up the shared project.
    if state.face_down_shared_project:
        state.shared_project = state.face_down_shared_project
        state.face_down_shared_project = None
        state.report(SharedProject, state.shared_project.name)
    state.seat = state.first_seat
    if not _try_start_turn(state):
        _end_turn(state)


def _ask_for_project(state: State) -> bool:
    """Give the decision to the next seat that must choose a project. False if there is none."""
    seat_count = len(state.hands)
    for offset in range(seat_count):
        seat = (state.seat + offset) % seat_count
        if state.offers[state.setup.zoo_of(seat)]:
            state.seat = seat
            state.phase = "keep"
            return True
    return False


def _draw(state: State, source: Source) -> None:
    seat = state.seat
    state.phase = "action"
    if isinstance(source, Pile):
        card = market.take(state, source.index)
        state.hands[seat] += (card,)
        state.report(Took, seat, card.name, source.index + 1)
    elif source == "enclosure":
        state.enclosures -= 1
        state.hands[seat] += (ENCLOSURE,)
        state.report(Took, seat, ENCLOSURE.name, None)
    elif top_card := market.deal_from_deck(state):
        state.hands[seat] += (top_card,)
        state.report(Drew, seat, top_card.name)


def _develop(state: State, card: Card, stack_index: int, stack_with_card: Stack) -> None:
    """Play `card` by putting `stack_with_card` into the player's zoo. Then end the turn."""
    scores_before = seat_points(state) if card.points else None
    state.set_stack(state.own_zoo_index, stack_index, stack_with_card)
    state.idle_turns = 0
    state.report(Placed, state.seat, card.name, stack_index + 1)
    has_game_ended = scores_before is not None and _report_scores_and_check_end(
        state, scores_before
    )
    if not has_game_ended:
        _end_turn(state)


def _play_boost(state: State, move: PlayBoost) -> None:
    card = state.remove_from_hand(move.card)
    boost = ACTION_BOOST_BY_NAME[move.card]
    scores_before = seat_points(state)
    state.report(Boosted, state.seat, card.name)
    boost.play(state, move)
    if boost.second_step:
        rival_seat = move.rival.seat if isinstance(move, PlayOnRival) else None
        state.phase = "boost"
        state.pending = Pending(card, rival_seat)
        return
    if not boost.stays_on_table:
        state.discard = (card, *state.discard)
    if not _report_scores_and_check_end(state, scores_before):
        _end_turn(state, goes_again=boost.goes_again(state, move))


def _finish_boost(state: State, move: FinishBoost) -> None:
    assert state.pending
    card = state.pending.card
    scores_before = seat_points(state)
    pending_second_step(state).play(state, move)
    state.pending = None
    state.discard = (card, *state.discard)
    if not _report_scores_and_check_end(state, scores_before):
        _end_turn(state, goes_again=ACTION_BOOST_BY_NAME[card.name].always_goes_again)


def _discard_onto_pile(state: State, move: Build | Discard) -> None:
    card_name = move.card
    pile_index = move.pile.index
    market.put(state, state.remove_from_hand(card_name), pile_index)
    state.report(Discarded, state.seat, card_name, pile_index + 1)


def _build(state: State, move: Build) -> None:
    _discard_onto_pile(state, move)
    state.enclosures -= 1
    zoo = state.zoos[state.own_zoo_index] = (*state.zoo, stack_of(ENCLOSURE))
    state.idle_turns = 0
    state.report(Built, state.seat, len(zoo))
    _end_turn(state)


def _refill_hand(state: State) -> None:
    seat = state.seat
    hand = state.hand
    while len(hand) < HAND_SIZE and (card := market.deal_from_deck(state)):
        hand += (card,)
        state.report(Refilled, seat, card.name)
    state.hands[seat] = hand
    _end_turn(state)


def _report_scores_and_check_end(state: State, scores_before: tuple[int, ...]) -> bool:
    """Report any change in the scores. Return True if the change ends the game."""
    scores = seat_points(state)
    if scores == scores_before:
        return False
    state.report(Scored, state.seat, state.round, scores, scores_before)
    return _end_if_goal_reached(state)


def _end_if_goal_reached(state: State) -> bool:
    """End an advanced or solo game if a zoo has reached the goal. Return True if it has ended.

    A family game does not end here, because its round must be finished first.
    """
    if (state.setup.advanced or state.setup.solo) and anyone_at_goal(state):
        _end_game(state, "goal")
    return state.phase == "over"


def _try_start_turn(state: State, has_drawn: bool = False) -> bool:
    """Start the current seat's turn. Return False if it has no legal move and must pass."""
    state.idle_turns += 1
    if not has_drawn and (state.deck or legal.legal_draws(state)):
        state.phase = "draw"
    elif state.hand:
        state.phase = "action"
    else:
        state.report(Passed, state.seat)
        return False
    return True


def _end_turn(state: State, goes_again: bool = False) -> None:
    """End this turn, and start the next turn in which a player has a legal move."""
    is_solo = state.setup.solo is not None
    while True:
        state.report(TurnEnded, state.seat, goes_again)
        if is_solo and (card := market.deal_from_deck(state)):
            state.discard = (card, *state.discard)
            state.report(Burned, state.seat, card.name)
        market.restock(state)
        if is_solo and not state.deck:
            return _end_game(state, "deck")
        if not is_solo and state.idle_turns >= MAX_IDLE_TURNS_PER_PLAYER * len(state.hands):
            return _end_game(state, "idle")
        if not goes_again:
            _advance_to_next_seat(state)
        if state.phase == "over" or _try_start_turn(state):
            return None
        goes_again = False


def _advance_to_next_seat(state: State) -> None:
    """Advance to the next seat, skipping turns lost to Maintenance.

    At the end of a round, end the game if a zoo has reached the goal.
    """
    while True:
        seat = state.seat = state.setup.seat_after(state.seat)
        if seat == state.first_seat:
            if anyone_at_goal(state):
                return _end_game(state, "goal")
            state.round += 1
        if not state.turns_to_skip[seat]:
            return None
        skips = list(state.turns_to_skip)
        skips[seat] -= 1
        state.turns_to_skip = tuple(skips)
        state.discard = (MAINTENANCE, *state.discard)
        state.report(Skipped, seat)


def end_by_resignation(state: State) -> None:
    """End the game immediately after a resignation, discarding any unfinished boost."""
    if state.pending:
        state.discard = (state.pending.card, *state.discard)
        state.pending = None
    _end_game(state, "resigned")


def _end_game(state: State, ending: Ending) -> None:
    state.phase = "over"
    state.report(Ended, ending, state.round)
