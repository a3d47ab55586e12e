"""Tries the normal bot's best few moves on many deals, playing each a few turns on."""

from ...engine.game import View
from ...engine.notation import Move
from ...engine.rng import Rng
from ...engine.zoo_on import turn
from ...engine.zoo_on.memory import recall
from ...engine.zoo_on.scoring import scores, winners
from ...engine.zoo_on.secrets import deal_afresh
from ...engine.zoo_on.state import State
from .normal import projects_of, rank, remembered
from .outlook import Outlook

# The budget of one decision, in moves played out.
WORK = 4000
CANDIDATES = 4
# Moves that look this many points worse than the best are not tried.
HOPELESS = 3.0
# How many rounds a playout looks ahead.
ROUNDS = 4
# What the normal bot's own opinion counts for, so that noise alone does not overrule it.
PRIOR = 0.15
WIN = 8.0
# In solo, the worth of a card left in the deck.
TIME = 0.8


def choose(view: View[State], rng: Rng) -> list[Move]:
    state = remembered(view)
    outlook = Outlook(state)
    ranked = rank(state, outlook)
    priors = {move: value for value, move in ranked[:CANDIDATES] if value > ranked[0][0] - HOPELESS}
    if state.phase not in ("draw", "action"):
        return [ranked[0][1]]

    memory = recall(view.seat, view.events)
    totals, deals, work = dict.fromkeys(priors, 0.0), 0, 0

    def estimate(move: Move) -> float:
        return totals[move] / deals + PRIOR * priors[move]

    while len(totals) > 1:
        # Every move meets the same deal, so that luck cancels out between them.
        deal = deal_afresh(state, memory, rng)
        deals += 1
        for move in totals:
            value, moves_played = _play_out(deal.copy(), move, outlook)
            totals[move] += value
            work += moves_played
        # The weakest drop out as the budget is spent, and the last of it decides between two.
        if work >= WORK * (len(priors) - len(totals) + 1) / (len(priors) - 1):
            del totals[min(totals, key=estimate)]
    return list(totals)


def _play_out(state: State, move: Move, outlook: Outlook) -> tuple[float, int]:
    seat, last_round, moves_played = state.seat, state.round + ROUNDS, 1
    turn.apply(state, move)
    while state.phase != "over" and (state.round < last_round or state.seat != seat):
        if state.round > last_round:
            break  # Maintenance has cost this player the turn that was waited for.
        turn.apply(state, rank(state, outlook, in_playout=True)[0][1])
        moves_played += 1
    return _worth(state, seat, outlook), moves_played + 1


def _worth(state: State, seat: int, outlook: Outlook) -> float:
    """How far ahead a seat is: of its best rival, or in solo of the clock."""
    setup = state.setup
    if state.phase == "over":
        values = [float(min(score, setup.goal) if setup.solo else score) for score in scores(state)]
        for winner in winners(state):
            values[winner] += WIN * (2 if setup.solo else 1)
    else:
        zoos = map(setup.zoo_of, range(len(state.hands)))
        values = [
            outlook.plan(state.zoos[zoo], hand, projects_of(state, zoo)).value
            for zoo, hand in zip(zoos, state.hands, strict=True)
        ]
    if setup.solo:
        return values[0] + TIME * len(state.deck)
    return values[seat] - max(
        v for s, v in enumerate(values) if setup.zoo_of(s) != setup.zoo_of(seat)
    )
