"""The end of a game: the winner, the winner's animals, and the parts of each score."""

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
    lines,
    padded,
    row,
    stacked,
    width_of,
)
from ...language import _, _n, say
from ...table.buttons import ButtonTarget
from ...table.captions import achievements_sprite, result_sprite, what_next_sprite
from ...table.names import short_names
from ...table.scene import Layout, Scene
from ...table.seats import marker, seat_emoji, seat_style
from ..targets import Owner, ProjectOf
from ..words.house_rules import status_notes
from .art import PROJECT_TINT, Art
from .faces import Tag, face
from .large_deed import is_new_in_album
from .marks import UNMARKED, Marks, side_by_side
from .players import MIN_WIDE_WINDOW_WIDTH, NARROW_NAME_WIDTH, WIDE_NAME_WIDTH, near_zoo_title
from .sizes import THREE_ROW_CARD, WITH_LARGE_PICTURE, WITH_SMALL_PICTURE, Size
from .zoos import zoo_sprite

MAX_BAR_WIDTH = 100
# The keys that page through the winner's animals, and how many pages each key turns.
FLIP_KEYS = {"<": -1, ">": 1}


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    """Draw who won, the winner's animals, a bar for each score, and any achievements."""
    state = scene.view.state
    art = Art(state.setup.cards, scene.look)
    foot = what_next_sprite(scene, width)
    ranked = scoring.ranked(state)
    winner = ranked[0]
    bars = [_bar(scene, zoo, width) for zoo in ranked]
    achievements = achievements_sprite(scene, width)
    # Reserve 2 rows: one for the result banner, and one for the paging buttons under the animals.
    rows_for_animals = height - foot.height - 2 - len(bars) - achievements.height
    sizes = (
        (WITH_LARGE_PICTURE, WITH_SMALL_PICTURE)
        if width >= MIN_WIDE_WINDOW_WIDTH
        else (WITH_SMALL_PICTURE,)
    )
    size = next((each for each in sizes if each.rows <= rows_for_animals), THREE_ROW_CARD)
    animals = _animals(scene, winner, size, width, art)

    # Spare rows are used first to make the banner taller, and then to put a blank row under each
    # bar. After that, while spare rows remain, one blank row is put under each section: the banner,
    # the animals and the group of bars.
    spare_rows = rows_for_animals - size.rows
    banner_rows = 3 if spare_rows >= 4 else 1
    result_banner = result_sprite(
        scene, winner, width, banner_rows, seat_emoji(scene.seats, winner)
    )
    spare_rows -= result_banner.height - 1
    if spare_rows >= len(bars) + 2:
        bars = [padded(bar, width, 2) for bar in bars]
        spare_rows -= len(bars)
    spaced_sections = [
        padded(section, width, section.height + (1 if at < spare_rows else 0))
        for at, section in enumerate([result_banner, animals, stacked(*bars)])
    ]
    return Layout(stacked(*spaced_sections, achievements), foot)


def _is_new_animal(scene: Scene[State], zoo: int, animal: Card) -> bool:
    """Whether the animal is new in the album of any player who owns this zoo."""
    return any(is_new_in_album(scene, seat, animal) for seat in scene.view.state.setup.owners(zoo))


