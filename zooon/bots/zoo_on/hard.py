"""Tries the few moves that look best on many deals, playing each a few rounds on."""

from dataclasses import dataclass, field
from math import tanh
from statistics import fmean

from ...engine.core.game import View
from ...engine.zoo_on import turn
from ...engine.zoo_on.moves import ZooOnMove
from ...engine.zoo_on.sampling import deal_afresh
from ...engine.zoo_on.scoring import scores, winners
from ...engine.zoo_on.state import State
from ...engine.zoo_on.view import recall
from ..strategy import Thought
from .denial import rank_against_rival
from .normal import just_taken, projects_of, rank, remembered
from .outlook import SHARP, Outlook

# The budget of one decision, in moves played out.
WORK = 2500
CHALLENGERS = 3
# Moves that look this many points worse than the best are not tried.
HOPELESS = 1.1
# In points: how far off a first impression usually is, and how far off one playout can be.
DOUBT, OUTLIER = 0.45, 3.0
# How many rounds a playout takes. At a table, more would add noise, unless they reach the end.
ROUNDS, LATE_ROUNDS, SOLO_ROUNDS = 2, 4, 6
# The game is late once a zoo is this near the goal.
LATE = 12
# How many cards of the deal are set aside for each turn.
STRIDE, SOLO_STRIDE = 7, 3
# In points: a win, and in solo a card left in the deck.
WIN, TIME = 12.0, 0.8


@dataclass
class _Challenger:
    """A move that looks a little worse than the favourite, and how it fares against it."""

    move: ZooOnMove
    first_impression: float
    leads: list[float] = field(default_factory=list)

    def lead(self) -> float:
        """The first impression, corrected by the playouts as far as they agree with each other."""
        mean, deals = fmean(self.leads), len(self.leads)
        # One imagined outlier keeps a few lucky deals from looking certain.
        noise = (sum((lead - mean) ** 2 for lead in self.leads) + OUTLIER**2) / deals**2
        trust = DOUBT**2 / (DOUBT**2 + noise)
        return trust * mean + (1 - trust) * self.first_impression


def choose(view: View[State], thought: Thought) -> list[ZooOnMove]:
    memory = recall(view.seat, view.events)
    state = remembered(view.state, memory)
    outlook = Outlook(state, SHARP)
    ranked = rank_against_rival(state, outlook, just_taken(view), memory)
    (best, favourite), *others = ranked[: 1 + CHALLENGERS]
    challengers = [_Challenger(move, v - best) for v, move in others if v > best - HOPELESS]
    if state.phase not in ("draw", "action") or not challengers:
        return [favourite]

    work, heats = 0, len(challengers)
    for heat in range(1, heats + 1):
        while work < WORK * heat / heats:
            # Every move meets the same deal, so that luck cancels out between them.
            deal = deal_afresh(state, memory, thought.rng)
            futures = [deal.copy() for _ in range(1 + len(challengers))]
            for future, move in zip(
                futures, [favourite, *(c.move for c in challengers)], strict=True
            ):
                thought.go_on()
                work += _play_out(future, move, outlook)
            par, *results = (_worth(future, state.seat, outlook) for future in futures)
            for challenger, result in zip(challengers, results, strict=True):
                challenger.leads.append(result - par)
        # The weakest drops out after each heat, so the last one out is the strongest.
        last_out = min(challengers, key=_Challenger.lead)
        challengers.remove(last_out)
    return [last_out.move if last_out.lead() > 0 else favourite]


def _play_out(state: State, move: ZooOnMove, outlook: Outlook) -> int:
    """Make the move, and let everyone play on by first impressions. Counts the moves made."""
    stride = SOLO_STRIDE if state.setup.solo else STRIDE
    horizon = _turns_gone(state) + _rounds_ahead(state) * len(state.hands)
    moves_played, deck = 0, len(state.deck)
    while True:
        turns_gone = _turns_gone(state)
        turn.apply(state, move)
        moves_played += 1
        if state.phase == "over" or _turns_gone(state) >= horizon:
            return moves_played
        if _turns_gone(state) > turns_gone:
            # Each turn starts at its own place in the deal, whatever the turn before took from it.
            skipped = max(0, stride - (deck - len(state.deck)))
            state.deck, deck = state.deck[skipped:] + state.deck[:skipped], len(state.deck)
        move = rank(state, outlook, in_playout=True)[0][1]


def _turns_gone(state: State) -> int:
    """Turns in a row count as one, and so does a lost turn."""
    seats = len(state.hands)
    return (state.round - 1) * seats + (state.seat - state.first) % seats


def _rounds_ahead(state: State) -> int:
    if state.setup.solo:
        return SOLO_ROUNDS
    return LATE_ROUNDS if max(scores(state)) >= state.setup.goal - LATE else ROUNDS


def _worth(state: State, seat: int, outlook: Outlook) -> float:
    """The seat's lead over its best rival. In solo, its zoo and the time that is left."""
    setup, is_over = state.setup, state.phase == "over"
    result = WIN if is_over and seat in winners(state) else -WIN
    if setup.solo:
        zoo = (
            min(state.points(0), setup.goal) + result if is_over else _prospects(state, 0, outlook)
        )
        return zoo + TIME * len(state.deck)
    if is_over:
        return result
    rivals = [r for r in range(len(state.hands)) if setup.zoo_of(r) != setup.zoo_of(seat)]
    lead = _prospects(state, seat, outlook) - max(_prospects(state, r, outlook) for r in rivals)
    # No lead is as good as a win, or the bot would put off winning.
    return WIN * tanh(lead / WIN)


def _prospects(state: State, seat: int, outlook: Outlook) -> float:
    zoo = state.setup.zoo_of(seat)
    return outlook.plan(state.zoos[zoo], state.hands[seat], projects_of(state, zoo)).value
