"""The top two rows of the table: a header with facts about the game, and the point trail."""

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
from ...table.puzzle_words import PuzzleHeading
from ...table.scene import Scene
from ...table.seats import seat_emoji, seat_style
from ..targets import HOUSE_RULES, TRAIL, ProjectOf
from ..words.house_rules import house_rules_in_brief
from ..words.table import turns_left_in_brief
from .art import Art
from .marks import Marks
from .projects import progress_texts, project_span

# In solo, the header shows a warning when the game could end within this many turns.
WARNING_TURNS_LEFT = 5
# The trail alternates between two colours, in stripes of this many points.
POINTS_PER_STRIPE = 5
# The trail is numbered at each multiple of this many points.
POINTS_PER_LABEL = 10
# The two stripe styles, keyed by the terminal's number of colours.
_STRIPE_STYLES = {
    256: ("color(94) on color(223)", "color(94) on color(187)"),
    16: ("black on white",) * 2,
}
# The column of the trail that stands for 0 points.
_START_COLUMN = 1
_MARKER_WIDTH = 2
# The room to the right of the trail for the finish flag and the goal, such as `🏁 50`.
_FLAG_WIDTH = 7


class _Marker(NamedTuple):
    """A zoo's marker on the trail."""

    points: int
    # The points that the zoo's projects would add, drawn as arrows ahead of the marker.
    project_points: int
    emoji: str
    style: str


def header(scene: Scene[State], width: int, marks: Marks, art: Art) -> Sprite:
    """The top row of the table.

    The left side has the title, the mode, the round and any house rules. The right side has the
    shared project, or in solo the turns left. To fit the width, the row drops the mode and then
    the title. If that fails, it starts again with a shorter text for the house rules.
    """
    if scene.puzzle:
        return _puzzle_header(scene, scene.puzzle, width, marks, art)
    state, options = scene.view.state, scene.view.options
    mode_words = [
        options.mode,
        LEVEL.value_in(options),
        TEAMS.name if TEAMS.is_on(options) else None,
    ]
    mode_text = " ".join(say(Word(word)) for word in mode_words if word)
    title = Span(_("Zoo On"), "bold")
    round_text = _("round {round}", round=state.round)
    # These texts are alternatives, longest first.
    rule_texts = house_rules_in_brief(scene.view)
    if scene.daily_deal:
        title = Span(say(scene.daily_deal.title), "bold")
        mode_text = say(Word(scene.daily_deal.level))
        # In a daily deal, the result to beat takes the house rules' place in the header.
        rule_texts = (
            [say(scene.daily_deal.result_to_beat_message)]
            if scene.daily_deal.result_to_beat_message
            else []
        )
    # The trailing spaces separate the house rules from the shared project.
    rule_variants: list[list[Span | str]] = [
        [" · ", Span(text, marks[HOUSE_RULES].style(scene.look), HOUSE_RULES), "  "]
        for text in rule_texts
    ]
    left_variants: list[list[Span | str]] = [
        [*title_parts, round_text, *rule_parts]
        for rule_parts in rule_variants or [[]]
        for title_parts in ([" ", title, f" · {mode_text} · "], [" ", title, " · "], [" "])
    ]
    shortest_with_title = left_variants[-2]
    # One column is kept between the two sides, and one at the right edge.
    right_room = width - width_of(shortest_with_title) - 2
    right = [*_header_right(scene, right_room, marks, art), Span(" ")]
    left = next(
        (each for each in left_variants if width_of([*each, *right]) < width), left_variants[-1]
    )
    return Sprite((left_and_right(left, right, width),), width)


def _puzzle_header(
    scene: Scene[State], puzzle: PuzzleHeading, width: int, marks: Marks, art: Art
) -> Sprite:
    """The top row in a puzzle. A shared project, if there is one, replaces the title."""
    title = Span(say(puzzle.title), "bold")
    objective_span = Span(say(puzzle.objective_label(scene.view)), "bold")
    # One column is kept at each edge, and four between the project and the objective.
    project_spans = _shared_project_spans(scene, width - width_of([objective_span]) - 6, marks, art)
    left: list[Span | str] = [" ", *(project_spans or [title])]
    return Sprite((left_and_right(left, [objective_span, " "], width),), width)


def _header_right(scene: Scene[State], room: int, marks: Marks, art: Art) -> list[Span]:
    state = scene.view.state
    if state.setup.solo and not scene.view.is_over:
        style = (
            alarm_style(scene.look) if fewest_turns_left(state) <= WARNING_TURNS_LEFT else "bold"
        )
        return [Span(turns_left_in_brief(state), style)]
    return _shared_project_spans(scene, room, marks, art)


def _shared_project_spans(scene: Scene[State], room: int, marks: Marks, art: Art) -> list[Span]:
    """One span with the near zoo's progress on the shared project, if the game has one."""
    state, target = scene.view.state, ProjectOf(None)
    if state.shared_project is None:
        return []
    texts = progress_texts(state, state.shared_project, state.setup.zoo_of(scene.home_seat), art)
    labelled_texts = [_("For all: {terms}", terms=text) for text in texts[:-1]]
    two_shortest_texts = texts[-2:]
    texts_in_order_of_preference = [*labelled_texts, *two_shortest_texts]
    return [project_span(texts_in_order_of_preference, room, marks[target], art, target)]


