"""The top of the table: the round, the shared project, and the point trail."""

from itertools import groupby
from typing import NamedTuple

from ....engine.core.event import Scored
from ....engine.core.message import Word
from ....engine.zoo_on.market import fewest_turns_left
from ....engine.zoo_on.options import LEVEL, TEAMS
from ....engine.zoo_on.state import State
from ...drawing.look import Look, alarm_style
from ...drawing.sprite import Row, Span, Sprite, left_and_right, row, width_of
from ...language import _, cached, say
from ...table.puzzle_words import PosedPuzzle
from ...table.scene import Scene
from ...table.seats import seat_emoji, seat_style
from ..targets import HOUSE_RULES, TRAIL, ProjectOf
from ..words.house_rules import house_rules_in_brief
from ..words.table import turns_left_in_brief
from .art import Art
from .marks import Marks
from .projects import progress_texts, project_span

# In solo, the count of turns left becomes a warning when the game may end within this many turns.
WARNING_TURNS_LEFT = 5
# The track alternates between two colours, in stripes of this many points.
POINTS_PER_STRIPE = 5
POINTS_PER_LABEL = 10
# The styles of alternate stripes, by the terminal's number of colours.
_STRIPE_STYLES = {
    256: ("color(94) on color(223)", "color(94) on color(187)"),
    16: ("black on white",) * 2,
}
_START_COLUMN = 1
_MARKER_WIDTH = 2
_FLAG_WIDTH = 7


class _Marker(NamedTuple):
    """A zoo's marker on the trail."""

    points: int
    # The points that the zoo's projects would add, drawn as arrows ahead of the marker.
    bonus: int
    emoji: str
    style: str


def header(scene: Scene[State], width: int, marks: Marks, art: Art) -> Sprite:
    """The top row of the table.

    If the row is too wide, drop the mode, then drop the title, and then shorten the house rules.
    """
    if scene.puzzle:
        return _puzzle_header(scene, scene.puzzle, width, marks, art)
    state, options = scene.view.state, scene.view.options
    labels = [options.mode, LEVEL.value_in(options), TEAMS.name if TEAMS.is_on(options) else None]
    mode = " ".join(say(Word(label)) for label in labels if label)
    title = Span(_("Zoo On"), "bold")
    round_text = _("round {round}", round=state.round)
    rule_texts = house_rules_in_brief(scene.view)
    if scene.daily:
        title = Span(say(scene.daily.title), "bold")
        mode = say(Word(scene.daily.level))
        rule_texts = [say(scene.daily.to_beat)] if scene.daily.to_beat else []
    # The trailing spaces separate the house rules from the shared project.
    house_rules: list[list[Span | str]] = [
        [" · ", Span(text, marks[HOUSE_RULES].style(scene.look), HOUSE_RULES), "  "]
        for text in rule_texts
    ]
    left_variants: list[list[Span | str]] = [
        [*start, round_text, *rules]
        for rules in house_rules or [[]]
        for start in ([" ", title, f" · {mode} · "], [" ", title, " · "], [" "])
    ]
    shortest_with_title = left_variants[-2]
    room = width - width_of(shortest_with_title) - 2
    right = [*_header_right(scene, room, marks, art), Span(" ")]
    left = next(
        (each for each in left_variants if width_of([*each, *right]) < width), left_variants[-1]
    )
    return Sprite((left_and_right(left, right, width),), width)


def _puzzle_header(
    scene: Scene[State], puzzle: PosedPuzzle, width: int, marks: Marks, art: Art
) -> Sprite:
    title = Span(say(puzzle.title), "bold")
    task = Span(say(puzzle.short_goal_text(scene.view)), "bold")
    shared = _shared_project(scene, width - width_of([task]) - 6, marks, art)
    left: list[Span | str] = [" ", *(shared or [title])]
    return Sprite((left_and_right(left, [task, " "], width),), width)


def _header_right(scene: Scene[State], room: int, marks: Marks, art: Art) -> list[Span]:
    state = scene.view.state
    if state.setup.solo and not scene.view.is_over:
        style = (
            alarm_style(scene.look) if fewest_turns_left(state) <= WARNING_TURNS_LEFT else "bold"
        )
        return [Span(turns_left_in_brief(state), style)]
    return _shared_project(scene, room, marks, art)


