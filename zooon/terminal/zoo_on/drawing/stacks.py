"""Draws one stack: as a chip, as a column of text, or with pictures.

A `Layer` is one card of the stack as it is drawn. The base is the stack's enclosure or aviary.
A card's sign is the emoji or short text that is drawn in place of its name.
"""

from math import ceil

from rich.cells import cell_len

from ...drawing.look import highlight_style
from ...drawing.sprite import (
    Row,
    Span,
    Sprite,
    beside,
    first_that_fits,
    left_and_right,
    row,
    width_of,
    wrap_items,
)
from ...drawing.wrapping import wrap
from ...language import _, cached, say
from .layers import Layer, StackScene, TextLevel
from .marks import underlined_if_no_colour
from .sizes import Size

MISSING_CARD_SIGN = "?"
# A stack with no animal shows each card on its own row, if it has at least this many rows under its
# heading.
MIN_HEIGHT_FOR_ONE_CARD_PER_ROW = 4
MIN_COLUMN_WIDTH = 5
# A stack may grow by this many columns to fit a card's name.
MAX_EXTRA_WIDTH_FOR_NAME = 2
# Cards that get no picture are drawn as labels. With more labels than this, no label shows a name.
MAX_LABELS_WITH_NAMES = 2


@cached(size=512)
def chip(scene: StackScene, text_level: TextLevel) -> Sprite:
    """A stack in one row: `1 🌲🐼Panda 10`, or `2 🌲 🥕?` if the stack has no animal yet."""
    number, highlight_symbol, habitat_or_base_sign = scene.heading()
    labels = [scene.layer_label(layer, text_level) for layer in scene.animal_and_food_layers]
    # A highlight symbol replaces the final space or `?`, so that it does not widen the chip.
    usual_last_character = " " if scene.animal_layers else MISSING_CARD_SIGN
    last_character = highlight_symbol.text.strip() or usual_last_character
    parts = [number, habitat_or_base_sign, *labels, Span(last_character, "bold")]
    width = width_of(parts)
    return Sprite(
        (row(parts, width, f"{scene.style} {scene.highlight_style}", scene.target),), width
    )


@cached(size=256)
def stack_as_text(scene: StackScene, height: int, text_level: TextLevel) -> Sprite:
    """A narrow stack with no picture. `text_level` says how much text each card gets."""
    body_height = height - 1
    if scene.animal_layers:
        body = _animal_rows(scene, body_height, text_level)
    else:
        body = _unfinished_rows(scene, body_height, text_level)
    heading = scene.heading()
    width = max(MIN_COLUMN_WIDTH, width_of(heading), *map(width_of, body))
    body = [[] for _row in range(body_height - len(body))] + body
    rows = [row(heading, width, scene.style, scene.target)]
    rows += [row(parts, width, scene.style, scene.target, "centre") for parts in body[:-1]]
    rows.append(
        row(body[-1], width, f"{scene.style} {scene.highlight_style}", scene.target, "centre")
    )
    has_blank_row_below_heading = not body[0]
    if scene.mark.can_be_picked_next and has_blank_row_below_heading:
        rows[1] = _play_here_row(scene, width)
    elif scene.mark.can_be_picked_next:
        rows[0] = _heading_with_points(scene, width)
    return underlined_if_no_colour(Sprite(tuple(rows), width), scene.art.look)


def _animal_rows(scene: StackScene, body_height: int, text_level: TextLevel) -> list[list[Span]]:
    """The rows of a stack that has animals.

    Depending on the height, each animal gets two rows, one row, or part of a row.
    """
    if text_level == "full" and 2 * len(scene.animal_and_food_layers) <= body_height:
        rows = []
        for layer in scene.animal_and_food_layers:
            label = scene.layer_label(layer, "short")
            rows.append([label])
            if layer in scene.animal_layers:
                rows.append([label._replace(text=say(layer.card))])
        return rows
    labels = [scene.layer_label(layer, text_level) for layer in scene.animal_and_food_layers]
    labels_per_row = ceil(len(labels) / body_height)
    return [
        labels[start : start + labels_per_row] for start in range(0, len(labels), labels_per_row)
    ]


def _unfinished_rows(
    scene: StackScene, body_height: int, text_level: TextLevel
) -> list[list[Span]]:
    """The rows of a stack with no animal: its cards so far, and a `?` for the next card needed."""
    signs = _card_signs(scene)
    missing_card_label = Span(
        f"{MISSING_CARD_SIGN} {_missing_card_word(scene)}"
        if text_level == "full"
        else MISSING_CARD_SIGN,
        "bold",
    )
    if body_height >= MIN_HEIGHT_FOR_ONE_CARD_PER_ROW:
        rows = [[missing_card_label], *([sign] for sign in reversed(signs))]
        if text_level == "full":
            card_name = say(scene.habitat_or_base_layer.card)
            if cell_len(card_name) <= cell_len(missing_card_label.text) + MAX_EXTRA_WIDTH_FOR_NAME:
                rows.append([Span(card_name, "bold")])
        return rows[:body_height]
    if body_height > 1:
        return [[missing_card_label], signs]
    return [[*signs, Span(f" {MISSING_CARD_SIGN}", "bold")]]


def _card_signs(scene: StackScene) -> list[Span]:
    """The sign of each card in the stack, from the bottom up."""
    art, stack = scene.art, scene.stack
    signs = [Span(f" {art.emoji_or_abbreviation(stack.base)}")]
    if stack.habitat:
        signs.append(scene.layer_label(scene.habitat_or_base_layer, "minimal"))
    return signs + [scene.layer_label(layer, "minimal") for layer in scene.animal_and_food_layers]


