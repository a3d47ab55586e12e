"""Whose zoo it is: the names, the score and the project beside each."""

from rich.cells import cell_len, set_cell_size

from ....engine.core.message import labelled
from ....engine.zoo_on.cards import MAINTENANCE, Project
from ....engine.zoo_on.projects import progress
from ....engine.zoo_on.state import State
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, beside, ends, first_that_fits, lines, width_of
from ...drawing.wrapping import wrap
from ...language import _, say
from ...table.names import short_names
from ...table.scene import Scene
from ..targets import Owner, ProjectOf
from ..terms import conditions, project_progress, project_terms
from .art import Art, animeeple
from .marks import Mark, Marks
from .sizes import TINY, Size
from .zoos import zoo_sprite

NARROW_NAME, WIDE_NAME = 8, 14
WIDE_WINDOW = 110


def name_spans(scene: Scene[State], zoo: int, marks: Marks, art: Art, width: int) -> list[Span]:
    """`🐼 Ben  24`. It is as wide for every zoo of the game."""
    state, setup = scene.view.state, scene.view.state.setup
    limit = WIDE_NAME if width >= WIDE_WINDOW else NARROW_NAME
    names = short_names(setup.players, limit * 2 // (1 + len(setup.owners(zoo))))
    column = max(sum(cell_len(names[s]) + 1 for s in setup.owners(z)) for z in range(setup.zoos))
    spans = [Span(animeeple(scene.seats, zoo), "bold", Owner(zoo))]
    for seat in setup.owners(zoo):
        mark, is_playing = marks[Owner(seat)], seat == state.decider
        sign = mark.sign if mark.sign != " " or seat == zoo else "&"
        style = mark.style(art.look) or ("bold" if is_playing else "")
        style += " strike" * (seat in state.resigned)
        spans.append(Span(sign + names[seat], style, Owner(seat)))
    gap = " " * (column + 2 - width_of(spans))
    spans.append(Span(f"{gap}{state.points(zoo):>3}", "bold", Owner(zoo)))
    if setup.advanced:
        is_closed = any(state.skips[seat] for seat in setup.owners(zoo))
        spans.append(Span(set_cell_size(art.sign(MAINTENANCE) * is_closed, 2), "", Owner(zoo)))
    return [Span(" "), *spans]


def rival_sprite(
    scene: Scene[State], zoo: int, size: Size, width: int, marks: Marks, art: Art
) -> Sprite:
    state, name = scene.view.state, name_spans(scene, zoo, marks, art, width)
    project = state.projects[zoo]
    progress = (
        [Span(project_progress(project, state.zoos[zoo]), "dim", ProjectOf(zoo))] if project else []
    )
    if size is TINY:
        label = lines([name], width_of(name))
        chips = zoo_sprite(state, zoo, size, width - label.width, marks, art, width_of(progress))
        return _with_note(beside(label, chips), progress, marks[ProjectOf(zoo)], art.look)
    column = max(width_of(name), 22 * (state.setup.advanced and width >= WIDE_WINDOW))
    style = marks[ProjectOf(zoo)].style(art.look) or "dim"
    texts = wrap(progress[0].text, column - 1)[: size.stack_rows - 1] if progress else ()
    label = lines([name, *([Span(f" {text}", style, ProjectOf(zoo))] for text in texts)], column)
    return beside(label, zoo_sprite(state, zoo, size, width - column, marks, art))


def _with_note(sprite: Sprite, note: list[Span], mark: Mark, look: Look) -> Sprite:
    """At the right of the first row, if that much of it is free."""
    *used, margin = sprite.rows[0]
    if not note or not margin.text.isspace() or len(margin.text) <= width_of(note):
        return sprite
    styled = [span._replace(style=mark.style(look) or span.style) for span in note]
    return sprite._replace(
        rows=((*used, *ends([], [*styled, " "], len(margin.text))), *sprite.rows[1:])
    )


def heading(scene: Scene[State], zoo: int, width: int, marks: Marks, art: Art) -> Sprite:
    """Over the nearest zoo, with its project in full."""
    state, name = scene.view.state, name_spans(scene, zoo, marks, art, width)
    room = width - width_of(name) - 3
    terms = project_lines(state, state.projects[zoo], zoo, room, width)
    style, target = marks[ProjectOf(zoo)].style(art.look), ProjectOf(zoo)
    first, *rest = [
        Span(f" {text} " if text else " ", style, target if text else None) for text in terms
    ]
    rule = Span(" " + "─" * (width - width_of([*name, first]) - 1), "dim")
    return lines([[*name, rule, first], *([each] for each in rest)], width)


def project_lines(
    state: State, project: Project | None, zoo: int, room: int, width: int, is_shared: bool = False
) -> list[str]:
    """The first has to fit in the room. A project too long for that gets lines of its own."""
    if project is None:
        return [""]
    have, wanted = progress(project, state.zoos[zoo])
    terms = f"{project_terms(project)} ({have}/{wanted})"
    texts = [
        say(labelled(project, terms)),
        terms,
        f"{conditions(project)} +{project.points} {have}/{wanted}",
    ]
    if is_shared:
        unnamed = (_("Shared: {terms}", terms=text) for text in texts[1:])
        texts = [_("Shared {project}", project=texts[0]), *unnamed]
    text = first_that_fits(texts, room)
    return [text] if cell_len(text) <= room else ["", *wrap(texts[0], width - 2)]