def trail(scene: Scene[State], width: int, marks: Marks) -> Sprite:
    """The point trail: a track from 0 to the goal, with a marker for each zoo."""
    state, look = scene.view.state, scene.look
    markers = tuple(
        _Marker(
            points,
            _project_points(marks, zoo),
            seat_emoji(scene.occupants, state.setup.lowest_seat_of(zoo)),
            seat_style(scene.occupants, state.setup.lowest_seat_of(zoo), look),
        )
        for zoo, points in enumerate(_points_shown(scene))
    )
    goal = scene.puzzle.objective.target_score if scene.puzzle else state.setup.goal
    flag = Span(f"🏁 {goal}", f"bold {marks[TRAIL].style(look)}")
    return Sprite((_trail_row(markers, goal, flag, width, look),), width)


@cached(size=16)
def _trail_row(markers: tuple[_Marker, ...], goal: int, flag: Span, width: int, look: Look) -> Row:
    """Paint the trail in four layers: stripes, numbers, arrows for project points, and markers."""
    trail_width = width - _FLAG_WIDTH
    goal_column = trail_width - _MARKER_WIDTH

    def column_of(score: int) -> int:
        return _START_COLUMN + min(score, goal) * (goal_column - _START_COLUMN) // goal

    styles = _STRIPE_STYLES.get(look.colour_count, ("", ""))
    span_by_column = [Span(" ")] * trail_width
    # Each stripe is painted up to the end of the trail, and the next stripe paints over the excess.
    for score in range(0, goal, POINTS_PER_STRIPE):
        stripe = Span(" " if look.colour_count else "═", styles[score // POINTS_PER_STRIPE % 2])
        span_by_column[column_of(score) :] = [stripe] * (trail_width - column_of(score))

    # A number is left out if a marker would cover any of its digits.
    marker_columns = _without_overlap([column_of(marker.points) for marker in markers], goal_column)
    covered_columns = {
        column + offset for column in marker_columns for offset in range(_MARKER_WIDTH)
    }
    for score in range(0, goal, POINTS_PER_LABEL):
        digit_by_column = dict(enumerate(str(score), start=column_of(score)))
        if covered_columns.isdisjoint(digit_by_column.keys()):
            for column, digit in digit_by_column.items():
                span_by_column[column] = span_by_column[column]._replace(text=digit)

    # The arrows that reach furthest are drawn first, so that they do not hide other zoos' arrows.
    for marker in sorted(markers, key=lambda marker: -(marker.points + marker.project_points)):
        for column in range(
            column_of(marker.points), column_of(marker.points + marker.project_points)
        ):
            span_by_column[column + _MARKER_WIDTH] = Span("›", marker.style)
    for column, marker in zip(marker_columns, markers, strict=True):
        bold_style = f"bold {marker.style}"
        # An emoji is two columns wide, so the span of its second column has no text.
        span_by_column[column : column + _MARKER_WIDTH] = [
            Span(marker.emoji, bold_style),
            Span("", bold_style),
        ]

    runs = groupby(span_by_column, key=lambda span: span.style)
    spans = [Span("".join(span.text for span in run), style) for style, run in runs]
    return row([*spans, " ", flag], width, target=TRAIL)


def _without_overlap(ideal_columns: list[int], goal_column: int) -> list[int]:
    """The column at which each marker is drawn. Markers that would overlap are put side by side."""
    drawn_columns = ideal_columns.copy()
    indexes_left_to_right = sorted(
        range(len(ideal_columns)), key=lambda index: ideal_columns[index]
    )
    rightmost_allowed = goal_column
    # Place the markers from right to left. Each marker leaves room for the markers on its left.
    for marker_count_on_left, index in reversed(list(enumerate(indexes_left_to_right))):
        leftmost_allowed = _START_COLUMN + _MARKER_WIDTH * marker_count_on_left
        drawn_columns[index] = max(leftmost_allowed, min(ideal_columns[index], rightmost_allowed))
        rightmost_allowed = drawn_columns[index] - _MARKER_WIDTH
    return drawn_columns


def _project_points(marks: Marks, zoo: int) -> int:
    _card_points, own_project_points, shared_project_points = marks.score_parts[zoo]
    return own_project_points + shared_project_points


def _points_shown(scene: Scene[State]) -> list[int]:
    """The score at which to draw each zoo's marker.

    While the latest move is animated, a marker slides from the zoo's old score to its new score.
    """
    state = scene.view.state
    new_scores = [state.points(zoo) for zoo in range(len(state.zoos))]
    old_scores = next(
        (event.before for event in scene.last_move_events if isinstance(event, Scored)), new_scores
    )
    # The event has a score for each seat, and teams have more seats than zoos. Seat 0 owns zoo 0,
    # seat 1 owns zoo 1, and so on, so `zip` drops only the partners' duplicate scores.
    return [
        round(old + (new - old) * scene.animation_progress)
        for old, new in zip(old_scores, new_scores, strict=False)
    ]
