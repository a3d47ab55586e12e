"""The menu of a decision: the things on the table that can be picked next.

A player makes a move by picking targets, one after another. A `Waypoint` describes one pick. It
lists every target that would do for that pick, such as both copies of a card. A route is a sequence
of waypoints that makes a move, and `routes.py` gives the routes of each legal move.

The path is the targets picked so far. The moves whose routes match the path are grouped by their
next target, and each group becomes one choice.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.core.message import labelled, paragraph
from ...engine.core.move import Move
from ...engine.zoo_on.boosts import BOOSTS, pending_step
from ...engine.zoo_on.cards import ENCLOSURE, Card
from ...engine.zoo_on.legal import plays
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
    Fixture,
    Held,
    MarketPile,
    Offered,
    Owner,
    Shown,
    WholeStack,
)
from .words.cards import best_animal_needing, full_card_text, headline, short_card_text
from .words.moves import best_gain_text, describe_move, scouted_top
from .words.pointed import card_at, describe_target_in_view, stack_title
from .words.projects import project_terms
from .words.table import card_in_words
from .words.typed import argument_as_typed, move_as_typed

# The areas of the table, in reading order.
_SUPPLY, _PILES, _RIVALS, _OWN_ZOO, _NEW_STACK, _HAND, _BUILD, _OTHER_BUTTONS = range(8)


class _Branch(NamedTuple):
    """The moves that share the same next target."""

    # A dict used as an ordered set.
    moves: dict[Move, None]
    # The route to the first move in `moves`, split around the waypoint that has the shared target.
    before: Waypoints
    waypoint: Waypoint
    after: Waypoints


def menu(view: View[State], moves: Sequence[ZooOnMove], path: Path) -> Menu:
    """The menu for the next pick towards one of `moves`. `path` has the targets picked so far."""
    state = view.state
    if refreshes := [move for move in moves if isinstance(move, Refresh)]:
        return refreshing.menu_for_typed(view, refreshes)
    discard_count = sum(isinstance(move, Discard) for move in moves)
    # If the player has typed a discard that names a card, `moves` has only that card's discards,
    # and the menu should ask only for the pile. So the Refresh menu is offered only if `moves` has
    # every possible discard.
    offers_refresh = (
        not state.setup.solo and discard_count == len(set(state.hand)) * state.setup.piles
    )
    if path[:1] == (REFRESH,) or (state.phase == "refresh" and offers_refresh and not path):
        return refreshing.menu(view, path or (REFRESH,))
    branches = _branches(state, moves, path)
    choices = [_choice(view, path, target, branch) for target, branch in branches.items()]
    if not path and state.phase == "action":
        choices += _unplayable(state, branches)
        if offers_refresh:
            choices = [
                _as_refresh(choice) if choice.target == DISCARD else choice for choice in choices
            ]
    choices.sort(key=lambda choice: _reading_order(state, choice.target))
    branch = next(iter(branches.values()))
    move = next(iter(branch.moves))
    typed_so_far = _typed_words(view, move, branch.before) if path else ()
    cursor_index = max(range(len(choices)), key=lambda at: _cursor_priority(view, choices[at]))
    return Menu(_question(state, move, branch.before), choices, path, typed_so_far, cursor_index)


def _branches(state: State, moves: Sequence[Move], path: Path) -> dict[Target, _Branch]:
    """Each target that can follow the path, with the moves that the target leads to."""
    branches: dict[Target, _Branch] = {}
    depth = len(path)
    for move in moves:
        for waypoints in waypoint_sequences(state, move):
            picks = zip(path, waypoints, strict=False)
            if not all(target in waypoint.targets for target, waypoint in picks):
                continue
            for target in waypoints[depth].targets:
                if target not in path:
                    branch = _Branch(
                        {}, waypoints[:depth], waypoints[depth], waypoints[depth + 1 :]
                    )
                    branches.setdefault(target, branch).moves[move] = None
    return branches


def _choice(view: View[State], path: Path, target: Target, branch: _Branch) -> Choice:
    state = view.state
    moves = tuple(branch.moves)
    next_path = (*path, target) if branch.after else ()
    if target in (BUILD, DISCARD):
        button = _button(target)
        return button._replace(plain_short_text=button.label, moves=moves, path=next_path)
    only_move = moves[0] if len(moves) == 1 else None
    card = card_at(state, target)
    gain = best_gain_text(state, moves)
    if only_move:
        label = move_as_typed(view, only_move)
        description = description_with_gain = describe_move(view, only_move)
    else:
        label = " ".join((*_typed_words(view, moves[0], (*branch.before, branch.waypoint)), "…"))
        description = description_with_gain = _describe_pick(view, target, card, moves[0])
        if gain:
            description_with_gain = _("{action} Up to {gain}.", action=description, gain=gain)
    # Pointing at a card in hand highlights where it can go, and what it would score there.
    next_branches = (
        _branches(state, moves, next_path) if isinstance(target, Held) and not path else {}
    )
    shows_card_text = not only_move or isinstance(only_move, Draw)
    return Choice(
        label,
        _note(view, target, gain),
        about=say(
            paragraph(description, full_card_text(card) if card and shows_card_text else None)
        ),
        plain_long_text=description_with_gain,
        plain_short_text=_brief_draw_text(view, only_move, card),
        moves=moves,
        move_to_play=only_move,
        path=next_path,
        target=target,
        number=_digit_key(state, target),
        badge=gain,
        leads_to={
            place: best_gain_text(state, next_branch.moves)
            for place, next_branch in next_branches.items()
        },
    )


def _brief_draw_text(view: View[State], move: Move | None, card: Card | None) -> str:
    """For a draw, a short text that names only the card or the deck. Empty for other moves."""
    if not isinstance(move, Draw):
        return ""
    if move == DRAW_DECK:
        top = scouted_top(view)
        return say(labelled(_("Deck"), card_in_words(view, top))) if top else _("Deck")
    return card_in_words(view, card) if card else say(ENCLOSURE)


def _typed_words(view: View[State], move: Move, waypoints: Waypoints) -> tuple[str, ...]:
    """The start of the move as it would be typed: the verb, then each waypoint's argument."""
    arguments = (waypoint.argument for waypoint in waypoints if waypoint.argument is not None)
    return move.verb, *(argument_as_typed(view, argument) for argument in arguments)


