"""Draws the players: each rival's nameplate and zoo, and the title bar above the near zoo."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from ....engine.core.players import DEFAULT_PLAYER_NAME
from ....engine.zoo_on.cards import MAINTENANCE
from ....engine.zoo_on.scoring import anyone_at_goal
from ....engine.zoo_on.state import State
from ...drawing.sprite import Span, Sprite, beside, left_and_right, row, sprite_from_rows, width_of
from ...language import _
from ...table.names import short_names
from ...table.scene import Scene
from ...table.seats import marker, seat_style
from ..targets import OwnerName, ProjectOf
from .art import PROJECT_TINT, Art
from .marks import Marks, with_last_row_underlined
from .projects import progress_texts, project_span
from .sizes import CHIP, Size
from .zoos import zoo_sprite

# The maximum width of a player's name in a narrow window, and in a wide window.
NARROW_NAME_WIDTH = 7
WIDE_NAME_WIDTH = 14
MIN_WIDE_WINDOW_WIDTH = 110
# In a wide window, the width reserved for a rival's project, below the rival's name.
PROJECT_COLUMN_WIDTH = 24
# The width reserved for each of a rival's stacks. The project's text gets the remaining width.
WIDTH_PER_STACK = 9
# The characters that can come before a name: any `Mark.symbol`, or the `&` between partners.
_NAME_PREFIXES = "▸★•&!"


def score_text(score_parts: Sequence[int]) -> str:
    """A zoo's score as `38`, or as `38 +6` if its projects would add 6 points right now."""
    points, *project_bonuses = score_parts
    return f"{points} +{sum(project_bonuses)}" if any(project_bonuses) else str(points)


def _status_symbol(state: State, zoo: int, marks: Marks, art: Art) -> str:
    """The Maintenance symbol if an owner will miss a turn. Otherwise, a crown if the zoo leads."""
    if any(state.turns_to_skip[seat] for seat in state.setup.owners(zoo)):
        return set_cell_size(art.emoji_or_abbreviation(MAINTENANCE), cell_len("👑"))
    other_totals = [
        sum(parts) for other_zoo, parts in enumerate(marks.score_parts) if other_zoo != zoo
    ]
    return "👑" if other_totals and sum(marks.score_parts[zoo]) > max(other_totals) else "  "


def _owner_names(scene: Scene[State], zoo: int, marks: Marks, window_width: int) -> list[Span]:
    state, setup = scene.view.state, scene.view.state.setup
    name_width = WIDE_NAME_WIDTH if window_width >= MIN_WIDE_WINDOW_WIDTH else NARROW_NAME_WIDTH
    is_team = len(setup.owners(zoo)) > 1
    names = short_names(setup.players, name_width - 2 if is_team else name_width)
    spans = []
    for seat in setup.owners(zoo):
        mark = marks[OwnerName(seat)]
        is_listed_first = seat == setup.lowest_seat_of(zoo)
        prefix = mark.symbol.strip() or ("" if is_listed_first else "&")
        style = f"{mark.style(scene.look)} {'strike' if seat in state.resigned else ''}"
        spans.append(Span(prefix + names[seat], style.strip(), OwnerName(seat)))
    return spans


def _nameplate(scene: Scene[State], zoo: int, window_width: int, marks: Marks, art: Art) -> Sprite:
    """A rival's marker, name and score: ` 🐼 Ben  24👑`. All nameplates have the same width."""
    state, setup = scene.view.state, scene.view.state.setup
    names_width = max(
        sum(
            cell_len(span.text.lstrip(_NAME_PREFIXES)) + 1
            for span in _owner_names(scene, any_zoo, marks, window_width)
        )
        for any_zoo in range(setup.zoo_count)
    )
    left = [marker(scene.occupants, zoo, art.look), *_owner_names(scene, zoo, marks, window_width)]
    right = [score_text(marks.score_parts[zoo]), _status_symbol(state, zoo, marks, art)]
    marker_width = width_of(left[:1])
    score_width = cell_len("38 +10👑" if setup.advanced else "38👑")
    plate_width = marker_width + names_width + score_width
    style = f"bold {seat_style(scene.occupants, zoo, art.look)}"
    return Sprite(
        (left_and_right(left, right, plate_width, style, _owner_target(scene, zoo)),), plate_width
    )


def _owner_target(scene: Scene[State], zoo: int) -> OwnerName:
    return OwnerName(scene.view.state.setup.lowest_seat_of(zoo))


def rival_sprite(
    scene: Scene[State], zoo: int, size: Size, width: int, marks: Marks, art: Art
) -> Sprite:
    """A rival's nameplate, project and zoo, underlined to separate them from the next rival."""
    state = scene.view.state
    nameplate = _nameplate(scene, zoo, width, marks, art)
    margin = sprite_from_rows([[]], 1)
    project = state.projects[zoo]
    project_text_versions = progress_texts(state, project, zoo, art) if project else []
    if size is CHIP:
        room = width - nameplate.width - 2
        chips = _chips_and_project(state, zoo, project_text_versions, room, marks, art)
        if chips.height > 1:
            # Use the project's shortest text if that saves a row.
            shorter_chips = _chips_and_project(
                state, zoo, project_text_versions[-1:], room, marks, art
            )
            if shorter_chips.height < chips.height:
                chips = shorter_chips
        return with_last_row_underlined(
            sprite_from_rows(beside(margin, nameplate, chips).rows, width)
        )
    style = seat_style(scene.occupants, zoo, art.look)
    label_width = nameplate.width
    if state.setup.advanced and width >= MIN_WIDE_WINDOW_WIDTH:
        label_width = max(label_width, PROJECT_COLUMN_WIDTH)
    rows = [row(nameplate.rows[0], label_width, style, _owner_target(scene, zoo))]
    rows += [row([], label_width, style, _owner_target(scene, zoo))] * (size.rows - 1)
    if project_text_versions:
        target = ProjectOf(zoo)
        project_spans = [
            project_span(project_text_versions, label_width, marks[target], art, target)
        ]
        rows[-1] = row(project_spans, label_width, PROJECT_TINT.style(art.look), target)
    label = beside(margin, Sprite(tuple(rows), label_width))
    stacks = zoo_sprite(state, zoo, size, width - label.width, marks, art)
    return with_last_row_underlined(beside(label, stacks))


