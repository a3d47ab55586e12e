"""Draws a project in symbols: its conditions, progress pips (`●●○`), and whether it is met."""

from rich.cells import cell_len

from ....engine.core.message import Word, labelled
from ....engine.zoo_on.cards import AVIARY, ENCLOSURE, FOODS_BY_DIET, Need, Project, as_tuple
from ....engine.zoo_on.exhibit import Zoo
from ....engine.zoo_on.projects import (
    bonus_earned,
    count_for_need,
    excess_count,
    need_progress,
    progress,
    times_project_pays,
)
from ....engine.zoo_on.state import PROJECTS_OFFERED, State
from ...drawing.sprite import (
    Span,
    Sprite,
    Target,
    first_that_fits,
    left_and_right,
    padded,
    row,
    stacked,
)
from ...drawing.wrapping import wrap
from ...language import _, cached, say
from ...table.scene import Scene
from ..targets import OfferedProject
from ..words.projects import conditions_text, project_points_text
from .art import PROJECT_TINT, Art
from .faces import CHECK_MARK
from .marks import Mark, Marks, side_by_side, underlined_if_no_colour
from .sizes import Size

MAX_PIPS = 8
MAX_OFFER_WIDTH = 32
# Shown in place of a condition's pips when the zoo exceeds the condition's maximum.
TOO_MANY_SIGN = "✗"
# Shown before a condition such as "the most birds".
MOST_SIGN = "👑"


def progress_texts(state: State, project: Project, zoo_index: int, art: Art) -> list[str]:
    """Alternative texts for a zoo's progress on a project, longest first.

    There are three:

    - the project's name, its conditions as symbols, and its points;
    - the same without the name;
    - only the pips.

    On a terminal that has no emoji, two longer texts in words come before these.
    """
    # Turn a condition such as "the most birds" into a fixed minimum: the best rival's count.
    return _progress_texts(
        state.project_adjusted_for_rivals(project, zoo_index), state.zoos[zoo_index], art
    )


@cached(64)
def _progress_texts(project: Project, zoo: Zoo, art: Art) -> list[str]:
    check_mark = CHECK_MARK if bonus_earned(project, zoo) else ""
    needs_text = " ".join(_need_in_symbols(need, zoo, art) for need in project.needs)
    points_text = project_points_text(project)
    if project.pays_for_each:
        pips = _open_ended_pips(times_project_pays(project, zoo))
    else:
        pips = _pips(*progress(project, zoo))
    texts = [
        f"{say(project)} {needs_text} {points_text}{check_mark}",
        f"{needs_text} {points_text}{check_mark}",
        pips + check_mark,
    ]
    if art.look.has_emoji:
        return texts
    if project.pays_for_each:
        text_with_words = f"{conditions_text(project)} {pips}{check_mark}"
    else:
        text_with_words = f"{conditions_text(project)} {pips} {points_text}{check_mark}"
    return [say(labelled(project, text_with_words)), text_with_words, *texts]


def project_span(texts: list[str], max_width: int, mark: Mark, art: Art, target: Target) -> Span:
    """A Span with the longest of a project's `progress_texts` that is at most `max_width` wide.

    The text has a space on each side, if that fits.
    """
    padded_texts = [f" {text} " for text in texts[:-1]]
    shortest_unpadded_texts = texts[-2:]
    text = first_that_fits([*padded_texts, *shortest_unpadded_texts], max_width)
    return Span(text, f"{PROJECT_TINT.style(art.look)} {mark.style(art.look)}".strip(), target)


def _pips(achieved: int, required: int) -> str:
    return (
        "●" * achieved + "○" * (required - achieved)
        if required <= MAX_PIPS
        else f"{achieved}/{required}"
    )


def _open_ended_pips(item_count: int) -> str:
    """A filled pip for each item that scores, and one empty pip because there is no maximum."""
    return "●" * item_count + "○" if item_count < MAX_PIPS else f"×{item_count}"


def _need_in_symbols(need: Need, zoo: Zoo, art: Art) -> str:
    """One condition of a project in symbols, followed by the zoo's progress on it."""
    item_symbols = _item_symbols(need, art)
    if need.each:
        # The project pays once for each thing that is counted.
        return f"{item_symbols}×{_open_ended_pips(count_for_need(need, zoo)).removeprefix('×')}"
    pips = TOO_MANY_SIGN if excess_count(need, zoo) else _pips(*need_progress(need, zoo))
    if need.most:
        # The condition compares the zoo with its rivals, as in "the most birds".
        return f"{art.look.with_supported_symbols(MOST_SIGN).strip()}{item_symbols}{pips}"
    if need.at_most is None:
        return item_symbols + pips
    if need.at_most == need.at_least:
        return f"{item_symbols}={need.at_most}{pips}"
    return f"{item_symbols}{'≤' if art.look.has_emoji else '<='}{need.at_most}{pips}"


