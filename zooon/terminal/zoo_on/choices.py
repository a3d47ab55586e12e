"""The menu of a decision: the things on the table that can be picked next.

A player makes a move by picking targets, one after another. A `Waypoint` describes one pick. It
lists every target that the player may use for that pick, such as both copies of a card.
`waypoint_sequences` gives the waypoints of a move, once for each order in which they may be picked.

The path holds the targets picked so far. The menu keeps the moves that start with the path, and
groups them by their next target. Each group becomes one choice.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.core.message import labelled, paragraph
from ...engine.core.move import Move
from ...engine.zoo_on.boosts import ACTION_BOOST_BY_NAME, pending_second_step
from ...engine.zoo_on.cards import ENCLOSURE, Card
from ...engine.zoo_on.legal import legal_plays
from ...engine.zoo_on.moves import (
    DRAW_DECK,
    Build,
    Discard,
    Draw,
    Keep,
    Pile,
    Play,
    PlayBoost,
    Refresh,
    ZooOnMove,
)
from ...engine.zoo_on.notation.explaining import why_not_played
from ...engine.zoo_on.state import State
from ..drawing.sprite import Target
from ..language import _, say
from ..table.buttons import ButtonTarget
from ..table.menu import Choice, Menu, Path
from . import refreshing
from .hand_order import displayed_number
from .routes import Waypoint, Waypoints, default_discard_pile, waypoint_sequences
from .targets import (
    BUILD,
    DECK,
    DISCARD,
    ENCLOSURES,
    NEW_STACK,
    REFRESH,
    CardInStack,
    FixedTablePart,
    HandCard,
    MarketPile,
    OfferedProject,
    OwnerName,
    RevealedCard,
    WholeStack,
)
from .words.cards import best_animal_needing, full_card_text, name_with_points, short_card_text
from .words.moves import best_score_change_text, describe_move, scouted_top_card
from .words.projects import conditions_and_points_text
from .words.table import card_in_words
from .words.target_descriptions import card_at, describe_target_from_view, stack_title
from .words.typed import argument_as_typed, move_as_typed

# The areas of the table, in reading order. `_SUPPLY` is the deck and the pile of enclosures.
_SUPPLY, _MARKET, _RIVALS, _OWN_ZOO, _NEW_STACK, _HAND, _BUILD, _OTHER_BUTTONS = range(8)


class _Branch(NamedTuple):
    """The moves that share the same next target."""

    # A dict used as an ordered set.
    moves: dict[Move, None]
    # The first of `moves` stands for them all. Its waypoints are split into three: those already
    # picked, the next one, and those after it.
    picked_waypoints: Waypoints
    next_waypoint: Waypoint
    later_waypoints: Waypoints


def _has_every_discard(state: State, moves: Sequence[ZooOnMove]) -> bool:
    """Whether `moves` has every possible Discard. Typed text can filter some out.

    Outside solo, a Refresh appears among the legal moves as one Discard for each card and pile. The
    Refresh menu needs all of them.
    """
    discard_count = sum(isinstance(move, Discard) for move in moves)
    return discard_count == len(set(state.hand)) * state.setup.pile_count


def menu(view: View[State], moves: Sequence[ZooOnMove], path: Path) -> Menu:
    """The menu for the next pick towards one of `moves`."""
    state = view.state
    # `moves` contains a `Refresh` only if the player has typed an incomplete one.
    if refreshes := [move for move in moves if isinstance(move, Refresh)]:
        return refreshing.menu_for_typed_refresh(view, refreshes)
    can_offer_refresh = not state.setup.solo and _has_every_discard(state, moves)
    has_picked_refresh = path[:1] == (REFRESH,)
    is_continuing_refresh = state.phase == "refresh" and can_offer_refresh and not path
    if has_picked_refresh or is_continuing_refresh:
        return refreshing.menu(view, path or (REFRESH,))
    branches = _branches(state, moves, path)
    choices = [_choice(view, path, target, branch) for target, branch in branches.items()]
    if not path and state.phase == "action":
        choices += _unplayable_card_choices(state, branches)
        if can_offer_refresh:
            choices = [
                _refresh_button(choice) if choice.target == DISCARD else choice
                for choice in choices
            ]
    choices.sort(key=lambda choice: _reading_order(state, choice.target))
    first_branch = next(iter(branches.values()))
    first_move = next(iter(first_branch.moves))
    question = _question(state, first_move, first_branch.picked_waypoints)
    typed_so_far = _typed_words(view, first_move, first_branch.picked_waypoints) if path else ()
    cursor_index = max(
        range(len(choices)), key=lambda index: _cursor_priority(view, choices[index])
    )
    return Menu(question, choices, path, typed_so_far, cursor_index)


def _branches(state: State, moves: Sequence[Move], path: Path) -> dict[Target, _Branch]:
    """Each target that can follow the path, with the moves that the target leads to."""
    branches: dict[Target, _Branch] = {}
    pick_count = len(path)
    for move in moves:
        for waypoints in waypoint_sequences(state, move):
            picks = zip(path, waypoints, strict=False)
            if not all(target in waypoint.targets for target, waypoint in picks):
                continue
            for target in waypoints[pick_count].targets:
                if target not in path:
                    new_branch = _Branch(
                        moves={},
                        picked_waypoints=waypoints[:pick_count],
                        next_waypoint=waypoints[pick_count],
                        later_waypoints=waypoints[pick_count + 1 :],
                    )
                    branches.setdefault(target, new_branch).moves[move] = None
    return branches


def _choice(view: View[State], path: Path, target: Target, branch: _Branch) -> Choice:
    state = view.state
    moves = tuple(branch.moves)
    opens_another_menu = bool(branch.later_waypoints)
    next_menu_path = (*path, target) if opens_another_menu else ()
    if target in (BUILD, DISCARD):
        button = _build_or_discard_button(target)
        return button._replace(plain_mode_short_text=button.label, moves=moves, path=next_menu_path)
    only_move = moves[0] if len(moves) == 1 else None
    card = card_at(state, target)
    gain_text = best_score_change_text(state, moves)
    if only_move:
        label = move_as_typed(view, only_move)
        description = description_with_gain = describe_move(view, only_move)
    else:
        waypoints_so_far = (*branch.picked_waypoints, branch.next_waypoint)
        label = " ".join((*_typed_words(view, moves[0], waypoints_so_far), "…"))
        description = description_with_gain = _describe_pick(view, target, card, moves[0])
        if gain_text:
            description_with_gain = _("{action} Up to {gain}.", action=description, gain=gain_text)
    # Pointing at a card in hand highlights where it can go, and what it would score there.
    next_branches = (
        _branches(state, moves, next_menu_path) if isinstance(target, HandCard) and not path else {}
    )
    should_show_card_text = not only_move or isinstance(only_move, Draw)
    return Choice(
        label,
        _choice_detail(view, target, gain_text),
        about=say(
            paragraph(description, full_card_text(card) if card and should_show_card_text else None)
        ),
        plain_mode_long_text=description_with_gain,
        plain_mode_short_text=_brief_draw_text(view, only_move, card),
        moves=moves,
        move_to_play=only_move,
        path=next_menu_path,
        target=target,
        number=_digit_key(state, target),
        badge=gain_text,
        badge_by_next_target={
            next_target: best_score_change_text(state, next_branch.moves)
            for next_target, next_branch in next_branches.items()
        },
    )


def _brief_draw_text(view: View[State], move: Move | None, card: Card | None) -> str:
    """For a draw, a short text that names only the card or the deck. Empty for other moves."""
    if not isinstance(move, Draw):
        return ""
    if move == DRAW_DECK:
        top_card = scouted_top_card(view)
        return say(labelled(_("Deck"), card_in_words(view, top_card))) if top_card else _("Deck")
    # A draw from the marketplace has a `card`. The only other draw is of an enclosure.
    return card_in_words(view, card) if card else say(ENCLOSURE)


def _typed_words(view: View[State], move: Move, waypoints: Waypoints) -> tuple[str, ...]:
    """The start of the move as it would be typed: the verb, then each waypoint's argument."""
    arguments = (waypoint.argument for waypoint in waypoints if waypoint.argument is not None)
    return move.verb, *(argument_as_typed(view, argument) for argument in arguments)