def _chips_and_project(
    state: State, zoo: int, project_text_versions: Sequence[str], width: int, marks: Marks, art: Art
) -> Sprite:
    """The zoo as chips, followed by the longest project text that fits."""
    target = ProjectOf(zoo)
    spare_width = width - WIDTH_PER_STACK * len(state.zoos[zoo])
    # The versions come longest first, and the last two have no words.
    long_texts, symbol_only_texts = project_text_versions[:-2], project_text_versions[-2:]
    # A long text may take at most half of the spare width.
    allowed_texts = [
        *(text for text in long_texts if 2 * cell_len(text) <= spare_width),
        *symbol_only_texts,
    ]
    project_spans = (
        [project_span(allowed_texts, spare_width, marks[target], art, target)]
        if allowed_texts
        else []
    )
    chips = zoo_sprite(state, zoo, CHIP, width - width_of(project_spans), marks, art)
    return beside(chips, sprite_from_rows([project_spans], width_of(project_spans) + 1))


def near_zoo_title(scene: Scene[State], zoo: int, width: int, marks: Marks, art: Art) -> Sprite:
    """The title bar above the near zoo, with the zoo's owners, score and project."""
    state = scene.view.state
    left = [marker(scene.occupants, zoo, art.look), *_owners_title(scene, zoo, marks, width)]
    left.append(
        Span(f"  {_score_with_change(scene, zoo, marks)} {_status_symbol(state, zoo, marks, art)}")
    )
    if anyone_at_goal(state) and not scene.view.is_over:
        # Make the notice contrast with the bar, which is in reverse video if there are no colours.
        style = "reverse" if art.look.colour_count else "not reverse"
        left.append(Span(f" 🏁 {_('Last round!')} ", style))
    right = []
    if project := state.projects[zoo]:
        target = ProjectOf(zoo)
        room = width - 2 - width_of(left)
        right = [
            project_span(progress_texts(state, project, zoo, art), room, marks[target], art, target)
        ]
    return _title_bar(
        left, right, width, seat_style(scene.occupants, zoo, art.look), _owner_target(scene, zoo)
    )


def _owners_title(scene: Scene[State], zoo: int, marks: Marks, window_width: int) -> list[Span]:
    """The owners' names. If Ann is the decider, her name becomes `Ann's turn`."""
    state = scene.view.state
    # The title bar has room for long names even in a narrow window.
    name_spans = _owner_names(scene, zoo, marks, max(window_width, MIN_WIDE_WINDOW_WIDTH))
    seat = state.decider
    if seat is None or seat not in state.setup.owners(zoo) or _is_score_changing(scene, zoo, marks):
        return name_spans
    name = short_names(state.setup.players, WIDE_NAME_WIDTH)[seat]
    has_default_name = state.setup.players[seat] == DEFAULT_PLAYER_NAME
    text = _("Your turn") if has_default_name else _("{player}'s turn", player=name)
    turn_span = Span(f"▸ {text}", marks[OwnerName(seat)].style(scene.look), OwnerName(seat))
    partner_spans = [span for span in name_spans if span.target != OwnerName(seat)]
    return [
        turn_span,
        *(span._replace(text=f" & {span.text.lstrip('&')}") for span in partner_spans),
    ]


def _is_score_changing(scene: Scene[State], zoo: int, marks: Marks) -> bool:
    deed = marks.presentation.deed
    return (
        scene.is_showing_last_move
        and deed is not None
        and bool(deed.score_changes and deed.score_changes[zoo])
    )


def _score_with_change(scene: Scene[State], zoo: int, marks: Marks) -> str:
    """The zoo's score, written as `26 → 36` while the table shows the deed that changed it."""
    state, deed = scene.view.state, marks.presentation.deed
    if deed and _is_score_changing(scene, zoo, marks):
        return (
            f"{state.points(zoo) - deed.score_changes[zoo]} → {score_text(marks.score_parts[zoo])}"
        )
    return score_text(marks.score_parts[zoo])


def revealed_cards_or_projects_title(scene: Scene[State], width: int, art: Art) -> Sprite:
    """The title bar above the cards that a boost reveals, or above the projects on offer."""
    state = scene.view.state
    rival_seat = state.pending.rival if state.pending else None
    if rival_seat is not None:
        zoo = state.setup.zoo_of(rival_seat)
        title = _("In the hand of {player}", player=state.setup.players[rival_seat])
        left = [marker(scene.occupants, zoo, art.look), Span(title)]
        return _title_bar(left, [], width, seat_style(scene.occupants, zoo, art.look), target=None)
    title = _("On top of the deck") if state.pending else _("Projects to choose from")
    return _title_bar([Span(f" {title}")], [], width, "reverse", target=None)


def _title_bar(
    left: list[Span], right: list[Span], width: int, style: str, target: OwnerName | None
) -> Sprite:
    return sprite_from_rows(
        [[" ", *left_and_right(left, right, width - 2, f"bold {style}", target)]], width
    )