def _shared_project(scene: Scene[State], room: int, marks: Marks, art: Art) -> list[Span]:
    state, target = scene.view.state, ProjectOf(None)
    if state.shared_project is None:
        return []
    texts = progress_texts(state, state.shared_project, state.setup.zoo_of(scene.home), art)
    # The texts are alternatives, longest first. Each text except the shortest is tried with the
    # "For all" prefix. If none of those fits, the two shortest texts are tried without the prefix.
    prefixed = [_("For all: {terms}", terms=text) for text in texts[:-1]]
    return [project_span([*prefixed, *texts[-2:]], room, marks[target], art, target)]


def trail(scene: Scene[State], width: int, marks: Marks) -> Sprite:
    """The point trail: a track from 0 to the goal, with a marker for each zoo."""
    state, look = scene.view.state, scene.look
    # `marks.score_parts[zoo]` is the zoo's points, followed by the bonus from each project.
    markers = tuple(
        _Marker(
            points,
            sum(marks.score_parts[zoo][1:]),
            seat_emoji(scene.seats, zoo),
            seat_style(scene.seats, zoo, look),
        )
        for zoo, points in enumerate(_points_shown(scene))
    )
    goal = scene.puzzle.task.target if scene.puzzle else state.setup.goal
    flag = Span(f"🏁 {goal}", f"bold {marks[TRAIL].style(look)}")
    return Sprite((_track(markers, goal, flag, width, look),), width)


@cached(16)
def _track(markers: tuple[_Marker, ...], goal: int, flag: Span, width: int, look: Look) -> Row:
    """The trail's row, painted cell by cell: stripes, numbers, bonus arrows and then markers."""
    length = width - _FLAG_WIDTH
    finish = length - _MARKER_WIDTH

    def column(score: int) -> int:
        return _START_COLUMN + min(score, goal) * (finish - _START_COLUMN) // goal

    styles = _STRIPE_STYLES.get(look.colours, ("", ""))
    cells = [Span(" ")] * length
    for score in range(0, goal, POINTS_PER_STRIPE):
        stripe = Span(" " if look.colours else "═", styles[score // POINTS_PER_STRIPE % 2])
        cells[column(score) :] = [stripe] * (length - column(score))

    positions = _without_overlap([column(marker.points) for marker in markers], finish)
    marker_columns = {at + offset for at in positions for offset in range(_MARKER_WIDTH)}
    for score in range(0, goal, POINTS_PER_LABEL):
        digit_by_column = dict(enumerate(str(score), column(score)))
        if marker_columns.isdisjoint(digit_by_column.keys()):
            for at, digit in digit_by_column.items():
                cells[at] = cells[at]._replace(text=digit)

    # Draw the arrows that reach furthest first, so that they do not hide other zoos' arrows.
    for marker in sorted(markers, key=lambda marker: -(marker.points + marker.bonus)):
        for at in range(column(marker.points), column(marker.points + marker.bonus)):
            cells[at + _MARKER_WIDTH] = Span("›", marker.style)
    for at, marker in zip(positions, markers, strict=True):
        bold = f"bold {marker.style}"
        cells[at : at + _MARKER_WIDTH] = [Span(marker.emoji, bold), Span("", bold)]

    runs = groupby(cells, lambda cell: cell.style)
    spans = [Span("".join(cell.text for cell in run), style) for style, run in runs]
    return row([*spans, " ", flag], width, target=TRAIL)


def _without_overlap(columns: list[int], finish: int) -> list[int]:
    """The column at which each marker is drawn. Markers that would overlap are put side by side."""
    positions = columns.copy()
    indexes_left_to_right = sorted(range(len(columns)), key=lambda index: columns[index])
    rightmost_allowed = finish
    # Place the markers from right to left. Each marker leaves room for the markers on its left.
    for count_on_left, index in reversed(list(enumerate(indexes_left_to_right))):
        leftmost_allowed = _START_COLUMN + _MARKER_WIDTH * count_on_left
        positions[index] = max(leftmost_allowed, min(columns[index], rightmost_allowed))
        rightmost_allowed = positions[index] - _MARKER_WIDTH
    return positions


def _points_shown(scene: Scene[State]) -> list[int]:
    """The score at which to draw each zoo's marker, which slides from the old score to the new."""
    state = scene.view.state
    now = [state.points(zoo) for zoo in range(len(state.zoos))]
    before = next((event.before for event in scene.latest if isinstance(event, Scored)), now)
    return [
        round(old + (new - old) * scene.animation_progress)
        for old, new in zip(before, now, strict=False)
    ]
