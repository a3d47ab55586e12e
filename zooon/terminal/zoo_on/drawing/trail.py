"""The top of the table: the round, the shared project, and the point trail."""

from itertools import groupby

from ....engine.core.event import Scored
from ....engine.core.message import Word
from ....engine.zoo_on.market import turns_left
from ....engine.zoo_on.options import LEVEL, TEAMS
from ....engine.zoo_on.scoring import anyone_at_goal
from ....engine.zoo_on.state import State
from ...drawing.sprite import Span, Sprite, ends, lines, row, stacked, width_of
from ...language import _, _n, say
from ...table.scene import Scene
from ..house_rules import in_brief
from ..targets import HOUSE_RULES, TRAIL, ProjectOf
from .art import animeeple
from .marks import Marks
from .players import project_lines

FEW_TURNS = 5


def header(scene: Scene[State], width: int, marks: Marks) -> Sprite:
    state, options = scene.view.state, scene.view.options
    labels = [options.mode, LEVEL.rung(options), TEAMS.name * TEAMS.is_on(options)]
    mode = " ".join(say(Word(label)) for label in labels if label)
    is_last = anyone_at_goal(state) and not scene.view.is_over
    when = (
        Span(_("last round!"), "bold red")
        if is_last
        else Span(_("round {round}", round=state.round))
    )
    title = Span(_("Zoo On"), "bold")
    # The spaces at the end keep them from reading on into the shared project.
    house_rules: list[list[Span | str]] = [
        [" · ", Span(text, marks[HOUSE_RULES].style(scene.look), HOUSE_RULES), "  "]
        for text in in_brief(scene.view)
    ]
    lefts: list[list[Span | str]] = [
        [*start, when, *rules]
        for rules in house_rules or [[]]
        for start in ([" ", title, f" · {mode} · "], [" ", title, " · "], [" "])
    ]
    if state.setup.solo and not scene.view.is_over:
        turns = turns_left(state)
        text = _n("last turn!", "about {count} turns left", turns)
        right, rest = Span(f"{text} ", "bold red" if turns <= FEW_TURNS else "bold"), []
    else:
        zoo, target = state.setup.zoo_of(scene.home), ProjectOf(None)
        room = width - width_of(lefts[-1]) - 2
        first, *more = project_lines(state, state.shared_project, zoo, room, width, is_shared=True)
        style = marks[target].style(scene.look)
        right = Span(f"{first} ", style, target) if first else Span("")
        rest = [[Span(f" {text}", style, target)] for text in more]
    left = next((each for each in lefts if width_of([*each, right]) < width), lefts[-1])
    return stacked(Sprite((ends(left, [right], width),), width), lines(rest, width))


def trail(scene: Scene[State], width: int, marks: Marks) -> Sprite:
    """Animeeples on one spot queue up behind it."""
    goal, points = scene.view.state.setup.goal, _points_shown(scene)
    start, finish = 2, width - 8

    def column(score: int) -> int:
        return start + min(score, goal) * (finish - start) // goal

    cells = [Span(" ")] * start + [Span("·", "dim")] * (finish + 2 - start)
    spots: dict[int, int] = {}
    ahead = finish + 2
    for behind, zoo in reversed([*enumerate(sorted(range(len(points)), key=points.__getitem__))]):
        ahead = spots[zoo] = max(min(column(points[zoo]), ahead - 2), 1 + 2 * behind)
    covered = {at + half for at in spots.values() for half in (0, 1)}
    for score in range(0, goal, 10):
        digits = dict(enumerate(str(score), column(score)))
        if covered.isdisjoint(digits):
            for at, digit in digits.items():
                cells[at] = Span(digit)
    for zoo, at in spots.items():
        cells[at : at + 2] = [Span(animeeple(scene.seats, zoo), "bold"), Span("")]
    runs = [
        Span("".join(c.text for c in run), style)
        for style, run in groupby(cells, lambda c: c.style)
    ]
    flag = Span(f"🏁 {goal}", f"bold {marks[TRAIL].style(scene.look)}")
    return Sprite((row([*runs, flag], width, target=TRAIL),), width)


def _points_shown(scene: Scene[State]) -> list[int]:
    """While a score is changing, its marker hops there point by point."""
    state = scene.view.state
    now = [state.points(zoo) for zoo in range(len(state.zoos))]
    before = next((event.before for event in scene.latest if isinstance(event, Scored)), now)
    return [round(old + (new - old) * scene.motion) for old, new in zip(before, now, strict=False)]