def _item_symbols(need: Need, art: Art) -> str:
    """The symbols for the items that one condition of a project counts.

    Animals are shown by their habitat, then their species or diet, and then their points.
    """
    has_emoji = art.look.has_emoji
    any_animal = "🐾" if has_emoji else "@"
    any_habitat = "🌍" if has_emoji else say(Word("habitat"))[:3]
    match need.what:
        case "habitats":
            return any_habitat
        case "exhibits":
            return art.emoji_or_abbreviation(ENCLOSURE) + any_animal
        case "aviaries":
            return art.emoji_or_abbreviation(AVIARY) + _diet_symbols("bird", art)
        case "pairs":
            return "+".join([_diet_symbols(diet, art) for diet in need.diets] or [any_animal] * 2)
        case "enclosures":
            return art.emoji_or_abbreviation(ENCLOSURE)
        case "food":
            return "🍴" if has_emoji else say(Word("food"))[:4]
    habitat_symbols = "/".join(
        art.emoji_or_abbreviation(card) for card in need.cards if card.kind == "habitat"
    )
    animal_symbols = "/".join(
        art.emoji_or_abbreviation(card) for card in need.cards if card.is_animal_or_bird
    )
    animal_symbols = animal_symbols or "/".join(
        _diet_symbols(diet, art) for diet in as_tuple(need.diet)
    )
    if need.same_habitat:
        habitat_symbols, animal_symbols = any_habitat, animal_symbols or any_animal
    points_text = "/".join(map(str, as_tuple(need.points)))
    return ((habitat_symbols + animal_symbols) or any_animal) + points_text


def _diet_symbols(diet: str, art: Art) -> str:
    """The symbols of a diet's foods. Birds eat no food, so their diet is shown as a bird."""
    if not art.look.has_emoji:
        return say(Word(diet))[:4]
    foods = next((foods for name, foods in FOODS_BY_DIET.items() if name == diet), ())
    return (
        "".join(art.emoji_or_abbreviation(art.cards.card_by_name[food]) for food in foods) or "🐦"
    )


@cached(16)
def project_card(project: Project, zoo: Zoo, size: Size, art: Art) -> Sprite:
    """A project as a card, with its conditions in symbols only."""
    style = PROJECT_TINT.style(art.look)
    width = size.width
    need_texts = [_need_in_symbols(need, zoo, art) for need in project.needs]
    name_lines = wrap(say(project), width)[:2]
    middle_height = size.rows - 1 - len(name_lines)
    middle_lines = wrap(" ".join(need_texts), width)[:middle_height]
    blank_rows_above = (middle_height - len(middle_lines)) // 2
    blank_rows_below = middle_height - len(middle_lines) - blank_rows_above
    middle_lines = ("",) * blank_rows_above + middle_lines + ("",) * blank_rows_below
    check_mark = CHECK_MARK if bonus_earned(project, zoo) else ""
    rows = [
        left_and_right(
            [_("project")], [check_mark, Span(f"+{project.points}", "bold")], width, style
        )
    ]
    rows += [row([text], width, style, align="centre") for text in middle_lines]
    rows += [row([text], width, f"{style} bold", align="centre") for text in name_lines]
    return underlined_if_no_colour(Sprite(tuple(rows), width), art.look)


def offers_sprite(scene: Scene[State], height: int, width: int, marks: Marks, art: Art) -> Sprite:
    """The projects to choose from: as cards if there is room, or else one row per project."""
    state = scene.view.state
    style = PROJECT_TINT.style(art.look)
    are_drawn_as_cards = height > PROJECTS_OFFERED + 1
    offer_width = (
        min(MAX_OFFER_WIDTH, (width - 1) // PROJECTS_OFFERED - 1)
        if are_drawn_as_cards
        else width - 2
    )
    offers = []
    for index, project in enumerate(state.offers[state.own_zoo_index]):
        target = OfferedProject(index)
        mark = marks[target]
        points_text = project_points_text(project)
        title = f"{index + 1}{'★' if mark.is_advised else ' '}{say(project)}"
        title_style = f"{style} bold {mark.style(art.look)}"
        needs = state.project_adjusted_for_rivals(project, state.own_zoo_index).needs
        needs_text = " ".join(_need_in_symbols(need, state.zoo, art) for need in needs)
        if are_drawn_as_cards:
            texts = [
                *wrap(needs_text, offer_width - 2),
                *wrap(conditions_text(project), offer_width - 2),
            ]
            texts = [*texts, *[""] * height][: height - 1]
            rows = [left_and_right([title], [points_text], offer_width, title_style, target)]
            rows += [row([" ", text], offer_width, style, target) for text in texts]
        else:
            room = offer_width - cell_len(f"{title} {points_text} ")
            text = first_that_fits(
                [f" {needs_text}  {conditions_text(project)}", f" {needs_text}"], room
            )
            rows = [
                row(
                    [Span(f"{title} {points_text} ", title_style), text], offer_width, style, target
                )
            ]
        offers.append((Sprite(tuple(rows), offer_width), mark))
    offer_rows = [offers] if are_drawn_as_cards else [[offer] for offer in offers]
    return padded(
        stacked(*(side_by_side(offer_row, art.look) for offer_row in offer_rows)), width, height
    )