def _describe_pick(view: View[State], target: Target, card: Card | None, move: Move) -> str:
    """Describe picking a target when several moves remain possible after the pick."""
    match target, move:
        case _ if card is None:
            return _("Choose {thing}", thing=describe_target_from_view(view, target))
        case HandCard(), Build() | Discard():
            return _("Give up the {card}, and then choose its pile.", card=card)
        case HandCard(), Play() if move.card == card.name:
            return _("Pick up the {card}.", card=card)
        case CardInStack(stack), _:
            stack_name = stack_title(view.state, stack, view.seat)
            return _("Choose the {card} in {place}.", card=card, place=stack_name)
        case MarketPile(index), _:
            return _("Choose the {card} on pile {pile}.", card=card, pile=str(Pile(index)))
    return _("Choose the {card}.", card=card)


def _choice_detail(view: View[State], target: Target, gain_text: str) -> str:
    """A short detail for a choice, such as a card's points. Only piped output shows it."""
    state = view.state
    match target:
        case OfferedProject(index):
            return conditions_and_points_text(state.offers[state.own_zoo_index][index])
        case MarketPile(index):
            return name_with_points(state.market[index][0]) if state.market[index] else _("empty")
        case HandCard() | RevealedCard() if card := card_at(state, target):
            return gain_text or short_card_text(card)
        case FixedTablePart("deck") if state.phase == "draw":
            return (
                name_with_points(top_card)
                if (top_card := scouted_top_card(view))
                else _("a surprise")
            )
    return gain_text


