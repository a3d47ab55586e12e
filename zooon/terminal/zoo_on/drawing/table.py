"""The whole table: the marketplace at the far side, then the rivals, your zoo and your hand."""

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
from .row_budget import RowBudget, share_rows, with_home_lowered, with_home_pictured
from .sizes import CHIP, FLAT, LARGE, PICTURED, ROOMY
from .trail import header, trail
from .zoos import zoo_sprite

# The news and the large card have no use for more rows than this, beyond those of the plan.
MOST_SPARE_ROWS = 5


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state, marks = scene.view.state, Marks(scene)
    art, lesson = (
        Art(state.setup.cards, scene.look),
        lesson_sprite(scene.caption, scene.look, width),
    )
    # The plan is the same with a prompt and without, so that a hand-over moves nothing.
    usual_height = height - lesson.height - (0 if scene.has_prompt else 1)
    budget = share_rows(state.setup, width, usual_height, bool(lesson.height))
    is_large = scene.is_showing and (scene.view.seat is None or marks.presentation.is_cheered)
    if is_large and marks.newcomer:
        budget = with_home_pictured(budget, len(state.zoos) - 1, width, usual_height)
    rivals = _rivals(scene, budget, width, marks, art)
    # Crowded zoos may need more rows than the plan gives them.
    overflow = sum(each.height - budget.rivals.rows for each in rivals)
    spare = usual_height - budget.rows(len(rivals)) - overflow
    if not is_large:
        budget = with_home_lowered(budget, -spare)
    bands, spare = _far_side(scene, budget, rivals, width, marks, art), max(0, spare)
    gaps = min(len(bands), max(0, spare - MOST_SPARE_ROWS) if budget.news else spare)
    bands = [
        padded(each, width, each.height + (1 if len(bands) - at <= gaps else 0))
        for at, each in enumerate(bands)
    ]
    far = stacked(*bands, lesson)
    room = min(height - far.height, height - usual_height - lesson.height + _most_rows(budget))
    if is_large:
        near = occasion(scene, width, room, marks, art)
    else:
        near = near_side(scene, budget, width, room, marks, art)
    return (
        Layout(stacked(far, near.body, near.foot))
        if budget.pointed
        else Layout(stacked(far, near.body), near.foot)
    )


def _most_rows(budget: RowBudget) -> int:
    """Of the near side. In a tall window the rest stays empty, under the question."""
    news = budget.news + MOST_SPARE_ROWS if budget.news else 0
    return news + budget.hand.rows + 1 + budget.text + (2 if budget.hand.picture else 0)


def _rivals(
    scene: Scene[State], budget: RowBudget, width: int, marks: Marks, art: Art
) -> list[Sprite]:
    setup = scene.view.state.setup
    others = (zoo for zoo in range(setup.zoos) if zoo != setup.zoo_of(scene.home))
    return [rival_sprite(scene, zoo, budget.rivals, width, marks, art) for zoo in others]


def _far_side(
    scene: Scene[State], budget: RowBudget, rivals: list[Sprite], width: int, marks: Marks, art: Art
) -> list[Sprite]:
    home = scene.view.state.setup.zoo_of(scene.home)
    market = market_sprite(scene, budget.market, width, marks, art)
    if not budget.news:
        market = beside(
            market, news_sprite(scene, marks.news, width - market.width, market.height, art)
        )
    top = stacked(header(scene, width, marks, art), trail(scene, width, marks))
    others = rivals if budget.rivals.picture else [stacked(*rivals)] if rivals else []
    return [top, market, *others, _near_zoo(scene, home, budget, width, marks, art)]


def _near_zoo(
    scene: Scene[State], zoo: int, budget: RowBudget, width: int, marks: Marks, art: Art
) -> Sprite:
    """While a decision lays out cards or projects, the zoo makes way for them."""
    state, title = scene.view.state, band(scene, zoo, width, marks, art)
    if not (scene.view.is_deciding and (state.pending or state.phase == "keep")):
        return stacked(title, zoo_sprite(state, zoo, budget.home, width, marks, art))
    rows = budget.home.rows - 2
    if state.pending:
        size = PICTURED if budget.home is LARGE else ROOMY if budget.home.picture else FLAT
        laid_out = shown_sprite(scene, size, width, marks, art)
    else:
        laid_out = offers_sprite(scene, rows, width, marks, art)
    chips = zoo_sprite(state, zoo, CHIP, width, marks, art)
    return stacked(title, chips, laid_out_band(scene, width, art), padded(laid_out, width, rows))
