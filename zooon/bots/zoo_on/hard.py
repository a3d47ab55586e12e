"""Tries the few moves that look best on many deals, playing each a few turns on."""

from ...engine.game import View
from ...engine.notation import Move
from ...engine.rng import Rng
from ...engine.zoo_on import market, moves, turn
from ...engine.zoo_on.memory import recall
from ...engine.zoo_on.scoring import anyone_at_goal, scores, winners
from ...engine.zoo_on.secrets import deal_afresh
from ...engine.zoo_on.state import State
from .normal import SPITE, just_taken, projects_of, rank, remembered
from .outlook import SHARP, Outlook

# The budget of one decision, in moves played out.
WORK = 2500
CANDIDATES = 4
# Moves that look this many points worse than the best are not tried.
HOPELESS = 2.0
# What a move's first impression counts for, so that noise alone does not overrule it.
PRIOR = 0.35
# How many turns a playout takes, and how many cards of the deal are set aside for each.
TURNS, STRIDE = 4, 8
SOLO_TURNS, SOLO_STRIDE = 6, 3
# In points: a win, a turn saved on the way to it, and in solo a card left in the deck.
WIN, TURN, TIME = 12.0, 2.0, 0.8


def choose(view: View[State], rng: Rng) -> list[Move]:
    state = remembered(view)
    outlook = Outlook(state, SHARP)
    ranked = rank(state, outlook, just_taken(view))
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
    """The seat's next few turns. Rivals only stir the marketplace: more would be mostly noise."""
    seat, setup, moves_played = state.seat, state.setup, 0
    stride = SOLO_STRIDE if setup.solo else STRIDE
    for turns_left in reversed(range(SOLO_TURNS if setup.solo else TURNS)):
        deck, this_round = len(state.deck), state.round
        while True:
            turn.apply(state, move)
            moves_played += 1
            if state.phase == "over" or state.seat != seat or state.round != this_round:
                break
            move = rank(state, outlook, in_playout=True)[0][1]
        if state.phase == "over" or anyone_at_goal(state):
            return _final_worth(state, seat, turns_left), moves_played
        # Each turn starts at its own place in the deal, whatever the turn before took from it.
        skipped = max(0, stride - (deck - len(state.deck)))
        state.deck = state.deck[skipped:] + state.deck[:skipped]
        state.seat, state.phase = seat, "draw"
        for rival in range(min(len(state.hands) - 1, setup.piles)):
            market.turn_up(state, (turns_left + rival) % setup.piles)
        if not turns_left or not moves.draws(state):
            break
        move = rank(state, outlook, in_playout=True)[0][1]
    value = outlook.plan(state.zoo, state.hand, projects_of(state, state.own)).value
    return value + _surroundings(state, seat), moves_played


def _final_worth(state: State, seat: int, turns_left: int) -> float:
    state.phase = "over"
    value = min(scores(state)[seat], state.setup.goal + 2) + _surroundings(state, seat)
    if seat not in winners(state):
        return value - WIN
    return value + WIN + (0 if state.setup.solo else TURN * turns_left)


def _surroundings(state: State, seat: int) -> float:
    """In solo, the time that is left. At a table, the best rival's points count against."""
    if state.setup.solo:
        return TIME * len(state.deck)
    own = state.setup.zoo_of(seat)
    return -SPITE * max(state.points(zoo) for zoo in range(len(state.zoos)) if zoo != own)