def _describe_pick(view: View[State], target: Target, card: Card | None, move: Move) -> str:
    """Describe picking a target when several moves remain possible after the pick."""
    match target, move:
        case _ if card is None:
            return _("Choose {thing}", thing=describe_target_in_view(view, target))
        case Held(), Build() | Discard():
            return _("Give up the {card}, and then choose its pile.", card=card)
        case Held(), Play() if move.card == card.name:
            return _("Pick up the {card}.", card=card)
        case CardInStack(stack), _:
            place = stack_title(view.state, stack, view.seat)
            return _("Choose the {card} in {place}.", card=card, place=place)
        case MarketPile(index), _:
            return _("Choose the {card} on pile {pile}.", card=card, pile=str(Pile(index)))
    return _("Choose the {card}.", card=card)


def _note(view: View[State], target: Target, gain: str) -> str:
    """The short note after a choice's label, in the list that a scripted game prints."""
    state = view.state
    match target:
        case Offered(index):
            return project_terms(state.offers[state.own_zoo_index][index])
        case MarketPile(index):
            return headline(state.market[index][0]) if state.market[index] else _("empty")
        case Held() | Shown() if card := card_at(state, target):
            return gain or short_card_text(card)
        case Fixture("deck") if state.phase == "draw":
            return headline(top) if (top := scouted_top(view)) else _("a surprise")
    return gain


def _button(target: Target) -> Choice:
    if target == BUILD:
        sentence = _("Discard a card, and add an enclosure to your zoo.")
        return Choice(_("Build"), _("a new enclosure"), sentence, target=target)
    sentence = _("Discard a card, and add no enclosure.")
    return Choice(_("Discard"), _("and take nothing"), sentence, target=target)


def _as_refresh(discard: Choice) -> Choice:
    """The Refresh button, which takes the place of Discard outside solo."""
    sentence = _("Discard any number of cards, then draw until you hold five.")
    refresh = Choice(_("Refresh"), _("swap cards"), sentence, target=REFRESH)
    return refresh._replace(plain_short_text=refresh.label, moves=discard.moves, path=(REFRESH,))


