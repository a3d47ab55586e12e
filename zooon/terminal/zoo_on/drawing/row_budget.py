"""How the rows of the window are shared out. It depends on no card, so the table stays still."""

from functools import lru_cache
from typing import NamedTuple

from ....engine.zoo_on.cards import HAND_SIZE
from ....engine.zoo_on.state import Setup
from .market import market_width
from .sizes import CHIP, FLAT, LARGE, LOW, MOST_CROPPED_ROWS, PICTURED, ROOMY, Size

# The header, the trail, the band over the near zoo and the question have a row each.
FIXED_ROWS = 4
# The most cards in a hand, outside a position that says otherwise.
USUAL_CARDS = HAND_SIZE + 1
# In a window that is narrower or lower, the pointed card is left out.
LEAST_WIDTH = 72
LEAST_HEIGHT = 19
NARROWEST_NEWS = 36
FEWEST_ROWS_FOR_A_DEED = 4
# A zoo gets pictures only if so many of them fit across. The near zoo makes do with the few.
FEW_ZOO_CARDS = 5
ZOO_CARDS = 7


class RowBudget(NamedTuple):
    """The size of the cards in each part of the table, and the rows for its words."""

    market: Size = FLAT
    rivals: Size = CHIP
    # This is the size of the stacks in the near zoo.
    home: Size = FLAT
    hand: Size = LOW
    # The rows for the news since the player's last turn. With none, it is beside the market.
    news: int = 1
    # The rows for the sentence, under the question.
    text: int = 2
    # The size of the close-up of the card that is pointed at. With None it is left out.
    pointed: Size | None = None

    def rows(self, rivals: int) -> int:
        cards = self.market.rows + rivals * self.rivals.rows + self.home.rows + self.hand.rows
        return FIXED_ROWS + cards + self.news + self.text


@lru_cache(maxsize=16)
def share_rows(setup: Setup, width: int, height: int, has_lesson: bool = False) -> RowBudget:
    """The smallest budget, with each improvement that still fits, the most wanted first."""
    rivals = setup.zoos - 1
    has_room_for_closeup = width >= LEAST_WIDTH and height >= LEAST_HEIGHT
    budget = RowBudget(pointed=PICTURED if has_room_for_closeup else None)

    def fits_across(cards: int, size: Size) -> bool:
        return cards * (size.width + 1) < width

    def improve(better: RowBudget, only_if: bool = True) -> None:
        nonlocal budget
        if only_if and better.rows(rivals) <= height:
            budget = better

    def improve_market(size: Size) -> None:
        width_left = width - market_width(setup, size)
        is_news_beside = width_left >= NARROWEST_NEWS and budget.hand.picture is not None
        news = 0 if is_news_beside else budget.news
        improve(budget._replace(market=size, news=news), width_left >= 0)

    # The text of a boost is long, but a wide window has room for it beside the question.
    if setup.advanced and not has_lesson:
        improve(budget._replace(text=3))
    improve(budget._replace(home=PICTURED), fits_across(FEW_ZOO_CARDS, PICTURED))
    improve(budget._replace(hand=PICTURED, text=1), fits_across(USUAL_CARDS + 1, PICTURED))
    improve_market(PICTURED)
    if budget.news:
        improve(budget._replace(news=2))
    improve(budget._replace(rivals=FLAT), rivals == 1 and budget.hand.picture is not None)
    improve(budget._replace(text=2), budget.text < 2)
    improve(budget._replace(text=4), setup.advanced and not budget.hand.picture)
    improve(budget._replace(rivals=FLAT), budget.hand.picture is not None)
    improve(budget._replace(market=LOW), budget.market is FLAT)
    improve(budget._replace(hand=ROOMY), budget.hand is LOW)
    improve(budget._replace(home=LOW), budget.home is FLAT)
    if budget.hand.picture:
        improve(budget._replace(hand=LARGE, pointed=LARGE), fits_across(USUAL_CARDS + 1, LARGE))
        improve(budget._replace(home=LARGE), fits_across(ZOO_CARDS + 1, LARGE))
    if budget.hand is LARGE:
        improve_market(LARGE)
    improve(budget._replace(rivals=PICTURED), fits_across(ZOO_CARDS, PICTURED))
    improve(budget._replace(rivals=LARGE), fits_across(ZOO_CARDS + 2, LARGE))
    return budget


def with_home_pictured(budget: RowBudget, rivals: int, width: int, height: int) -> RowBudget:
    """While an animal is seen to move in, its zoo may have rows that the hand does not need."""
    far = FIXED_ROWS + budget.market.rows + rivals * budget.rivals.rows + PICTURED.rows
    has_room = width >= LEAST_WIDTH and far + FEWEST_ROWS_FOR_A_DEED <= height
    return budget._replace(home=PICTURED) if has_room and not budget.home.picture else budget


def with_home_lowered(budget: RowBudget, rows: int) -> RowBudget:
    """The near zoo gives up so many rows. Its pictures are cropped a little, and then go."""
    if rows <= 0:
        return budget
    left = max(FLAT.rows, budget.home.rows - rows)
    home = budget.home if budget.home.picture and rows <= MOST_CROPPED_ROWS else FLAT
    return budget._replace(home=home._replace(rows=left))