def _missing_card_word(scene: StackScene) -> str:
    word_by_kind = {
        "habitat": _("habitat"),
        "food": _("food"),
        "animal": _("animal"),
        "bird": _("bird"),
    }
    return word_by_kind[scene.stack.wants or "animal"]


def _play_here_row(scene: StackScene, width: int) -> Row:
    """A row such as `▸ here +6 ◂`, which shows where a card can go and what it would score."""
    points_text = scene.mark.badge
    here_text = _("here {points}", points=points_text).strip()
    text = first_that_fits([f"▸ {here_text} ◂", here_text, f"▸{points_text or '◂'}"], width)
    return row([text], width, highlight_style(scene.art.look), scene.target, "centre")


def _heading_with_points(scene: StackScene, width: int) -> Row:
    """The heading, followed by the points that a card would score on this stack."""
    heading = scene.heading()
    badge = first_that_fits([scene.mark.badge or "◂", ""], width - width_of(heading))
    return left_and_right(heading, [badge], width, highlight_style(scene.art.look), scene.target)


@cached(size=256)
def stack_with_pictures(scene: StackScene, size: Size, max_pictures: int, min_width: int) -> Sprite:
    """A stack with a picture of each animal.

    With no animal, the picture is of the habitat, enclosure or aviary. With more animals than
    `max_pictures`, only one is pictured: the one just housed, or else the one worth the most.
    """
    pictured_animals = scene.animal_layers
    if len(pictured_animals) > max_pictures:
        pictured_animals = [
            max(
                pictured_animals,
                key=lambda layer: (layer.card is scene.new_animal, int(layer.points_text)),
            )
        ]
    if pictured_animals:
        unpictured_layers = [
            layer for layer in scene.animal_and_food_layers if layer not in pictured_animals
        ]
        pictures = [
            _animal_picture(
                scene, pictured_animals[0], size, min_width, unpictured_layers, has_heading=True
            )
        ]
        for layer in pictured_animals[1:]:
            pictures.append(
                _animal_picture(
                    scene, layer, size, min_width, unpictured_layers=[], has_heading=False
                )
            )
    else:
        footer = _unfinished_footer(scene, min_width)
        pictures = [
            _picture(scene, scene.habitat_or_base_layer, size, min_width, footer, has_heading=True)
        ]
    joined_pictures = beside(*pictures)
    rows = list(joined_pictures.rows)
    if scene.mark.can_be_picked_next:
        rows[1] = _play_here_row(scene, joined_pictures.width)
    return underlined_if_no_colour(Sprite(tuple(rows), joined_pictures.width), scene.art.look)


def _unfinished_footer(scene: StackScene, width: int) -> list[list[Span]]:
    """The bottom row of a stack with no animal: its cards so far, and the next card needed."""
    signs = _card_signs(scene)
    short_text = f" {MISSING_CARD_SIGN}"
    # If the row is too narrow, drop the lowest cards. The heading already shows the habitat.
    while signs and width_of([*signs, Span(short_text)]) > width:
        del signs[0]
    long_text = f"{short_text} {_missing_card_word(scene)}"
    text = first_that_fits([long_text, short_text], width - width_of(signs))
    return [[*signs, Span(text, "bold")]]


def _animal_picture(
    scene: StackScene,
    animal: Layer,
    size: Size,
    width: int,
    unpictured_layers: list[Layer],
    has_heading: bool,
) -> Sprite:
    """An animal's picture and name. The `unpictured_layers` are listed above the name."""
    name = say(animal.card)
    style = animal.mark.style(scene.art.look)
    width = max(width, min(cell_len(name), size.width + MAX_EXTRA_WIDTH_FOR_NAME))
    text_level: TextLevel = "full" if len(unpictured_layers) <= MAX_LABELS_WITH_NAMES else "short"
    labels = [scene.layer_label(layer, text_level) for layer in unpictured_layers]
    width = max(width, *map(cell_len, (label.text for label in labels)), 0)
    footer = wrap_items([[label] for label in labels], width, gap="")
    footer += [[Span(text, f"bold {style}", animal.target)] for text in wrap(name, width)]
    return _picture(scene, animal, size, width, footer, has_heading)


def _picture(
    scene: StackScene,
    layer: Layer,
    size: Size,
    width: int,
    footer: list[list[Span]],
    has_heading: bool,
) -> Sprite:
    """A layer's picture below a row of text. The `footer` replaces the picture's last rows."""
    assert size.picture
    left = scene.heading() if has_heading else []
    if layer in scene.animal_layers:
        right = [
            Span(layer.mark.symbol + scene.points_and_attached_signs(layer), "bold", layer.target)
        ]
    else:
        name_width = width - width_of(left)
        left.append(Span(first_that_fits([say(layer.card), ""], name_width), "bold"))
        right = []
    width = max(width, width_of([*left, *right]))
    picture = scene.art.picture(
        layer.card, size.picture, width, layer.target, scene.habitat_or_base_layer.card
    )
    footer_styles = [scene.style] * (len(footer) - 1) + [f"{scene.style} {scene.highlight_style}"]
    rows = [
        left_and_right(left, right, width, scene.style, scene.target),
        *picture.rows[: max(0, size.rows - 1 - len(footer))],
        *(
            row(parts, width, style, layer.target, "centre")
            for parts, style in zip(footer, footer_styles, strict=True)
        ),
    ]
    return Sprite(tuple(rows), width)
