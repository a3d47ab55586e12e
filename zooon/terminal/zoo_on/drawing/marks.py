"""How each target is highlighted: for example under the cursor, pickable, or just changed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ....engine.zoo_on import events
from ....engine.zoo_on.boosts.boost import BoostEvent
from ....engine.zoo_on.scoring import score_parts
from ....engine.zoo_on.state import State
from ...drawing.look import Look, alarm_style, cursor_style, highlight_style
from ...drawing.sprite import Span, Sprite, Target, beside, split_by_width
from ...table.menu import Path
from ...table.scene import Scene
from ..presentation import news_for, present
from ..refreshing import chosen_discards
from ..targets import REFRESH, HandCard, WholeStack

# The key is the number of colours that the terminal has. "color(208)" is an orange that is visible
# on both dark and light themes.
_CURSOR_COLOUR_BY_COLOUR_COUNT = {256: "color(208)", 16: "", 0: ""}


class Mark(NamedTuple):
    """How one target is highlighted."""

    is_cursor: bool = False
    # Whether the target can be picked to continue a move. For example, an exhibit can be picked
    # next if a card that fits it has been picked, or is under the cursor.
    can_be_picked_next: bool = False
    is_picked: bool = False
    # Whether a hint or a lesson points at the target.
    is_advised: bool = False
    # Whether the latest move changed the target, or brought it into the hand.
    is_recent: bool = False
    # Whether `is_recent` is shown by a highlight in this frame. Never true for a card in the hand.
    is_highlighted_as_recent: bool = False
    # Whether a rival has done something to the target since the player's last turn.
    is_attacked: bool = False
    # The points that picking the target would score, such as `+6`.
    badge: str = ""

    def style(self, look: Look) -> str:
        """The style for the target's name or label."""
        if self.is_cursor or self.is_highlighted_as_recent:
            return cursor_style(look)
        if self.can_be_picked_next or self.is_picked:
            return highlight_style(look)
        return alarm_style(look) if self.is_attacked else ""

    @property
    def symbol(self) -> str:
        """A one-column symbol that makes the mark visible even without colour."""
        if self.is_cursor or self.is_picked:
            return "▸"
        if self.is_advised:
            return "★"
        if self.can_be_picked_next or self.is_highlighted_as_recent:
            return "•"
        return "!" if self.is_attacked else " "


UNMARKED = Mark()


class Marks:
    """`marks[target]` is the mark of anything in a scene.

    The object also holds values that are computed once per frame, such as the scores and the news.
    """

    def __init__(self, scene: Scene[State]) -> None:
        self._scene = scene
        view, menu = scene.view, scene.menu
        path = menu.path if menu else ()

        choices = [choice for choice in menu.choices if not choice.is_unavailable] if menu else []
        self.choice_by_target = {choice.target: choice for choice in choices}
        cursor_choice = self.choice_by_target.get(scene.cursor)
        # Every target that can be picked next, with its badge, which may be empty.
        self._badge_by_next_pick = dict(cursor_choice.badge_by_next_target) if cursor_choice else {}
        # Highlight the choices only once a move is begun. Before that, nearly everything would
        # light up.
        has_begun_move = bool(path)
        if has_begun_move:
            for choice in choices:
                if not isinstance(choice.target, HandCard):
                    self._badge_by_next_pick[choice.target] = choice.badge
        # In a Refresh, the marketplace pile that each chosen card will be discarded onto.
        self.discard_destination_by_hand_index = chosen_discards(view.state, path)
        is_choosing_discards = path[:1] == (REFRESH,)
        self._picked_targets: Path = (
            tuple(map(HandCard, self.discard_destination_by_hand_index))
            if is_choosing_discards
            else path
        )

        # For each zoo: its points, its own project's bonus, and the shared project's bonus.
        self.score_parts = [score_parts(view.state, zoo) for zoo in range(len(view.state.zoos))]
        self.presentation = present(view, scene.occupants, scene.home_seat)
        self.deeds_in_news = news_for(view, scene.home_seat, scene.recent_events_start)
        deed = self.presentation.deed
        # The animal that has just been housed, while that move is being shown.
        self.new_animal = deed.new_animal if deed and scene.is_showing_last_move else None
        self._recent_targets = {*(deed.changed_targets if deed else ()), *_new_hand_targets(scene)}
        # The highlight on a changed target blinks during the move's animation. After the animation,
        # the highlight stays on for as long as the move is shown.
        has_animation_ended = scene.animation_progress >= 1
        self._should_highlight_recent = scene.is_flashing or (
            scene.is_showing_last_move and has_animation_ended
        )
        home_zoo = view.state.setup.zoo_of(scene.home_seat)
        attacks = (deed for deed in self.deeds_in_news if scene.home_seat in deed.victims)
        self._attacked_stacks = {
            place
            for attack in attacks
            for place in attack.changed_targets
            if isinstance(place, WholeStack) and place.zoo == home_zoo
        }

    def __getitem__(self, target: Target) -> Mark:
        is_recent = target in self._recent_targets
        is_cursor = target == self._scene.cursor
        can_be_picked_next = target in self._badge_by_next_pick
        is_picked = target in self._picked_targets
        is_advised = target == self._scene.advised_target
        is_highlighted_as_recent = (
            is_recent and self._should_highlight_recent and not isinstance(target, HandCard)
        )
        is_attacked = target in self._attacked_stacks
        badge = self._badge_by_next_pick.get(target, "")
        return Mark(
            is_cursor,
            can_be_picked_next,
            is_picked,
            is_advised,
            is_recent,
            is_highlighted_as_recent,
            is_attacked,
            badge,
        )

    def is_pickable_or_picked(self, target: Target) -> bool:
        """Whether the target is a choice, is a possible next pick, or has already been picked."""
        return (
            target in self.choice_by_target
            or target in self._badge_by_next_pick
            or target in self._picked_targets
        )

    def pick_number(self, target: Target) -> int | None:
        """The target's position among the picked targets, from 1, or None if it is not picked."""
        return self._picked_targets.index(target) + 1 if target in self._picked_targets else None


