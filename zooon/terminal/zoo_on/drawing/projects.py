"""Draws a project in symbols: its conditions, progress pips (`●●○`), and whether it is met.

A `Need` is one condition of a project.
"""

from rich.cells import cell_len

from ....engine.core.message import Word, labelled
from ....engine.zoo_on.cards import AVIARY, DIETS, ENCLOSURE, Need, Project, as_tuple
from ....engine.zoo_on.exhibit import Zoo
from ....engine.zoo_on.projects import (
    bonus,
    count,
    excess,
    need_progress,
    progress,
    scoring_item_count,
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
from ..targets import Offered
from ..words.projects import conditions, project_points
from .art import PROJECT_TINT, Art
from .faces import CHECK_MARK
from .marks import Mark, Marks, side_by_side, underlined_if_no_colour
from .sizes import Size

MAX_PIPS = 8
WIDEST_OFFER = 32
# Shown in place of a need's pips when the zoo has more than the need allows.
TOO_MANY = "✗"
# Shown before a need that asks the zoo to have the most of something.
MOST_SIGN = "👑"


def progress_texts(state: State, project: Project, zoo: int, art: Art) -> list[str]:
    """Alternative texts for a zoo's progress on a project, longest first.

    The last three texts are always:

    1. the project's name, its conditions as symbols, and its points
    2. the same text without the name
    3. only the pips

    If the terminal has no emoji, two texts that give the conditions in words come before those
    three. Every text ends with a check mark if the project is met.
    """
    # A need to have the most of something is measured against the best rival's count.
    return _progress_texts(state.project_adjusted_for_rivals(project, zoo), state.zoos[zoo], art)


@cached(64)
def _progress_texts(project: Project, zoo: Zoo, art: Art) -> list[str]:
    check_mark = CHECK_MARK if bonus(project, zoo) else ""
    signs = " ".join(_need_in_symbols(need, zoo, art) for need in project.needs)
    points = project_points(project)
    if project.pays_for_each:
        pips = _tally(scoring_item_count(project, zoo))
    else:
        pips = _pips(*progress(project, zoo))
    texts = [
        f"{say(project)} {signs} {points}{check_mark}",
        f"{signs} {points}{check_mark}",
        pips + check_mark,
    ]
    if art.look.has_emoji:
        return texts
    if project.pays_for_each:
        in_words = f"{conditions(project)} {pips}{check_mark}"
    else:
        in_words = f"{conditions(project)} {pips} {points}{check_mark}"
    return [say(labelled(project, in_words)), in_words, *texts]


def project_span(texts: list[str], room: int, mark: Mark, art: Art, target: Target) -> Span:
    """The longest of a project's `progress_texts` that fits in `room` cells.

    The text has a space on each side, unless room is very short.
    """
    padded_texts = [f" {text} " for text in texts[:-1]]
    wordless_texts = texts[-2:]
    text = first_that_fits([*padded_texts, *wordless_texts], room)
    return Span(text, f"{PROJECT_TINT.style(art.look)} {mark.style(art.look)}".strip(), target)


def _pips(have: int, wanted: int) -> str:
    return "●" * have + "○" * (wanted - have) if wanted <= MAX_PIPS else f"{have}/{wanted}"


def _tally(number: int) -> str:
    """A filled pip for each item that scores, and one empty pip because there is no maximum."""
    return "●" * number + "○" if number < MAX_PIPS else f"×{number}"


def _need_in_symbols(need: Need, zoo: Zoo, art: Art) -> str:
    """One condition of a project in symbols, followed by the zoo's progress on it."""
    sign = _item_symbols(need, art)
    if need.each:
        return f"{sign}×{_tally(count(need, zoo)).removeprefix('×')}"
    pips = TOO_MANY if excess(need, zoo) else _pips(*need_progress(need, zoo))
    if need.most:
        return f"{art.look.with_supported_symbols(MOST_SIGN).strip()}{sign}{pips}"
    if need.at_most is None:
        return sign + pips
    if need.at_most == need.at_least:
        return f"{sign}={need.at_most}{pips}"
    return f"{sign}{'≤' if art.look.has_emoji else '<='}{need.at_most}{pips}"


def _item_symbols(need: Need, art: Art) -> str:
    """The symbols for the items that a need counts.

    Animals are shown by their habitat, then their species or diet, and then their points.
    """
    has_emoji = art.look.has_emoji
    any_animal = "🐾" if has_emoji else "@"
    any_habitat = "🌍" if has_emoji else say(Word("habitat"))[:3]
    match need.what:
        case "habitats":
            return any_habitat
        case "exhibits":
            return art.shortest_text(ENCLOSURE) + any_animal
        case "aviaries":
            return art.shortest_text(AVIARY) + _diet_symbols("bird", art)
        case "pairs":
            return "+".join([_diet_symbols(diet, art) for diet in need.diets] or [any_animal] * 2)
        case "enclosures":
            return art.shortest_text(ENCLOSURE)
        case "food":
            return "🍴" if has_emoji else say(Word("food"))[:4]
    habitats = "/".join(art.shortest_text(card) for card in need.cards if card.kind == "habitat")
    kinds = "/".join(art.shortest_text(card) for card in need.cards if card.broad_kind == "animal")
    kinds = kinds or "/".join(_diet_symbols(diet, art) for diet in as_tuple(need.diet))
    if need.same_habitat:
        habitats, kinds = any_habitat, kinds or any_animal
    points = "/".join(map(str, as_tuple(need.points)))
    return ((habitats + kinds) or any_animal) + points


def _diet_symbols(diet: str, art: Art) -> str:
    """The symbols of a diet's foods. Birds eat no food, so their diet is shown as a bird."""
    if not art.look.has_emoji:
        return say(Word(diet))[:4]
    foods = next((foods for name, foods in DIETS.items() if name == diet), ())
    return "".join(art.shortest_text(art.cards.named[food]) for food in foods) or "🐦"


@cached(16)
def project_card(project: Project, zoo: Zoo, size: Size, art: Art) -> Sprite:
    """A project as a card, with its conditions in symbols only."""
    style = PROJECT_TINT.style(art.look)
    width = size.width
    needs = [_need_in_symbols(need, zoo, art) for need in project.needs]
    name_lines = wrap(say(project), width)[:2]
    room = size.rows - 1 - len(name_lines)
    middle = wrap(" ".join(needs), width)[:room]
    blank_rows_above = (room - len(middle)) // 2
    blank_rows_below = room - len(middle) - blank_rows_above
    middle = ("",) * blank_rows_above + middle + ("",) * blank_rows_below
    check_mark = CHECK_MARK if bonus(project, zoo) else ""
    rows = [
        left_and_right(
            [_("project")], [check_mark, Span(f"+{project.points}", "bold")], width, style
        )
    ]
    rows += [row([text], width, style, align="centre") for text in middle]
    rows += [row([text], width, f"{style} bold", align="centre") for text in name_lines]
    return underlined_if_no_colour(Sprite(tuple(rows), width), art.look)


def offers_sprite(scene: Scene[State], height: int, width: int, marks: Marks, art: Art) -> Sprite:
    """The projects to choose from: as cards if there is room, or else one row per project."""
    state = scene.view.state
    style = PROJECT_TINT.style(art.look)
    are_drawn_as_cards = height > PROJECTS_OFFERED + 1
    offer_width = (
        min(WIDEST_OFFER, (width - 1) // PROJECTS_OFFERED - 1) if are_drawn_as_cards else width - 2
    )
    offers = []
    for index, project in enumerate(state.offers[state.own_zoo_index]):
        target = Offered(index)
        mark = marks[target]
        points = project_points(project)
        name = f"{index + 1}{'★' if mark.is_advised else ' '}{say(project)}"
        name_style = f"{style} bold {mark.style(art.look)}"
        needs = state.project_adjusted_for_rivals(project, state.own_zoo_index).needs
        signs = " ".join(_need_in_symbols(need, state.zoo, art) for need in needs)
        if are_drawn_as_cards:
            texts = [*wrap(signs, offer_width - 2), *wrap(conditions(project), offer_width - 2)]
            texts = [*texts, *[""] * height][: height - 1]
            rows = [left_and_right([name], [points], offer_width, name_style, target)]
            rows += [row([" ", text], offer_width, style, target) for text in texts]
        else:
            room = offer_width - cell_len(f"{name} {points} ")
            text = first_that_fits([f" {signs}  {conditions(project)}", f" {signs}"], room)
            rows = [row([Span(f"{name} {points} ", name_style), text], offer_width, style, target)]
        offers.append((Sprite(tuple(rows), offer_width), mark))
    offer_rows = [offers] if are_drawn_as_cards else [[offer] for offer in offers]
    return padded(
        stacked(*(side_by_side(offer_row, art.look) for offer_row in offer_rows)), width, height
    )
