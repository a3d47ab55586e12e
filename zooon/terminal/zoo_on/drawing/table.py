"""Draws the whole table, from top to bottom: marketplace, rivals, the near zoo and the hand."""

from ....engine.zoo_on.state import State
from ...drawing.sprite import Sprite, beside, padded, stacked
from ...table.captions import lesson_sprite
from ...table.scene import Layout, Scene
from .art import Art
from .hand import shown_sprite
from .market import market_sprite
from .marks import Marks
from .near_side import near_side
from .news import news_sprite
from .occasion import occasion
from .players import band, laid_out_band, rival_sprite
from .projects import offers_sprite
from .row_budget import RowBudget, share_rows, with_home_pictured, with_home_shortened
from .sizes import CHIP, FLAT, LARGE, PICTURED, ROOMY
from .trail import header, trail
from .zoos import zoo_sprite

# The most rows that the news, or a deed drawn large, may take in addition to the budget.
MOST_SPARE_ROWS = 5


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state = scene.view.state
    marks = Marks(scene)
    art = Art(state.setup.cards, scene.look)
    lesson = lesson_sprite(scene.caption, scene.look, width)

    # Without a prompt, `height` includes the prompt's row. Leave that row out of the budget, so
    # that the layout does not shift at a hand-over, which has no prompt.
    prompt_row = 0 if scene.has_prompt else 1
    budget_height = height - lesson.height - prompt_row
    budget = share_rows(state.setup, width, budget_height, has_lesson=lesson.height > 0)
    is_occasion = scene.is_showing and (scene.view.seat is None or marks.presentation.is_cheered)
    if is_occasion and marks.new_animal:
        budget = with_home_pictured(budget, len(state.zoos) - 1, width, budget_height)
    rivals = _rivals(scene, budget, width, marks, art)
    # Crowded zoos may need more rows than the budget gives them.
    overflow = sum(rival.height - budget.rivals.rows for rival in rivals)
    spare = budget_height - budget.rows(len(rivals)) - overflow
    if not is_occasion:
        budget = with_home_shortened(budget, -spare)

    parts = _far_side(scene, budget, rivals, width, marks, art)
    gaps = spare - MOST_SPARE_ROWS if budget.news else spare
    far = stacked(*_spaced(parts, gaps, width), lesson)

    room = min(height - far.height, _max_near_side_rows(budget) + prompt_row)
    if is_occasion:
        near = occasion(scene, width, room, marks, art)
    else:
        near = near_side(scene, budget, width, room, marks, art)
    if budget.pointed:
        return Layout(stacked(far, near.body, near.foot))
    # A window with no close-up is small, so the table scrolls and the question stays visible.
    return Layout(stacked(far, near.body), near.foot)


def _spaced(parts: list[Sprite], gaps: int, width: int) -> list[Sprite]:
    """The parts, with a blank row added under each of the last `gaps` of them."""
    first_with_gap = len(parts) - gaps
    return [
        padded(part, width, part.height + (1 if at >= first_with_gap else 0))
        for at, part in enumerate(parts)
    ]


def _max_near_side_rows(budget: RowBudget) -> int:
    """The most rows that the near side may take. In a tall window the rest stays empty."""
    news_rows = budget.news + MOST_SPARE_ROWS if budget.news else 0
    return news_rows + budget.hand.rows + 1 + budget.text + (2 if budget.hand.picture else 0)


def _rivals(
    scene: Scene[State], budget: RowBudget, width: int, marks: Marks, art: Art
) -> list[Sprite]:
    setup = scene.view.state.setup
    others = (zoo for zoo in range(setup.zoos) if zoo != setup.zoo_of(scene.home))
    return [rival_sprite(scene, zoo, budget.rivals, width, marks, art) for zoo in others]


def _far_side(
    scene: Scene[State], budget: RowBudget, rivals: list[Sprite], width: int, marks: Marks, art: Art
) -> list[Sprite]:
    """The parts above the near side, from the header down to the near zoo."""
    home = scene.view.state.setup.zoo_of(scene.home)
    market = market_sprite(scene, budget.market, width, marks, art)
    if not budget.news:
        news = news_sprite(scene, marks.news, width - market.width, market.height, art)
        market = beside(market, news)
    top = stacked(header(scene, width, marks, art), trail(scene, width, marks))
    if rivals and not budget.rivals.picture:
        # Join zoos with no pictures into one part, so that `_spaced` adds no blank rows between
        # them.
        rivals = [stacked(*rivals)]
    return [top, market, *rivals, _near_zoo(scene, home, budget, width, marks, art)]


def _near_zoo(
    scene: Scene[State], zoo: int, budget: RowBudget, width: int, marks: Marks, art: Art
) -> Sprite:
    """The near zoo under its band.

    While the player chooses among revealed cards or projects, it shrinks to chips to make room.
    """
    state = scene.view.state
    title = band(scene, zoo, width, marks, art)
    if not (scene.view.is_deciding and (state.pending or state.phase == "keep")):
        return stacked(title, zoo_sprite(state, zoo, budget.home, width, marks, art))
    rows = budget.home.rows - 2
    if state.pending:
        if budget.home is LARGE:
            size = PICTURED
        elif budget.home.picture:
            size = ROOMY
        else:
            size = FLAT
        laid_out = shown_sprite(scene, size, width, marks, art)
    else:
        laid_out = offers_sprite(scene, rows, width, marks, art)
    chips = zoo_sprite(state, zoo, CHIP, width, marks, art)
    return stacked(title, chips, laid_out_band(scene, width, art), padded(laid_out, width, rows))
