"""The end of a game: the winner and their animals, and how each score is made up."""

from rich.cells import cell_len

from ....engine.zoo_on import scoring
from ....engine.zoo_on.cards import Card
from ....engine.zoo_on.scoring import final_sum, standing
from ....engine.zoo_on.state import State
from ...drawing.sprite import (
    Span,
    Sprite,
    beside,
    blank,
    first_that_fits,
    lines,
    padded,
    row,
    stacked,
)
from ...language import _, _n, say
from ...table.buttons import Press
from ...table.captions import achievements_sprite, verdict_sprite, what_next_sprite
from ...table.names import short_names
from ...table.scene import Layout, Scene
from ...table.seats import marker, seat_emoji, seat_style
from ..targets import Owner, ProjectOf
from ..words.house_rules import standing_notes
from .art import PROJECT, Art
from .faces import Tag, face
from .marks import PLAIN, Marks, side_by_side
from .occasion import is_new_in_album
from .players import NARROW_NAME, WIDE_NAME, WIDE_WINDOW, band
from .sizes import LARGE, LOW, PICTURED, Size
from .zoos import zoo_sprite

LONGEST_BAR = 100
FLIP_KEYS = {"<": -1, ">": 1}


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state, foot = scene.view.state, what_next_sprite(scene, width)
    art, room = Art(state.setup.cards, scene.look), height - foot.height
    ranked = scoring.ranked(state)
    bars = [_bar(scene, zoo, width) for zoo in ranked]
    news = achievements_sprite(scene, width)
    needed = 2 + len(bars) + news.height
    sizes = (LARGE, PICTURED) if width >= WIDE_WINDOW else (PICTURED,)
    size = next((each for each in sizes if needed + each.rows <= room), LOW)
    animals = _animals(scene, ranked[0], size, width, art)
    spare = room - needed - size.rows
    verdict = verdict_sprite(
        scene, ranked[0], width, 3 if spare >= 4 else 1, seat_emoji(scene.seats, ranked[0])
    )
    spare -= verdict.height - 1
    if spare >= len(bars) + 2:
        bars, spare = [padded(bar, width, 2) for bar in bars], spare - len(bars)
    parts = [verdict, animals, stacked(*bars), news]
    spaced = [
        padded(part, width, part.height + (1 if at < spare else 0))
        for at, part in enumerate(parts[:-1])
    ]
    return Layout(stacked(*spaced, news), foot)


def _animals(scene: Scene[State], zoo: int, size: Size, width: int, art: Art) -> Sprite:
    """The dearest first. If they do not all fit, the row under them flips through the rest."""
    animals: list[Card] = [card for stack in scene.view.state.zoos[zoo] for card in stack.animals]
    animals.sort(key=lambda card: -card.points)
    across = max(1, (width - 1) // (size.width + 1))
    if size is LARGE and len(animals) > across:
        above = blank(width, (LARGE.rows - PICTURED.rows + 1) // 2)
        smaller = stacked(above, _animals(scene, zoo, PICTURED, width, art))
        return padded(smaller, width, size.rows + 1)
    pages = max(1, -(-len(animals) // across))
    first = scene.flips % pages * across
    shown = animals[first : first + across]
    faces = [
        (face(card, size, Tag(is_new=is_new_in_album(scene, zoo, card)), PLAIN, art, None), PLAIN)
        for card in shown
    ]
    cards = side_by_side(faces, art.look)
    more: list[Span | str] = []
    if others := len(animals) - len(shown):
        text = _n("and {count} more", "and {count} more", others)
        more = [
            Span(" ‹ ", "bold", Press("<")),
            Span(text, "dim", Press(">")),
            Span(" › ", "bold", Press(">")),
        ]
    centred = beside(blank((width - cards.width) // 2, 0), cards)
    return stacked(
        padded(centred, width, size.rows), Sprite((row(more, width, align="centre"),), width)
    )


def _bar(scene: Scene[State], zoo: int, width: int) -> Sprite:
    """The zoo's points in its player's colour, and then each project that was met in pink."""
    state, look, setup = scene.view.state, scene.look, scene.view.state.setup
    names = short_names(setup.players, WIDE_NAME if width >= WIDE_WINDOW else NARROW_NAME)
    teams = ["&".join(names[seat] for seat in setup.owners(it)) for it in range(setup.zoos)]
    label = row(
        [" ", marker(scene.seats, zoo, look), Span(f" {teams[zoo]}", "bold")],
        7 + max(map(cell_len, teams)),
        target=Owner(zoo),
    )
    points, own, shared = final_sum(state, zoo)
    totals = [standing(state, it) for it in range(setup.zoos)]
    notes = [say(note) for note in standing_notes(state, zoo)]
    if [total for total, _exhibits in totals].count(totals[zoo][0]) > 1:
        notes.append(_n("{count} complete exhibit", "{count} complete exhibits", totals[zoo][1]))
    room = min(LONGEST_BAR, width - sum(cell_len(span.text) for span in label) - 5)
    most = max(setup.goal, *(total for total, _exhibits in totals))

    def part(amount: int, texts: list[str], style: str, target: object) -> list[Span]:
        cells = max(amount * room // most, cell_len(texts[-1]))
        return [*row([first_that_fits(texts, cells)], cells, style, target)] if amount else []

    in_zoo = _("zoo {points}", points=points)
    told = [f" {in_zoo} ({say([*notes])})"] if notes else []
    parts = part(
        points, [*told, f" {in_zoo}", str(points)], seat_style(scene.seats, zoo, look), Owner(zoo)
    )
    for amount, project, target in (
        (own, state.projects[zoo], ProjectOf(zoo)),
        (shared, state.shared_project, ProjectOf(None)),
    ):
        texts = [f"│{say(project or '')} +{amount}", f"│+{amount}"]
        parts += part(amount, texts, PROJECT.style(look) or "underline", target)
    total = Span(f" {totals[zoo][0]}", "bold")
    is_told = bool(told) and any(span.text == told[0] for span in parts)
    after = Span(f" {say([*notes])}" if notes and not is_told else "", "dim")
    return lines([[*label, *parts, total, after]], width)


def all_zoos(scene: Scene[State], width: int) -> Sprite:
    """Every zoo with its pictures, best first."""
    state, marks = scene.view.state, Marks(scene)
    art, size = (
        Art(state.setup.cards, scene.look),
        LARGE if width >= 1.5 * WIDE_WINDOW else PICTURED,
    )
    return stacked(
        *(
            stacked(
                band(scene, zoo, width, marks, art),
                zoo_sprite(state, zoo, size, width, marks, art),
                blank(width, 1),
            )
            for zoo in scoring.ranked(state)
        )
    )
