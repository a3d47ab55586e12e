"""A close-up of one card: whatever is under the cursor, or a card that has been looked up."""

from ....engine.zoo_on import events
from ....engine.zoo_on.cards import ENCLOSURE, Card, CardSet, Project
from ....engine.zoo_on.scoring import score_parts
from ....engine.zoo_on.state import State
from ...drawing.look import Look
from ...drawing.sprite import Span, Sprite, beside, blank, lines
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
    Held,
    Offered,
    Owner,
    ProjectOf,
    WholeStack,
)
from ..words.animals import real_animal_fact
from ..words.cards import full_card_text
from ..words.pointed import card_at
from ..words.projects import project_terms
from .art import Art
from .faces import Tag, back, face, plain_card
from .marks import UNMARKED, Marks
from .players import score_text
from .projects import project_card
from .sizes import Size

MAX_TEXT_WIDTH = 50

# What a close-up shows. An int is the seat of a player, and None is the back of a card.
Subject = Card | Project | int | None


def subject_of(scene: Scene[State], marks: Marks) -> Subject:
    """What to show in the close-up: usually the thing under the cursor.

    While the player chooses where to play a card, the subject is that card. While a deed is being
    shown, the subject is the deed's card.
    """
    state, target = scene.view.state, scene.cursor
    path = scene.menu.path if scene.menu else ()
    is_destination = isinstance(target, WholeStack | Owner) or target in (NEW_STACK, DECK)
    if is_destination and path and isinstance(path[0], Held) and target in marks.choices:
        target = path[0]
    match target:
        case Held(index) if scene.view.seat is not None:
            return state.hands[scene.view.seat][index]
        case WholeStack(zoo, index):
            stack = state.zoos[zoo][index]
            best_animal = max(stack.animals, key=lambda card: card.points, default=None)
            return best_animal or stack.habitat or stack.base
        case Offered(index):
            return state.offers[state.own_zoo_index][index]
        case ProjectOf(zoo):
            return state.shared_project if zoo is None else state.projects[zoo]
        case Owner(seat):
            return seat
    if target in (ENCLOSURES, BUILD):
        return ENCLOSURE
    deed = marks.presentation.deed
    if deed and is_showing_deed(scene):
        return subject_of_deed(state, deed)
    return card_at(state, target)


def is_showing_deed(scene: Scene[State]) -> bool:
    """Whether a deed is being shown, and the player has pointed at nothing else on the table."""
    return scene.is_showing_last_move and (
        scene.cursor is None or isinstance(scene.cursor, ButtonTarget)
    )


def subject_of_deed(state: State, deed: Deed) -> Subject:
    first = deed.events[0]
    if isinstance(first, events.Kept):
        return state.setup.cards.projects[first.project]
    return deed.large_card


def closeup(scene: Scene[State], subject: Subject, size: Size, art: Art) -> Sprite:
    """Draw the subject as one card. The card has no target, so the cursor skips it."""
    state, look = scene.view.state, scene.look
    if isinstance(subject, Card):
        return face(subject, size, Tag(), UNMARKED, art, target=None)
    if isinstance(subject, Project):
        owners = (zoo for zoo, project in enumerate(state.projects) if project == subject)
        zoo = next(owners, state.setup.zoo_of(scene.home))
        # If the project asks for "the most" of something, the number needed depends on the rivals.
        adjusted_project = state.project_adjusted_for_rivals(subject, zoo)
        return project_card(adjusted_project, state.zoos[zoo], size, art)
    if subject is None:
        return back((_("Zoo On"), ""), size, UNMARKED, look, target=None)
    zoo = state.setup.zoo_of(subject)
    texts = (
        say(state.setup.players[subject]),
        seat_emoji(scene.seats, zoo),
        score_text(score_parts(state, zoo)),
    )
    return plain_card(texts, size, seat_style(scene.seats, zoo, look), UNMARKED, look, target=None)


def card_with_text(
    thing: Card | Project, cards: CardSet, size: Size, look: Look, width: int
) -> Sprite:
    """A card with its whole text beside it."""
    art = Art(cards, look)
    if isinstance(thing, Project):
        card = project_card(thing, (), size, art)
        texts = [project_terms(thing)]
    else:
        card = face(thing, size, Tag(), UNMARKED, art, target=None)
        texts = [full_card_text(thing), real_animal_fact(thing, cards)]
    room = min(MAX_TEXT_WIDTH, width - card.width - 4)
    rows = [[Span(say(thing), "bold")]]
    for text in filter(None, texts):
        rows += [[], *([Span(line)] for line in wrap(text, room))]
    return beside(blank(1, 0), card, blank(2, 0), lines(rows, room))
