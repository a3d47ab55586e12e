"""The screen at the end of a game: the winner, the winner's animals, and a bar for each score."""

from math import ceil

from rich.cells import cell_len

from ....engine.zoo_on import scoring
from ....engine.zoo_on.cards import Card
from ....engine.zoo_on.scoring import score_and_tiebreak, score_parts
from ....engine.zoo_on.state import State
from ...drawing.sprite import (
    Row,
    Span,
    Sprite,
    beside,
    blank,
    first_that_fits,
    padded,
    row,
    sprite_from_rows,
    stacked,
    width_of,
)
from ...language import _, _n, say
from ...table.buttons import ButtonTarget
from ...table.captions import achievements_sprite, result_banner, what_next_sprite
from ...table.names import short_names
from ...table.scene import Layout, Scene
from ...table.seats import marker, seat_emoji, seat_style
from ..targets import OwnerName, ProjectOf
from ..words.house_rules import head_start_and_resignation_phrases
from .art import PROJECT_TINT, Art
from .faces import Tag, face
from .last_move_panel import is_new_in_album
from .marks import UNMARKED, Marks, side_by_side
from .players import MIN_WIDE_WINDOW_WIDTH, NARROW_NAME_WIDTH, WIDE_NAME_WIDTH, near_zoo_title
from .sizes import LARGE_PICTURE_CARD, SMALL_PICTURE_CARD, THREE_ROW_CARD, Size
from .zoos import zoo_sprite

MAX_BAR_WIDTH = 100
# The direction in which each key turns the pages of the winner's animals.
PAGING_KEYS = {"<": -1, ">": 1}
# A tall result banner has one row of padding above its text and one below.
_BANNER_PADDING_ROWS = 2
# The rows to reserve for two gaps: one under the result banner, and one under the animals.
_SECTION_GAP_ROWS = 2


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    """Draw who won, the winner's animals, a bar for each score, and any achievements."""
    state = scene.view.state
    art = Art(state.setup.cards, scene.look)
    what_next = what_next_sprite(scene, width)
    ranked_zoos = scoring.zoos_best_first(state)
    winning_zoo = ranked_zoos[0]
    bars = [_draw_score_bar(scene, zoo, width) for zoo in ranked_zoos]
    achievements = achievements_sprite(scene, width)
    # Reserve 2 rows: one for the result banner, and one for the paging buttons under the animals.
    rows_for_animals = height - what_next.height - 2 - len(bars) - achievements.height
    card_sizes = (
        (LARGE_PICTURE_CARD, SMALL_PICTURE_CARD)
        if width >= MIN_WIDE_WINDOW_WIDTH
        else (SMALL_PICTURE_CARD,)
    )
    card_size = next((size for size in card_sizes if size.rows <= rows_for_animals), THREE_ROW_CARD)
    animals_sprite = _draw_animals(scene, winning_zoo, card_size, width, art)

    spare_rows = rows_for_animals - card_size.rows
    has_room_for_tall_banner = spare_rows >= _BANNER_PADDING_ROWS + _SECTION_GAP_ROWS
    banner_rows = 1 + (_BANNER_PADDING_ROWS if has_room_for_tall_banner else 0)
    winning_seat = state.setup.lowest_seat_of(winning_zoo)
    winner_banner = result_banner(
        scene, winning_seat, width, banner_rows, seat_emoji(scene.occupants, winning_seat)
    )
    spare_rows -= winner_banner.height - 1
    has_room_for_gap_under_each_bar = spare_rows >= len(bars) + _SECTION_GAP_ROWS
    if has_room_for_gap_under_each_bar:
        bars = [padded(bar, width, height=2) for bar in bars]
        spare_rows -= len(bars)
    # Put a blank row under each section, from the top, until the spare rows run out.
    spaced_sections = [
        padded(section, width, height=section.height + (1 if index < spare_rows else 0))
        for index, section in enumerate([winner_banner, animals_sprite, stacked(*bars)])
    ]
    return Layout(stacked(*spaced_sections, achievements), what_next)


def _is_new_animal(scene: Scene[State], zoo: int, animal: Card) -> bool:
    """Whether this game adds the animal to the album of any player who owns the zoo."""
    return any(is_new_in_album(scene, seat, animal) for seat in scene.view.state.setup.owners(zoo))