def _build_or_discard_button(target: Target) -> Choice:
    if target == BUILD:
        sentence = _("Discard a card, and add an enclosure to your zoo.")
        return Choice(_("Build"), _("a new enclosure"), sentence, target=target)
    sentence = _("Discard a card, and add no enclosure.")
    return Choice(_("Discard"), _("and take nothing"), sentence, target=target)


def _refresh_button(discard_button: Choice) -> Choice:
    """The Refresh button, which takes the place of Discard outside solo."""
    sentence = _("Discard any number of cards, then draw until you hold five.")
    refresh = Choice(_("Refresh"), _("swap cards"), sentence, target=REFRESH)
    return refresh._replace(
        plain_mode_short_text=refresh.label, moves=discard_button.moves, path=(REFRESH,)
    )


def _unplayable_card_choices(
    state: State, pickable_targets: Collection[Target]
) -> Iterator[Choice]:
    """For each unplayable card in hand, yield a dimmed choice that gives the reason."""
    playable_names = {move.card for move in legal_plays(state)}
    for index, card in enumerate(state.hand):
        if HandCard(index) not in pickable_targets and card.name not in playable_names:
            reason = say(why_not_played(state, card).reason)
            label = f"{Play.verb} {card.name}"
            number = displayed_number(state.hand, index)
            yield Choice(
                label, about=reason, is_unavailable=True, target=HandCard(index), number=number
            )


