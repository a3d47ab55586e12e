"""One exhibit or aviary: as a chip, as a column of signs, or with pictures."""

from rich.cells import cell_len

from ...drawing.look import lit
from ...drawing.sprite import Row, Span, Sprite, beside, ends, first_that_fits, flow, row, width_of
from ...drawing.wrapping import wrap
from ...language import _, cached, say
from .layers import Layer, StackScene, Wording
from .marks import underlined
from .sizes import Size

GAP = "?"
# From so many rows on, the layers of a column lie on each other as the cards do.
UPRIGHT_ROWS = 5
NARROWEST_COLUMN = 5


@cached(512)
def chip(scene: StackScene, detail: Wording) -> Sprite:
    """`1 🌲🐼Panda 10`, or for one with no animal yet `2 🌲 🥕?`."""
    number, sign, land = scene.heading()
    tokens = [scene.token(layer, detail) for layer in scene.layers]
    # The mark takes the place of a blank, so that the cursor moves nothing.
    last = sign.text.strip() or (" " if scene.animals else GAP)
    parts = [number, land, *tokens, Span(last, "bold")]
    width = width_of(parts)
    return Sprite((row(parts, width, f"{scene.style} {scene.emphasis}", scene.target),), width)


@cached(256)
def column(scene: StackScene, height: int, detail: Wording) -> Sprite:
    """It is as narrow as its words allow. With less than names, it has no words at all."""
    body = (
        _residents(scene, height - 1, detail)
        if scene.animals
        else _layers(scene, height - 1, detail)
    )
    heading = scene.heading()
    width = max(NARROWEST_COLUMN, width_of(heading), *map(width_of, body))
    body = [[] for _ in range(height - 1 - len(body))] + body
    rows = [row(heading, width, scene.style, scene.target)]
    rows += [row(parts, width, scene.style, scene.target, "centre") for parts in body[:-1]]
    rows.append(row(body[-1], width, f"{scene.style} {scene.emphasis}", scene.target, "centre"))
    if scene.mark.is_lit and not body[0]:
        rows[1] = _here(scene, width)
    elif scene.mark.is_lit:
        rows[0] = _lit_heading(scene, width)
    return underlined(Sprite(tuple(rows), width), scene.art.look)


def _residents(scene: StackScene, height: int, detail: Wording) -> list[list[Span]]:
    """Each animal with its name under it, or else in a row each, or else several to a row."""
    if detail == "names" and 2 * len(scene.layers) <= height:
        rows = []
        for layer in scene.layers:
            token = scene.token(layer, "points")
            rows += [[token], [token._replace(text=say(layer.card))]] if layer.worth else [[token]]
        return rows
    tokens = [scene.token(layer, detail) for layer in scene.layers]
    each = -(-len(tokens) // height)
    return [tokens[at : at + each] for at in range(0, len(tokens), each)]


def _layers(scene: StackScene, height: int, detail: Wording) -> list[list[Span]]:
    """What has been laid so far, and the gap that comes next."""
    signs, gap = _signs(scene), Span(GAP, "bold")
    if detail == "names":
        gap = gap._replace(text=f"{GAP} {_wanted(scene)}")
    if height + 1 >= UPRIGHT_ROWS:
        name = [[Span(say(scene.land.card), "bold")]] if detail == "names" else []
        name = name if width_of(name[0] if name else []) <= width_of([gap]) + 2 else []
        return [[gap], *([sign] for sign in reversed(signs)), *name][:height]
    if height > 1:
        return [[gap], signs]
    return [[*signs, Span(f" {GAP}", "bold")]]


def _signs(scene: StackScene) -> list[Span]:
    """Bottom first."""
    art, stack = scene.art, scene.stack
    signs = [Span(f" {art.sign(stack.base)}")]
    if stack.habitat:
        signs.append(scene.token(scene.land, "signs"))
    return signs + [scene.token(layer, "signs") for layer in scene.layers]


def _wanted(scene: StackScene) -> str:
    words = {"habitat": _("habitat"), "food": _("food"), "animal": _("animal"), "bird": _("bird")}
    return words[scene.stack.wants or "animal"]


def _here(scene: StackScene, width: int) -> Row:
    badge = scene.mark.badge
    here = _("here {points}", points=badge).strip()
    text = first_that_fits([f"▸ {here} ◂", here, f"▸{badge or '◂'}"], width)
    return row([text], width, lit(scene.art.look), scene.target, "centre")


def _lit_heading(scene: StackScene, width: int) -> Row:
    """For a place that has no row to spare."""
    heading = scene.heading()
    badge = first_that_fits([scene.mark.badge or "◂", ""], width - width_of(heading))
    return ends(heading, [badge], width, lit(scene.art.look), scene.target)


@cached(256)
def pictured(scene: StackScene, size: Size, most_pictures: int, least_width: int) -> Sprite:
    """A picture of each animal, or of the newest or dearest alone, or else of the land."""
    animals = scene.animals
    if not animals:
        parts = [_picture(scene, scene.land, size, least_width, True, _waiting(scene, least_width))]
    else:
        shown = animals
        if len(animals) > most_pictures:
            shown = [max(animals, key=lambda it: (it.card is scene.newcomer, int(it.worth)))]
        others = [layer for layer in scene.layers if layer not in shown]
        parts = [
            _resident(scene, layer, size, least_width, at == 0, others if at == 0 else [])
            for at, layer in enumerate(shown)
        ]
    rows, width = [*(whole := beside(*parts)).rows], whole.width
    if scene.mark.is_lit:
        rows[1] = _here(scene, width)
    return underlined(Sprite(tuple(rows), width), scene.art.look)


def _waiting(scene: StackScene, width: int) -> list[list[Span]]:
    signs, gap = _signs(scene), f" {GAP} {_wanted(scene)}"
    text = first_that_fits([gap, f" {GAP}"], width - width_of(signs))
    return [[*signs, Span(text, "bold")]]


def _resident(
    scene: StackScene, animal: Layer, size: Size, width: int, is_first: bool, others: list[Layer]
) -> Sprite:
    """The stack's cards that have no picture lie on the bottom of this one."""
    name, style = say(animal.card), animal.mark.style(scene.art.look)
    width = max(width, min(cell_len(name), size.width + 2))
    detail: Wording = "names" if len(others) <= 2 else "points"
    tokens = [scene.token(layer, detail) for layer in others]
    width = max(width, *map(cell_len, (token.text for token in tokens)), 0)
    foot = flow([[token] for token in tokens], width, gap="")
    foot += [[Span(text, f"bold {style}", animal.target)] for text in wrap(name, width)]
    return _picture(scene, animal, size, width, is_first, foot)


def _picture(
    scene: StackScene, layer: Layer, size: Size, width: int, is_first: bool, foot: list[list[Span]]
) -> Sprite:
    assert size.picture
    left = scene.heading() if is_first else []
    if layer.worth:
        right = [Span(layer.mark.sign + scene.worth(layer), "bold", layer.target)]
    else:
        room = width - width_of(left)
        left, right = [*left, Span(first_that_fits([say(layer.card), ""], room), "bold")], []
    width = max(width, width_of([*left, *right]))
    picture = scene.art.picture(layer.card, size.picture, width, layer.target, scene.land.card)
    styles = [scene.style] * (len(foot) - 1) + [f"{scene.style} {scene.emphasis}"]
    rows = [
        ends(left, right, width, scene.style, scene.target),
        *picture.rows[: max(0, size.rows - 1 - len(foot))],
        *(
            row(parts, width, style, layer.target, "centre")
            for parts, style in zip(foot, styles, strict=True)
        ),
    ]
    return Sprite(tuple(rows), width)
