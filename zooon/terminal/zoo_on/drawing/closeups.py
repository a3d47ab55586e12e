"""A close-up of one card: the one under the cursor, or one that the player asks about."""

from ....engine.zoo_on import events
from ....engine.zoo_on.cards import ENCLOSURE, Card, CardSet, Project
from ....engine.zoo_on.scoring import score_parts
from ....engine.zoo_on.state import State
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, beside, blank, sprite_from_rows
from ...drawing.wrapping import wrap
from ...language import _, say
from ...table.buttons import ButtonTarget
from ...table.scene import Scene
from ...table.seats import seat_emoji, seat_style
from ..presentation import Deed
from ..targets import (
    BUILD,
    DECK,
    ENCLOSURES,
    NEW_STACK,
    HandCard,
    OfferedProject,
    OwnerName,
    ProjectOf,
    WholeStack,
)
from ..words.animals import real_animal_fact
from ..words.cards import full_card_text
from ..words.projects import conditions_and_points_text
from ..words.target_descriptions import card_at
from .art import Art
from .faces import NO_TAG, back_of_card, face, text_only_card
from .marks import UNMARKED, Marks
from .players import score_text
from .projects import project_card
from .sizes import Size

# The layout of `card_with_text`, in columns. There is a margin at the left and at the right.
MARGIN_WIDTH = 1
CARD_TO_TEXT_GAP = 2
MAX_TEXT_WIDTH = 50

# What a close-up shows. An int means the player in that seat. None means the back of a card.
ShownItem = Card | Project | int | None


def closeup_item(scene: Scene[State], marks: Marks) -> ShownItem:
    """What to show in the close-up: usually the thing under the cursor.

    While the player chooses where to play a card, the item is that card. While a deed is being
    shown, the item is the deed's card.
    """
    state, target = scene.view.state, scene.cursor
    path = scene.menu.path if scene.menu else ()
    has_picked_hand_card = bool(path) and isinstance(path[0], HandCard)
    # DECK is included because a boost that needs no other choice is played by picking the deck.
    is_place_to_play = isinstance(target, WholeStack | OwnerName) or target in (NEW_STACK, DECK)
    if has_picked_hand_card and is_place_to_play and target in marks.choice_by_target:
        target = path[0]
    match target:
        case HandCard(index) if scene.view.seat is not None:
            return state.hands[scene.view.seat][index]
        case WholeStack(zoo_index, stack_index):
            stack = state.zoos[zoo_index][stack_index]
            best_animal = max(stack.animals, key=lambda card: card.points, default=None)
            return best_animal or stack.habitat or stack.base
        case OfferedProject(index):
            return state.offers[state.own_zoo_index][index]
        case ProjectOf(zoo_index):
            return state.shared_project if zoo_index is None else state.projects[zoo_index]
        case OwnerName(seat):
            return seat
    if target in (ENCLOSURES, BUILD):
        return ENCLOSURE
    deed = marks.presentation.deed
    if deed and is_showing_deed(scene):
        return item_to_show_for_deed(state, deed)
    return card_at(state, target)


def is_showing_deed(scene: Scene[State]) -> bool:
    """Whether the last move is being shown, with the cursor either absent or on a button."""
    return scene.is_showing_last_move and (
        scene.cursor is None or isinstance(scene.cursor, ButtonTarget)
    )


def item_to_show_for_deed(state: State, deed: Deed) -> ShownItem:
    """The project that a player chose in this deed, or else the deed's card."""
    first_event = deed.events[0]
    if isinstance(first_event, events.Kept):
        return state.setup.cards.projects[first_event.project]
    return deed.large_card


def closeup(scene: Scene[State], item: ShownItem, size: Size, art: Art) -> Sprite:
    """Draw the item as one card. The cursor cannot point at this card."""
    state, look = scene.view.state, scene.look
    if isinstance(item, Card):
        return face(item, size, NO_TAG, UNMARKED, art, target=None)
    if isinstance(item, Project):
        # A project with no owner, such as the shared one, shows the near zoo's progress.
        near_zoo_index = state.setup.zoo_of(scene.home_seat)
        zoo_index = state.projects.index(item) if item in state.projects else near_zoo_index
        # If the project asks for "the most" of something, the number needed depends on the rivals.
        adjusted_project = state.project_adjusted_for_rivals(item, zoo_index)
        return project_card(adjusted_project, state.zoos[zoo_index], size, art)
    if item is None:
        title, subtitle = _("Zoo On"), ""
        return back_of_card((title, subtitle), size, UNMARKED, look, target=None)
    seat = item
    zoo_index = state.setup.zoo_of(seat)
    # Teammates share one marker and colour.
    marker_seat = state.setup.lowest_seat_of(zoo_index)
    texts = (
        say(state.setup.players[seat]),
        seat_emoji(scene.occupants, marker_seat),
        score_text(score_parts(state, zoo_index)),
    )
    style = seat_style(scene.occupants, marker_seat, look)
    return text_only_card(texts, size, style, UNMARKED, look, target=None)


def card_with_text(
    item: Card | Project, card_set: CardSet, size: Size, look: Look, width: int
) -> Sprite:
    """Draw a card or a project, with its name and its full description beside it."""
    art = Art(card_set, look)
    if isinstance(item, Project):
        empty_zoo = ()
        card_sprite = project_card(item, empty_zoo, size, art)
        paragraphs = [conditions_and_points_text(item)]
    else:
        card_sprite = face(item, size, NO_TAG, UNMARKED, art, target=None)
        paragraphs = [full_card_text(item), real_animal_fact(item, card_set)]
    width_for_text = width - card_sprite.width - CARD_TO_TEXT_GAP - 2 * MARGIN_WIDTH
    text_width = min(MAX_TEXT_WIDTH, width_for_text)
    rows = [[Span(say(item), "bold")]]
    blank_row: list[Span] = []
    for paragraph in filter(None, paragraphs):
        rows += [blank_row, *([Span(line)] for line in wrap(paragraph, text_width))]
    margin, gap = blank(MARGIN_WIDTH, 0), blank(CARD_TO_TEXT_GAP, 0)
    return beside(margin, card_sprite, gap, sprite_from_rows(rows, text_width))
