"""The top of the table: the round, the shared project, and the point trail."""

from itertools import groupby

from ....engine.core.event import Scored
from ....engine.core.message import Word
from ....engine.zoo_on.market import fewest_turns_left
from ....engine.zoo_on.options import LEVEL, TEAMS
from ....engine.zoo_on.state import State
from ...drawing.look import Look, alarming
from ...drawing.sprite import Row, Span, Sprite, ends, row, width_of
from ...language import _, cached, say
from ...table.puzzle_words import Posed
from ...table.scene import Scene
from ...table.seats import seat_emoji, seat_style
from ..targets import HOUSE_RULES, TRAIL, ProjectOf
from ..words.house_rules import in_brief
from ..words.table import turns_left_in_brief
from .art import Art
from .marks import Marks
from .projects import project_span, tellings

FEW_TURNS = 5
# The track changes its colour every so many points.
STRETCH = 5
_TRACK = {256: ("color(94) on color(223)", "color(94) on color(187)"), 16: ("black on white",) * 2}
_START, _FLAG_WIDTH = 1, 7


def header(scene: Scene[State], width: int, marks: Marks, art: Art) -> Sprite:
    if scene.puzzle:
        return _puzzle_header(scene, scene.puzzle, width, marks, art)
    state, options = scene.view.state, scene.view.options
    labels = [options.mode, LEVEL.rung(options), TEAMS.name if TEAMS.is_on(options) else None]
    mode = " ".join(say(Word(label)) for label in labels if label)
    title, when = Span(_("Zoo On"), "bold"), _("round {round}", round=state.round)
    notes = in_brief(scene.view)
    if scene.daily:
        title, mode = Span(say(scene.daily.title), "bold"), say(Word(scene.daily.level))
        notes = [say(scene.daily.to_beat)] if scene.daily.to_beat else []
    # The spaces at the end keep them from reading on into the shared project.
    house_rules: list[list[Span | str]] = [
        [" · ", Span(text, marks[HOUSE_RULES].style(scene.look), HOUSE_RULES), "  "]
        for text in notes
    ]
    lefts: list[list[Span | str]] = [
        [*start, when, *rules]
        for rules in house_rules or [[]]
        for start in ([" ", title, f" · {mode} · "], [" ", title, " · "], [" "])
    ]
    right = [*_at_the_right(scene, width - width_of(lefts[-2]) - 2, marks, art), Span(" ")]
    left = next((each for each in lefts if width_of([*each, *right]) < width), lefts[-1])
    return Sprite((ends(left, right, width),), width)


def _puzzle_header(
    scene: Scene[State], puzzle: Posed, width: int, marks: Marks, art: Art
) -> Sprite:
    title, task = (Span(say(it), "bold") for it in (puzzle.title, puzzle.in_brief(scene.view)))
    shared = _shared_project(scene, width - width_of([task]) - 6, marks, art)
    left: list[Span | str] = [" ", *(shared or [title])]
    return Sprite((ends(left, [task, " "], width),), width)


def _at_the_right(scene: Scene[State], room: int, marks: Marks, art: Art) -> list[Span]:
    state = scene.view.state
    if state.setup.solo and not scene.view.is_over:
        style = alarming(scene.look) if fewest_turns_left(state) <= FEW_TURNS else "bold"
        return [Span(turns_left_in_brief(state), style)]
    return _shared_project(scene, room, marks, art)


def _shared_project(scene: Scene[State], room: int, marks: Marks, art: Art) -> list[Span]:
    state, target = scene.view.state, ProjectOf(None)
    if state.shared_project is None:
        return []
    texts = tellings(state, state.shared_project, state.setup.zoo_of(scene.home), art)
    shared = [_("For all: {terms}", terms=text) for text in texts[:-1]]
    return [project_span([*shared, *texts[-2:]], room, marks[target], art, target)]


def trail(scene: Scene[State], width: int, marks: Marks) -> Sprite:
    state, look = scene.view.state, scene.look
    runners = tuple(
        (
            points,
            sum(marks.sums[zoo][1:]),
            seat_emoji(scene.seats, zoo),
            seat_style(scene.seats, zoo, look),
        )
        for zoo, points in enumerate(_points_shown(scene))
    )
    goal = scene.puzzle.task.target if scene.puzzle else state.setup.goal
    flag = Span(f"🏁 {goal}", f"bold {marks[TRAIL].style(look)}")
    return Sprite((_track(runners, goal, flag, width, look),), width)


@cached(16)
def _track(
    runners: tuple[tuple[int, int, str, str], ...], goal: int, flag: Span, width: int, look: Look
) -> Row:
    """Each runner is a zoo's points, what its projects would add, its emoji and its colour."""
    finish = width - _FLAG_WIDTH - 2

    def column(score: int) -> int:
        return _START + min(score, goal) * (finish - _START) // goal

    styles = _TRACK.get(look.colours, ("", ""))
    cells = [Span(" ")] * (finish + 2)
    for score in range(0, goal, STRETCH):
        stretch = Span(" " if look.colours else "═", styles[score // STRETCH % 2])
        cells[column(score) :] = [stretch] * (finish + 2 - column(score))
    spots = _queued([column(points) for points, *_rest in runners], finish)
    covered = {at + half for at in spots for half in (0, 1)}
    for score in range(0, goal, 10):
        digits = dict(enumerate(str(score), column(score)))
        for at, digit in digits.items() if covered.isdisjoint(digits) else ():
            cells[at] = cells[at]._replace(text=digit)
    # The furthest is drawn first, so that it hides no nearer one.
    for points, bonus, _emoji, style in sorted(runners, key=lambda it: -it[0] - it[1]):
        for at in range(column(points) + 2, column(points + bonus) + 2) if bonus else ():
            cells[at] = Span("›", style)
    for at, (_points, _bonus, emoji, style) in zip(spots, runners, strict=True):
        cells[at : at + 2] = [Span(emoji, f"bold {style}"), Span("", f"bold {style}")]
    runs = groupby(cells, lambda cell: cell.style)
    spans = [Span("".join(cell.text for cell in run), style) for style, run in runs]
    return row([*spans, " ", flag], width, target=TRAIL)


def _queued(columns: list[int], finish: int) -> list[int]:
    """Markers that would share a spot queue up behind it, so that all are in sight."""
    spots, ahead = columns.copy(), finish + 2
    from_the_back = sorted(range(len(columns)), key=columns.__getitem__)
    for behind, runner in reversed([*enumerate(from_the_back)]):
        ahead = spots[runner] = max(min(columns[runner], ahead - 2), _START + 2 * behind)
    return spots


def _points_shown(scene: Scene[State]) -> list[int]:
    """While a score is changing, its marker hops there point by point."""
    state = scene.view.state
    now = [state.points(zoo) for zoo in range(len(state.zoos))]
    before = next((event.before for event in scene.latest if isinstance(event, Scored)), now)
    return [round(old + (new - old) * scene.motion) for old, new in zip(before, now, strict=False)]
