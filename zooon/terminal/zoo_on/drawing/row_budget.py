"""Divides the window's rows between the parts of the table.

The result does not depend on the cards in play, so the layout does not shift between moves.
"""

from functools import lru_cache
from typing import NamedTuple

from ....engine.zoo_on.cards import HAND_SIZE
from ....engine.zoo_on.state import Setup
from .market import market_width
from .sizes import (
    CHIP,
    FOUR_ROW_CARD,
    LARGE_PICTURE_CARD,
    MAX_CROPPED_ROWS,
    SMALL_PICTURE_CARD,
    THREE_ROW_CARD,
    TWO_ROW_CARD,
    Size,
)

# One row each for the header, the point trail, the near zoo's title bar and the question.
FIXED_ROWS = 4
# A full hand plus the drawn card.
MAX_HAND_CARDS = HAND_SIZE + 1
HAND_AND_CLOSEUP_CARDS = MAX_HAND_CARDS + 1
MIN_WIDTH_FOR_CLOSEUP = 72
MIN_HEIGHT_FOR_CLOSEUP = 19
# The news is put beside the marketplace only if this many columns are free there.
MIN_NEWS_WIDTH = 36
# The fewest rows to keep under the near zoo for describing a move that housed an animal.
MIN_DEED_ROWS = 4
# A zoo gets small or large pictures only if this many of them fit across the window.
NEAR_ZOO_MIN_SMALL_PICTURES_ACROSS = 5
NEAR_ZOO_MIN_LARGE_PICTURES_ACROSS = 8
RIVAL_ZOO_MIN_SMALL_PICTURES_ACROSS = 7
RIVAL_ZOO_MIN_LARGE_PICTURES_ACROSS = 9


class RowBudget(NamedTuple):
    """The size of the cards in each part of the table, and the number of rows for text."""

    market_card_size: Size = TWO_ROW_CARD
    rival_card_size: Size = CHIP
    near_zoo_card_size: Size = TWO_ROW_CARD
    hand_card_size: Size = THREE_ROW_CARD
    # This is 0 if the news is drawn beside the marketplace.
    news_rows: int = 1
    # The explanation is the text under the question that the player is being asked.
    explanation_rows: int = 2
    closeup_size: Size | None = None

    @property
    def is_news_beside_market(self) -> bool:
        return self.news_rows == 0

    def total_rows(self, rival_count: int) -> int:
        card_rows = (
            self.market_card_size.rows
            + rival_count * self.rival_card_size.rows
            + self.near_zoo_card_size.rows
            + self.hand_card_size.rows
        )
        return FIXED_ROWS + card_rows + self.news_rows + self.explanation_rows