def _animals(scene: Scene[State], zoo: int, size: Size, width: int, art: Art) -> Sprite:
    """A zoo's animals, most points first, with paging buttons below if the animals do not fit."""
    animals: list[Card] = [card for stack in scene.view.state.zoos[zoo] for card in stack.animals]
    animals.sort(key=lambda card: -card.points)
    per_page = max(1, (width - 1) // (size.width + 1))
    if size is WITH_LARGE_PICTURE and len(animals) > per_page:
        top_margin = blank(width, (WITH_LARGE_PICTURE.rows - WITH_SMALL_PICTURE.rows + 1) // 2)
        smaller = stacked(top_margin, _animals(scene, zoo, WITH_SMALL_PICTURE, width, art))
        return padded(smaller, width, size.rows + 1)
    pages = max(1, ceil(len(animals) / per_page))
    page_start = scene.pages_flipped % pages * per_page
    shown = animals[page_start : page_start + per_page]
    faces = [
        (
            face(
                card,
                size,
                Tag(is_new=_is_new_animal(scene, zoo, card)),
                UNMARKED,
                art,
                target=None,
            ),
            UNMARKED,
        )
        for card in shown
    ]
    cards = side_by_side(faces, art.look)
    paging_buttons: list[Span | str] = []
    if hidden_count := len(animals) - len(shown):
        text = _n("and {count} more", "and {count} more", hidden_count)
        paging_buttons = [
            Span(" ‹ ", "bold", ButtonTarget("<")),
            Span(text, "dim", ButtonTarget(">")),
            Span(" › ", "bold", ButtonTarget(">")),
        ]
    centred = beside(blank((width - cards.width) // 2, 0), cards)
    return stacked(
        padded(centred, width, size.rows),
        Sprite((row(paging_buttons, width, align="centre"),), width),
    )


def _bar(scene: Scene[State], zoo: int, width: int) -> Sprite:
    """A zoo's score bar: zoo points in the owner's colour, then project points in pink."""
    state, look = scene.view.state, scene.look
    label = _bar_label(scene, zoo, width)
    points, own_project_points, shared_project_points = score_parts(state, zoo)
    total, exhibits = score_and_tiebreak(state, zoo)
    totals = [score_and_tiebreak(state, each)[0] for each in range(state.setup.zoo_count)]
    notes = [say(note) for note in status_notes(state, state.setup.owners(zoo))]
    is_tied = totals.count(total) > 1
    if is_tied:
        notes.append(_n("{count} complete exhibit", "{count} complete exhibits", exhibits))
    bar_width = min(MAX_BAR_WIDTH, width - width_of(label) - 5)
    points_at_full_width = max(state.setup.goal, *totals)

    def segment(amount: int, texts: list[str], style: str, target: object) -> list[Span]:
        cells = max(amount * bar_width // points_at_full_width, cell_len(texts[-1]))
        return [*row([first_that_fits(texts, cells)], cells, style, target)] if amount else []

    zoo_text = _("zoo {points}", points=points)
    texts_with_notes = [f" {zoo_text} ({say([*notes])})"] if notes else []
    style = seat_style(scene.seats, zoo, look)
    segments = segment(points, [*texts_with_notes, f" {zoo_text}", str(points)], style, Owner(zoo))
    for amount, project, target in (
        (own_project_points, state.projects[zoo], ProjectOf(zoo)),
        (shared_project_points, state.shared_project, ProjectOf(None)),
    ):
        texts = [f"│{say(project or '')} +{amount}", f"│+{amount}"]
        segments += segment(amount, texts, PROJECT_TINT.style(look) or "underline", target)
    are_notes_inside = any(span.text in texts_with_notes for span in segments)
    trailing_notes = Span(f" {say([*notes])}" if notes and not are_notes_inside else "", "dim")
    return lines([[*label, *segments, Span(f" {total}", "bold"), trailing_notes]], width)


def _bar_label(scene: Scene[State], zoo: int, width: int) -> Row:
    """The emoji and names of a zoo's owners. All labels have equal width, so the bars line up."""
    setup = scene.view.state.setup
    names = short_names(
        setup.players, WIDE_NAME_WIDTH if width >= MIN_WIDE_WINDOW_WIDTH else NARROW_NAME_WIDTH
    )
    teams = [
        "&".join(names[seat] for seat in setup.owners(each)) for each in range(setup.zoo_count)
    ]
    return row(
        [" ", marker(scene.seats, zoo, scene.look), Span(f" {teams[zoo]}", "bold")],
        7 + max(map(cell_len, teams)),
        target=Owner(zoo),
    )


def all_zoos(scene: Scene[State], width: int) -> Sprite:
    """Draw every zoo with pictures, in order of rank."""
    state = scene.view.state
    marks = Marks(scene)
    art = Art(state.setup.cards, scene.look)
    size = WITH_LARGE_PICTURE if width >= 1.5 * MIN_WIDE_WINDOW_WIDTH else WITH_SMALL_PICTURE
    return stacked(
        *(
            stacked(
                near_zoo_title(scene, zoo, width, marks, art),
                zoo_sprite(state, zoo, size, width, marks, art),
                blank(width, 1),
            )
            for zoo in scoring.ranked(state)
        )
    )
