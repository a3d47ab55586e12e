"""Divides the window's rows between the parts of the table.

The result does not depend on the cards in play, so the layout does not shift between moves.
"""

from functools import lru_cache
from typing import NamedTuple

from ....engine.zoo_on.cards import HAND_SIZE
from ....engine.zoo_on.state import Setup
from .market import market_width
from .sizes import CHIP, FLAT, LARGE, LOW, MAX_CROPPED_ROWS, PICTURED, ROOMY, Size

# The header, the trail, the band over the near zoo and the question have a row each.
FIXED_ROWS = 4
# The number of cards that the hand's row is sized for: a full hand plus the drawn card.
MAX_HAND_CARDS = HAND_SIZE + 1
# In a smaller window than this, the close-up card is left out.
MIN_WIDTH_FOR_CLOSEUP = 72
MIN_HEIGHT_FOR_CLOSEUP = 19
NARROWEST_NEWS = 36
FEWEST_ROWS_FOR_A_DEED = 4
# The near zoo gets small pictures only if this many fit side by side.
NEAR_ZOO_CARDS = 5
# The same limit for a rival's zoo. The limits for large pictures are based on this one too.
RIVAL_ZOO_CARDS = 7


class RowBudget(NamedTuple):
    """The size of the cards in each part of the table, and the number of rows for text."""

    market: Size = FLAT
    rivals: Size = CHIP
    # The size of the stacks in the near zoo.
    home: Size = FLAT
    hand: Size = LOW
    # The rows for the news since the player's last turn. If 0, the news is beside the market.
    news: int = 1
    # The rows for the sentence, under the question.
    text: int = 2
    # The size of the close-up of the card under the cursor, or None for no close-up.
    pointed: Size | None = None

    def rows(self, rivals: int) -> int:
        cards = self.market.rows + rivals * self.rivals.rows + self.home.rows + self.hand.rows
        return FIXED_ROWS + cards + self.news + self.text


@lru_cache(maxsize=16)
def share_rows(setup: Setup, width: int, height: int, has_lesson: bool = False) -> RowBudget:
    """Start from the smallest budget, and apply each improvement that fits, by priority."""
    rivals = setup.zoos - 1
    has_room_for_closeup = width >= MIN_WIDTH_FOR_CLOSEUP and height >= MIN_HEIGHT_FOR_CLOSEUP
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

    # Boosts have long texts, so allow a third row. A window wide enough for pictures in the hand
    # needs fewer, because text also fits beside the question.
    if setup.advanced and not has_lesson:
        improve(budget._replace(text=3))
    improve(budget._replace(home=PICTURED), fits_across(NEAR_ZOO_CARDS, PICTURED))
    improve(budget._replace(hand=PICTURED, text=1), fits_across(MAX_HAND_CARDS + 1, PICTURED))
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
        improve(budget._replace(hand=LARGE, pointed=LARGE), fits_across(MAX_HAND_CARDS + 1, LARGE))
        improve(budget._replace(home=LARGE), fits_across(RIVAL_ZOO_CARDS + 1, LARGE))
    if budget.hand is LARGE:
        improve_market(LARGE)
    improve(budget._replace(rivals=PICTURED), fits_across(RIVAL_ZOO_CARDS, PICTURED))
    improve(budget._replace(rivals=LARGE), fits_across(RIVAL_ZOO_CARDS + 2, LARGE))
    return budget


def with_home_pictured(budget: RowBudget, rivals: int, width: int, height: int) -> RowBudget:
    """The budget with pictures in the near zoo, if they fit.

    It is used while a newly housed animal is shown. The hand is hidden then, so its rows are free.
    """
    rows_above = FIXED_ROWS + budget.market.rows + rivals * budget.rivals.rows + PICTURED.rows
    has_room = width >= MIN_WIDTH_FOR_CLOSEUP and rows_above + FEWEST_ROWS_FOR_A_DEED <= height
    return budget._replace(home=PICTURED) if has_room and not budget.home.picture else budget


def with_home_shortened(budget: RowBudget, rows: int) -> RowBudget:
    """The budget with the near zoo shortened by `rows` rows.

    Its pictures are cropped by up to MAX_CROPPED_ROWS, and removed if that is not enough.
    """
    if rows <= 0:
        return budget
    rows_left = max(FLAT.rows, budget.home.rows - rows)
    home = budget.home if budget.home.picture and rows <= MAX_CROPPED_ROWS else FLAT
    return budget._replace(home=home._replace(rows=rows_left))