def _draw_animals(scene: Scene[State], zoo: int, card_size: Size, width: int, art: Art) -> Sprite:
    """A zoo's animals, most points first, with paging buttons below if the animals do not fit."""
    animals: list[Card] = [card for stack in scene.view.state.zoos[zoo] for card in stack.animals]
    animals.sort(key=lambda card: -card.points)
    # There is a gap of one column after each card, and one more before the first card.
    cards_per_page = max(1, (width - 1) // (card_size.width + 1))
    if card_size is LARGE_PICTURE_CARD and len(animals) > cards_per_page:
        # Use small cards instead, centred in the height of the large ones.
        top_margin = blank(width, (LARGE_PICTURE_CARD.rows - SMALL_PICTURE_CARD.rows + 1) // 2)
        small_cards = stacked(top_margin, _draw_animals(scene, zoo, SMALL_PICTURE_CARD, width, art))
        # The extra row is for the paging buttons.
        return padded(small_cards, width, height=card_size.rows + 1)
    page_count = max(1, ceil(len(animals) / cards_per_page))
    page_start = (scene.pages_flipped % page_count) * cards_per_page
    shown_animals = animals[page_start : page_start + cards_per_page]
    faces = [
        face(
            card,
            card_size,
            Tag(is_new=_is_new_animal(scene, zoo, card)),
            UNMARKED,
            art,
            target=None,
        )
        for card in shown_animals
    ]
    cards_sprite = side_by_side([(card_face, UNMARKED) for card_face in faces], art.look)
    paging_buttons: list[Span | str] = []
    if hidden_count := len(animals) - len(shown_animals):
        text = _n("and {count} more", "and {count} more", hidden_count)
        paging_buttons = [
            Span(" ‹ ", "bold", ButtonTarget("<")),
            Span(text, "dim", ButtonTarget(">")),
            Span(" › ", "bold", ButtonTarget(">")),
        ]
    left_margin = blank((width - cards_sprite.width) // 2, height=0)
    return stacked(
        padded(beside(left_margin, cards_sprite), width, height=card_size.rows),
        Sprite((row(paging_buttons, width, align="centre"),), width),
    )


def _draw_score_bar(scene: Scene[State], zoo: int, width: int) -> Sprite:
    """Draw a zoo's score as a bar of up to three segments.

    The segments show the points for the zoo itself, its project and the shared project.
    """
    state, look = scene.view.state, scene.look
    label = _bar_label(scene, zoo, width)
    zoo_points, own_project_points, shared_project_points = score_parts(state, zoo)
    total, complete_exhibit_count = score_and_tiebreak(state, zoo)
    all_totals = [score_and_tiebreak(state, each)[0] for each in range(state.setup.zoo_count)]
    remarks = [
        say(remark) for remark in head_start_and_resignation_phrases(state, state.setup.owners(zoo))
    ]
    is_tied = all_totals.count(total) > 1
    if is_tied:
        remarks.append(
            _n("{count} complete exhibit", "{count} complete exhibits", complete_exhibit_count)
        )
    # Five columns are kept for the total, which is written after the bar.
    full_bar_width = min(MAX_BAR_WIDTH, width - width_of(label) - 5)
    points_at_full_width = max(state.setup.goal, *all_totals)

    def segment(points: int, texts: list[str], style: str, target: object) -> list[Span]:
        """One segment, labelled with the first of `texts` that fits. The last text always fits."""
        segment_width = max(points * full_bar_width // points_at_full_width, cell_len(texts[-1]))
        text = first_that_fits(texts, segment_width)
        return [*row([text], segment_width, style, target)] if points else []

    zoo_text = _("zoo {points}", points=zoo_points)
    texts_with_remarks = [f" {zoo_text} ({say([*remarks])})"] if remarks else []
    zoo_texts = [*texts_with_remarks, f" {zoo_text}", str(zoo_points)]
    bar_spans = segment(
        zoo_points, zoo_texts, seat_style(scene.occupants, zoo, look), OwnerName(zoo)
    )
    for points, project, target in (
        (own_project_points, state.projects[zoo], ProjectOf(zoo)),
        (shared_project_points, state.shared_project, ProjectOf(None)),
    ):
        texts = [f"│{say(project or '')} +{points}", f"│+{points}"]
        bar_spans += segment(points, texts, PROJECT_TINT.style(look) or "underline", target)
    are_remarks_in_bar = any(span.text in texts_with_remarks for span in bar_spans)
    trailing_remarks = Span(
        f" {say([*remarks])}" if remarks and not are_remarks_in_bar else "", "dim"
    )
    return sprite_from_rows(
        [[*label, *bar_spans, Span(f" {total}", "bold"), trailing_remarks]], width
    )


def _bar_label(scene: Scene[State], zoo: int, width: int) -> Row:
    """A zoo's marker and its owners' names. All labels have equal width, so the bars line up."""
    setup = scene.view.state.setup
    names = short_names(
        setup.players, WIDE_NAME_WIDTH if width >= MIN_WIDE_WINDOW_WIDTH else NARROW_NAME_WIDTH
    )
    owners_text_by_zoo = [
        "&".join(names[seat] for seat in setup.owners(each)) for each in range(setup.zoo_count)
    ]
    # The 7 is 4 columns for the marker, plus 3 spaces: before it, after it, and after the names.
    label_width = 7 + max(map(cell_len, owners_text_by_zoo))
    return row(
        [
            " ",
            marker(scene.occupants, zoo, scene.look),
            Span(f" {owners_text_by_zoo[zoo]}", "bold"),
        ],
        label_width,
        target=OwnerName(zoo),
    )


def draw_all_zoos(scene: Scene[State], width: int) -> Sprite:
    """Draw every zoo with pictures, in order of rank."""
    state = scene.view.state
    marks = Marks(scene)
    art = Art(state.setup.cards, scene.look)
    card_size = LARGE_PICTURE_CARD if width >= 1.5 * MIN_WIDE_WINDOW_WIDTH else SMALL_PICTURE_CARD
    return stacked(
        *(
            stacked(
                near_zoo_title(scene, zoo, width, marks, art),
                zoo_sprite(state, zoo, card_size, width, marks, art),
                blank(width, height=1),
            )
            for zoo in scoring.zoos_best_first(state)
        )
    )
