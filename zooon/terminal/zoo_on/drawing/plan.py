"""How the rows of the window are shared out. It depends on no card, so the table stays still."""

from typing import NamedTuple

from ....engine.zoo_on.state import State
from .hand import USUAL_CARDS
from .market import market_width
from .sizes import COMPACT, LARGE, PICTURED, TINY, Size

# The header, the trail, and the heading of the nearest zoo.
FIXED_ROWS = 3
LOG_ROWS = 2
NARROWEST_LOG = 36
# The least width for each size, in cards of that size.
HAND_CARDS, ZOO_CARDS, FEW_ZOO_CARDS = USUAL_CARDS, 7, 5


class Plan(NamedTuple):
    market: Size = TINY
    rivals: Size = TINY
    home: Size = COMPACT
    hand: Size = COMPACT
    is_log_beside: bool = False

    def rows(self, rivals: int) -> int:
        cards = self.market.card_rows + self.hand.card_rows
        stacks = self.home.stack_rows + rivals * self.rivals.stack_rows
        return FIXED_ROWS + cards + stacks + LOG_ROWS * (not self.is_log_beside)


def make_plan(state: State, width: int, height: int) -> Plan:
    """From the smallest plan, each improvement that still fits, the most wanted first."""
    plan, rivals = Plan(), len(state.zoos) - 1

    def holds(cards: int, size: Size) -> bool:
        return cards * (size.width + 1) < width

    def improve(better: Plan, is_wide_enough: bool = True) -> None:
        nonlocal plan
        # Once the log has moved aside, a row is kept to part the zoo from the hand.
        if is_wide_enough and better.rows(rivals) + plan.is_log_beside <= height:
            plan = better

    def improve_market(size: Size) -> None:
        left = width - market_width(state, size)
        improve(plan._replace(market=size, is_log_beside=left >= NARROWEST_LOG), left >= 0)

    improve(plan._replace(hand=PICTURED), holds(HAND_CARDS, PICTURED))
    improve(plan._replace(home=PICTURED), holds(FEW_ZOO_CARDS, PICTURED))
    improve_market(PICTURED)
    improve(plan._replace(rivals=COMPACT))
    improve(plan._replace(market=COMPACT), plan.market is TINY)
    improve(plan._replace(hand=LARGE), holds(HAND_CARDS, LARGE))
    improve(plan._replace(home=LARGE), holds(ZOO_CARDS + 1, LARGE))
    if plan.hand is LARGE:
        improve_market(LARGE)
    improve(plan._replace(rivals=PICTURED), holds(ZOO_CARDS, PICTURED))
    improve(plan._replace(rivals=LARGE), holds(ZOO_CARDS + 2, LARGE))
    return plan
