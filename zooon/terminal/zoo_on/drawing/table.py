"""Draws the whole table, from top to bottom: marketplace, rivals, the near zoo and the hand.

The upper part is a series of horizontal bands, from the header down to the near zoo. The lower part
has the news, the hand and the caption, or else a large panel that shows the last move.
A `RowBudget` shares out the window's rows among these parts.
"""

from ....engine.zoo_on.state import State
from ...drawing.sprite import Sprite, beside, padded, stacked
from ...table.captions import lesson_sprite
from ...table.scene import Layout, Scene
from .art import Art
from .hand import revealed_cards_sprite
from .last_move_panel import last_move_panel_layout
from .lower_part import lower_part
from .market import market_sprite
from .marks import Marks
from .news import news_sprite
from .players import near_zoo_title, revealed_cards_or_projects_title, rival_sprite
from .projects import offers_sprite
from .row_budget import RowBudget, row_budget_for, with_near_zoo_pictures, with_near_zoo_shortened
from .sizes import CHIP, FOUR_ROW_CARD, LARGE_PICTURE_CARD, SMALL_PICTURE_CARD, TWO_ROW_CARD
from .trail import header, trail
from .zoos import zoo_sprite

# In a window with spare rows, the lower part gets up to this many extra rows for the news.
MAX_EXTRA_NEWS_ROWS = 5


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state = scene.view.state
    marks = Marks(scene)
    art = Art(state.setup.cards, scene.look)
    lesson = lesson_sprite(scene.caption, scene.look, width)

    # When the prompt (the input line) is hidden, the table also gets the prompt's row. Leave that
    # row out of the budget, so that the layout is the same either way.
    rows_freed_by_hidden_prompt = 0 if scene.has_prompt else 1
    budget_height = height - lesson.height - rows_freed_by_hidden_prompt
    budget = row_budget_for(state.setup, width, budget_height, has_lesson=lesson.height > 0)
    are_hands_hidden = scene.view.seat is None
    shows_last_move_panel = scene.is_showing_last_move and (
        are_hands_hidden or marks.presentation.should_pause_after_move
    )
    if shows_last_move_panel and marks.new_animal:
        rival_count = len(state.zoos) - 1
        budget = with_near_zoo_pictures(budget, rival_count, width, budget_height)
    rivals = _rival_sprites(scene, budget, width, marks, art)
    # Crowded zoos may need more rows than the budget gives them.
    rival_overflow_rows = sum(rival.height - budget.rival_card_size.rows for rival in rivals)
    spare_rows = budget_height - budget.total_rows(len(rivals)) - rival_overflow_rows
    if spare_rows < 0 and not shows_last_move_panel:
        budget = with_near_zoo_shortened(budget, rows_to_remove=-spare_rows)

    bands = _upper_bands(scene, budget, rivals, width, marks, art)
    rows_left_for_gaps = spare_rows - _max_extra_news_rows(budget)
    upper = stacked(*_bands_with_gaps(bands, rows_left_for_gaps, width), lesson)

    lower_rows = min(
        height - upper.height, _max_lower_part_rows(budget) + rows_freed_by_hidden_prompt
    )
    if shows_last_move_panel:
        lower = last_move_panel_layout(scene, width, lower_rows, marks, art)
    else:
        lower = lower_part(scene, budget, width, lower_rows, marks, art)
    is_small_window = budget.closeup_size is None
    if is_small_window:
        # The caption is pinned, so that it stays visible while the rest of the table scrolls.
        return Layout(stacked(upper, lower.body), pinned_bottom=lower.pinned_bottom)
    return Layout(stacked(upper, lower.body, lower.pinned_bottom))


def _bands_with_gaps(bands: list[Sprite], rows_left_for_gaps: int, width: int) -> list[Sprite]:
    """The bands, with a blank row added under each of the last `rows_left_for_gaps` bands."""
    first_index_with_gap = len(bands) - rows_left_for_gaps
    return [
        padded(band, width, band.height + (1 if index >= first_index_with_gap else 0))
        for index, band in enumerate(bands)
    ]


def _max_extra_news_rows(budget: RowBudget) -> int:
    return 0 if budget.is_news_beside_market else MAX_EXTRA_NEWS_ROWS


def _max_lower_part_rows(budget: RowBudget) -> int:
    """The most rows that the lower part may take. Any further rows of the window stay empty."""
    news_rows = budget.news_rows + _max_extra_news_rows(budget)
    question_rows = 1
    max_extra_caption_rows = 2 if budget.hand_card_size.picture else 0
    caption_rows = question_rows + budget.explanation_rows + max_extra_caption_rows
    return news_rows + budget.hand_card_size.rows + caption_rows


def _rival_sprites(
    scene: Scene[State], budget: RowBudget, width: int, marks: Marks, art: Art
) -> list[Sprite]:
    setup = scene.view.state.setup
    rival_zoos = (zoo for zoo in range(setup.zoo_count) if zoo != setup.zoo_of(scene.home_seat))
    return [
        rival_sprite(scene, zoo, budget.rival_card_size, width, marks, art) for zoo in rival_zoos
    ]


def _upper_bands(
    scene: Scene[State], budget: RowBudget, rivals: list[Sprite], width: int, marks: Marks, art: Art
) -> list[Sprite]:
    near_zoo = scene.view.state.setup.zoo_of(scene.home_seat)
    market = market_sprite(scene, budget.market_card_size, width, marks, art)
    if budget.is_news_beside_market:
        news = news_sprite(scene, marks.deeds_in_news, width - market.width, market.height, art)
        market = beside(market, news)
    header_and_trail = stacked(header(scene, width, marks, art), trail(scene, width, marks))
    if rivals and not budget.rival_card_size.picture:
        # Join these compact zoos into one band, so that no gaps are added between them.
        rivals = [stacked(*rivals)]
    return [
        header_and_trail,
        market,
        *rivals,
        _near_zoo_band(scene, near_zoo, budget, width, marks, art),
    ]


def _near_zoo_band(
    scene: Scene[State], zoo: int, budget: RowBudget, width: int, marks: Marks, art: Art
) -> Sprite:
    """The near zoo under its title row.

    While the player chooses among revealed cards or projects, the zoo shrinks to chips.
    """
    state = scene.view.state
    title = near_zoo_title(scene, zoo, width, marks, art)
    is_choosing_project = state.phase == "keep"
    has_cards_to_choose_from = state.pending is not None or is_choosing_project
    if not (scene.view.is_deciding and has_cards_to_choose_from):
        return stacked(title, zoo_sprite(state, zoo, budget.near_zoo_card_size, width, marks, art))
    # The chips take one row, and the title of the choices takes another.
    choices_rows = budget.near_zoo_card_size.rows - 2
    if state.pending:
        # The cards that a boost has revealed must fit in the near zoo's rows.
        if budget.near_zoo_card_size is LARGE_PICTURE_CARD:
            size = SMALL_PICTURE_CARD
        elif budget.near_zoo_card_size.picture:
            size = FOUR_ROW_CARD
        else:
            size = TWO_ROW_CARD
        choices_sprite = revealed_cards_sprite(scene, size, width, marks, art)
    else:
        choices_sprite = offers_sprite(scene, choices_rows, width, marks, art)
    chips = zoo_sprite(state, zoo, CHIP, width, marks, art)
    return stacked(
        title,
        chips,
        revealed_cards_or_projects_title(scene, width, art),
        padded(choices_sprite, width, choices_rows),
    )