def _new_hand_targets(scene: Scene[State]) -> Iterator[Target]:
    """The cards that the last move added to the end of the viewer's hand."""
    view = scene.view
    if view.seat is None:
        return
    cards_gained = 0
    for event in scene.last_move_events:
        if event.seat != view.seat:
            continue
        if isinstance(event, events.Took | events.Drew | events.Refilled):
            cards_gained += 1
        elif isinstance(event, BoostEvent):
            cards_gained += event.cards_gained
    hand_size = len(view.state.hands[view.seat])
    yield from map(HandCard, range(hand_size - cards_gained, hand_size))


MarkedSprites = list[tuple[Sprite, Mark]]


def split_into_rows(sprites: MarkedSprites, width: int) -> list[MarkedSprites]:
    """Split the sprites into rows that each fit `width` when drawn by `side_by_side`."""
    # A row has a one-column gap after each sprite, and one more gap at the row's start.
    return split_by_width(sprites, lambda each: each[0].width + 1, width - 1)


def side_by_side(sprites: MarkedSprites, look: Look) -> Sprite:
    """Join the sprites in a row, with one-column gaps. The cursor is drawn in the gaps."""
    height = max((sprite.height for sprite, _mark in sprites), default=0)
    # Each end of the row is padded with False, to give the outer gaps.
    cursor_flags = [False, *(mark.is_cursor for _sprite, mark in sprites), False]
    gaps = [_gap(height, *pair, look) for pair in pairwise(cursor_flags)]
    parts = [gaps[0]]
    for (sprite, _mark), gap in zip(sprites, gaps[1:], strict=True):
        parts += sprite, gap
    return beside(*parts)


@lru_cache(maxsize=64)
def _gap(height: int, is_right_of_cursor: bool, is_left_of_cursor: bool, look: Look) -> Sprite:
    """The column between two sprites.

    The gaps on both sides of the cursor's sprite show the cursor. Any other gap is blank, or is a
    dividing line if the terminal has no colour.
    """
    if is_left_of_cursor or is_right_of_cursor:
        bar, arrow = ("▐", "▸") if is_left_of_cursor else ("▌", "◂")
        texts = [arrow if height == 1 or look.is_ascii else bar] * height
        style = f"bold {_CURSOR_COLOUR_BY_COLOUR_COUNT[look.colour_count]}"
        return Sprite(tuple((Span(text, style),) for text in texts), 1)
    return Sprite(((Span(" " if look.colour_count else "│"),),) * height, 1)


def underlined_if_no_colour(sprite: Sprite, look: Look) -> Sprite:
    """On a terminal without colour, underline a card's last row to show where the card ends."""
    return sprite if look.colour_count else with_last_row_underlined(sprite)


def with_last_row_underlined(sprite: Sprite) -> Sprite:
    last_row = tuple(
        span._replace(style=f"{span.style} underline") if span.target is not None else span
        for span in sprite.rows[-1]
    )
    return Sprite((*sprite.rows[:-1], last_row), sprite.width)