def _question(state: State, move: Move, picked: Waypoints) -> str:
    """The question that asks for the next pick of `move`, after the waypoints in `picked`."""
    # `state.pending` is set during a boost's second step.
    if state.pending:
        return say(pending_second_step(state).argument_specs[len(picked)].question)
    match move:
        case Keep():
            return _("Keep which project?")
        case Draw():
            return _("Draw a card")
        case _ if not picked:
            return _("What now?")
        case Build() | Discard() if picked[-1].argument is None:
            # The last pick gave the move no argument, so it was the Build or Discard button.
            return _("Discard which card?")
        case Build(name) | Discard(name):
            return _("{card}: onto which pile?", card=state.card(name))
        case PlayBoost(name) if argument_specs := ACTION_BOOST_BY_NAME[name].argument_specs:
            # The first pick was the boost card itself, which is not one of the arguments.
            return say(labelled(state.card(name), argument_specs[len(picked) - 1].question))
        case PlayBoost(name):
            # A boost with no arguments has nothing to point at, so the deck is its confirm button.
            return _("{card}: play it on the deck", card=state.card(name))
    assert isinstance(move, Play)
    return _("{card}: where does it go?", card=state.card(move.card))


def _digit_key(state: State, target: Target) -> int | None:
    """The digit key that selects a target, or None if it has none."""
    match target:
        case HandCard(index):
            return displayed_number(state.hand, index)
        case RevealedCard(index) | OfferedProject(index) | MarketPile(index):
            return index + 1
        case WholeStack(zoo_index, index) if zoo_index == state.own_zoo_index:
            return index + 1
    return None


def _reading_order(state: State, target: Target) -> tuple[int, ...]:
    """A key that sorts targets in reading order: by area, and then within the area."""
    match target:
        case MarketPile(index):
            return _MARKET, index
        case OwnerName(seat):
            return _RIVALS, state.setup.zoo_of(seat), seat
        case WholeStack(zoo_index, index):
            area = _OWN_ZOO if zoo_index == state.own_zoo_index else _RIVALS
            return area, zoo_index, index
        case CardInStack(stack, _, spot):
            return *_reading_order(state, stack), spot
        case OfferedProject(index) | RevealedCard(index):
            return _HAND, index
        case HandCard(index):
            return _HAND, displayed_number(state.hand, index)
    sort_key_by_target: dict[Target, tuple[int, ...]] = {
        DECK: (_SUPPLY, 0),
        ENCLOSURES: (_SUPPLY, 1),
        NEW_STACK: (_NEW_STACK,),
        BUILD: (_BUILD,),
    }
    return sort_key_by_target.get(target, (_OTHER_BUTTONS,))


def _cursor_priority(view: View[State], choice: Choice) -> float:
    """Rank how likely a beginner is to want this choice. The cursor starts on the highest rank."""
    state, target = view.state, choice.target
    card = card_at(state, target)
    if choice.is_unavailable:
        return -2
    if state.phase == "draw":
        # The order, from highest to lowest, is:
        # 1. a card that fits the zoo, and that either scores or is needed by an animal in hand;
        # 2. the deck;
        # 3. any other card that fits the zoo;
        # 4. everything else.
        if card and any(stack.takes(card) for stack in state.zoo):
            return 2 + card.points if card.points or best_animal_needing(state, card) else 0.5
        return 1 if target == DECK else 0
    if isinstance(target, ButtonTarget):
        # In solo, Build and Discard both cost one card, but only Build adds an enclosure.
        has_empty_enclosure = any(stack.wants == "habitat" for stack in state.zoo)
        is_build_preferred = state.setup.solo or not has_empty_enclosure
        is_preferred_button = target == BUILD if is_build_preferred else target != BUILD
        return -0.5 if is_preferred_button else -1
    if isinstance(choice.moves[0], Build | Discard):
        if isinstance(target, MarketPile):
            return 1 if target.index == default_discard_pile(state).index else 0
        if card is None:
            return 0
        # Prefer to discard the least useful card.
        return -card.points - (1 if best_animal_needing(state, card) else 0)
    # The badge is the text from `best_score_change_text`, such as "+6", or is empty.
    gain = int(choice.badge or 0)
    if card and isinstance(target, HandCard):
        return gain + (0.5 if best_animal_needing(state, card) else 0)
    # A negative `gain` is usually a rival's loss, so -6 ranks as high as +6.
    return abs(gain)