@lru_cache(maxsize=16)
def row_budget_for(setup: Setup, width: int, height: int, has_lesson: bool = False) -> RowBudget:
    """Start from the smallest budget, then make each improvement that fits, in priority order."""
    rival_count = setup.zoo_count - 1
    has_room_for_closeup = width >= MIN_WIDTH_FOR_CLOSEUP and height >= MIN_HEIGHT_FOR_CLOSEUP
    budget = RowBudget(closeup_size=SMALL_PICTURE_CARD if has_room_for_closeup else None)

    def fits_across(card_count: int, size: Size) -> bool:
        return card_count * (size.width + 1) < width

    def try_budget(candidate: RowBudget, only_if: bool = True) -> None:
        nonlocal budget
        if only_if and candidate.total_rows(rival_count) <= height:
            budget = candidate

    def try_market_size(size: Size) -> None:
        spare_width = width - market_width(setup, size)
        is_news_beside_market = (
            spare_width >= MIN_NEWS_WIDTH and budget.hand_card_size.picture is not None
        )
        news_rows = 0 if is_news_beside_market else budget.news_rows
        try_budget(
            budget._replace(market_card_size=size, news_rows=news_rows), only_if=spare_width >= 0
        )

    # Boosts have long explanations, so allow a third row.
    if setup.advanced and not has_lesson:
        try_budget(budget._replace(explanation_rows=3))
    try_budget(
        budget._replace(near_zoo_card_size=SMALL_PICTURE_CARD),
        only_if=fits_across(NEAR_ZOO_MIN_SMALL_PICTURES_ACROSS, SMALL_PICTURE_CARD),
    )
    # A window that is wide enough for pictures in the hand also has room to begin the
    # explanation beside the question. So one row under the question is enough.
    try_budget(
        budget._replace(hand_card_size=SMALL_PICTURE_CARD, explanation_rows=1),
        only_if=fits_across(HAND_AND_CLOSEUP_CARDS, SMALL_PICTURE_CARD),
    )
    try_market_size(SMALL_PICTURE_CARD)
    if not budget.is_news_beside_market:
        try_budget(budget._replace(news_rows=2))
    try_budget(
        budget._replace(rival_card_size=TWO_ROW_CARD),
        only_if=rival_count == 1 and budget.hand_card_size.picture is not None,
    )
    try_budget(budget._replace(explanation_rows=2), only_if=budget.explanation_rows < 2)
    try_budget(
        budget._replace(explanation_rows=4),
        only_if=setup.advanced and not budget.hand_card_size.picture,
    )
    try_budget(
        budget._replace(rival_card_size=TWO_ROW_CARD),
        only_if=budget.hand_card_size.picture is not None,
    )
    try_budget(
        budget._replace(market_card_size=THREE_ROW_CARD),
        only_if=budget.market_card_size is TWO_ROW_CARD,
    )
    try_budget(
        budget._replace(hand_card_size=FOUR_ROW_CARD),
        only_if=budget.hand_card_size is THREE_ROW_CARD,
    )
    try_budget(
        budget._replace(near_zoo_card_size=THREE_ROW_CARD),
        only_if=budget.near_zoo_card_size is TWO_ROW_CARD,
    )
    if budget.hand_card_size.picture:
        try_budget(
            budget._replace(hand_card_size=LARGE_PICTURE_CARD, closeup_size=LARGE_PICTURE_CARD),
            only_if=fits_across(HAND_AND_CLOSEUP_CARDS, LARGE_PICTURE_CARD),
        )
        try_budget(
            budget._replace(near_zoo_card_size=LARGE_PICTURE_CARD),
            only_if=fits_across(NEAR_ZOO_MIN_LARGE_PICTURES_ACROSS, LARGE_PICTURE_CARD),
        )
    if budget.hand_card_size is LARGE_PICTURE_CARD:
        try_market_size(LARGE_PICTURE_CARD)
    try_budget(
        budget._replace(rival_card_size=SMALL_PICTURE_CARD),
        only_if=fits_across(RIVAL_ZOO_MIN_SMALL_PICTURES_ACROSS, SMALL_PICTURE_CARD),
    )
    try_budget(
        budget._replace(rival_card_size=LARGE_PICTURE_CARD),
        only_if=fits_across(RIVAL_ZOO_MIN_LARGE_PICTURES_ACROSS, LARGE_PICTURE_CARD),
    )
    return budget


def with_near_zoo_pictures(
    budget: RowBudget, rival_count: int, width: int, height: int
) -> RowBudget:
    """The budget with picture cards in the near zoo, if they fit.

    Use this budget while a newly housed animal is shown. The hand is hidden at that time, so the
    hand's rows are not counted.
    """
    rows_used = (
        FIXED_ROWS
        + budget.market_card_size.rows
        + rival_count * budget.rival_card_size.rows
        + SMALL_PICTURE_CARD.rows
    )
    has_room = width >= MIN_WIDTH_FOR_CLOSEUP and rows_used + MIN_DEED_ROWS <= height
    return (
        budget._replace(near_zoo_card_size=SMALL_PICTURE_CARD)
        if has_room and not budget.near_zoo_card_size.picture
        else budget
    )


def with_near_zoo_shortened(budget: RowBudget, rows_to_remove: int) -> RowBudget:
    """The budget with fewer rows for the near zoo.

    The zoo's pictures are cropped by up to MAX_CROPPED_ROWS, or removed if that is not enough.
    """
    if rows_to_remove <= 0:
        return budget
    rows_left = max(TWO_ROW_CARD.rows, budget.near_zoo_card_size.rows - rows_to_remove)
    card_size = budget.near_zoo_card_size
    if not card_size.picture or rows_to_remove > MAX_CROPPED_ROWS:
        card_size = TWO_ROW_CARD
    return budget._replace(near_zoo_card_size=card_size._replace(rows=rows_left))
