"""The `hard` bot, which plays the move with the best chance to win.

A `Judge` works out the chances, by exact search or with a neural net. If the net cannot judge the
game's card set, this bot plays as the `normal` bot does.
"""

from ...engine.core.game import View
from ...engine.zoo_on.moves import (
    REFILL,
    Build,
    Discard,
    Draw,
    Pile,
    Play,
    PlayBoost,
    Refresh,
    ZooOnMove,
)
from ...engine.zoo_on.state import State
from ..opinions import Advice
from ..strategy import SearchContext
from . import normal
from .judge import Candidate, Judge
from .measures import net_can_judge

# A boost can be almost as good against one rival as against another. The bot picks at random among
# the ways to play it whose log odds are within this margin of the best.
TIE_MARGIN = 0.12


def choose(view: View[State], context: SearchContext) -> list[ZooOnMove]:
    """Return the moves to play next: either a single move, or all the moves of one Refresh."""
    if not net_can_judge(view.state.setup.cards):
        return normal.choose(view, context)
    judge = Judge(view, context)
    # This shortcut is for solo only. In a multiplayer game, `sure_win_line` uses placeholders for
    # the hidden cards, so its first move could name a placeholder and be illegal.
    if view.state.setup.solo and judge.sure_win_line:
        return [judge.sure_win_line[0]]
    move = _candidate_to_play(judge.ranked_candidates(), view, context).move
    return [*move.discards, REFILL] if isinstance(move, Refresh) else [move]


def advise(view: View[State], context: SearchContext) -> Advice:
    """Return the advice for a hint: the best move, and an alternative to compare it with.

    The alternative must differ in more than a detail: see `_similarity_key`.
    """
    if not net_can_judge(view.state.setup.cards):
        return Advice(normal.choose(view, context)[0])
    candidates = Judge(view, context).ranked_candidates()
    best = _candidate_to_play(candidates, view, context)
    sure_win_line = (best.move, *best.sure_continuation) if best.sure_continuation else ()
    best_move_key = _similarity_key(best.move, view.state)
    alternatives = [
        other for other in candidates if _similarity_key(other.move, view.state) != best_move_key
    ]
    if isinstance(best.move, Build):
        # As a last resort, the alternative can be a Build that discards a different card.
        alternatives += [
            other
            for other in candidates
            if isinstance(other.move, Build) and other.move.card != best.move.card
        ]
    if not alternatives:
        return Advice(best.move, best.chance, sure_win_line=sure_win_line)
    alternative = alternatives[0]
    return Advice(best.move, best.chance, alternative.move, alternative.chance, sure_win_line)


def _candidate_to_play(
    candidates: list[Candidate], view: View[State], context: SearchContext
) -> Candidate:
    """`candidates` must be sorted best first. The result is usually the first of them."""
    state = view.state
    best = candidates[0]
    if state.setup.solo and best.chance == 0:
        # The game cannot be won, so play the `normal` bot's move, to score as much as possible.
        return Candidate(best.odds, normal.choose(view, context)[0])
    has_several_rivals = state.setup.zoo_count > 2
    if not (isinstance(best.move, PlayBoost) and has_several_rivals):
        return best
    best_move_key = _similarity_key(best.move, state)
    tied_candidates = [
        candidate
        for candidate in candidates
        if candidate.odds > best.odds - TIE_MARGIN
        and _similarity_key(candidate.move, state) == best_move_key
    ]
    return context.rng.choice(tied_candidates)


def _similarity_key(move: ZooOnMove, state: State) -> object:
    """Moves get the same key if they differ only in a detail, such as a rival or a pile."""
    match move:
        case Build() | Discard() | Refresh():
            return move.verb
        case Play(card_name):
            # This is a Develop or a PlayBoost. Its stack or rival is ignored.
            return card_name
        case Draw(Pile(pile_index)):
            return state.market[pile_index][0]  # The pile's top card.
    return move