def _unplayable(state: State, playable: Collection[Target]) -> Iterator[Choice]:
    """A dimmed choice for each unplayable card in hand, which says why it cannot be played."""
    playable_names = {move.card for move in plays(state)}
    for index, card in enumerate(state.hand):
        if Held(index) not in playable and card.name not in playable_names:
            reason = say(why_not_played(state, card).reason)
            label = f"{Play.verb} {card.name}"
            number = displayed_number(state.hand, index)
            yield Choice(
                label, about=reason, is_unavailable=True, target=Held(index), number=number
            )


def _question(state: State, move: Move, picked: Waypoints) -> str:
    if state.pending:
        return say(pending_step(state).parts[len(picked)].question)
    match move:
        case Keep():
            return _("Keep which project?")
        case Draw():
            return _("Draw a card")
        case _ if not picked:
            return _("What now?")
        case Build() | Discard() if picked[-1].argument is None:
            return _("Discard which card?")
        case Build(name) | Discard(name):
            return _("{card}: onto which pile?", card=state.card(name))
        case PlayBoost(name) if parts := BOOSTS[name].parts:
            return say(labelled(state.card(name), parts[len(picked) - 1].question))
        case PlayBoost(name):
            return _("{card}: play it on the deck", card=state.card(name))
    assert isinstance(move, Play)
    return _("{card}: where does it go?", card=state.card(move.card))


def _digit_key(state: State, target: Target) -> int | None:
    """The digit key that selects a target, or None if it has none."""
    match target:
        case Held(index):
            return displayed_number(state.hand, index)
        case Shown(index) | Offered(index) | MarketPile(index):
            return index + 1
        case WholeStack(zoo, index) if zoo == state.own_zoo_index:
            return index + 1
    return None


def _reading_order(state: State, target: Target) -> tuple[int, ...]:
    """A key that sorts targets in reading order: by area, and then within the area."""
    match target:
        case MarketPile(index):
            return _PILES, index
        case Owner(seat):
            return _RIVALS, state.setup.zoo_of(seat), seat
        case WholeStack(zoo, index):
            return _OWN_ZOO if zoo == state.own_zoo_index else _RIVALS, zoo, index
        case CardInStack(stack, _, spot):
            return *_reading_order(state, stack), spot
        case Offered(index) | Shown(index):
            return _HAND, index
        case Held(index):
            return _HAND, displayed_number(state.hand, index)
    fixed_keys: dict[Target, tuple[int, ...]] = {
        DECK: (_SUPPLY, 0),
        ENCLOSURES: (_SUPPLY, 1),
        NEW_STACK: (_NEW_STACK,),
        BUILD: (_BUILD,),
    }
    return fixed_keys.get(target, (_OTHER_BUTTONS,))


def _cursor_priority(view: View[State], choice: Choice) -> float:
    """How likely a beginner is to want this choice. The cursor starts on the highest value."""
    state, target = view.state, choice.target
    card = card_at(state, target)
    if choice.is_unavailable:
        return -2
    if state.phase == "draw":
        # Of the cards that fit the zoo, two kinds rank above the deck: cards that score, and cards
        # that an animal in hand needs. The other fitting cards rank just below the deck.
        if card and any(stack.takes(card) for stack in state.zoo):
            return 2 + card.points if card.points or best_animal_needing(state, card) else 0.5
        return 1 if target == DECK else 0
    if isinstance(target, ButtonTarget):
        # Prefer Build if the zoo has no empty enclosure. In solo always prefer Build, because Build
        # and Discard both cost one card.
        is_building_wanted = state.setup.solo or all(
            stack.wants != "habitat" for stack in state.zoo
        )
        is_wanted = target == BUILD if is_building_wanted else target != BUILD
        return -0.5 if is_wanted else -1
    if isinstance(choice.moves[0], Build | Discard):
        if isinstance(target, MarketPile):
            return 1 if target.index == default_discard_pile(state).index else 0
        if card is None:
            return 0
        # Prefer to discard the least useful card.
        return -card.points - (1 if best_animal_needing(state, card) else 0)
    gain = int(choice.badge or 0)
    if card and isinstance(target, Held):
        return gain + (0.5 if best_animal_needing(state, card) else 0)
    # A negative `gain` is the points that a rival would lose, which is just as welcome.
    return abs(gain)
